"""The Spot resources of one stack and their neighbours, indexed once for the rules that involve several."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple, TypeVar, cast

from policypack.model.resource import Resource
from policypack.provider.neighbours import neighbour_type
from policypack.provider.schema import readable_type
from policypack.view.field import Field, Undecided

T = TypeVar("T")


class Related(NamedTuple):
    found: list[Resource]
    may_have_more: bool
    """Whether there may be others that the source does not show, or does not show to be related."""


class Stack:
    def __init__(
        self, resources: Iterable[Resource], *, complete: bool = True, deleted: Iterable[Resource] = ()
    ) -> None:
        """`complete` is false when the source may have left resources out."""
        every = list(resources)
        self.resources = [resource for resource in every if not neighbour_type(resource.type)]
        """Those that are checked. A neighbour is only read, through the methods below."""
        self.has_neighbours = len(self.resources) < len(every)
        self.deleted = list(deleted)
        self.changed = [resource for resource in self.resources if resource.change] + self.deleted
        """Those that change rules judge."""
        self.complete = complete
        self.types_without_ids = {resource.type for resource in every if not resource.id}
        self._by_address = {resource.address: resource for resource in every}
        self._by_id = {(resource.type, resource.id): resource for resource in every if resource.id}
        self._by_type: dict[str, list[Resource]] = defaultdict(list)
        self._indexes: dict[Hashable, Any] = {}
        self._decoded: dict[str, Resource] = {}
        for resource in every:
            self._by_type[resource.type].append(resource)

    def has(self, token: str) -> bool:
        return token in self._by_type

    def shows(self, address: str) -> bool:
        return address in self._by_address

    def of_type(self, name: str) -> list[Resource]:
        token = readable_type(name).token
        return self.index(Stack._sorted_neighbours, token) if neighbour_type(token) else self._by_type.get(token, [])

    def with_id(self, token: str, resource_id: str) -> Resource | None:
        found = self._by_id.get((token, resource_id))
        return found and self._read(found)

    def referenced(self, resource: Resource, key: str, token: str) -> list[Resource]:
        """The resources of one type that a top-level input was computed from."""
        sources = map(self._by_address.get, (resource.dependencies or {}).get(key) or ())
        return [self._read(found) for found in sources if found and found.type == token]

    def index(self, build: Callable[..., T], *arguments: Hashable) -> T:
        """The result of `build(stack, *arguments)`, worked out once however many resources ask."""
        key = (build, arguments)
        if key not in self._indexes:
            self._indexes[key] = build(self, *arguments)
        return cast("T", self._indexes[key])

    def about(self, resource: Resource, work: Callable[..., T], *arguments: Hashable) -> T:
        """The result of `work(stack, resource, *arguments)`, worked out once. A thousand groups may share a role."""
        key = (work, resource.address, arguments)
        if key not in self._indexes:
            try:
                self._indexes[key] = work(self, resource, *arguments)
            except Undecided as undecided:
                self._indexes[key] = undecided
        if isinstance(result := self._indexes[key], Undecided):
            raise Undecided(result.field)
        return cast("T", result)

    def _sorted_neighbours(self, token: str) -> list[Resource]:
        """Sorted, because each source has an order of its own and a message must not depend on it."""
        return [self._read(each) for each in sorted(self._by_type.get(token, ()), key=lambda each: each.address)]

    def _read(self, resource: Resource) -> Resource:
        if resource.decode is None:
            return resource
        if resource.address not in self._decoded:
            self._decoded[resource.address] = resource.decode()
        return self._decoded[resource.address]


NO_STACK = Stack([])
"""For running clauses that read no other resource."""


def needs_missing_resource(field: Field) -> Undecided:
    """What to raise when `field` can be checked only with a resource that the source does not show."""
    return Undecided(Field.unseen(field.schema))
