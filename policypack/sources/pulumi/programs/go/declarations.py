"""Reads what each declaration of a Go package refers to and calls.

It goes by names, without types. So a method stands for every method of its name, which can only err towards a gap.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import tree_sitter_go
from tree_sitter import Language, Node, Parser

from policypack.sources.pulumi.programs.go.packages import Package

Name = tuple[str, str]
"""The package's import path, or MEMBER, and the name."""

MEMBER = "."
_SPOT_TOKEN = re.compile(r"spotinst:\S+:[A-Z]\w*|pulumi:providers:spotinst")
_STRINGS = ("interpreted_string_literal", "raw_string_literal")


@dataclass
class File:
    package: Package
    path: Path
    content: bytes
    root: Node
    imports: dict[str, str]
    """By the name that the file uses."""

    def name_of(self, node: Node | None) -> Name | None:
        if node is not None and node.type == "identifier":
            return self.package.import_path, text_of(node)
        if node is None or node.type != "selector_expression":
            return None
        operand = node.child_by_field_name("operand")
        owner = self.imports.get(text_of(operand), MEMBER) if operand and operand.type == "identifier" else MEMBER
        return owner, text_of(node.child_by_field_name("field"))


@dataclass
class Declarations:
    files: list[File] = field(default_factory=list)
    bodies: dict[Name, list[tuple[File, Node]]] = field(default_factory=dict)
    """Of functions and methods, and the values of constants, variables and fields."""
    roots: list[tuple[File, Node]] = field(default_factory=list)
    """What runs without being called."""
    function_parameters: set[Name] = field(default_factory=set)
    """The parameters and fields that hold a function, which may be any."""

    def add(self, package: Package, package_names: dict[str, str]) -> None:
        parser = Parser(Language(tree_sitter_go.language()))
        for path in package.files:
            content = path.read_bytes()
            root = parser.parse(content).root_node
            file = File(package, path, content, root, dict(_imports(root, package_names)))
            self.files.append(file)
            self.roots += ((file, node) for node in root.children if node.type == "var_declaration")
            for node in nodes_of(root):
                self._add_node(file, node)

    def _add_node(self, file: File, node: Node) -> None:
        own, name = file.package.import_path, text_of(node.child_by_field_name("name"))
        if node.type == "function_declaration" and name in ("main", "init"):
            self.roots.append((file, node))
        elif node.type in ("function_declaration", "method_declaration"):
            self._declare((own if node.type == "function_declaration" else MEMBER, name), file, node)
        elif node.type in ("const_spec", "var_spec"):
            self._assign(file, node.children_by_field_name("name"), node.child_by_field_name("value"))
        elif node.type in ("short_var_declaration", "assignment_statement"):
            self._assign(file, node.named_children[0].named_children, node.child_by_field_name("right"))
        elif node.type == "keyed_element" and node.named_children[-1].named_children[0].type == "func_literal":
            self._declare((MEMBER, text_of(node.named_children[0])), file, node.named_children[-1])
        elif node.type in ("parameter_declaration", "field_declaration"):
            owner = own if node.type == "parameter_declaration" else MEMBER
            if owner == own or text_of(node.child_by_field_name("type")).startswith("func"):
                self.function_parameters |= {(owner, text_of(each)) for each in node.children_by_field_name("name")}

    def _assign(self, file: File, targets: list[Node], values: Node | None) -> None:
        """Only a value that may be a function or a token. A resource in a variable was built elsewhere."""
        for target, value in zip(targets, values.named_children if values else (), strict=False):
            if (name := file.name_of(target)) and value.type in ("func_literal", *_STRINGS, "selector_expression"):
                self._declare(name, file, value)
            elif name and value.type in ("identifier", "call_expression"):
                self.function_parameters.add(name)

    def _declare(self, name: Name, file: File, node: Node) -> None:
        self.bodies.setdefault(name, []).append((file, node))

    def reached_from(self, starts: list[tuple[File, Node]]) -> Iterator[tuple[File, Node]]:
        """Every node in them, and in whatever they refer to."""
        seen: set[Name | None] = set()
        waiting = list(starts)
        for file, start in waiting:
            for node in nodes_of(start):
                yield file, node
                if (name := file.name_of(node)) and name not in seen:
                    seen.add(name)
                    waiting += self.bodies.get(name, ())

    def text_value(self, file: File, node: Node) -> str | None:
        """That of a literal, or of a name that is given one literal."""
        name = file.name_of(node)
        values = [value for _, value in self.bodies.get(name, ())] if name else [node]
        return text_of(values[0])[1:-1] if len(values) == 1 and values[0].type in _STRINGS else None


def builds_spot(file: File, node: Node) -> bool:
    if node.type in _STRINGS:
        return bool(_SPOT_TOKEN.fullmatch(text_of(node)[1:-1])) or text_of(node)[1:-1].endswith("spotinst:")
    owner, name = file.name_of(node) or ("", "")
    return ("/pulumi-spotinst/" in owner and name.startswith("New")) or name.endswith("RemoteComponentResource")


def nodes_of(root: Node) -> list[Node]:
    nodes = [root]
    for node in nodes:
        nodes += node.named_children
    return nodes


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def _imports(root: Node, package_names: dict[str, str]) -> Iterator[tuple[str, str]]:
    specs = (node for each in root.children if each.type == "import_declaration" for node in nodes_of(each))
    for spec in (node for node in specs if node.type == "import_spec"):
        path = text_of(spec.child_by_field_name("path"))[1:-1]
        yield text_of(spec.child_by_field_name("name")) or package_names.get(path, path.rpartition("/")[2]), path
