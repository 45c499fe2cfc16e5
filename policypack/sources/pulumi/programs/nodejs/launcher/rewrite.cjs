// JavaScript tells no object that it is being tested or compared. So the user's code is rewritten in memory, line for
// line, to hand such operations to operators.cjs.
"use strict";
const { note } = require("./notes.cjs");
const { isOurs, isPulumis, isUsers, saveLayout } = require("./places.cjs");
const { bare, nodesOf, parse } = require("./syntax.cjs");

const OPERATORS = " __spotPolicy";
const CONVERSION =
  /^(Number|Boolean|parseInt|parseFloat|isNaN|atob|Buffer\.from|Array\.isArray|JSON\.parse|(Math|Number)\.\w+|Object\.(keys|values|entries|fromEntries))$/;
const LOOKUPS = new Set(["get", "has", "hasOwnProperty", "includes", "indexOf"]);

/** Also a library that builds resources, unless it is one of Pulumi's. */
function rewritten(code, file) {
  if (isOurs(file) || isPulumis(file) || !(isUsers(file) || /["']@pulumi\//.test(code))) return code;
  note("file", { name: file });
  const tree = parse(code);
  if (!tree) return code;
  const edits = new Edits(code);
  for (const node of nodesOf(tree)) edits[node.type]?.(node);
  const [result, shifts] = edits.applied();
  saveLayout(file, code, shifts);
  return result;
}

const throws = (branch) =>
  branch?.type === "ThrowStatement" || (branch?.type === "BlockStatement" && branch.body.some(throws));

/** Has a method for each type of node that is rewritten. */
class Edits {
  constructor(code) {
    this.code = code;
    this.edits = [];
    this.fixedAnswers = new Map();
  }

  IfStatement(node) {
    // A branch that throws deploys nothing, so it need not be tried.
    const answer = throws(node.consequent) ? false : throws(node.alternate) ? true : undefined;
    for (const part of nodesOf(node.test)) if (answer !== undefined) this.fixedAnswers.set(part, answer);
    this.test(node.test);
  }

  ConditionalExpression(node) {
    this.test(node.test);
  }

  LogicalExpression(node) {
    const acts = () => nodesOf(node.right).some((part) => /^(Call|New|Assignment)Expression$/.test(part.type));
    if (node.operator === "&&" || (node.operator === "||" && acts())) this.test(node.left);
  }

  ForStatement(node) {
    if (node.test) this.wrap(node.test, "loop");
  }

  WhileStatement = this.ForStatement;
  DoWhileStatement = this.ForStatement;

  SwitchStatement(node) {
    this.wrap(node.discriminant, "key");
  }

  MemberExpression(node) {
    if (node.computed && node.property.type !== "Literal") this.wrap(node.property, "key");
  }

  VariableDeclarator(node) {
    if (node.id.type === "ArrayPattern" && node.init) this.wrap(node.init, "items", node.id.elements.length);
  }

  UnaryExpression(node) {
    const { start, argument, operator } = node;
    if (!["!", "typeof"].includes(operator)) return;
    // Only typeof may name a variable that does not exist.
    const name = operator === "typeof" && bare(argument).type === "Identifier" && bare(argument).name;
    const opening = operator === "!" ? "not(" : `typeOf(${name ? `typeof ${name} === "undefined" ? void 0 :` : ""}`;
    this.open(start, `${OPERATORS}.${opening}`, start + operator.length);
    this.close(node.end, ")");
  }

  BinaryExpression({ start, end, left, right, operator }) {
    if (left.type === "PrivateIdentifier") return;
    this.open(start, `${OPERATORS}.binary["${operator}"](`);
    this.open(left.end, `,${this.code.slice(left.end, right.start).replace(/[^\n]/g, "")}`, right.start);
    this.close(end, ")");
  }

  CallExpression({ callee, arguments: [first] }) {
    const name = callee.end - callee.start < 30 && this.code.slice(callee.start, callee.end);
    if (CONVERSION.test(name)) {
      this.wrap(callee, "conversion", callee.object?.name);
    } else if (LOOKUPS.has(callee.property?.name) && first && !["Literal", "SpreadElement"].includes(first.type)) {
      this.wrap(first, "key");
    }
  }

  test(node) {
    this.wrap(node, "test", this.fixedAnswers.get(node));
  }

  wrap(node, operator, more) {
    this.open(node.start, `${OPERATORS}.${operator}((`);
    this.close(node.end, more === undefined ? "))" : `), ${more})`);
  }

  // At one position, inner nodes close first and outer nodes open first.
  open(start, text, end = start) {
    this.edits.push({ start, end, text, rank: this.edits.length + 1 });
  }

  close(start, text) {
    this.edits.push({ start, end: start, text, rank: -this.edits.length });
  }

  applied() {
    const shifts = [];
    let [result, position, line, column] = ["", 0, 1, 0];
    const add = (text) => {
      const lines = text.split("\n");
      result += text;
      line += lines.length - 1;
      column = lines.at(-1).length + (lines.length > 1 ? 0 : column);
    };
    for (const { start, end, text } of this.edits.sort((a, b) => a.start - b.start || a.rank - b.rank)) {
      add(this.code.slice(position, start));
      add(text);
      const replaced = this.code.slice(start, end).split("\n").at(-1);
      shifts.push([line, column - 1, text.split("\n").at(-1).length - replaced.length]);
      position = end;
    }
    return [result + this.code.slice(position), shifts];
  }
}

module.exports = { rewritten };
