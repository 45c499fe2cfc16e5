// What the rewritten code calls. On a known value, each does just what the operator did.
"use strict";
const { noteOnce, request } = require("./notes.cjs");
const { fileOf, frames, usersPlaces } = require("./places.cjs");
const { searched } = require("./searches.cjs");
const { stopSideEffects } = require("./side_effects.cjs");
const {
  caught, formatted, isLikely, isUnknown, needOf, openLoops, sendable, unknown, untraced,
} = require("./unknowns.cjs");

const ARITHMETIC = ["+", "-", "*", "/", "%", "**", "&", "|", "^", "<<", ">>", ">>>"];
const LIKELY = ["!=", "!==", ">", ">=", "in"];
const UNLIKELY = ["==", "===", "<", "<=", "instanceof"];
const rounds = new Map();

const keyOf = ([site]) => `${fileOf(site)}:${site.getLineNumber()}:${site.getColumnNumber()}`;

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

/** The command runs the program again with the other answer, to see whether it matters. */
function guess(value) {
  const sites = frames();
  const key = keyOf(sites);
  noteOnce("guess", { name: key, need: needOf(value), places: usersPlaces(sites).slice(0, 1) });
  const isReversed = request.reversed_guesses.includes(key);
  if (isReversed) stopSideEffects();
  return isLikely(value) !== isReversed;
}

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
  loop,
  searched,
  test: (value, answer) => (isUnknown(value) ? (answer ?? guess(value)) && value : value),
  not: (value) => (isUnknown(value) ? unknown(needOf(value), { isLikely: !isLikely(value) }) : !value),
  typeOf: (value) => (isUnknown(value) ? unknown(needOf(value)) : typeof value),
  items: (value, count) => (isUnknown(value) ? Array.from({ length: count }, () => unknown(needOf(value))) : value),
  sendingUnknowns: (serialize) => (label, value, ...rest) => serialize(label, sendable(value), ...rest),
  key(value) {
    if (needOf(value)) untraced(needOf(value));
    return value;
  },
  conversion: (convert, owner) => (...values) => {
    const need = values.map(needOf).find(Boolean);
    return need ? unknown(need) : convert.apply(owner, values);
  },
};

Object.defineProperty(globalThis, "__spotPolicy", { value: operators });
