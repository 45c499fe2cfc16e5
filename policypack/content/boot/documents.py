"""Reads the YAML in boot data into nodes, which know their lines and their types."""

from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

_DEEPEST = 64


class BadYaml(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


def first_document(text: str) -> Node | None:
    """As Go's YAML library reads it, which is a port of libyaml. None if it is empty or nests too deeply to judge."""
    return _composed(text, yaml.CSafeLoader, only_first=True)


def only_document(text: str) -> Node | None:
    """As cloud-init reads it. Its pure Python parser differs from libyaml, most of all on tabs, but is far slower."""
    if "\t" not in text:
        try:
            return _composed(text, yaml.CSafeLoader, only_first=False)
        except BadYaml:
            pass
    return _composed(text, yaml.SafeLoader, only_first=False)


def entries(node: Node | None) -> dict[str, Node]:
    """Those of a mapping, where the last of two equal keys counts. A null is left out."""
    pairs = [(key.value, value) for key, value in node.value] if isinstance(node, MappingNode) else []
    merged = [base for key, value in pairs if key == "<<" for base in items(value) or [value]]
    inherited = [(key.value, value) for base in merged if isinstance(base, MappingNode) for key, value in base.value]
    return {key: value for key, value in inherited + pairs if isinstance(key, str) and kind_of(value) != "null"}


def at(node: Node | None, path: str) -> Node | None:
    for key in path.split("."):
        node = entries(node).get(key)
    return node


def items(node: Node | None) -> list[Node]:
    return list(node.value) if isinstance(node, SequenceNode) else []


def text_of(node: Node | None) -> str:
    return str(node.value) if isinstance(node, ScalarNode) else ""


def kind_of(node: Node) -> str:
    """YAML's own word: str, int, bool, seq, map and so on."""
    return node.tag.rpartition(":")[2]


def line_of(node: Node) -> int:
    """That of a text's first character, which for a block is the line after its | or >."""
    return int(node.start_mark.line) + 1 + (isinstance(node, ScalarNode) and node.style in ("|", ">"))


def _composed(text: str, loader: Any, *, only_first: bool) -> Node | None:
    try:
        depth = 0
        # Composing recurses in C, so the depth is measured first.
        for event in yaml.parse(text, loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > _DEEPEST:
                return None
            if only_first and isinstance(event, yaml.DocumentEndEvent):
                break
            if not only_first and _has_own_tag(event):
                raise BadYaml(event.start_mark.line + 1 if event.start_mark else 1)
        found: Node | None = next(yaml.compose_all(text, loader), None) if only_first else yaml.compose(text, loader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        raise BadYaml(min(mark.line if mark else 0, text.rstrip().count("\n")) + 1) from None
    except (yaml.YAMLError, UnicodeError):
        raise BadYaml(1) from None
    return found


def _has_own_tag(event: Any) -> bool:
    """Such as CloudFormation's !Sub, which the safe loader refuses."""
    tag = getattr(event, "tag", None) or ""
    return tag.startswith("!") and tag != "!"
