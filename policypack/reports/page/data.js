// Unpacks the data that html.py writes.

const RESULTS = { error: "errors", warning: "warnings", undecided: "undecided", waived: "waived", baselined: "baselined" };
const SEVERITIES = ["critical", "high", "medium", "low"];

const data = JSON.parse(find("#data").textContent);
const findings = data.findings.map(unpack);
// Undecided checks under `on_unknown: ignore`, which are only counted, by stack and rule.
const unlisted = data.unlisted.map(([stack, rule, count]) => ({ ...data.stacks[stack], ...data.rules[rule], result: "undecided", rule, count }));

function unpack([stack, ...cells]) {
  const finding = Object.assign({}, data.stacks[stack]);
  data.columns.forEach((column, index) => (finding[column] = data.texts[cells[index]]));
  return Object.assign(finding, data.rules[finding.rule]);
}

function groupBy(items, key) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(item[key])) groups.set(item[key], []);
    groups.get(item[key]).push(item);
  }
  return groups;
}
