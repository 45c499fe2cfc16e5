// Finds the user's own lines in the call stack, through the rewriting and any source map.
"use strict";
const { existsSync, readdirSync, readFileSync, writeFileSync } = require("node:fs");
const { SourceMap } = require("node:module");
const path = require("node:path");
const { fileURLToPath, pathToFileURL } = require("node:url");

const DEEPEST = 100;
const MAP_COMMENT = /\/\/# sourceMappingURL=(\S+)\s*$/;
const INSTALLED = /[\\/](node_modules[\\/]|\.pnp\.)/;
const layouts = new Map();

const isPulumis = (file) => /[\\/]node_modules[\\/]@pulumi[\\/]/.test(file);
const isOurs = (file) => file.startsWith(__dirname);
const isUsers = (file) => path.isAbsolute(file) && !isOurs(file) && !INSTALLED.test(file);
const asPath = (name) => (name?.startsWith("file:") ? fileURLToPath(name) : name ?? "");

// In a file, because ES modules are rewritten in another thread.
function layoutFile(file) {
  const name = require("node:crypto").createHash("sha256").update(file).digest("hex");
  return path.join(process.env.SPOT_POLICY_RUN_FOLDER, `${name}.layout`);
}

/** `shifts` has the line, the column and the growth of each edit, as they are after the rewriting. */
function saveLayout(file, code, shifts) {
  writeFileSync(layoutFile(file), JSON.stringify({ shifts, code }));
}

/** As it was before the rewriting, of each file that is not yet `seen`. */
function* savedCode(seen) {
  const folder = process.env.SPOT_POLICY_RUN_FOLDER;
  for (const name of readdirSync(folder).filter((each) => each.endsWith(".layout") && !seen.has(each))) {
    seen.add(name);
    yield JSON.parse(readFileSync(path.join(folder, name), "utf8")).code;
  }
}

function layoutOf(file) {
  if (!layouts.has(file)) {
    const layout = existsSync(layoutFile(file)) ? JSON.parse(readFileSync(layoutFile(file), "utf8")) : null;
    layouts.set(file, layout && { ...layout, ...sourceMapOf(file, MAP_COMMENT.exec(layout.code)?.[1]) });
  }
  return layouts.get(file);
}

function sourceMapOf(file, mapUrl) {
  if (!mapUrl) return {};
  try {
    const isInline = mapUrl.startsWith("data:");
    const base = isInline ? pathToFileURL(file) : new URL(mapUrl, pathToFileURL(file));
    const text = isInline ? Buffer.from(mapUrl.split(",")[1], "base64") : readFileSync(base);
    return { base, map: new SourceMap(JSON.parse(text)) };
  } catch {
    return {}; // The compiled file's line is then the best that we have.
  }
}

/** From 0, and as it was before the rewriting. */
function unshifted({ shifts }, line, column) {
  const before = shifts.filter((shift) => shift[0] === line && shift[1] < column - 1);
  return Math.max(0, before.reduce((at, shift) => at - shift[2], column - 1));
}

/** Where a frame is in its file's code, if that was rewritten. */
function positionOf(site) {
  const [layout, line] = [layoutOf(fileOf(site)), site.getLineNumber()];
  if (!layout) return null;
  const start = layout.code.split("\n", line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  return { code: layout.code, offset: start + unshifted(layout, line, site.getColumnNumber()) };
}

/** Null in a helper that a compiler added, such as `__rest`. */
function originalPlace(file, line, column) {
  const layout = layoutOf(file);
  if (!layout?.map) return [file, line];
  const { originalSource, originalLine } = layout.map.findEntry(line - 1, unshifted(layout, line, column));
  if (!originalSource) return null;
  const source = path.isAbsolute(originalSource) ? originalSource : asPath(new URL(originalSource, layout.base).href);
  return existsSync(source) ? [source, originalLine + 1] : [file, line];
}

/** The frames that called us, without our own. */
function frames(limit = DEEPEST) {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, { prepareStackTrace: (_, sites) => sites, stackTraceLimit: limit });
  const sites = new Error().stack;
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return sites.filter((site) => path.isAbsolute(fileOf(site)) && !isOurs(fileOf(site)));
}

const fileOf = (site) => asPath(site.getFileName());

/** Each is a file and a line, innermost first. */
function usersPlaces(sites = frames()) {
  const own = sites.filter((site) => isUsers(fileOf(site)));
  return own.map((site) => originalPlace(fileOf(site), site.getLineNumber(), site.getColumnNumber())).filter(Boolean);
}

/** In the text of an error's stack, the SDK has already followed the source maps, except those of ES modules. */
function placesInStack(stack) {
  const found = stack.matchAll(/^\s+at (?:async )?(?:.*? \()?(.+?):(\d+):(\d+)\)?$/gm);
  return Array.from(found, ([, name, line, column]) =>
    name.startsWith("file:") ? originalPlace(asPath(name), +line, +column) : [name, +line],
  ).filter(Boolean);
}

const isRewritten = (file) => Boolean(layoutOf(file));

module.exports = {
  asPath, fileOf, frames, isOurs, isPulumis, isRewritten, isUsers, placesInStack, positionOf, saveLayout, savedCode,
  usersPlaces,
};
