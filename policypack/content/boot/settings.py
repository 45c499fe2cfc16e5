"""Looks up one setting in boot data by its dotted key."""

from typing import NamedTuple

from policypack.content.boot import node_config
from policypack.content.boot.data import BootData
from policypack.content.boot.documents import at, line_of, text_of
from policypack.content.boot.faults import Place
from policypack.content.shell.expansion import is_literal


class Unreadable(Exception):
    """The setting's document does not parse, or the node works its value out at boot."""


class Found(NamedTuple):
    value: str | None = None
    place: Place | None = None


def setting_in(data: BootData, wanted: str, key: str) -> Found | None:
    """None if the boot data has nothing in the wanted format."""
    if wanted == "node-config" and data.node_configs:
        configs = data.node_configs + data.written_node_configs
        found = Found(*node_config.setting(configs, key) or ())
        return _if_readable(found, all(each.root for each in configs) and "$" not in (found.value or ""))
    if wanted == "cloud-config" and data.cloud_configs:
        nodes = ((each.part, at(each.root, key)) for each in reversed(data.cloud_configs))
        found = next((Found(text_of(node), part.place(line_of(node))) for part, node in nodes if node), Found())
        return _if_readable(found, not any(each.faults or each.part.is_template for each in data.cloud_configs))
    if wanted == "bottlerocket" and (toml := data.bottlerocket):
        value = toml.get(key.removeprefix("settings."))
        found = Found() if value is None else Found(str(value), toml.place(*key.split(".")))
        return _if_readable(found, not toml.bad_line)
    if wanted == "ecs" and data.mentions("ecs.config"):
        found = Found(*data.ecs.settings.get(key, ())[:2])
        return _if_readable(found, data.ecs.is_whole and data.is_followed and is_literal(found.value or ""))
    return None


def _if_readable(found: Found, is_readable: bool) -> Found:
    if not is_readable:
        raise Unreadable
    return found
