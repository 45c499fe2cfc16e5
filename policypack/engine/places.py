"""A tree that mirrors a type's inputs. It holds where each clause runs, and what clears one without running it.

When a clause finds nothing because of one input alone, that input's value, or its absence, clears the clause in every
later resource: a fleet repeats its regions, volume types and tag keys. Each such fact is true by itself, so the
findings never depend on what has been learnt, and threads need no lock.
"""

from typing import Any

from policypack.engine.paths import Steps, Way
from policypack.provider.field import Field
from policypack.provider.shapes import EACH, Shape

_MOST_REMEMBERED = 1000
_SCALARS = (str, int, bool, float)


class Place:
    """One input of a type. Sets of clauses are bit masks."""

    __slots__ = ("_by_keys", "_by_value", "_is_block", "_without", "below", "children", "here", "parent", "shape")

    def __init__(self, parent: "Place | None", shape: Shape) -> None:
        self.parent, self.shape = parent, shape
        self.children: dict[str, Place] = {}
        self.here = self.below = 0
        self._is_block = shape.kind == "object"
        self._by_value: dict[Any, int] = {}
        self._without: dict[frozenset[str], int] = {}
        self._by_keys: dict[tuple[str, ...], int] = {}

    def add(self, anchor: Steps, clause: int) -> "Place":
        place = self
        for key in anchor:
            place.below |= clause
            place = place._child(key)
        place.here |= clause
        return place

    def clear_without(self, keys: frozenset[str], clause: int) -> None:
        """The clause finds nothing where this block has none of the keys."""
        self._without[keys] = self._without.get(keys, 0) | clause
        self._by_keys.clear()

    def learn(self, field: Field, reason: Way, clause: int) -> None:
        """The clause found nothing at `field`, which is at this place, and the input at `reason` alone says why."""
        place = self
        for _ in range(reason.ups):
            place, field = place.parent or place, field.parent or field
        raw = field.raw
        for key in reason.downs:
            if key == EACH or type(raw) is not dict:
                return
            if key not in raw:
                place.clear_without(frozenset([key]), clause)
                return
            place, raw = place._child(key), raw[key]
        if type(raw) in _SCALARS and len(place._by_value) < _MOST_REMEMBERED:
            place._by_value[raw] = place._by_value.get(raw, 0) | clause

    def cleared(self, raw: Any) -> int:
        """The clauses that this value clears. It does not look into lists, whose items each speak for themselves."""
        if not self._is_block or type(raw) is not dict:
            return self._by_value.get(raw, 0) if self._by_value else 0
        cleared = 0
        if self._without and (cleared := self._by_keys.get(keys := tuple(raw), -1)) < 0:
            cleared = self._cleared_by_keys(keys)
        children = self.children
        for key, value in raw.items():
            if child := children.get(key):
                if child._by_value:
                    cleared |= child._by_value.get(value, 0)
                elif child._is_block:
                    cleared |= child.cleared(value)
        return cleared

    def _cleared_by_keys(self, keys: tuple[str, ...]) -> int:
        cleared, given = 0, set(keys)
        for needed, clauses in self._without.copy().items():
            if given.isdisjoint(needed):
                cleared |= clauses
        if len(self._by_keys) < _MOST_REMEMBERED:
            self._by_keys[keys] = cleared
        return cleared

    def _child(self, key: str) -> "Place":
        return self.children.get(key) or self.children.setdefault(key, Place(self, self.shape.children[key]))
