// JavaScript's own searches would answer for an unknown in silence, as in `/^prod/.test(name)` or `sizes.find(...)`.
"use strict";
const { request } = require("./notes.cjs");
const { firstNeed, isUnknown, needOf, needOfLength, unknown, untraced } = require("./unknowns.cjs");

// As with `===`, the branch that runs first is the one for no match.
const unsure = (need) => unknown(need, { isLikely: false });

function searchText(text, method, values) {
  const need = firstNeed([...values, text]);
  if (!need || (method === "split" && values[0] === "\n")) return text[method](...values);
  const parts = text.split(request.placeholder);
  const known = { startsWith: parts.slice(0, 1), endsWith: parts.slice(-1), includes: parts }[method];
  return (!firstNeed(values) && known?.some((part) => part[method](...values))) || unsure(need);
}

function searchList(list, method, values) {
  const [wanted, ...more] = values;
  if (typeof wanted !== "function" || isUnknown(wanted)) {
    const need = needOf(wanted) ?? (list.includes(wanted) ? undefined : firstNeed(list));
    return need ? unsure(need) : list[method](...values);
  }
  let need;
  function asks(item, ...rest) {
    const answer = wanted.call(this, item, ...rest);
    if (isUnknown(answer) && answer !== item) need = needOf(answer);
    return answer;
  }
  const result = list[method](asks, ...more);
  return need ? unsure(need) : result;
}

function searchPattern(pattern, method, values) {
  return firstNeed(values) ? unsure(firstNeed(values)) : pattern[method](...values);
}

/** What the rewritten code calls the method on. */
function searched(value, method) {
  const isText = typeof value === "string";
  const search = isText ? searchText : Array.isArray(value) ? searchList : value instanceof RegExp && searchPattern;
  return search && value[method] ? { [method]: (...values) => search(value, method, values) } : value;
}

/** What the rewritten code reads the length of. */
function counted(value) {
  const need = Array.isArray(value) && needOfLength(value);
  return need ? unknown(need) : value;
}

function isData(value, seen = new Set()) {
  if (Object(value) !== value || isUnknown(value) || seen.has(value)) return true;
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && Object.values(value).every((item) => isData(item, seen.add(value)));
}

/** Which entry an unknown key picks cannot be followed. */
function asKey(value) {
  if (needOf(value)) untraced(needOf(value));
  return value;
}

/** `table[key]`. An entry of a table of data is just another unknown, but one that holds code might build something. */
function entry(table, key) {
  if (isUnknown(key) && table != null && isData(table)) return unknown(needOf(key));
  return table[asKey(key)];
}

module.exports = { asKey, counted, entry, searched };
