"""Reads the resource options that say what becomes of a deployed resource."""

from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

from policypack.model.resource import Lifecycle
from policypack.sources.pulumi.yaml_program.scope import Scope
from policypack.sources.pulumi.yaml_program.values import Reference
from policypack.support.yamlfile import YamlMap


def lifecycle_in(options: YamlMap, scope: Scope) -> Lifecycle:
    paths = _evaluated(options, "replaceOnChanges", scope)
    return Lifecycle(
        tuple(path for path in paths if isinstance(path, str)) if isinstance(paths, list) else (),
        _evaluated(options, "deleteBeforeReplace", scope) is True,
        _evaluated(options, "retainOnDelete", scope) is True,
    )


def aliases_in(options: YamlMap, scope: Scope) -> Iterator[SimpleNamespace]:
    """In the form in which Pulumi's engine is sent them. Each is written as a URN, or as the parts that differed."""
    aliases = _evaluated(options, "aliases", scope)
    for alias in aliases if isinstance(aliases, list) else ():
        if isinstance(alias, str) and alias:
            yield SimpleNamespace(urn=alias)
        elif isinstance(alias, dict):
            texts = {key: value for key, value in alias.items() if isinstance(value, str)}
            parent = alias.get("parent")
            spec = SimpleNamespace(
                **{key: texts.get(key) for key in ("name", "type", "stack", "project")},
                parentUrn=parent.urn if isinstance(parent, Reference) else texts.get("parentUrn"),
                noParent=alias.get("noParent") is True,
            )
            yield SimpleNamespace(urn=texts.get("urn"), spec=spec)


def _evaluated(options: YamlMap, name: str, scope: Scope) -> Any:
    key = next((each for each in options if each.lower() == name.lower()), None)
    return key and scope.evaluate(options, key)
