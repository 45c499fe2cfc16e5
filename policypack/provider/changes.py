"""What the provider does when a resource is updated, replaced or deleted. The data is in `changes.yaml`."""

from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from policypack.provider.snapshot import tokens_by_name
from policypack.support.validation import convert_entry
from policypack.support.yamlfile import load_yaml


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    pass


class Rolling(_Entry):
    """When an update replaces running nodes. The new `updatePolicy` decides."""

    reach: Literal["cluster", "nodes", "instances"]
    """The whole cluster, a node group's own nodes, or an Elastigroup's instances."""
    narrowed_by: tuple[str, ...] = ()
    """The inputs of `rollConfig` that limit a roll of the whole cluster to some nodes."""
    never: tuple[str, ...] = ("updatePolicy",)
    """An edit of these alone sends nothing to Spot, and so starts no roll."""
    resent: str | None = None
    """While this input is given, every update sends it and can roll, even an edit of the inputs in `never`."""
    conditioned: tuple[str, ...] = ()
    """With `conditionedRoll`, only these start a roll. Empty: the type has no such switch."""


class Sizes(_Entry):
    """The inputs that size one set of machines."""

    target: str | None = None
    min: str | None = None
    max: str | None = None


class Persistence(_Entry):
    disks: tuple[str, ...]
    """The switches that keep a disk from one machine to the next."""
    others: tuple[str, ...]
    """The switches that keep something else, such as an address."""
    hides: dict[str, tuple[str, ...]]
    """For a switch: the inputs whose edits do not reach an existing node while it is on."""
    delete_options: str
    deletes_disks: str
    """The option that makes a delete take the persistent disks with it."""
    without_options: Literal["keeps", "deletes", "fails"]
    """What a delete does with the disks if there are no options at all."""


class ChangeTable(_Entry):
    noun: str = "resource"
    """What a report calls it."""
    replaces: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()
    """The provider stops with an error, before it sends anything."""
    refused_per_docs: tuple[str, ...] = ()
    """The provider sends the edit, but Spot's docs say that the input cannot be updated."""
    ignored: tuple[str, ...] = ()
    """The update succeeds, and the edit is never sent."""
    create_only: tuple[str, ...] = ()
    """Those of the ignored inputs that have done their job once the resource exists, so that they may be removed."""
    commands: tuple[str, ...] = ()
    """Actions that run on every update for as long as they stay in the program."""

    unordered: tuple[str, ...] = ()
    """Lists in which the provider does not count a new order as an edit."""
    kept_when_removed: tuple[str, ...] = ()
    """The provider keeps the deployed value of these when the program has none."""
    zero_when_removed: tuple[str, ...] = ()
    sizes: tuple[Sizes, ...] = ()

    roll: Rolling | None = None
    new_nodes_only: tuple[str, ...] = ()
    """What a node runs and how it is protected. Running nodes miss an edit of these."""
    launch_settings: tuple[str, ...] = ()
    """The other inputs that are read when a node is launched, so that an edit of one is a fair reason to roll."""
    allow_lists: tuple[str, ...] = ()
    """Those of the launch settings that list choices. Running nodes still fit one that only grows."""
    deny_lists: tuple[str, ...] = ()

    persistence: Persistence | None = None
    controller_id: str | None = None
    """The input with the id that only one cluster at a time may have."""


@cache
def change_tables() -> dict[str, ChangeTable]:
    document = load_yaml(Path(__file__).with_name("changes.yaml"))
    return {tokens_by_name()[name]: convert_entry(document, name, ChangeTable) for name in document}


def change_table(token: str) -> ChangeTable:
    return change_tables().get(token) or ChangeTable()
