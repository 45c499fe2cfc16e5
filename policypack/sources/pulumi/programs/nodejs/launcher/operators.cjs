// What the rewritten code calls. On a known value, each does just what the operator did.
"use strict";
const { goesOtherWay, keyOf } = require("./guesses.cjs");
const { request } = require("./notes.cjs");
const { frames } = require("./places.cjs");
const { mayBuild } = require("./reach.cjs");
const { asKey, counted, entry, searched } = require("./searches.cjs");
const {
  caught, firstNeed, formatted, isLikely, isUnknown, needOf, openLoops, sendable, unknown,
} = require("./unknowns.cjs");

const ARITHMETIC = ["+", "-", "*", "/", "%", "**", "&", "|", "^", "<<", ">>", ">>>"];
const LIKELY = ["!=", "!==", ">", ">=", "in"];
const UNLIKELY = ["==", "===", "<", "<=", "instanceof"];
const rounds = new Map();

function binary(operator) {
  const operate = new Function("left", "right", `return left ${operator} right`);
  return (left, right, testsPresence) => {
    const need = needOf(left) ?? needOf(right);
    // As for `?.` and `??`, an unknown is taken to be there.
    const asksForAbsence = testsPresence && (isUnknown(left) || isUnknown(right));
    if (!need || ((left == null || right == null) && !asksForAbsence)) return operate(left, right);
    if (operator === "+" && (typeof left === "string" || typeof right === "string")) return left + right;
    return unknown(need, { isLikely: !UNLIKELY.includes(operator) });
  };
}

const guess = (value) => isLikely(value) !== goesOtherWay(needOf(value), frames());

/** The left side of `??`. An unknown makes the result unknown, so the fallback matters only if it builds something. */
const present = (value, fallback) =>
  isUnknown(value) && mayBuild(fallback) && goesOtherWay(needOf(value), frames()) ? undefined : value;

function loop(value) {
  if (!isUnknown(value)) return value;
  const key = keyOf(frames());
  const done = rounds.get(key) ?? 0;
  const goesOn = done < request.item_count;
  formatted(needOf(value));
  rounds.set(key, goesOn ? done + 1 : 0);
  if (goesOn) openLoops.set(key, needOf(value));
  else openLoops.delete(key);
  return goesOn;
}

/** For a promise's `catch`. */
function catching(handler) {
  if (typeof handler !== "function") return handler;
  const sites = frames();
  return (error) => (caught(error, sites), handler(error));
}

const operators = {
  binary: Object.fromEntries([...ARITHMETIC, ...LIKELY, ...UNLIKELY].map((each) => [each, binary(each)])),
  catching,
  caught,
  counted,
  entry,
  loop,
  present,
  searched,
  dryRun: (value) => (value === true ? !goesOtherWay("dry_run", frames()) : value),
  test: (value, answer) => (isUnknown(value) ? (answer ?? guess(value)) && value : value),
  not: (value) => (isUnknown(value) ? unknown(needOf(value), { isLikely: !isLikely(value) }) : !value),
  typeOf: (value) => (isUnknown(value) ? unknown(needOf(value)) : typeof value),
  items: (value, count) => (isUnknown(value) ? Array.from({ length: count }, () => unknown(needOf(value))) : value),
  sendingUnknowns: (serialize) => (label, value, ...rest) => serialize(label, sendable(value), ...rest),
  key: asKey,
  collection: (Type) => function (...values) {
    return isUnknown(values[0]) ? unknown(needOf(values[0])) : new Type(...values);
  },
  conversion: (convert, owner) => (...values) => {
    const need = firstNeed(values);
    return need ? unknown(need) : convert.apply(owner, values);
  },
};

Object.defineProperty(globalThis, "__spotPolicy", { value: operators });
