"""Works out the URNs that a resource had before, as the engine does."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from policypack.dialects.pulumi.registration import make_urn


class Aliases:
    def __init__(self, stack: str, project: str) -> None:
        self._stack, self._project = stack, project
        self._by_urn: dict[str, list[str]] = {}

    def register(self, urn: str, request: Any, aliases: Iterable[Any]) -> list[str]:
        """A resource also has the URNs that it had under each alias of its parent."""
        own = [alias.urn or self._urn_of(alias.spec, request) for alias in aliases]
        inherited = [
            self._inherited(each, request.parent, parent_alias)
            for parent_alias in self._by_urn.get(request.parent, ())
            for each in (urn, *own)
        ]
        self._by_urn[urn] = [each for each in dict.fromkeys(own + inherited) if each != urn]
        return self._by_urn[urn]

    def _urn_of(self, spec: Any, request: Any) -> str:
        parent = "" if spec.noParent else spec.parentUrn or request.parent
        stack, project = spec.stack or self._stack, spec.project or self._project
        return make_urn(stack, project, parent, spec.type or request.type, spec.name or request.name)

    def _inherited(self, urn: str, parent: str, parent_alias: str) -> str:
        """A name that starts with the parent's name started with the parent's old name."""
        name, parent_name, old_parent_name = (each.split("::", 3)[-1] for each in (urn, parent, parent_alias))
        if name.startswith(parent_name):
            name = old_parent_name + name.removeprefix(parent_name)
        return make_urn(self._stack, self._project, parent_alias, urn.split("::")[2].rpartition("$")[2], name)
