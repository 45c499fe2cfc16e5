// Rewrites ES modules as they are loaded. Node runs this in a thread of its own.
import { fileURLToPath } from "node:url";
import rewrite from "./rewrite.cjs";

export async function load(url, context, nextLoad) {
  const loaded = await nextLoad(url, context);
  if (loaded.format !== "module" || !url.startsWith("file:")) return loaded;
  const code = typeof loaded.source === "string" ? loaded.source : new TextDecoder().decode(loaded.source);
  return { ...loaded, source: rewrite.rewritten(code, fileURLToPath(url)) };
}
