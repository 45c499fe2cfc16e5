"""Finds the places in a Go program where an unknown may pass for a real value, or keep a resource from being built."""

import re
from collections import defaultdict
from pathlib import Path

import msgspec
from tree_sitter import Node

from policypack.sources.pulumi.programs.go.declarations import (
    MEMBER,
    Declarations,
    File,
    Name,
    builds_spot,
    nodes_of,
    text_of,
)
from policypack.sources.pulumi.programs.go.packages import SDK, Package
from policypack.sources.pulumi.programs.monitor.notes import Place

ANY = "*"
"""In place of a token or a key that the source does not spell out."""

_CONFIG_PACKAGE = f"{SDK}v3/go/pulumi/config"
_GETTER = re.compile(r"(?P<verb>Get|Require|Try)(?P<secret>Secret)?(?P<type>Bool|Int|Float64|Object)?")
_APPLY = re.compile(r"ApplyT(WithContext)?")
_GENERIC_APPLY = re.compile(r"Apply\d?(Context)?(Err)?")
_PLAIN_INVOKES = ("Invoke", "InvokePackage", "InvokePackageRaw")


class ConfigRead(msgspec.Struct):
    key: str
    """Without its namespace, unless the call writes one."""
    type: str
    is_plain: bool
    """The program gets a plain value, and does not just wrap it as an input."""
    place: Place
    plain_fields: list[str] = []
    """Those of an object that it uses as plain values, in lower case."""


class Survey(msgspec.Struct):
    users_files: list[str] = []
    text: str = ""
    """That of the user's files."""
    knows_spot: bool = False
    callbacks: list[Place] = []
    """Those that may build a Spot resource and do not report whether they ran."""
    plain_invokes: dict[str, Place] = {}
    """By token, or by the name of a function in a provider's SDK, in lower case."""
    provider_folders: list[str] = []
    reference_reads: list[Place] = []
    """Where an output of another stack is read as a plain value."""
    config_reads: list[ConfigRead] = []


