// JavaScript tells no object that it is being tested or compared. So the user's code is rewritten in memory, line for
// line, to hand such operations to operators.cjs.
"use strict";
const Module = require("node:module");
const { note } = require("./notes.cjs");
const { asPath, isOurs, isPulumis, isUsers, saveLayout } = require("./places.cjs");
const { alwaysFails, bare, nodesOf, parse } = require("./syntax.cjs");

const OPERATORS = " __spotPolicy";
const CONVERSION =
  /^(Number|Boolean|parseInt|parseFloat|isNaN|atob|Buffer\.from|Array\.isArray|JSON\.parse|(Math|Number)\.\w+|Object\.(keys|values|entries|fromEntries))$/;
const DRY_RUN = /^((\w+\.)?runtime\w*\.)?isDryRun$/;
const LOOKUPS = new Set(["get", "has", "hasOwnProperty"]);
const SEARCH = /^(endsWith|every|exec|filter|find(Last)?(Index)?|includes|indexOf|match|search|some|split|startsWith|test)$/;

/** Also a library that builds resources, unless it is one of Pulumi's. */
function rewritten(source, file, format) {
  if (isOurs(file) || isPulumis(file) || !(isUsers(file) || /["']@pulumi\//.test(source))) return source;
  if (source.includes(OPERATORS)) return source; // An ES module that is required comes by twice.
  note("file", { name: file });
  const code = /typescript$/.test(format) ? withoutTypes(source) : source;
  const tree = parse(code);
  if (!tree) return code;
  const edits = new Edits(code);
  for (const node of nodesOf(tree)) edits[node.type]?.(node);
  const [result, shifts] = edits.applied();
  saveLayout(file, code, shifts);
  return result;
}

/** For a hook on the loading of modules. CommonJS is rewritten later, when it is compiled. */
function rewrittenModule(loaded, url) {
  if (!loaded.format?.startsWith("module") || !url.startsWith("file:")) return loaded;
  const code = typeof loaded.source === "string" ? loaded.source : new TextDecoder().decode(loaded.source);
  return { ...loaded, source: rewritten(code, asPath(url), loaded.format) };
}

/** As Node is about to do, with spaces in their place. */
function withoutTypes(code) {
  try {
    return Module.stripTypeScriptTypes(code);
  } catch {
    return code; // Node will say what is wrong with it.
  }
}

const acts = (node) => nodesOf(node).some((part) => /^(Call|New|Assignment)Expression$/.test(part.type));
const isInOptionalChain = (node) => Boolean(node) && (node.optional || isInOptionalChain(node.object ?? node.callee));

/** As people write it. For `?.` and `??`, compilers write `=== null` and `=== void 0`. */
const testsPresence = ({ left, right, operator }) =>
  /^[=!]==?$/.test(operator) &&
  [left, right].some((side) => side.name === "undefined" || (side.raw === "null" && operator.length === 2));

/** Has a method for each type of node that is rewritten. */
class Edits {
  constructor(code) {
    this.code = code;
    this.edits = [];
    this.fixedAnswers = new Map();
    this.arrowBodies = new Set();
    this.fallbacks = new Map();
    /** Nodes that are only read: not called, assigned to or deleted. */
    this.values = new Set();
    /** What follows `new`, where no call may stand. */
    this.classes = new Set();
  }

  ArrowFunctionExpression(node) {
    this.arrowBodies.add(node.body);
    this.values.add(node.body);
  }

  IfStatement(node) {
    const fails = (branch) => alwaysFails(branch, this.code);
    const answer = fails(node.consequent) ? false : fails(node.alternate) ? true : undefined;
    if (answer !== undefined) this.fixAnswer(node.test, answer);
    this.test(node.test);
  }

  CatchClause({ param, body }) {
    if (!param) this.open(body.start, "(__error)");
    this.open(body.start + 1, `${OPERATORS}.caught(${param ? param.name ?? "" : "__error"});`);
  }

  ConditionalExpression(node) {
    this.test(node.test);
    // For an older target, a compiler writes `a ?? b` as `a !== null && a !== void 0 ? a : b`.
    const last = node.test.operator === "&&" && node.test.right;
    if (last.operator === "!==" && last.right.operator === "void") this.fallbacks.set(last, node.alternate);
  }

  LogicalExpression(node) {
    this.values.add(node.left).add(node.right);
    const isCondition = /^(Binary|Unary)Expression$/.test(bare(node.left).type);
    if (node.operator === "&&" || (node.operator === "||" && (isCondition || acts(node.right)))) this.test(node.left);
    if (node.operator === "??") this.fallBack(node.left, node.right);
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
    const { start, end, object, property } = node;
    (this.classes.has(node) ? this.classes : this.values).add(object);
    if (!node.computed || property.type === "Literal") return;
    if (!this.values.has(node) || object.type === "Super" || isInOptionalChain(node)) return this.wrap(property, "key");
    this.open(start, `${OPERATORS}.entry(`);
    this.replaceBetween(object, property, ",(");
    this.open(end - 1, "))", end);
  }

  NewExpression({ callee, arguments: values }) {
    this.classes.add(callee);
    if (!/^(Map|Set)$/.test(callee.name) || values.length === 0) return;
    this.open(callee.start, `(${OPERATORS}.collection(`);
    this.close(callee.end, "))");
  }

  ArrayExpression(node) {
    for (const each of node.elements) this.values.add(each);
  }

  TemplateLiteral(node) {
    for (const each of node.expressions) this.values.add(each);
  }

  ObjectExpression(node) {
    for (const { value } of node.properties) this.values.add(value);
  }

  ReturnStatement(node) {
    this.values.add(node.argument);
  }

  VariableDeclarator(node) {
    this.values.add(node.init);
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

  BinaryExpression(node) {
    const { start, end, left, right, operator } = node;
    if (left.type === "PrivateIdentifier") return;
    this.open(start, `${OPERATORS}.binary["${operator}"](`);
    const isLength = left.property?.name === "length" && !left.computed && left.object.type !== "Super";
    if (isLength && right.type === "Literal" && /^([<>]|[<>=!]=+)$/.test(operator)) this.wrap(left.object, "counted");
    if (this.fallbacks.has(node)) this.fallBack(left, this.fallbacks.get(node));
    this.replaceBetween(left, right, ",");
    // `filter((each) => each !== undefined)` should keep an unknown item, and the known ones with it.
    this.close(end, testsPresence(node) && !this.arrowBodies.has(node) ? ", true)" : ")");
  }

  CallExpression(node) {
    const { callee, arguments: [first] } = node;
    const name = callee.end - callee.start < 30 && this.textOf(callee);
    if (CONVERSION.test(name)) {
      this.wrap(callee, "conversion", callee.object?.name);
    } else if (DRY_RUN.test(this.textOf(bare(callee)))) {
      this.wrap(node, "dryRun");
    } else if (LOOKUPS.has(callee.property?.name) && first && !["Literal", "SpreadElement"].includes(first.type)) {
      this.wrap(first, "key");
    } else if (callee.property?.name === "catch" && first && first.type !== "SpreadElement") {
      this.wrap(first, "catching");
    } else if (SEARCH.test(callee.property?.name) && !callee.computed && callee.object.type !== "Super") {
      this.wrap(callee.object, "searched", `"${callee.property.name}"`);
      if (isInOptionalChain(callee.object)) this.replaceBetween(callee.object, callee.property, "?.");
    }
  }

  textOf(node) {
    return this.code.slice(node.start, node.end);
  }

  replaceBetween(before, after, text) {
    this.open(before.end, text + this.code.slice(before.end, after.start).replace(/[^\n]/g, ""), after.start);
  }

  fixAnswer(node, answer) {
    this.fixedAnswers.set(node, answer);
    const { type, operator, argument, left, right } = bare(node);
    if (operator === "!") this.fixAnswer(argument, !answer);
    if (type === "LogicalExpression") for (const side of [left, right]) this.fixAnswer(side, answer);
  }

  fallBack(value, fallback) {
    if (acts(fallback)) this.wrap(value, "present", JSON.stringify(`async function* () { (${this.textOf(fallback)}) }`));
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

module.exports = { rewritten, rewrittenModule };
