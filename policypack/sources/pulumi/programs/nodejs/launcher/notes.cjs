// Reads what the command asks for, and tells it what the monitor cannot see. monitor/notes.py has the format.
"use strict";
const { existsSync, openSync, readFileSync, writeSync } = require("node:fs");
const path = require("node:path");
const { inspect } = require("node:util");
const { asPath, isUsers, placesInStack } = require("./places.cjs");

const folder = process.env.SPOT_POLICY_RUN_FOLDER;
const request = JSON.parse(readFileSync(path.join(folder, "request"), "utf8"));
const notes = openSync(path.join(folder, "notes"), "a");
const noted = new Set();

// Their texts name only what the source code names.
const ABOUT_NAMES = /^(Cannot find (module|package) |Missing required configuration variable |[\w$]+ is not defined$)/;
const COMPILER_LINE = /^(.+?)\((\d+),\d+\): error (TS\d+: .*)/m;

/** At once, since the program may crash next. */
function note(kind, details = {}) {
  writeSync(notes, `${JSON.stringify({ kind, ...details })}\n`);
}

function noteOnce(kind, details = {}) {
  const key = JSON.stringify([kind, details]);
  if (!noted.has(key)) note(kind, details);
  noted.add(key);
}

function noteFailure(thrown) {
  const error = typeof thrown === "object" && thrown ? thrown : { message: thrown };
  const stack = String(error.stack ?? "");
  // Of an error in the loader of ES modules, only the way to print it may be left.
  const message = String(error.diagnosticText ?? error.message ?? inspect(error)).replace(/\x1b\[[\d;]*m/g, "").trim();
  const places = placesInStack(stack);
  const failure = {
    name: String(error.name ?? "Error"),
    text: message.replace(/\nRequire stack:[^]*/, ""),
    places: places.filter(([file]) => isUsers(file)),
    is_from_source: ABOUT_NAMES.test(message),
    is_deliberate: error.isMadeUp === true || (error.name === "Error" && places.length > 0 && isUsers(places[0][0])),
    lacks_module: /MODULE_NOT_FOUND$/.test(error.code ?? ""),
  };
  note("failure", { ...failure, ...compileError(error, message, stack), ...compilerTooNew(stack) });
}

/** From 7 on, the package `typescript` has no compiler that the SDK or ts-node can call. */
function compilerTooNew(stack) {
  if (!/^TypeError.*\n.*[\\/](ts-node|@pulumi[\\/]pulumi)\b/.test(stack)) return {};
  const loaded = Object.keys(require.cache).find((file) => /[\\/]node_modules[\\/]typescript[\\/]lib[\\/]/.test(file));
  const { version, transpileModule } = require.cache[loaded]?.exports ?? {};
  if (!version || transpileModule) return {};
  const text = `Pulumi's SDK cannot use TypeScript ${version}; run \`npm install --save-dev typescript@6\``;
  return { name: "", text, is_from_source: true };
}

/** The SDK does not always notice that a program called process.exit(0) before its resources were sent. */
function noteEarlyExit(status) {
  const places = placesInStack(String(new Error().stack)).filter(([file]) => isUsers(file));
  if (status === 0 && places.length > 0) note("failure", { name: "it ended with status 0 before it was done", places });
}

function compileError(error, message, stack) {
  const [, file, line, text] =
    COMPILER_LINE.exec(message) ||
    (error.name === "SyntaxError" && /^(.+):(\d+)\n/.exec(stack)) ||
    [];
  const source = file && path.resolve(asPath(file));
  // JSON.parse throws a SyntaxError too, which quotes its data and names no file.
  if (!source || !isUsers(source) || !existsSync(source)) return {};
  return { is_compile_error: true, text: text ?? message, places: [[source, +line]] };
}

module.exports = { note, noteEarlyExit, noteFailure, noteOnce, request };
