// The script that Node starts. It runs the program through the project's own copy of Pulumi's SDK.
"use strict";
const Module = require("node:module");
const path = require("node:path");
const { pathToFileURL } = require("node:url");

const { request, note, noteEarlyExit, noteFailure } = require("./notes.cjs");
const { rewritten, rewrittenModule } = require("./rewrite.cjs");
const { patchSdk, replace } = require("./sdk.cjs");
require("./operators.cjs");
require("./side_effects.cjs");

const SDK_INDEX = /[\\/]@pulumi[\\/]pulumi[\\/]index\.js$/;
const SDK_SERIALIZER = /[\\/]@pulumi[\\/]pulumi[\\/]runtime[\\/]rpc\.js$/;
// The SDK leaves functions out of a resource's inputs, and our unknowns are functions.
const SEND_UNKNOWNS = "\nserializeProperty = __spotPolicy.sendingUnknowns(serializeProperty);";
// Before 22.22.3, 24.11.1 and 25.1.0, hooks in the program's own thread break the import of CommonJS.
const SOUND_HOOKS_SINCE = { 22: 2203, 24: 1101, 25: 100 };

function watchModules() {
  const patched = new Set();
  const patchOnce = (folder) => patched.has(folder) || (patched.add(folder), patchSdk(folder));
  const compile = Module.prototype._compile;
  Module.prototype._compile = function (code, file, ...more) {
    const changed = SDK_SERIALIZER.test(file) ? code + SEND_UNKNOWNS : rewritten(code, file, more[0]);
    const result = compile.call(this, changed, file, ...more);
    // A library may bring another copy of the SDK.
    if (SDK_INDEX.test(file)) patchOnce(path.dirname(file));
    return result;
  };
  return patchOnce;
}

function watchEsModules() {
  const [major, minor, patch] = process.versions.node.split(".").map(Number);
  if (major > 25 || minor * 100 + patch >= SOUND_HOOKS_SINCE[major]) {
    Module.registerHooks({ load: (url, context, nextLoad) => rewrittenModule(nextLoad(url, context), url) });
  } else if (request.is_es_module) {
    Module.register?.("./hooks.mjs", pathToFileURL(__filename));
  }
}

function findSdk() {
  try {
    return path.dirname(require.resolve("@pulumi/pulumi/package.json", { paths: [process.cwd()] }));
  } catch {
    const text = "Cannot find module '@pulumi/pulumi'";
    note("failure", { name: "Error", text, is_from_source: true, lacks_module: true });
    process.exit(1);
  }
}

process.on("uncaughtExceptionMonitor", noteFailure);
process.on("unhandledRejection", noteFailure);
process.on("exit", noteEarlyExit);
process.env.PULUMI_CONFIG = JSON.stringify(request.config_texts);

const sdk = findSdk();
const patchOnce = watchModules();
require(sdk);
patchOnce(sdk);
// The last hook to be registered sees what the others made of a file, and the SDK registers one for TypeScript.
replace(sdk, "runtime/stack", "runInPulumiStack", (original) => (...rest) => (watchEsModules(), original(...rest)));
process.argv = [process.argv[0], require.resolve(path.join(sdk, "cmd/run")), ...request.arguments];
require(process.argv[1]);
