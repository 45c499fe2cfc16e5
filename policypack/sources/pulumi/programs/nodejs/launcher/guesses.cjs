// Picks a way where the program's own depends on something that we lack.
// The command runs the program again with the other way, to see whether it matters.
"use strict";
const { noteOnce, request } = require("./notes.cjs");
const { fileOf, positionOf, usersPlaces } = require("./places.cjs");
const { stopSideEffects } = require("./side_effects.cjs");
const { alwaysFails, nodesOf, parse } = require("./syntax.cjs");

const guardedByCode = new Map();

const keyOf = ([site]) => `${fileOf(site)}:${site.getLineNumber()}:${site.getColumnNumber()}`;

function goesOtherWay(need, sites, name = keyOf(sites)) {
  noteOnce("guess", { name, need, places: usersPlaces(sites).slice(0, 1) });
  const isReversed = request.reversed_guesses.includes(name);
  if (isReversed) stopSideEffects();
  return isReversed;
}

/** The code whose failure this node handles, if the program may then go on to build something. */
function guardedBy(node, code) {
  if (node.type === "TryStatement") return node.handler && !alwaysFails(node.handler.body, code) && node.block;
  const method = node.callee?.property?.name;
  if (method === "allSettled") return node;
  const handler = method === "catch" ? node.arguments[0] : method === "then" && node.arguments[1];
  // A test for `undefined` is tried both ways in any case.
  const isIdle = !handler || handler.object?.name === "console" || handler.body?.name === "undefined";
  return !isIdle && !alwaysFails(handler.body, code) && node.callee.object;
}

function guardedIn(code) {
  if (!guardedByCode.has(code)) {
    const nodes = /catch|then|allSettled/.test(code) ? nodesOf(parse(code)) : [];
    guardedByCode.set(code, nodes.map((node) => guardedBy(node, code)).filter(Boolean));
  }
  return guardedByCode.get(code);
}

/** A lookup fails if it finds nothing, and a program that is ready for that may build the thing itself. */
function mayFail(need, sites) {
  for (const [index, site] of sites.entries()) {
    const { code, offset } = positionOf(site) ?? {};
    const guarded = code && guardedIn(code).findLast(({ start, end }) => start <= offset && offset < end);
    if (!guarded) continue;
    if (!goesOtherWay(need, sites.slice(index), `${fileOf(site)}:${guarded.start}`)) return;
    throw Object.assign(new Error("not found"), { isMadeUp: true });
  }
}

module.exports = { goesOtherWay, keyOf, mayFail };
