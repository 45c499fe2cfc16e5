"""Rewrites the user's code in memory, so that it tells `Hooks` what it does with a value.

Python gives an object no say in `is None`, `type()`, `json.dumps` or `try`, so an unknown cannot notice those itself.
"""

from __future__ import annotations

import ast
import copy
import gc
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

from policypack.sources.pulumi.programs.python.mocked.frames import is_users

HOOKS_NAME = "__spot_policy__"
"""The built-in name by which rewritten code reaches the hooks."""

# Python reads these as they are written.
_KEPT_FIELDS = ("annotation", "returns", "pattern", "format_spec", "type_params")


def run_as_main(file: str) -> None:
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = file
    exec(_rewritten(Path(file).read_bytes(), file), vars(module))


@contextmanager
def rewriting_imports() -> Iterator[None]:
    position = sys.meta_path.index(PathFinder) if PathFinder in sys.meta_path else len(sys.meta_path)
    sys.meta_path.insert(position, _Finder)
    try:
        yield
    finally:
        sys.meta_path.remove(_Finder)


@contextmanager
def rewriting_loaded_functions() -> Iterator[None]:
    """For a test that hands over a function: its modules have been imported already."""
    functions = [each for each in gc.get_objects() if type(each) is FunctionType]
    originals = {each: each.__code__ for each in functions if is_users(each.__code__.co_filename)}
    rewritten: dict[str, dict[CodeType, CodeType]] = {file: {} for file in {c.co_filename for c in originals.values()}}
    for file in rewritten:
        with suppress(OSError, SyntaxError, ValueError):
            rewritten[file] = _rewritten_by_original(Path(file).read_bytes(), file)
    try:
        for function, code in originals.items():
            function.__code__ = rewritten[code.co_filename].get(code, code)
        yield
    finally:
        for function, code in originals.items():
            function.__code__ = code


@lru_cache(maxsize=1024)
def _rewritten_by_original(source: bytes, file: str) -> dict[CodeType, CodeType]:
    """A function that is not as its source says, such as one whose asserts pytest has rewritten, matches no key."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        versions = [compile(source, file, "exec", dont_inherit=True), _rewritten(source, file)]
    before, after = (list(codes_in(each)) for each in versions)
    is_aligned = [code.co_name for code in before] == [code.co_name for code in after]
    return dict(zip(before, after, strict=True)) if is_aligned else {}


def codes_in(code: CodeType) -> Iterator[CodeType]:
    """It, and the code of every function and class inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def _rewritten(source: bytes, file: str) -> CodeType:
    tree = ast.parse(source, file)
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, 10_000))  # A long chain of + is as deep as it is long.
    try:
        code: CodeType = compile(ast.fix_missing_locations(_Rewriter().visit(tree)), file, "exec", dont_inherit=True)
    finally:
        sys.setrecursionlimit(limit)
    return code


class _Finder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None = None, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        if spec and type(spec.loader) is SourceFileLoader and is_users(spec.loader.path):
            spec.loader = _Loader(name, spec.loader.path)
        return spec


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        """It neither reads nor writes a .pyc file."""
        return _rewritten(self.get_data(self.path), self.path)


class _Rewriter(ast.NodeTransformer):
    function: ast.AST | None = None
    """The innermost one around the node that is being visited."""

    def generic_visit(self, node: ast.AST) -> Any:
        kept = {name: getattr(node, name) for name in _KEPT_FIELDS if getattr(node, name, None)}
        for name in kept:
            setattr(node, name, None)
        super().generic_visit(node)
        for name, value in kept.items():
            setattr(node, name, value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        node.func = _hook("function", node.func, node.func)
        node.args = [each if isinstance(each, (ast.Starred, ast.Constant)) else _used(each) for each in node.args]
        for keyword in node.keywords:
            keyword.value = _used(keyword.value)
        return _used(node)

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        if len(node.ops) > 1:
            return node
        return _hook("compare", node, ast.Constant(type(node.ops[0]).__name__), node.left, node.comparators[0])

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        return _hook("percent", node, node.left, node.right) if isinstance(node.op, ast.Mod) else node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            node.value = _hook("subscripted", node.value, node.value)
            if isinstance(node.slice, (ast.Name, ast.Attribute, ast.JoinedStr)):
                node.slice = _used(node.slice)
        return node

    def visit_Match(self, node: Any) -> Any:
        self.generic_visit(node)
        node.subject = _hook("matched", node.subject, node.subject)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> Any:
        outer, self.function = self.function, node
        self.generic_visit(node)
        self.function = outer
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        if not any(_name_of(each) == "is_dry_run" for each in ast.walk(node.test)):
            self.generic_visit(node)
            return node
        # After a `return`, the rest of the function depends on the test too.
        returns = any(isinstance(each, ast.Return) for each in ast.walk(node))
        parts = ast.walk(self.function if returns and self.function else node)
        names = {_name_of(each) for each in parts if getattr(each, "lineno", 0) >= node.lineno}
        asks = _hook("asks_for_preview", node.test, *map(ast.Constant, sorted(filter(None, names))))
        return [ast.copy_location(ast.Expr(asks), node), self.generic_visit(node)]

    def visit_Try(self, node: ast.Try) -> ast.stmt:
        caught = [copy.deepcopy(each.type) or ast.Constant(None) for each in node.handlers]
        self.generic_visit(node)
        node.body = _attempted(node, caught)
        return node

    def visit_With(self, node: ast.With) -> ast.stmt:
        calls = [item.context_expr for item in node.items if isinstance(item.context_expr, ast.Call)]
        suppressed = [copy.deepcopy(each.args) for each in calls if _name_of(each.func) == "suppress"]
        self.generic_visit(node)
        node.body = _attempted(node, [ast.Tuple(each, ast.Load()) for each in suppressed if each])
        return node


def _attempted(statement: ast.Try | ast.With, caught: list[ast.expr]) -> list[ast.stmt]:
    """The statement's body, watched for unknowns, after a way to enter each handler in a later run."""
    if not caught:
        return statement.body
    labels = [f"{statement.lineno}:{statement.col_offset}:{index}" for index in range(len(caught))]
    start = ast.Pass(lineno=statement.lineno, col_offset=0, end_lineno=statement.lineno, end_col_offset=0)
    body: list[ast.stmt] = [
        ast.If(_hook("enters_handler", start, ast.Constant(label)), [ast.Raise(_hook("error", start, kinds))], [])
        for label, kinds in zip(labels, caught, strict=True)
    ]
    body.append(ast.With([ast.withitem(_hook("attempt", start, *map(ast.Constant, labels)))], statement.body))
    return [ast.copy_location(each, start) for each in body]


def _name_of(node: ast.AST) -> str | None:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else None


def _used(node: ast.expr) -> ast.expr:
    return _hook("used", node, node)


def _hook(name: str, place: ast.AST, *arguments: ast.expr) -> ast.expr:
    function = ast.Attribute(ast.Name(HOOKS_NAME, ast.Load()), name, ast.Load())
    # Python gives a method's call the last line of its attribute, which is to be the first line of `place`.
    function.lineno = function.end_lineno = getattr(place, "lineno", 1)
    function.col_offset = function.end_col_offset = getattr(place, "col_offset", 0)
    return ast.copy_location(ast.Call(function, list(arguments), []), place)
