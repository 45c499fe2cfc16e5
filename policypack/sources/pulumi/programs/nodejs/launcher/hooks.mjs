// Rewrites ES modules as they are loaded, where Node can do that only in a thread of its own.
import rewrite from "./rewrite.cjs";

export const load = async (url, context, nextLoad) => rewrite.rewrittenModule(await nextLoad(url, context), url);