class Surveyor:
    def __init__(self, packages: list[Package]) -> None:
        self._providers = {each.import_path: each.dir for each in packages if each.is_provider_sdk}
        self._declarations = declarations = Declarations()
        for package in packages:
            if package.import_path not in self._providers:
                declarations.add(package, {each.import_path: each.name for each in packages})
        own = [file for file in declarations.files if file.package.is_users]
        reached = list(declarations.reached_from(declarations.roots))
        self.survey = Survey(
            users_files=[str(file.path) for file in own],
            text="\n".join(file.content.decode(errors="replace") for file in own),
            knows_spot=any(builds_spot(*each) for each in reached),
            provider_folders=list(self._providers.values()),
        )
        self.watched: list[Place] = []
        """The callbacks that report whether they ran, once `wrappings` are made."""
        self.wrappings: dict[Path, list[tuple[Node, str]]] = defaultdict(list)
        """By file: each expression to be wrapped, and the call of watch.go.txt that it ends."""
        for file, node in {(file.path, node.id): (file, node) for file, node in reached}.values():
            self._look_at(file, node)

    def _look_at(self, file: File, node: Node) -> None:
        place = (str(file.path), node.start_point[0] + 1)
        owner, name = file.name_of(node) or ("", "")
        if owner in self._providers:
            self.survey.plain_invokes.setdefault(name.lower(), place)
        if not (arguments := _arguments(node)):
            return
        owner, name = file.name_of(_callee(node)) or ("", "")
        if _APPLY.fullmatch(name) or (owner.startswith(SDK) and _GENERIC_APPLY.fullmatch(name)):
            self._look_at_callback(file, arguments[-1])
        elif name in _PLAIN_INVOKES and len(arguments) >= 3:
            token = self._declarations.text_value(file, arguments[0]) or ANY
            self.survey.plain_invokes.setdefault(token.lower(), place)
        elif name == "GetOutputDetails":
            self.survey.reference_reads.append(place)
        elif (getter := _GETTER.fullmatch(name)) and _CONFIG_PACKAGE in file.package.imports:
            if owner == MEMBER:
                self._look_at_getter(file, node, getter, arguments[0])
            elif owner == _CONFIG_PACKAGE and len(arguments) > 1:  # The first is the context.
                self._look_at_getter(file, node, getter, arguments[1])

    def _look_at_callback(self, file: File, callback: Node) -> None:
        if self.survey.knows_spot and self._may_build_spot(file, callback):
            place = (str(file.path), callback.start_point[0] + 1)
            (self.watched if file.package.is_users else self.survey.callbacks).append(place)
            if file.package.is_users:
                self.wrappings[file.path].append((callback, f"spotPolicyWatch({len(self.watched) - 1}, "))

    def _may_build_spot(self, file: File, callback: Node) -> bool:
        """It does, or it calls a function that the source does not name."""
        declarations = self._declarations
        if file.name_of(callback) in declarations.function_parameters:
            return True
        reached = list(declarations.reached_from([(file, callback)]))
        followed = self._calls_of_functions_in_sight(reached, callback)
        for each, node in reached:
            callee = _callee(node) if node.type == "call_expression" and node not in followed else None
            is_looked_up = callee is not None and callee.type == "index_expression"
            if builds_spot(each, node) or is_looked_up or each.name_of(callee) in declarations.function_parameters:
                return True
        return False

    def _calls_of_functions_in_sight(self, reached: list[tuple[File, Node]], callback: Node) -> set[Node]:
        """A helper's calls of its own parameter, if the callback only gives it functions that the source shows."""
        uses: dict[Name | None, list[tuple[File, Node]]] = defaultdict(list)
        for file, node in reached:
            if node.parent and node.parent.type != "function_declaration":
                uses[file.name_of(node)].append((file, node.parent))
        calls: set[Node] = set()
        for file, helper in reached:
            if helper.type != "function_declaration" or helper == _declaration_around(callback):
                continue
            given = uses[file.name_of(helper.child_by_field_name("name"))]
            declared = (helper.child_by_field_name("parameters") or helper).named_children
            for index, name in enumerate(name for each in declared for name in each.children_by_field_name("name")):
                if given and all(self._is_in_sight(each, _arguments(call)[index:]) for each, call in given):
                    calls |= {node for node in nodes_of(helper) if text_of(_callee(node)) == text_of(name)}
        return calls

    def _is_in_sight(self, file: File, arguments: list[Node]) -> bool:
        """Whether the first is a function literal, or the name of a declared or imported function."""
        if not arguments or not (name := file.name_of(arguments[0])):
            return bool(arguments) and arguments[0].type == "func_literal"
        bodies = [body.type for _, body in self._declarations.bodies.get(name, ())]
        is_function = set(bodies) <= {"function_declaration", "func_literal"}
        is_known = bool(bodies) or name[0] in file.imports.values()
        return is_function and is_known and name not in self._declarations.function_parameters

    def _look_at_getter(self, file: File, call: Node, getter: re.Match[str], key: Node) -> None:
        can_wrap = file.package.is_users and getter["verb"] != "Try" and key.type != "call_expression"
        if getter["secret"] and can_wrap:
            self.wrappings[file.path].append((call, f"spotPolicySecret({' '.join(text_of(key).split())}, "))
        self.survey.config_reads.append(
            ConfigRead(
                self._declarations.text_value(file, key) or ANY,
                getter["type"] or "String",
                is_plain=not getter["secret"] and not _is_input(file, call),
                place=(str(file.path), call.start_point[0] + 1),
                plain_fields=_plain_fields(file, _arguments(call)[-1]) if getter["type"] == "Object" else [],
            )
        )


def _is_input(file: File, value: Node) -> bool:
    outer = value.parent.parent if value.parent and value.parent.type == "argument_list" else None
    return outer is not None and (file.name_of(_callee(outer)) or ("",))[0] == f"{SDK}v3/go/pulumi"


def _plain_fields(file: File, target: Node) -> list[str]:
    """`target` is where a getter puts an object. Only the uses of a local variable, given as `&name`, are followed."""
    variable = target.child_by_field_name("operand") if target.type == "unary_expression" else None
    nodes = nodes_of(_declaration_around(target))
    uses = [node for node in nodes if node.type == "identifier" and text_of(node) == text_of(variable)]
    declared = [use for use in uses if use.parent and use.parent.type == "var_spec"]
    fields = [] if declared else [ANY]
    for use in (use for use in uses if use not in (variable, *declared)):
        value, names = use, []
        while value.parent and value.parent.type == "selector_expression":
            value = value.parent
            names.append(text_of(value.child_by_field_name("field")).lower())
        if not _is_input(file, value):
            fields.append(names[0] if names else ANY)
    return fields


def _declaration_around(node: Node) -> Node:
    while node.parent and node.parent.parent:
        node = node.parent
    return node


def _arguments(node: Node) -> list[Node]:
    given = node.child_by_field_name("arguments") if node.type == "call_expression" else None
    return [each for each in given.named_children if each.type != "comment"] if given else []


def _callee(call: Node) -> Node | None:
    return call.child_by_field_name("function")
