"""Finds the places in a Go program where an unknown may pass for a real value, or keep a resource from being built."""

import re
from collections import defaultdict
from pathlib import Path

import msgspec
from tree_sitter import Node

from policypack.sources.pulumi.programs.go.declarations import MEMBER, Declarations, File, builds_spot, text_of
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
        given = node.child_by_field_name("arguments") if node.type == "call_expression" else None
        arguments = [each for each in given.named_children if each.type != "comment"] if given else []
        if not arguments:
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
        for each, node in declarations.reached_from([(file, callback)]):
            callee = _callee(node) if node.type == "call_expression" else None
            is_looked_up = callee is not None and callee.type == "index_expression"
            if builds_spot(each, node) or is_looked_up or each.name_of(callee) in declarations.function_parameters:
                return True
        return False

    def _look_at_getter(self, file: File, call: Node, getter: re.Match[str], key: Node) -> None:
        outer = call.parent.parent if call.parent and call.parent.type == "argument_list" else None
        is_input = outer is not None and (file.name_of(_callee(outer)) or ("",))[0] == f"{SDK}v3/go/pulumi"
        can_wrap = file.package.is_users and getter["verb"] != "Try" and key.type != "call_expression"
        if getter["secret"] and can_wrap:
            self.wrappings[file.path].append((call, f"spotPolicySecret({' '.join(text_of(key).split())}, "))
        self.survey.config_reads.append(
            ConfigRead(
                self._declarations.text_value(file, key) or ANY,
                getter["type"] or "String",
                is_plain=not getter["secret"] and not is_input,
                place=(str(file.path), call.start_point[0] + 1),
            )
        )


def _callee(call: Node) -> Node | None:
    return call.child_by_field_name("function")
