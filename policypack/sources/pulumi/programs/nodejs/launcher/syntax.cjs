// Parses JavaScript with the copy of Acorn that is built into Node, so that nothing has to be installed.
"use strict";

const FAILS = /^(throw\b|process\.exit\([1-9]|pulumi\w*\.log\.error\()/;
let acorn;

/** The tree, or null if it cannot be had. */
function parse(code) {
  for (const sourceType of ["script", "module"]) {
    try {
      if (!acorn) {
        const exported = {};
        new Function("exports", "module", process.binding("natives")["internal/deps/acorn/acorn/dist/acorn"])(exported, {});
        acorn = exported;
      }
      const allowed = { allowReturnOutsideFunction: true, allowHashBang: true, checkPrivateFields: false };
      return acorn.parse(code, { ecmaVersion: "latest", sourceType, preserveParens: true, ...allowed });
    } catch {
      continue;
    }
  }
  return null;
}

/** Each node comes before those inside it. */
function nodesOf(tree) {
  const nodes = [tree];
  for (const node of nodes) {
    for (const child of Object.values(node).flat()) if (typeof child?.type === "string") nodes.push(child);
  }
  return nodes;
}

/** Without brackets, and without the `(0, f)` that compilers write around an imported function. */
function bare(node) {
  if (node.type === "ParenthesizedExpression" || node.type === "ChainExpression") return bare(node.expression);
  return node.type === "SequenceExpression" ? bare(node.expressions.at(-1)) : node;
}

/** The name with which a chain of calls and properties begins. `table[key]` begins with `table`, also once rewritten. */
function rootOf(node) {
  const { object, callee, arguments: values } = bare(node);
  const inner = callee?.object?.name === "__spotPolicy" && callee.property.name === "entry" ? values[0] : object ?? callee;
  return inner ? rootOf(inner) : bare(node).name ?? "";
}

/** Such a branch deploys nothing, so it need not be tried. */
function alwaysFails(branch, code) {
  if (branch?.type === "BlockStatement") return branch.body.some((each) => alwaysFails(each, code));
  return Boolean(branch) && FAILS.test(code.slice(branch.start, branch.end));
}

module.exports = { alwaysFails, bare, nodesOf, parse, rootOf };
