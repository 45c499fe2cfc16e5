// Changes the places where the SDK would hand a program `undefined`, or made-up text, for an unknown.
"use strict";
const { existsSync } = require("node:fs");
const path = require("node:path");
const { followingUnknowns } = require("./callbacks.cjs");
const { mayFail } = require("./guesses.cjs");
const { note, noteOnce, request } = require("./notes.cjs");
const { fileOf, frames, isPulumis, isRewritten, usersPlaces } = require("./places.cjs");
const { isUnknown, lacking, madeUp, needOf, openLoops, untraced } = require("./unknowns.cjs");

const CONFIG_GETTER = /^(get|require)(Secret)?(Boolean|Number|Object)?$/;

/** Also in the runtime's index, which in some releases holds copies. */
function replace(sdk, file, name, wrap) {
  if (!existsSync(path.join(sdk, `${file}.js`))) return;
  const [module, index] = [file, "runtime"].map((each) => require(path.join(sdk, each)));
  const original = module[name];
  if (!original) return;
  module[name] = wrap(original);
  if (index[name] === original) Reflect.set(index, name, module[name]);
}

/** Only rewritten code shows what it does with a plain value. */
function handOut(need, sites, fields) {
  const receiver = sites.find((site) => !isPulumis(fileOf(site)));
  if (receiver && !fields && !isRewritten(fileOf(receiver))) untraced(need);
  return lacking(need, fields);
}

// The SDK gives an empty result, without asking, if an argument is unknown.
const isUnanswered = (result) =>
  result == null || result.__pulumiUnknown || (typeof result === "object" && request.unanswered_key in result);
const isEmpty = (result) => isUnanswered(result) || Object.keys(result).length === 0;

function patchInvokes(sdk, pulumi) {
  const patch = (name, wrap) => replace(sdk, "runtime/invoke", name, wrap);
  patch("invoke", (original) => async (token, ...rest) => {
    const sites = frames();
    const result = await original(token, ...rest);
    if (isUnanswered(result)) mayFail(`invoke ${token}`, sites);
    return handOut(`invoke ${token}`, sites, isEmpty(result) ? undefined : result);
  });
  patch("invokeSingle", (original) => async (token, ...rest) => {
    const sites = frames();
    const result = await original(token, ...rest);
    if (isUnanswered(result)) mayFail(`invoke ${token}`, sites);
    return isUnanswered(result) ? handOut(`invoke ${token}`, sites) : result;
  });
  for (const name of ["invokeOutput", "call"]) {
    patch(name, (original) => (token, ...rest) => {
      const completed = (result) => (isEmpty(result) ? pulumi.unknown : lacking(`invoke ${token}`, result));
      return original(token, ...rest).apply(completed, true);
    });
  }
}

function patchStackReferences({ StackReference: { prototype } }) {
  prototype.getOutputValue = prototype.requireOutputValue = async () => handOut("reference", frames());
  prototype.getOutputDetails = async () => handOut("reference", frames());
}

function withUnknowns(value, need) {
  if (value === request.placeholder) return handOut(need, frames());
  if (typeof value !== "object" || !value) return value;
  if (Array.isArray(value)) return value.map((item) => withUnknowns(item, need));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withUnknowns(item, need)]));
}

function patchConfig(pulumi) {
  const { prototype } = pulumi.Config;
  for (const name of Object.getOwnPropertyNames(prototype).filter((each) => CONFIG_GETTER.test(each))) {
    const original = prototype[name];
    const isSecret = name.includes("Secret");
    prototype[name] = function (key, ...rest) {
      const fullKey = `${this.name}:${key}`;
      const [need, text] = [`config ${fullKey}`, request.config_texts[fullKey]];
      noteOnce("read_config");
      const mayBeSet = request.has_environment || request.varying_config.includes(fullKey);
      if (isSecret && text !== undefined && text !== request.placeholder) noteOnce("read_secret");
      if (text === undefined ? !mayBeSet : !text.includes(request.placeholder)) return original.call(this, key, ...rest);
      if (name.endsWith("Object") && text !== undefined && text !== request.placeholder) {
        const value = withUnknowns(JSON.parse(text), need);
        return isSecret ? pulumi.secret(value) : value;
      }
      return isSecret ? pulumi.secret(pulumi.unknown) : handOut(need, frames());
    };
  }
}

/** The line that builds a resource is the one that calls its class, also where the program defines that class. */
function placesOf(resource, pulumi) {
  const bases = [pulumi.CustomResource, pulumi.ProviderResource, pulumi.ComponentResource];
  let type = resource.constructor;
  while (type && !bases.includes(Object.getPrototypeOf(type))) type = Object.getPrototypeOf(type);
  const sites = frames().filter((site) => !isPulumis(fileOf(site)));
  return usersPlaces(sites.slice(sites[0]?.isConstructor() && sites[0].getFunctionName() === type?.name ? 1 : 0));
}

function patchResources(sdk, pulumi) {
  replace(sdk, "runtime/resource", "registerResource", (original) => (resource, parent, type, given, ...rest) => {
    const name = String(given); // It may be an unknown.
    if (rest.some(isUnknown)) untraced(needOf(rest.find(isUnknown))); // As all of its inputs, it would read as none.
    const types = [];
    for (let each = resource; each; each = each.__parentResource) types.unshift(each.__pulumiType);
    const need = madeUp.getStore()?.loop ?? [...openLoops.values()].pop();
    const in_callback = Boolean(need ?? madeUp.getStore());
    note("resource", { name, types, need, in_callback, places: placesOf(resource, pulumi) });
    return original(resource, parent, type, name, ...rest);
  });
}

function skipNeedlessWork(sdk) {
  // We word errors ourselves. The SDK colours their stacks, which never ends for some in Node 20.
  replace(sdk, "cmd/run/error", "defaultErrorMessage", () => (error) => String(error?.message));
  // It attaches a debugger, which slows the whole program, only to serialize functions.
  replace(sdk, "runtime/closure/v8Hooks", "isInitializedAsync", () => async () => {});
  // The code of a dynamic provider or a Lambda function is of no use here, and the SDK could not follow our rewriting.
  replace(sdk, "runtime/closure/serializeClosure", "serializeFunction", () => async (_, options) => ({
    text: request.placeholder,
    exportName: options?.exportName ?? "handler",
    containsSecrets: false,
  }));
}

function patchSdk(sdk) {
  const pulumi = require(sdk);
  const { prototype } = pulumi.Output;
  prototype.apply = followingUnknowns(prototype.apply, pulumi.unknown);
  patchInvokes(sdk, pulumi);
  patchStackReferences(pulumi);
  patchConfig(pulumi);
  patchResources(sdk, pulumi);
  skipNeedlessWork(sdk);
}

module.exports = { patchSdk, replace };
