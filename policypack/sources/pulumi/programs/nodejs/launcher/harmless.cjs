// Tells from a function's text that it can build no resource, so that it need not be run on a made-up value.
"use strict";
const { bare, nodesOf, parse } = require("./syntax.cjs");

const GLOBALS = new Set(
  `Array Boolean Buffer Date Error JSON Map Math Number Object RegExp Set String TypeError URL __spotPolicy atob btoa
  console decodeURIComponent encodeURI encodeURIComponent fetch isNaN parseFloat parseInt`.split(/\s+/),
);
// TypeScript imports `fs` as `fs_1`.
const MODULES = /^(node_)?(child_process|crypto|fs|os|path|pulumi|util|yaml|zlib)(_\d+)?$/;
const METHODS = new Set([String, Array, Number, RegExp].flatMap((type) => Object.getOwnPropertyNames(type.prototype)));
const TAKES_FUNCTION = /^(apply|catch|every|filter|find\w*|flatMap|forEach|from|map|reduce\w*|some|then)$/;
const verdicts = new Map();

function rootOf(node) {
  const inner = bare(node).object ?? bare(node).callee;
  return inner ? rootOf(inner) : bare(node).name ?? "";
}

function isHarmlessCall(node) {
  const callee = bare(node.callee ?? node.tag);
  const root = rootOf(callee);
  if (node.type === "NewExpression") return GLOBALS.has(root);
  const method = callee.computed ? "" : callee.property?.name ?? "";
  const action = TAKES_FUNCTION.test(method) && node.arguments?.[method === "from" ? 1 : 0];
  if (action && !/FunctionExpression$/.test(bare(action).type) && !GLOBALS.has(rootOf(action))) return false;
  if (root === "__spotPolicy" && method && callee.object.name !== root) return METHODS.has(method);
  return GLOBALS.has(root) || (Boolean(method) && MODULES.test(root)) || METHODS.has(method);
}

function buildsNothing(action) {
  const text = Function.prototype.toString.call(action);
  if (text.endsWith("{ [native code] }")) return !action.name.startsWith("bound ");
  if (!verdicts.has(text)) {
    const tree = parse(`(${text})`);
    const calls = tree && nodesOf(tree).filter((node) => node.callee ?? node.tag);
    verdicts.set(text, Boolean(calls?.every(isHarmlessCall)));
  }
  return verdicts.get(text);
}

module.exports = { buildsNothing };
