// Holds what is on show, and connects the controls.

const view = { selected: [], page: 1, closeLists: null };

function turnTo(page) {
  view.page = drawPage(view.selected, page);
  writeAddress(view.page);
}

function update(page = 1) {
  const scope = inScope(findings);
  view.selected = withChosenResult(scope);
  drawTiles(scope, inScope(unlisted));
  FACETS.forEach((facet) => drawChart(facet, view.selected));
  find("#selection").textContent = describeFilters();
  turnTo(page);
}

// A browser may announce one print job twice: by an event, and by the change of media.
function startPrinting() {
  if (view.closeLists) return;
  view.closeLists = openLists();
  drawAllPages(view.selected);
}

function stopPrinting() {
  if (!view.closeLists) return;
  view.closeLists();
  view.closeLists = null;
  drawPage(view.selected, view.page);
}

const onClick = (selector, action) => find(selector).addEventListener("click", action);

find("#filters").addEventListener("input", () => update());
find("#filters").addEventListener("submit", (event) => event.preventDefault());
onClick("#clear", () => {
  find("#filters").reset();
  update();
});
onClick("#skip", () => find("#findings-title").focus());
onClick("#previous", () => turnTo(view.page - 1));
onClick("#next", () => turnTo(view.page + 1));
onClick("#csv", () => saveCsv(view.selected));
addEventListener("hashchange", () => update(readAddress()));
addEventListener("beforeprint", startPrinting);
addEventListener("afterprint", stopPrinting);
matchMedia("print").addEventListener("change", (media) => (media.matches ? startPrinting() : stopPrinting()));

drawLists();
drawWaivers();
addChoices();
update(readAddress());
if (matchMedia("print").matches) startPrinting();
