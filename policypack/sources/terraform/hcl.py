"""Reads the blocks and attributes of a module's .tf files. It evaluates nothing."""

import os
import re
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from policypack.model.span import Span
from policypack.sources.places import shown_path
from policypack.sources.terraform.kinds import HCL_SUFFIXES, SOURCE_SUFFIXES, source_text

if TYPE_CHECKING:
    from tree_sitter import Node, Parser

_OVERRIDE_FILE = re.compile(r"(?:^|_)override\.(?:tf|tofu)(?:\.json)?$")


class Attribute(NamedTuple):
    text: str
    span: Span


class Block:
    """Its contents are read only when they are asked for."""

    def __init__(self, node: "Node", file: str) -> None:
        self._node = node
        self.span = Span(file, node.start_point[0] + 1)
        words = [_text(child).strip('"') for child in node.children if child.type in ("identifier", "string_lit")]
        self.type, *self.labels = words or [""]

    @cached_property
    def attributes(self) -> dict[str, Attribute]:
        found = {}
        for node in _members(self._node, "attribute"):
            name, *_, value = node.children
            found[_text(name)] = Attribute(_text(value), Span(self.span.file, node.start_point[0] + 1))
        return found

    @cached_property
    def blocks(self) -> list["Block"]:
        return [Block(node, self.span.file) for node in _members(self._node, "block")]

    @property
    def has_error(self) -> bool:
        return self._node.has_error

    def first(self, block_type: str) -> "Block | None":
        return next((block for block in self.blocks if block.type == block_type), None)

    def text_of(self, name: str) -> str:
        """The attribute as written, less the quotes of a text. "" if there is none."""
        return self.attributes[name].text.strip('"') if name in self.attributes else ""


class ModuleFiles:
    """A file that cannot be read is passed over, since a plan is checked without its sources too."""

    def __init__(self, folder: Path) -> None:
        self._blocks: dict[tuple[str, ...], list[Block]] = {}
        names: list[str] = []
        with suppress(OSError, ValueError):
            names = sorted(name for name in os.listdir(folder) if not name.startswith("."))  # noqa: PTH208
        self.has_code = any(name.endswith(SOURCE_SUFFIXES) for name in names)
        self.has_overrides = any(map(_OVERRIDE_FILE.search, names))
        """Then a block need not show all that is in effect."""
        for name in names:
            is_replaced = name.endswith(".tf") and f"{name.removesuffix('.tf')}.tofu" in names
            if name.endswith(HCL_SUFFIXES) and not is_replaced and not _OVERRIDE_FILE.search(name):
                self._add(folder / name)

    def find(self, *type_and_labels: str) -> list[Block]:
        return self._blocks.get(type_and_labels, [])

    @cached_property
    def locals(self) -> dict[str, Attribute]:
        blocks = [] if self.has_overrides else self.find("locals")
        return {name: each for block in blocks if not block.has_error for name, each in block.attributes.items()}

    def _add(self, file: Path) -> None:
        if data := source_text(file):
            shown = shown_path(file)
            for node in _members(_parser().parse(data).root_node, "block"):
                block = Block(node, shown)
                self._blocks.setdefault((block.type, *block.labels), []).append(block)


def _members(parent: "Node", kind: str) -> list["Node"]:
    return [node for body in parent.children if body.type == "body" for node in body.children if node.type == kind]


def _text(node: "Node") -> str:
    return (node.text or b"").decode(errors="replace")


@cache
def _parser() -> "Parser":
    import tree_sitter_hcl
    from tree_sitter import Language, Parser

    return Parser(Language(tree_sitter_hcl.language()))
