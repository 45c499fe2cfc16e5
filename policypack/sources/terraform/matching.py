"""Finds the written block that each item in a plan came from.

Its place does not tell: a set is sorted and loses its duplicates, and a dynamic block makes any number of items.
"""

from typing import Any

import msgspec

from policypack.provider.schema import InputSchema
from policypack.sources.terraform.arguments import Argument, arguments_of
from policypack.sources.terraform.documents import Expression
from policypack.sources.terraform.expressions import same_value
from policypack.sources.terraform.written import Written

# Matching compares each item with each block. Beyond this it is left undone, so that the time stays in proportion.
_MOST_COMPARISONS = 100_000


def blocks_of(items: list[Any], parent: Written, name: str, argument: Argument) -> list[Written | None]:
    """None for an item that may come from a block that cannot be seen."""
    blocks = parent.blocks.get(name, [])
    is_static = not any(block.is_dynamic for block in blocks)
    if is_static and len(blocks) == len(items) and (len(items) == 1 or not argument.is_set):
        return list(blocks)
    if len(blocks) == 1 and not is_static:
        return [blocks[0]] * len(items)
    if not blocks or argument.block is None or len(blocks) * len(items) > _MOST_COMPARISONS:
        return [None] * len(items)
    fitting = [[place for place, block in enumerate(blocks) if _fits(item, block, argument.block)] for item in items]
    owners = _owners(fitting, blocks)
    has_unseen = not parent.shows_dynamic and (len(items) > len(blocks) or not all(fitting))
    found: list[Written | None] = []
    for index, places in enumerate(fitting):
        owned = [blocks[place] for place in places if owners.get(place) == index]
        free = [blocks[place] for place in places if place not in owners]
        found.append(_shared(owned or ([] if has_unseen else free)))
    return found


def _owners(fitting: list[list[int]], blocks: list[Written]) -> dict[int, int]:
    """A block that is not dynamic makes one item, so it made the only item that it fits."""
    items: dict[int, list[int]] = {}
    for index, places in enumerate(fitting):
        for place in places:
            items.setdefault(place, []).append(index)
    return {place: fits[0] for place, fits in items.items() if len(fits) == 1 and not blocks[place].is_dynamic}


def _fits(item: Any, block: Written, schema: InputSchema) -> bool:
    if not isinstance(item, dict):
        return True
    for name, expression in block.attributes.items():
        constant, value = expression.constant_value, item.get(name)
        if isinstance(constant, str | int | float) and constant != "" and not _is_planned_as(constant, value):
            return False
    for name, argument in arguments_of(schema).items():
        value = item.get(name)
        if argument.block and isinstance(value, list):
            inner = (each for each in block.blocks.get(name, ()) if not each.is_dynamic)
            if not all(any(_fits(part, each, argument.block) for part in value) for each in inner):
                return False
        elif name not in block.attributes and not _may_be_omitted(value, argument):
            return False
    return True


def _may_be_omitted(value: Any, argument: Argument) -> bool:
    return not value or argument.is_computed or same_value(value, argument.default)


def _is_planned_as(constant: Any, value: Any) -> bool:
    return same_value(constant, value) or (isinstance(constant, str) and constant.upper() == value)


def _shared(blocks: list[Written]) -> Written | None:
    """What holds whichever of these blocks made the item. The lines are those of the first."""
    if len(blocks) <= 1:
        return blocks[0] if blocks else None
    first = blocks[0]
    attributes = {}
    for name in {name for block in blocks for name in block.attributes}:
        is_alike = all(block.attributes.get(name) == first.attributes.get(name) for block in blocks)
        attributes[name] = first.attributes[name] if is_alike else Expression(is_compound=True)
    is_alike = all(block.blocks == first.blocks for block in blocks)
    return msgspec.structs.replace(
        first,
        attributes=attributes,
        blocks=first.blocks if is_alike else {},
        shows_dynamic=first.shows_dynamic and is_alike,
    )
