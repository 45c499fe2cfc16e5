"""A tree that mirrors a type's inputs. It holds where each clause runs, and when a clause can be skipped.

Resources repeat their regions, volume types and tag keys. So when a clause finds nothing because of one input's value
or absence alone, the tree remembers that and skips the clause wherever it recurs. Each remembered fact is true by
itself, so the findings never depend on what was learnt, and threads need no lock.
"""

from functools import reduce
from typing import Any

from policypack.checks.registry import Shortcut
from policypack.engine.paths import RelativePath
from policypack.model.resource import UNKNOWN
from policypack.provider.schema import EACH, InputSchema, PathParts
from policypack.view.field import Field

_MOST_REMEMBERED = 1000
_SCALARS = (str, int, bool, float)


class Node:
    """One input of a type. Sets of clauses are bit masks."""

    def __init__(self, parent: "Node | None", schema: InputSchema) -> None:
        self.parent, self.schema = parent, schema
        self.children: dict[str, Node] = {}
        self.here = self.below = 0
        """The clauses that run on this input, and those that run on something inside it."""
        self.has_blocks = False
        """Whether some clause runs two or more levels below this input."""
        self._shortcuts: list[tuple[Shortcut, int]] = []
        self._is_block = schema.kind == "object"
        self._by_value: dict[Any, int] = {}
        self._without: dict[frozenset[str], int] = {}
        self._by_keys: dict[tuple[str, ...], int] = {}

    def add(self, run_at: PathParts, clause: int) -> "Node":
        node = self
        for depth, key in enumerate(run_at, 1):
            node.below |= clause
            node.has_blocks |= depth < len(run_at)
            node = node._child(key)
        node.here |= clause
        return node

    def at(self, path: PathParts) -> "Node":
        return reduce(Node._child, path, self)

    def skip_if(self, holds: Shortcut, clause: int) -> None:
        """The clause finds nothing where this holds for the value here."""
        shortcuts = dict(self._shortcuts)  # Clauses that share a test need it only once.
        shortcuts[holds] = shortcuts.get(holds, 0) | clause
        self._shortcuts = list(shortcuts.items())

    def skip_without(self, keys: frozenset[str], clause: int) -> None:
        """The clause finds nothing where this block has none of the keys."""
        self._without[keys] = self._without.get(keys, 0) | clause
        self._by_keys.clear()

    def learn(self, field: Field, deciding_input: RelativePath, clause: int) -> None:
        """The clause found nothing at `field`, which is at this node, because of `deciding_input` alone."""
        node = self
        for _ in range(deciding_input.ups):
            node, field = node.parent or node, field.parent or field
        raw = field.raw
        for key in deciding_input.downs:
            if key == EACH or type(raw) is not dict:
                return
            if key not in raw:
                node.skip_without(frozenset([key]), clause)
                return
            node, raw = node._child(key), raw[key]
        if type(raw) in _SCALARS and len(node._by_value) < _MOST_REMEMBERED:
            node._by_value[raw] = node._by_value.get(raw, 0) | clause

    def skipped_for(self, raw: Any) -> int:
        """The clauses that can be skipped for this value. Lists are left out: the runner asks for each item."""
        if raw is UNKNOWN:
            return 0
        skipped = self._by_value.get(raw, 0) if self._by_value else 0
        for holds, clause in self._shortcuts:
            if holds(raw):
                skipped |= clause
        if self._is_block:
            if self._without:
                keys = tuple(raw)
                skipped |= self._by_keys.get(keys) or self._skipped_for_keys(keys)
            children = self.children
            for key, value in raw.items():
                if (child := children.get(key)) is None or value is UNKNOWN:
                    continue
                if child._is_block:
                    skipped |= child.skipped_for(value)
                    continue
                # As above, without the cost of a call for each input.
                if child._by_value:
                    skipped |= child._by_value.get(value, 0)
                for holds, clause in child._shortcuts:
                    if holds(value):
                        skipped |= clause
        return skipped

    def _skipped_for_keys(self, keys: tuple[str, ...]) -> int:
        skipped, given = 0, set(keys)
        for needed, clauses in self._without.copy().items():
            if given.isdisjoint(needed):
                skipped |= clauses
        if len(self._by_keys) < _MOST_REMEMBERED:
            self._by_keys[keys] = skipped
        return skipped

    def _child(self, key: str) -> "Node":
        return self.children.get(key) or self.children.setdefault(key, Node(self, self.schema.children[key]))
