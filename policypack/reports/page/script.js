"use strict";

const PAGE_SIZE = 100;
const MOST_BARS = 50;
const RESULTS = { error: "errors", warning: "warnings", undecided: "undecided", waived: "waived", baselined: "baselined" };
const SEVERITIES = ["critical", "high", "medium", "low"];
const WAIVER_STATES = ["expired", "expiring", "active", "permanent"];
const FACETS = ["severity", "category", "rule", "stack"];

const find = (selector) => document.querySelector(selector);
const number = (count) => count.toLocaleString("en-US");
const data = JSON.parse(find("#data").textContent);
const filters = find("#filters").elements;
const findings = data.findings.map((row) => {
  const finding = {};
  data.columns.forEach((column, index) => (finding[column] = data.texts[row[index]]));
  finding.words = Object.values(finding).join("\n").toLowerCase();
  return Object.assign(finding, data.rules[finding.rule]);
});
let matches = [];
let first = 0;

// The only way that text reaches the page: `append` never reads a string as markup.
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

function fill(selector, children) {
  const fragment = new DocumentFragment();
  children.forEach((child) => fragment.append(child));
  find(selector).replaceChildren(fragment);
}

function groupBy(items, key) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(item[key])) groups.set(item[key], []);
    groups.get(item[key]).push(item);
  }
  return groups;
}

function filterButton(name, value, ...children) {
  const button = element("button", "", ...children);
  const isOn = filters[name].value === value;
  button.id = `${name}:${value}`;
  button.setAttribute("aria-pressed", isOn);
  button.addEventListener("click", () => {
    filters[name].value = isOn ? filters[name].options[0].value : value;
    update();
    document.getElementById(button.id)?.focus();
  });
  return button;
}

function drawTiles() {
  const groups = groupBy(findings, "result");
  fill("#tiles", Object.entries(RESULTS).map(([result, title]) => {
    const listed = groups.get(result)?.length ?? 0;
    const total = result === "undecided" ? data.undecided : listed;
    const tile = filterButton("result", result, element("b", total ? result : "muted", number(total)), title);
    if (total && !listed) tile.append(element("span", "muted", ", not listed"));
    tile.disabled = !listed;
    return tile;
  }));
}

function drawChart(facet) {
  const groups = [...groupBy(matches, facet)];
  const rank = ([name, group]) => (facet === "severity" ? SEVERITIES.indexOf(name) : -group.length);
  groups.sort((a, b) => rank(a) - rank(b));
  const most = groups.reduce((largest, [, group]) => Math.max(largest, group.length), 0);
  const bars = groups.slice(0, MOST_BARS).map(([name, group]) => {
    const parts = groupBy(group, "severity");
    const segments = SEVERITIES.filter((severity) => parts.has(severity)).map((severity) => {
      const segment = element("span", severity);
      segment.style.width = `${(100 * parts.get(severity).length) / most}%`;
      segment.title = `${number(parts.get(severity).length)} ${severity}`;
      return segment;
    });
    const count = element("span", "number", number(group.length));
    const bar = filterButton(facet, name, element("span", "name", name), element("span", "bar", ...segments), count);
    bar.title = name;
    return bar;
  });
  if (groups.length > MOST_BARS) bars.push(element("p", "muted", `and ${number(groups.length - MOST_BARS)} more`));
  fill(`#by-${facet}`, bars.length ? bars : [element("p", "muted", "Nothing to show")]);
}

const aside = (text, className = "muted") => text && element("div", className, text);

function findingRow(finding) {
  const advice = element("details", "", element("summary", "muted", finding.summary), element("p", "", finding.why));
  const fix = finding.reason ? `Reason: ${finding.reason}` : `Fix: ${finding.fix}`;
  return element("tr", "",
    element("td", finding.result, finding.result),
    element("td", `dot ${finding.severity}`, finding.severity),
    element("td", "", finding.rule, advice),
    element("td", "", element("b", "", finding.name), aside(`${finding.type} in ${finding.stack}`), aside(finding.place)),
    element("td", "", finding.message, aside(fix), aside(finding.notice, "warning")));
}

function drawFindings(start) {
  first = start;
  const rows = matches.slice(first, first + PAGE_SIZE);
  fill("#findings tbody", rows.map(findingRow));
  find("#findings").parentElement.scrollTop = 0;
  const range = `${number(first + 1)} to ${number(first + rows.length)} of ${number(matches.length)}`;
  find("#count").textContent = rows.length ? range : "None match the filters";
  find("#previous").disabled = first === 0;
  find("#next").disabled = first + PAGE_SIZE >= matches.length;
}

function update() {
  const words = filters.search.value.toLowerCase().split(" ").filter(Boolean);
  const result = filters.result.value;
  const results = result === "open" ? ["error", "warning"] : result ? [result] : Object.keys(RESULTS);
  const chosen = FACETS.map((facet) => [facet, filters[facet].value]).filter(([, value]) => value);
  matches = findings.filter((finding) =>
    results.includes(finding.result) &&
    chosen.every(([facet, value]) => finding[facet] === value) &&
    words.every((word) => finding.words.includes(word)));
  drawTiles();
  FACETS.forEach(drawChart);
  drawFindings(0);
}

function drawWaivers() {
  const groups = groupBy(data.waivers, "state");
  const counts = WAIVER_STATES.filter((state) => groups.has(state)).map((state) => `${number(groups.get(state).length)} ${state}`);
  find("#expiry").textContent = counts.join(", ") || "None";
  find("#waivers").hidden = !data.waivers.length;
  fill("#waivers tbody", data.waivers.map((waiver) => element("tr", "",
    element("td", waiver.state, waiver.state),
    element("td", "", waiver.expires),
    element("td", "", waiver.rule),
    element("td", "", waiver.resource, aside(waiver.scope)),
    element("td", "", waiver.reason, aside(waiver.place), aside(!waiver.matched && "Matches no finding", "warning")))));
}

function drawList(name, title) {
  find(`#${name}`).hidden = !data[name].length;
  find(`#${name} summary`).textContent = `${title} (${number(data[name].length)})`;
  fill(`#${name} ul`, data[name].map((text) => element("li", "", text)));
}

const choices = {
  result: Object.keys(RESULTS),
  severity: SEVERITIES,
  category: [...groupBy(Object.values(data.rules), "category").keys()].sort(),
  rule: Object.keys(data.rules),
  stack: data.stacks,
};
for (const [name, values] of Object.entries(choices)) values.forEach((value) => filters[name].add(new Option(value, value)));

find("#filters").addEventListener("input", update);
find("#filters").addEventListener("submit", (event) => event.preventDefault());
find("#clear").addEventListener("click", () => {
  find("#filters").reset();
  update();
});
find("#previous").addEventListener("click", () => drawFindings(first - PAGE_SIZE));
find("#next").addEventListener("click", () => drawFindings(first + PAGE_SIZE));
drawList("gaps", "Not checked in full");
drawList("notes", "Notes");
drawWaivers();
update();
