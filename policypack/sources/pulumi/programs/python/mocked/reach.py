"""Says whether code that was not run, or not to its end, could build a Spot resource.

It follows the names that the code uses through the objects that they stand for. In doubt the answer is yes.
"""

from __future__ import annotations

import dis
import inspect
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache, partial
from importlib.machinery import PathFinder
from types import CodeType, CoroutineType, FunctionType, MethodType, ModuleType
from typing import Any

import pulumi

from policypack.sources.pulumi.programs.python.mocked.frames import is_users, package_of
from policypack.sources.pulumi.programs.python.mocked.rewriting import codes_in

_SPOT_PACKAGE = "pulumi_spotinst"
_RUNS_ANY_CODE = frozenset({"__import__", "eval", "exec", "globals", "import_module", "run_path"})
_READS_ANY_ATTRIBUTE = frozenset({"getattr", "attrgetter", "methodcaller", "vars"})
_LEAVES = (str, bytes, int, float, type(None), pulumi.Output, pulumi.output.Unknown)
# Their components build nothing of Spot's.
_HARMLESS_PACKAGES = (
    "pulumi",
    "pulumi_synced_folder",
    "pulumi_aws_apigateway",
    "pulumi_awsx",
    "pulumi_eks",
    "pulumi_kubernetes",
)


def may_build_spot(*roots: Any) -> bool:
    return _Search(()).finds_spot(roots)


def names_may_build_spot(names: Iterable[str], scope: Mapping[str, Any]) -> bool:
    search = _Search(names)
    return search.finds_spot([scope[name] for name in search.names if name in scope])


class _Found(Exception):
    pass


class _Search:
    def __init__(self, names: Iterable[str]) -> None:
        self.names = set(names)
        """Those in all the code met so far, since an object may be handed to any of it."""
        self.holders: list[tuple[Any, set[str]]] = []
        """The modules, classes and objects met, each with the attributes that have been followed."""

    def finds_spot(self, roots: Iterable[Any]) -> bool:
        waiting, seen = list(roots), {}
        try:
            while waiting:
                while waiting:
                    if id(each := waiting.pop()) not in seen:
                        seen[id(each)] = each
                        waiting += self._parts(each)
                waiting = [value for holder in self.holders for value in self._new_attributes(*holder)]
        except _Found:
            return True
        return False

    def _parts(self, value: Any) -> Iterator[Any]:
        kind = type(value)  # Unlike isinstance, this does not wake a module that loads lazily.
        if issubclass(kind, str) and value.startswith(("spotinst:", "pulumi:providers:spotinst")):
            raise _Found
        if issubclass(kind, _LEAVES):
            return
        if issubclass(kind, (dict, list, tuple, set, frozenset)):
            yield from value.values() if issubclass(kind, dict) else value
        if kind is FunctionType:
            yield from self._function_parts(value)
        elif kind is MethodType:
            yield from (value.__func__, value.__self__)
        elif kind is CoroutineType:
            if frame := value.cr_frame:
                yield from (value.cr_await, *frame.f_locals.values(), *self._code_parts(frame.f_code, frame.f_globals))
        elif issubclass(kind, partial):
            yield from (value.func, value.args, value.keywords)
        elif issubclass(kind, (staticmethod, classmethod, property)):
            yield value.fget if issubclass(kind, property) else value.__func__
        elif issubclass(kind, type):
            self._note_class(value)
        elif package_of(kind.__module__) != _SPOT_PACKAGE:  # Using a resource that exists builds no other.
            yield _own_attributes(value).get("__wrapped__")
            if _is_followed(_module_name(value)) or kind.__module__ == "types":
                self.holders.append((value, set()))

    def _note_class(self, kind: type) -> None:
        for base in kind.__mro__:
            package = package_of(base.__module__)
            if issubclass(base, pulumi.Resource) and package == _SPOT_PACKAGE:
                raise _Found
            is_component = issubclass(base, pulumi.ComponentResource) and package not in _HARMLESS_PACKAGES
            if is_component and not _is_users_module(base.__module__):  # A plugin may build what is inside it.
                raise _Found
        if package_of(kind.__module__) != _SPOT_PACKAGE and _is_followed(kind.__module__):
            self.holders.append((kind, set()))

    def _function_parts(self, function: FunctionType) -> Iterator[Any]:
        module = function.__globals__.get("__name__")
        if package_of(module) == _SPOT_PACKAGE:
            return  # Such as `get`, which builds nothing.
        yield from (function.__defaults__, function.__kwdefaults__, function.__dict__)
        for cell in function.__closure__ or ():
            with suppress(ValueError):  # It is empty.
                yield cell.cell_contents
        yield from self._code_parts(function.__code__, function.__globals__)

    def _code_parts(self, outer: CodeType, scope: dict[str, Any]) -> Iterator[Any]:
        if not (is_users(outer.co_filename) or _is_followed(scope.get("__name__"))):
            return
        for code in codes_in(outer):
            self.names.update(code.co_names)
            yield from (each for each in code.co_consts if type(each) is str)
            for step in dis.get_instructions(code):
                if step.opname.startswith("LOAD_") and step.opcode in dis.hasname and step.argval in _RUNS_ANY_CODE:
                    raise _Found
                if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
                    yield scope.get(step.argval)
                elif step.opname == "IMPORT_NAME":
                    yield from _imported(step.argval, scope)

    def _new_attributes(self, holder: Any, followed: set[str]) -> Iterator[Any]:
        is_class, is_module = issubclass(type(holder), type), issubclass(type(holder), ModuleType)
        bases = () if is_module else (holder if is_class else type(holder)).__mro__
        tables = [vars(each) for each in bases if package_of(each.__module__) not in (_SPOT_PACKAGE, "pulumi")]
        tables += [] if is_class else [vars(holder) if is_module else _own_attributes(holder)]
        # Using a class runs its constructor, and using an object any of its other special methods.
        unused = () if is_class else ("__init__", "__new__", "__post_init__")
        for name in {name for table in tables for name in table} - followed - set(unused):
            is_special = name.startswith("__")
            is_named = name in self.names or (not is_special and not self.names.isdisjoint(_READS_ANY_ATTRIBUTE))
            if is_named or (is_special and any(type(table.get(name)) is FunctionType for table in tables)):
                followed.add(name)
                yield from (table[name] for table in tables if name in table)
                if not (is_class or is_module) and any(inspect.ismemberdescriptor(t.get(name)) for t in tables):
                    yield getattr(holder, name, None)


