// The filters: what they select, and their place in the address.

const FACETS = ["severity", "category", "rule", "project", "stack"];
const SEARCHED = ["result", "rule", "stack", "name", "type", "message", "source", "place", "reason", "notice"];
const DEFAULTS = { search: "", result: "open", ...Object.fromEntries(FACETS.map((facet) => [facet, ""])) };
const filters = find("#filters").elements;

function addChoices() {
  const distinct = (items, key) => [...groupBy(items, key).keys()].sort();
  const choices = {
    result: Object.keys(RESULTS),
    severity: SEVERITIES,
    category: distinct(Object.values(data.rules), "category"),
    rule: Object.keys(data.rules),
    project: distinct(data.stacks, "project"),
    stack: distinct(data.stacks, "stack"),
  };
  for (const [name, values] of Object.entries(choices)) filters[name].append(...values.map((value) => new Option(value, value)));
}

const searchText = (finding) => (finding.words ??= SEARCHED.map((key) => finding[key]).join("\n").toLowerCase());

// Leaves out the filter by result, because the tiles count each result.
function inScope(items) {
  const words = filters.search.value.toLowerCase().split(" ").filter(Boolean);
  const chosen = FACETS.map((facet) => [facet, filters[facet].value]).filter(([, value]) => value);
  return items.filter((finding) =>
    chosen.every(([facet, value]) => finding[facet] === value) && words.every((word) => searchText(finding).includes(word)));
}

function withChosenResult(items) {
  const result = filters.result.value;
  const results = result === "open" ? ["error", "warning"] : result ? [result] : Object.keys(RESULTS);
  return items.filter((finding) => results.includes(finding.result));
}

const changedFilters = () =>
  Object.keys(DEFAULTS).map((name) => [name, filters[name].value]).filter(([name, value]) => value !== DEFAULTS[name]);

function describeFilters() {
  const others = changedFilters().filter(([name]) => name !== "result").map(([name, value]) => `${name}: ${value}`);
  return `Showing ${[`result: ${filters.result.selectedOptions[0].text}`, ...others].join("; ")}`;
}

function writeAddress(page) {
  const address = new URL(location.href);
  address.hash = new URLSearchParams([...changedFilters(), ...(page > 1 ? [["page", page]] : [])]);
  try {
    history.replaceState(null, "", address);
  } catch {
    // A sandboxed frame has no address to change, and the filters work without one.
  }
}

// Sets the filters, and returns the page number.
function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  for (const [name, fallback] of Object.entries(DEFAULTS)) {
    const value = given.get(name) ?? fallback;
    // A link to another audit may name a stack that this one lacks. That selects nothing, not everything.
    const options = filters[name].options;
    if (options && ![...options].some((option) => option.value === value)) options.add(new Option(`${value} (not in this audit)`, value));
    filters[name].value = value;
  }
  return parseInt(given.get("page"), 10) || 1;
}

function filterButton(name, value, ...children) {
  const button = element("button", "", ...children);
  const isOn = filters[name].value === value;
  button.id = `${name}:${value}`;
  button.setAttribute("aria-pressed", isOn);
  button.addEventListener("click", () => {
    filters[name].value = isOn ? DEFAULTS[name] : value;
    filters[name].dispatchEvent(new Event("input", { bubbles: true }));
    // The button was drawn anew, or has dropped out of a long chart.
    (document.getElementById(button.id) ?? filters[name]).focus();
  });
  return button;
}
