// Runs the callbacks of `apply` on unknowns too, to find the resources that they build. What they return stays unknown.
"use strict";
const { buildsNothing } = require("./harmless.cjs");
const { note, request } = require("./notes.cjs");
const { fileOf, frames, isPulumis, usersPlaces } = require("./places.cjs");
const { mayBuild } = require("./reach.cjs");
const { isUnknown, madeUp, unknown } = require("./unknowns.cjs");

let count = 0;

const isPlain = (value) =>
  Array.isArray(value) || (typeof value === "object" && value && Object.getPrototypeOf(value) === Object.prototype);

function holdsUnknown(value, seen = new Set()) {
  if (value?.__pulumiUnknown === true) return true;
  if (!isPlain(value) || seen.has(value)) return false;
  seen.add(value);
  return Object.values(value).some((item) => holdsUnknown(item, seen));
}

/** With one of our unknowns in place of each of the SDK's. */
function usable(value) {
  if (isUnknown(value) || !holdsUnknown(value)) return value;
  if (value.__pulumiUnknown) return unknown("output");
  if (Array.isArray(value)) return value.map(usable);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, usable(item)]));
}

/** A callback that is noted, and never noted as done, is a gap. */
function follow(callback, value, sites) {
  if (buildsNothing(callback)) return;
  const name = String(++count);
  note("callback", { name, in_callback: request.runs_callbacks, places: usersPlaces(sites).slice(0, 1) });
  const giveUp = () => mayBuild(callback) || note("done", { name });
  if (!request.runs_callbacks) return giveUp();
  madeUp.run({ ...madeUp.getStore(), callback }, async () => {
    try {
      await callback(usable(value));
      note("done", { name });
    } catch {
      giveUp(); // The made-up value may be why, so this is no failure of the program.
    }
  });
}

function followingUnknowns(apply, sdkUnknown) {
  return function (callback, runsWithUnknowns) {
    const [caller] = runsWithUnknowns ? [] : frames(3);
    if (runsWithUnknowns || (caller && isPulumis(fileOf(caller)))) return apply.call(this, callback, runsWithUnknowns);
    const sites = frames();
    const onValue = (value) => (holdsUnknown(value) ? (follow(callback, value, sites), sdkUnknown) : callback(value));
    return apply.call(this, onValue, true);
  };
}

module.exports = { followingUnknowns };
