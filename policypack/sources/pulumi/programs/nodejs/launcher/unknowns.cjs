// Stands in for a plain value that we lack. Its `need` names the value, as in monitor/needs.py.
"use strict";
const { AsyncLocalStorage } = require("node:async_hooks");
const { buildsNothing } = require("./harmless.cjs");
const { noteOnce, request } = require("./notes.cjs");
const { fileOf, frames, isPulumis, isRewritten, usersPlaces } = require("./places.cjs");
const { mayBuild } = require("./reach.cjs");

const IN_CAPITALS = request.placeholder.toUpperCase();
/** Holds `{loop, callback}` while code runs on a made-up item or output. */
const madeUp = new AsyncLocalStorage();
/** By loop: the need of the list or number that it is going through just now. */
const openLoops = new Map();
const details = new WeakMap();
const answers = new WeakMap();
let lastFormatted = request.stack_is_unknown ? "stack" : "organization";
let lastHandedOut;

const isUnknown = (value) => details.has(value);
const isLikely = (value) => details.get(value).isLikely;

/** The need of an unknown, or of a text that was made from one. */
function needOf(value) {
  if (typeof value !== "string") return details.get(value)?.need;
  return value.includes(request.placeholder) || value.includes(IN_CAPITALS) ? lastFormatted : undefined;
}

const firstNeed = (values) => values.map(needOf).find(Boolean);

/** The need of a list that was filled from an unknown one, and so has a made-up length. */
const needOfLength = (list) => needOf(list.find((item) => details.get(item)?.isItem));

/** Asks for a second run, in which the made-up text, number or count is another. */
function formatted(need) {
  lastFormatted = need;
  noteOnce("formatted", { need });
}

/** The program did something with an unknown whose effect we cannot follow. */
function untraced(need) {
  if (madeUp.getStore()?.callback) throw new Error("the callback cannot be followed");
  noteOnce("untraced", { need, places: usersPlaces().slice(0, 1) });
}

function* itemsOf(need) {
  const loop = Symbol();
  formatted(need);
  openLoops.set(loop, need);
  try {
    for (let index = 0; index < request.item_count; index++) yield unknown(need, { isItem: true });
  } finally {
    openLoops.delete(loop);
  }
}

/** A method such as `map` runs its function on made-up items, to show what that builds. */
function call(need, method, values) {
  const action = values.find((value) => typeof value === "function" && !isUnknown(value));
  if (method === "forEach") formatted(need);
  if (action && (method === "forEach" || !buildsNothing(action))) {
    for (let index = 0; index < (method === "forEach" ? request.item_count : 1); index++) {
      const item = unknown(need, { isItem: true });
      const given = method.startsWith("reduce") ? [values[1] ?? unknown(need), item] : [item];
      madeUp.run({ ...madeUp.getStore(), loop: need }, action, ...given, index, unknown(need));
    }
  }
  return unknown(need);
}

function primitive(need, hint) {
  const [caller] = frames(5);
  // The SDK's runtime labels each input with its text.
  if (!(caller && /@pulumi.pulumi.runtime./.test(fileOf(caller)))) formatted(need);
  return hint === "number" ? request.number : request.placeholder;
}

/**
 * It is a function, so that any method can be called on it, and so that the SDK passes it on without copying it.
 * With `fields`, it is the result of an invoke, of which only the other fields are unknown.
 */
function unknown(need, { isLikely = true, isItem = false, method = "", fields } = {}) {
  const value = new Proxy(() => {}, {
    get(_, key) {
      if (fields && Object.hasOwn(fields, key)) return fields[key];
      if (key === "__pulumiUnknown") return !fields;
      if (key === Symbol.toPrimitive) return (hint) => primitive(need, hint);
      if (key === Symbol.iterator) return () => itemsOf(need);
      if (key === "toJSON") return () => fields ?? primitive(need);
      if (typeof key === "symbol" || key === "then" || key.startsWith("__")) return undefined;
      const [reader] = frames(4);
      if (reader && !isPulumis(fileOf(reader)) && !isRewritten(fileOf(reader))) untraced(need);
      return unknown(need, { method: key });
    },
    apply: (_, __, values) => call(need, method, values),
    ownKeys() {
      const [reader] = frames(4);
      if (!fields && !(reader && isPulumis(fileOf(reader)))) untraced(need);
      return Object.keys(fields ?? {});
    },
    getOwnPropertyDescriptor: (_, key) => fields && Object.getOwnPropertyDescriptor(fields, key),
    set: () => true,
  });
  if (fields) answers.set(value, fields);
  else details.set(value, { need, isLikely, isItem });
  return value;
}

/** An unknown that is handed to the program, and so may be why it fails. */
function lacking(need, fields) {
  if (!fields) {
    noteOnce("handed_out", { need });
    lastHandedOut = need;
  }
  return unknown(need, { fields });
}

/** The program caught an error. Unless that is plainly about something else, it may have skipped a resource for us. */
function caught(error, sites = frames()) {
  const { callback } = madeUp.getStore() ?? {};
  const need = callback ? mayBuild(callback) && "output" : lastHandedOut;
  const isReal = error?.syscall || error?.pid || error?.__pulumiRunError || /MODULE_NOT_FOUND$/.test(error?.code);
  if (need && !isReal && !error?.isMadeUp) noteOnce("caught", { need, places: usersPlaces(sites).slice(0, 1) });
}

/** As the SDK takes it for an input. */
const sendable = (value) => (isUnknown(value) ? { __pulumiUnknown: true } : answers.get(value) ?? value);

module.exports = {
  caught, firstNeed, formatted, isLikely, isUnknown, lacking, madeUp, needOf, needOfLength, openLoops, sendable, unknown,
  untraced,
};
