// Tells whether a function may build a resource, from its text and that of the functions that it calls.
// It goes by names, so a method stands for every method of its name. One that the program's files do not define is
// that of a library that does not use Pulumi.
"use strict";
const { savedCode } = require("./places.cjs");
const { bare, nodesOf, parse, rootOf } = require("./syntax.cjs");

const GLOBALS = new Set(
  `Array Boolean Buffer Date Error JSON Map Math Number Object RegExp Set String TypeError URL __spotPolicy atob btoa
  console decodeURIComponent encodeURI encodeURIComponent fetch isNaN parseFloat parseInt`.split(/\s+/),
);
const TAKES_FUNCTION = /^(apply|catch|each|every|filter|find\w*|flatMap|forEach|from|map\w*|reduce\w*|some|then|times)$/;
const NO_FUNCTION = /^(Literal|TemplateLiteral|(Array|Binary|Object|Unary)Expression)$/;
/** By name: whatever is assigned to it. Null stands for a value that cannot be told. */
const definitions = new Map();
const parameters = new Set();
const filesRead = new Set();

const isFunction = (node) => node?.type.includes("Function");
const nameOf = (node) => (node.type === "MemberExpression" ? !node.computed && node.property.name : node.name);

/** The arguments that a method such as `map` may call. Lodash takes its function second. */
function functionsGiven(call) {
  const method = nameOf(bare(call.callee ?? call.tag));
  const given = TAKES_FUNCTION.test(method) ? call.arguments ?? [] : [];
  return given.slice(method === "from" ? 1 : 0, /^reduce/.test(method) ? 1 : 2);
}

function define(name, value) {
  if (name) definitions.set(name, [...(definitions.get(name) ?? []), value]);
}

function read(node) {
  const { type, id, init, key, value, left, right, local } = node;
  const isUntold = type === "VariableDeclarator" && !(id.name && init);
  for (const part of (isUntold ? [id] : node.params ?? []).flatMap(nodesOf)) parameters.add(part.name);
  if (type === "FunctionDeclaration") define(id?.name, node);
  if (type === "VariableDeclarator" && init) define(id.name, init);
  if (type === "AssignmentExpression") define(nameOf(left), right);
  if (key && value) define(key.name ?? key.value, value);
  if (type === "ImportSpecifier" && local.name !== node.imported.name) define(local.name, node.imported);
  if (type === "ExportSpecifier" && local.name !== node.exported.name) define(node.exported.name, local);
  if (node.callee?.property?.name === "defineProperty") define(node.arguments[1]?.value, null);
}

function readNewFiles() {
  for (const code of savedCode(filesRead)) nodesOf(parse(code)).forEach(read);
}

function isDefined(name) {
  readNewFiles();
  return definitions.has(name);
}

/** Takes a function or its text. */
function mayBuild(action) {
  readNewFiles();
  const seen = new Set();

  function whenCalled(written) {
    if (!written) return true;
    const node = bare(written);
    if (seen.has(node) || NO_FUNCTION.test(node.type)) return false;
    seen.add(node);
    if (isFunction(node)) return nodesOf(node).some(whenReached);
    if (node.type === "AssignmentExpression") return whenCalled(node.right);
    const name = nameOf(node);
    if (!name) return rootOf(node) !== "__spotPolicy" || (node.computed && node.object.property?.name !== "binary");
    if (["call", "bind"].includes(name)) return whenCalled(node.object ?? null);
    const isUntold = node.name && (parameters.has(name) || !(definitions.has(name) || GLOBALS.has(name)));
    return isUntold || (definitions.get(name) ?? []).some(whenCalled);
  }

  function whenReached(node) {
    if (node.type === "ImportExpression") return true;
    if (node.type === "NewExpression") return !GLOBALS.has(rootOf(node.callee));
    if (!(node.callee ?? node.tag)) return false;
    const named = (node.arguments ?? []).flatMap((each) => definitions.get(nameOf(each)) ?? []).filter(isFunction);
    return [node.callee ?? node.tag, ...functionsGiven(node), ...named].some(whenCalled);
  }

  const text = typeof action === "string" ? action : Function.prototype.toString.call(action);
  return whenCalled(parse(`(${text})`)?.body[0].expression);
}

module.exports = { GLOBALS, functionsGiven, isDefined, mayBuild };
