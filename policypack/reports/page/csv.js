// Saves findings for a spreadsheet.

const CSV_COLUMNS = [
  "result", "severity", "category", "rule", "project", "stack", "name", "type", "path",
  "message", "fix", "source", "place", "reason", "notice",
];
// A spreadsheet runs a cell that starts like this, even in quotes. Some trim spaces first, or accept full-width signs.
const FORMULA_START = /^(?:[\t\r\n]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20])/;

const csvCell = (text) => `"${FORMULA_START.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;

function saveCsv(selected) {
  const rows = [CSV_COLUMNS, ...selected.map((finding) => CSV_COLUMNS.map((column) => csvCell(finding[column])))];
  // Excel reads UTF-8 only after a byte order mark.
  const file = new Blob(["\ufeff", rows.map((row) => `${row.join(",")}\r\n`).join("")], { type: "text/csv;charset=utf-8" });
  const link = element("a", "");
  link.href = URL.createObjectURL(file);
  link.download = `spot-policy-${data.day}.csv`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
