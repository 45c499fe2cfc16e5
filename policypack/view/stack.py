"""The Spot resources of one stack, indexed once for the rules that involve several."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar, cast

from policypack.model.resource import Resource
from policypack.provider.schema import require_type
from policypack.view.field import Field, Undecided

T = TypeVar("T")


class Stack:
    def __init__(self, resources: Iterable[Resource], *, complete: bool = True) -> None:
        """`complete` is false when the source may have left resources out."""
        self.resources = list(resources)
        self.complete = complete
        self.types_without_ids = {resource.type for resource in self.resources if not resource.id}
        self._by_address = {resource.address: resource for resource in self.resources}
        self._by_id = {(resource.type, resource.id): resource for resource in self.resources if resource.id}
        self._by_type: dict[str, list[Resource]] = defaultdict(list)
        self._indexes: dict[Hashable, Any] = {}
        for resource in self.resources:
            self._by_type[resource.type].append(resource)

    def of_type(self, name: str) -> list[Resource]:
        return self._by_type.get(require_type(name).token, [])

    def with_id(self, token: str, resource_id: str) -> Resource | None:
        return self._by_id.get((token, resource_id))

    def referenced(self, resource: Resource, key: str, token: str) -> list[Resource]:
        """The resources of one type that a top-level input was computed from."""
        addresses = (resource.dependencies or {}).get(key) or ()
        return [found for address in addresses if (found := self._by_address.get(address)) and found.type == token]

    def index(self, build: Callable[..., T], *arguments: Hashable) -> T:
        """The result of `build(stack, *arguments)`, worked out once however many resources ask."""
        key = (build, arguments)
        if key not in self._indexes:
            self._indexes[key] = build(self, *arguments)
        return cast("T", self._indexes[key])


NO_STACK = Stack([])
"""For running clauses that read no other resource."""


def needs_missing_resource(field: Field) -> Undecided:
    """What to raise when `field` can be checked only with a resource that the source does not show."""
    return Undecided(Field.unseen(field.schema))
