// Keeps code that runs on a made-up value from changing anything outside the process.
// It guards against accidents, such as a callback that writes a kubeconfig. It is no sandbox.
"use strict";
const childProcess = require("node:child_process");
const fs = require("node:fs");
const net = require("node:net");
const { syncBuiltinESMExports } = require("node:module");
const { request } = require("./notes.cjs");
const { madeUp, unknown } = require("./unknowns.cjs");

const WRITING = `appendFile chmod chown copyFile cp link mkdir mkdtemp rename rm rmdir symlink truncate unlink utimes
  writeFile`.split(/\s+/);
let isOnUnlikelyBranch = false;

function guard(owner, name, instead, applies = () => true) {
  const original = owner[name];
  if (!original) return;
  owner[name] = new Proxy(original, {
    apply(_, self, values) {
      const isGuarded = (isOnUnlikelyBranch || madeUp.getStore()) && applies(...values);
      return isGuarded ? instead(...values) : Reflect.apply(original, self, values);
    },
  });
}

const skip = () => unknown("output");
const opensToWrite = (_, flags) => /[wa+]/.test(typeof flags === "string" ? flags : "");

function refuse() {
  throw new Error("code that runs on a made-up value may not reach outside the process");
}

// The SDK serves transforms on a port of its own, and tries for ever to connect to it.
const servers = [];
const isOwnPort = (port) => port === request.port || servers.some((server) => server.address()?.port === port);
const { listen } = net.Server.prototype;
net.Server.prototype.listen = function (...values) {
  servers.push(this);
  return listen.apply(this, values);
};

// A detached child would leave the process group, which is what gets stopped.
const { spawn } = childProcess.ChildProcess.prototype;
childProcess.ChildProcess.prototype.spawn = function (options) {
  return spawn.call(this, { ...options, detached: false });
};

for (const name of WRITING) {
  guard(fs, `${name}Sync`, skip);
  guard(fs, name, (...values) => values.at(-1)(null));
  guard(fs.promises, name, async () => skip());
}
for (const name of ["execSync", "execFileSync", "spawnSync"]) guard(childProcess, name, skip);
guard(globalThis, "fetch", async () => skip());
guard(fs, "createWriteStream", skip);
guard(fs, "open", refuse, opensToWrite);
guard(fs, "openSync", refuse, opensToWrite);
guard(fs.promises, "open", refuse, opensToWrite);
guard(childProcess.ChildProcess.prototype, "spawn", refuse);
guard(net.Socket.prototype, "connect", refuse, (to) => !isOwnPort(Number([to].flat()[0]?.port)));
guard(process, "exit", refuse, () => madeUp.getStore());
syncBuiltinESMExports();

module.exports = { stopSideEffects: () => void (isOnUnlikelyBranch = true) };
