// The tiles and the bar charts.

const MOST_BARS = 50;

function drawTiles(listed, onlyCounted) {
  const groups = groupBy(listed, "result");
  fill("#tiles", Object.entries(RESULTS).map(([result, title]) => {
    const hidden = result === "undecided" ? onlyCounted.reduce((sum, each) => sum + each.count, 0) : 0;
    const total = (groups.get(result)?.length ?? 0) + hidden;
    const note = hidden && element("span", "muted", hidden < total ? `, ${number(hidden)} not listed` : ", not listed");
    return filterButton("result", result, element("b", total ? result : "muted", number(total)), title, note);
  }));
}

function tally([name, group]) {
  const byResult = groupBy(group, "result");
  const counts = Object.fromEntries(Object.keys(RESULTS).map((result) => [result, byResult.get(result)?.length ?? 0]));
  return { name, total: group.length, ...counts };
}

// One finding that blocks is worse than any number that do not.
const worstFirst = (a, b) => b.error - a.error || b.warning - a.warning || b.total - a.total;
const bySeverity = (a, b) => SEVERITIES.indexOf(a.name) - SEVERITIES.indexOf(b.name);

function chartBar(facet, row, most) {
  const results = Object.keys(RESULTS).filter((result) => row[result]);
  const segments = results.map((result) => {
    const segment = element("span", result);
    segment.style.width = `${(100 * row[result]) / most}%`;
    return segment;
  });
  const button = filterButton(facet, row.name,
    element("span", "name", row.name),
    element("span", "blocking error", row.error && `${number(row.error)} blocking`),
    element("span", "bar", ...segments),
    element("span", "number", number(row.total)));
  button.title = `${row.name}: ${results.map((result) => `${number(row[result])} ${result}`).join(", ")}`;
  button.setAttribute("aria-label", button.title);
  return button;
}

function drawChart(facet, selected) {
  const rows = [...groupBy(selected, facet)].map(tally).sort(facet === "severity" ? bySeverity : worstFirst);
  const most = rows.reduce((largest, row) => Math.max(largest, row.total), 0);
  const bars = rows.slice(0, MOST_BARS).map((row) => chartBar(facet, row, most));
  if (rows.length > MOST_BARS) bars.push(element("p", "muted", `and ${number(rows.length - MOST_BARS)} more`));
  fill(`#by-${facet}`, bars.length ? bars : [element("p", "muted", "Nothing to show")]);
}
