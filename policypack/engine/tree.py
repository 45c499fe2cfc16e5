"""A tree that mirrors a type's inputs. It holds where each clause runs, and what clears one without running it.

When a clause finds nothing because of one input alone, that input's value, or its absence, clears the clause in every
later resource: a fleet repeats its regions, volume types and tag keys. Each such fact is true by itself, so the
findings never depend on what has been learnt, and threads need no lock.
"""

from functools import reduce
from typing import Any

from policypack.checks.registry import Shortcut
from policypack.engine.paths import Steps, Way
from policypack.model import UNKNOWN
from policypack.provider.field import Field
from policypack.provider.shapes import EACH, Shape

_MOST_REMEMBERED = 1000
_SCALARS = (str, int, bool, float)


class Node:
    """One input of a type. Sets of clauses are bit masks."""

    def __init__(self, parent: "Node | None", shape: Shape) -> None:
        self.parent, self.shape = parent, shape
        self.children: dict[str, Node] = {}
        self.here = self.below = 0
        """The clauses that run on this input, and those that run on something inside it."""
        self.has_blocks = False
        """Whether some clause runs two or more steps further in."""
        self._shortcuts: list[tuple[Shortcut, int]] = []
        self._is_block = shape.kind == "object"
        self._by_value: dict[Any, int] = {}
        self._without: dict[frozenset[str], int] = {}
        self._by_keys: dict[tuple[str, ...], int] = {}

    def add(self, anchor: Steps, clause: int) -> "Node":
        node = self
        for depth, key in enumerate(anchor, 1):
            node.below |= clause
            node.has_blocks |= depth < len(anchor)
            node = node._child(key)
        node.here |= clause
        return node

    def at(self, path: Steps) -> "Node":
        return reduce(Node._child, path, self)

    def clear_if(self, holds: Shortcut, clause: int) -> None:
        """The clause finds nothing where this holds for the value here."""
        self._shortcuts.append((holds, clause))

    def clear_without(self, keys: frozenset[str], clause: int) -> None:
        """The clause finds nothing where this block has none of the keys."""
        self._without[keys] = self._without.get(keys, 0) | clause
        self._by_keys.clear()

    def learn(self, field: Field, reason: Way, clause: int) -> None:
        """The clause found nothing at `field`, which is at this node, and the input at `reason` alone says why."""
        node = self
        for _ in range(reason.ups):
            node, field = node.parent or node, field.parent or field
        raw = field.raw
        for key in reason.downs:
            if key == EACH or type(raw) is not dict:
                return
            if key not in raw:
                node.clear_without(frozenset([key]), clause)
                return
            node, raw = node._child(key), raw[key]
        if type(raw) in _SCALARS and len(node._by_value) < _MOST_REMEMBERED:
            node._by_value[raw] = node._by_value.get(raw, 0) | clause

    def cleared(self, raw: Any) -> int:
        """The clauses that this value clears. It does not look into lists, whose items each speak for themselves."""
        if raw is UNKNOWN:
            return 0
        cleared = self._by_value.get(raw, 0) if self._by_value else 0
        for holds, clause in self._shortcuts:
            if holds(raw):
                cleared |= clause
        if self._is_block:
            if self._without:
                keys = tuple(raw)
                cleared |= self._by_keys.get(keys) or self._cleared_by_keys(keys)
            children = self.children
            for key, value in raw.items():
                if child := children.get(key):
                    if child._is_block or child._shortcuts:
                        cleared |= child.cleared(value)
                    elif child._by_value:
                        cleared |= child._by_value.get(value, 0)
        return cleared

    def _cleared_by_keys(self, keys: tuple[str, ...]) -> int:
        cleared, given = 0, set(keys)
        for needed, clauses in self._without.copy().items():
            if given.isdisjoint(needed):
                cleared |= clauses
        if len(self._by_keys) < _MOST_REMEMBERED:
            self._by_keys[keys] = cleared
        return cleared

    def _child(self, key: str) -> "Node":
        return self.children.get(key) or self.children.setdefault(key, Node(self, self.shape.children[key]))
