// Tells from a function's text that it can build no resource, so that it need not be run on a made-up value.
"use strict";
const { GLOBALS, functionsGiven, isDefined } = require("./reach.cjs");
const { bare, nodesOf, parse, rootOf } = require("./syntax.cjs");

// TypeScript imports `fs` as `fs_1`.
const MODULES = /^(node_)?(child_process|crypto|fs|os|path|pulumi|util|yaml|zlib)(_\d+)?$/;
const METHODS = new Set([String, Array, Number, RegExp].flatMap((type) => Object.getOwnPropertyNames(type.prototype)));
const verdicts = new Map();

function isHarmlessCall(node) {
  const callee = bare(node.callee ?? node.tag);
  const root = rootOf(callee);
  if (node.type === "NewExpression") return GLOBALS.has(root);
  const method = callee.computed ? "" : callee.property?.name ?? "";
  const isElsewhere = (action) => !/FunctionExpression$/.test(bare(action).type) && !GLOBALS.has(rootOf(action));
  if (functionsGiven(node).some(isElsewhere)) return false;
  if (root === "__spotPolicy" && method && callee.object.name !== root) return METHODS.has(method);
  // The program may have a `./util` of its own.
  return GLOBALS.has(root) || METHODS.has(method) || (Boolean(method) && MODULES.test(root) && !isDefined(method));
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
