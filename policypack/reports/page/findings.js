// The table of findings.

const PAGE_SIZE = 100;

function findingRow(finding, isForPrint) {
  const advice = isForPrint ? null : element("details", "", element("summary", "muted", finding.summary), element("p", "", finding.why));
  const fix = finding.reason ? `Reason: ${finding.reason}` : `Fix: ${finding.fix}`;
  const isInSource = finding.place.replace(/:\d+$/, "") === finding.source;
  return element("tr", "",
    element("td", finding.result, finding.result),
    element("td", `dot ${finding.severity}`, finding.severity),
    element("td", "", finding.rule, advice),
    element("td", "", element("b", "", finding.name), aside(`${finding.type} in ${finding.stack}`),
      aside(finding.place), aside(!isInSource && `From ${finding.source}`)),
    element("td", "", finding.message, aside(fix), aside(finding.notice, "warning")));
}

function drawRows(rows, first, total, isForPrint) {
  fill("#findings tbody", rows.map((finding) => findingRow(finding, isForPrint)));
  const range = `${number(first + 1)} to ${number(first + rows.length)} of ${number(total)}`;
  find("#count").textContent = rows.length ? range : "None match the filters";
}

// Draws the page nearest to the one that is wanted, and returns its number.
function drawPage(selected, wanted) {
  const last = Math.ceil(selected.length / PAGE_SIZE);
  const page = Math.max(1, Math.min(wanted, last));
  const first = (page - 1) * PAGE_SIZE;
  drawRows(selected.slice(first, first + PAGE_SIZE), first, selected.length, false);
  const [previous, next, focused] = [find("#previous"), find("#next"), document.activeElement];
  previous.disabled = page === 1;
  next.disabled = page >= last;
  // A disabled button would drop the keyboard's focus.
  if (focused?.disabled) (focused === next ? previous : next).focus();
  return page;
}

const drawAllPages = (selected) => drawRows(selected, 0, selected.length, true);
