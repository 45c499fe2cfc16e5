"""The Spot resources of one stack, indexed once for the rules that span several."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, TypeVar, cast

from policypack.model import UNKNOWN, Resource
from policypack.provider.field import Field, Undecided
from policypack.provider.shapes import known_type, resource_type

T = TypeVar("T")


class Stack:
    def __init__(self, resources: Iterable[Resource], *, complete: bool = True) -> None:
        """`complete` is false when the source may have left resources out."""
        self.resources = list(resources)
        self.complete = complete
        self._by_urn = {resource.urn: resource for resource in self.resources}
        self._by_id = {(resource.type, resource.id): resource for resource in self.resources if resource.id}
        self._by_type: dict[str, list[Resource]] = defaultdict(list)
        self._indexes: dict[Callable[[Stack], Any], Any] = {}
        self._clusters: dict[str, Resource] = {}
        self._groups: dict[str, list[Resource]] = defaultdict(list)
        self._types_with_stray_groups: set[str] = set()
        self._types_without_ids = {resource.type for resource in self.resources if not resource.id}
        for resource in self.resources:
            self._by_type[resource.type].append(resource)
            self._link(resource)

    def of_type(self, name: str) -> list[Resource]:
        return self._by_type.get(known_type(name).token, [])

    def with_id(self, token: str, resource_id: str) -> Resource | None:
        return self._by_id.get((token, resource_id))

    def referenced(self, resource: Resource, key: str, token: str) -> list[Resource]:
        """The resources of one type that a top-level input was computed from."""
        urns = (resource.dependencies or {}).get(key) or ()
        return [found for urn in urns if (found := self._by_urn.get(urn)) and found.type == token]

    def cluster_of(self, group: Resource) -> Resource | None:
        """None when the cluster lives in another stack, or the source does not show the link."""
        return self._clusters.get(group.urn)

    def groups_of(self, cluster: Resource) -> list[Resource]:
        return self._groups.get(cluster.urn, [])

    def may_have_more_groups(self, cluster: Resource) -> bool:
        return not self.complete or cluster.type in self._types_with_stray_groups

    def index(self, build: Callable[["Stack"], T]) -> T:
        """What `build` makes of this stack, made once however many resources ask."""
        if build not in self._indexes:
            self._indexes[build] = build(self)
        return cast("T", self._indexes[build])

    def _link(self, group: Resource) -> None:
        known = resource_type(group.type)
        if known is None or known.cluster is None:
            return
        ocean_id = group.inputs.get("oceanId")
        cluster = self.with_id(known.cluster, str(ocean_id))
        # An id that matches nothing may be unknown, or belong to a cluster whose id the source does not show.
        sources = [] if cluster else self.referenced(group, "oceanId", known.cluster)
        if len(sources) == 1 and (ocean_id is UNKNOWN or not sources[0].id):
            cluster = sources[0]
        if cluster:
            self._clusters[group.urn] = cluster
            self._groups[cluster.urn].append(group)
        elif ocean_id is UNKNOWN or (group.dependencies is None and known.cluster in self._types_without_ids):
            self._types_with_stray_groups.add(known.cluster)


NO_STACK = Stack([])
"""For running what reads no other resource."""


def out_of_sight(field: Field) -> Undecided:
    """What to raise when `field` can be judged only with a resource that the source does not show."""
    return Undecided(Field.unseen(field.shape))