def _is_followed(module_name: object) -> bool:
    """The user's code, and any library that imports Spot's SDK."""
    return _is_users_module(module_name) or _imports_spot(package_of(module_name), len(sys.modules))


@lru_cache(maxsize=256)
def _imports_spot(package: str, _module_count: int) -> bool:
    """The count of loaded modules keeps the cache from going stale."""
    if package in sys.stdlib_module_names or package in ("pulumi", "policypack"):
        return False
    modules = (each for name, each in list(sys.modules.items()) if package_of(name) == package)
    values = (value for module in modules for value in _own_attributes(module).values())
    return any(package_of(_module_name(each)) == _SPOT_PACKAGE for each in values)


def _imported(name: str, scope: dict[str, Any]) -> Iterator[Any]:
    """What an import inside a function may give. The user's modules that have yet to run may hold anything."""
    own_package = scope.get("__package__")
    candidates = (name, package_of(name), f"{own_package}.{name}".rstrip("."))
    if loaded := [sys.modules[each] for each in candidates if each in sys.modules]:
        yield from loaded
    if candidates[0] not in sys.modules and candidates[2] not in sys.modules:
        spec = PathFinder.find_spec(package_of(name)) if name else None
        places = [spec.origin or "", *(spec.submodule_search_locations or ())] if spec else []
        is_relative = own_package and not spec and package_of(name) not in sys.stdlib_module_names
        if package_of(name) == _SPOT_PACKAGE or is_relative or any(map(is_users, places)):
            raise _Found


def _own_attributes(value: Any) -> dict[str, Any]:
    with suppress(AttributeError, TypeError):
        return dict(object.__getattribute__(value, "__dict__"))
    return {}


def _module_name(value: Any) -> object:
    """Of a module, or of the module that defines a class or an object's class."""
    if issubclass(type(value), ModuleType):
        return _own_attributes(value).get("__name__")
    return getattr(value if issubclass(type(value), type) else type(value), "__module__", None)


def _is_users_module(name: object) -> bool:
    attributes = _own_attributes(sys.modules.get(str(name)))
    places = [attributes.get("__file__") or "", *attributes.get("__path__", ())]
    return name not in sys.modules or any(map(is_users, places))
