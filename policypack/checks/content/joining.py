"""Checks that user data lets a node join its cluster.

A script that runs another script passes, because the other one cannot be read.
"""

from collections.abc import Iterator

from policypack.checks.content.boot_data import at_line, boot_data
from policypack.checks.registry import TEXT, Problem, check
from policypack.checks.relations.node_groups import inheriting_groups
from policypack.content.boot.mentions import BootScript, read_boot_script
from policypack.content.boot.reading import reading_of
from policypack.content.decoding import is_cut_short
from policypack.content.shell.expansion import is_literal
from policypack.content.shell.outline import outline_of
from policypack.content.shell.quotes import has_unclosed_quote, is_newly_found
from policypack.model.release import FIRST_RELEASE
from policypack.model.resource import UNKNOWN
from policypack.view.field import Field, Undecided, known

_NEVER_RUN = "{path} does not start with a line such as #!/bin/bash, so it is never run. Add that line."
_OWN_LABEL_DOMAINS = ("kubernetes.io", "k8s.io", "spotinst.io")


def _joins_plainly(user_data: str) -> bool:
    return (reading := reading_of(user_data)).is_plain and reading.plain_cluster is not None


@check("joins_kubernetes", reads=TEXT, shortcut=lambda: _joins_plainly)
def joins_kubernetes(field: Field, *, overrides: list[Field] | None = None) -> Problem | None:
    """The user data sets up a Kubernetes node. A cluster also passes if all its node groups set `overrides`."""
    if _joins_plainly(field.text):
        return None
    script = _script(field)
    if (script.joins_kubernetes and script.is_run) or script.runs_external_code or not _is_used(field, overrides):
        return None
    if script.joins_kubernetes:
        return Problem(field, _NEVER_RUN)
    message = "{path} never joins the node to a cluster. Unless the image does, call bootstrap.sh or add a NodeConfig."
    return Problem(field, message)


@check("joins_ecs", reads=TEXT)
def joins_ecs(field: Field, *, name: Field, overrides: list[Field] | None = None) -> Problem | None:
    """The user data names the ECS cluster at the path `name`. A cluster called "default" need not be named.

    A cluster also passes if all its node groups set `overrides`.
    """
    script = _script(field)
    named = script.ecs_clusters
    if named and (problem := _undone_ecs_name(field, name, named)):
        return problem if _is_used(field, overrides) else None
    if named is None or (not named and script.runs_external_code):
        return None
    if named and not script.is_run:
        message = _NEVER_RUN
    elif not name.text or name.text.rpartition("/")[2] in (named or ["default"]):
        return None
    elif named:
        message = "{path} names another ECS cluster than {name}, so instances register there. Correct ECS_CLUSTER."
    else:
        message = "{path} never names the ECS cluster {name}. Write ECS_CLUSTER with that name to /etc/ecs/ecs.config."
    return Problem(field, message, name=name) if _is_used(field, overrides) else None


def _undone_ecs_name(field: Field, name: Field, named: frozenset[str]) -> Problem | None:
    """The script writes the right name, and then takes it back."""
    if reading_of(field.text).is_plain or not (config := boot_data(field).ecs).is_whole:
        return None
    wanted, last = name.raw.rpartition("/")[2] if type(name.raw) is str else None, config.settings.get("ECS_CLUSTER")
    if last is None and config.cluster_erased_at and wanted != "default" and (wanted is None or wanted in named):
        text = "this replaces the file that held ECS_CLUSTER. Add to it with >> or tee -a."
        return at_line(field, config.cluster_erased_at, text, since="0.2.0")
    if last and wanted in named and last.value.strip("\"'") in named - {wanted}:
        return at_line(
            field, last.place, "the last ECS_CLUSTER counts, and is not {name}. Remove it.", name=name, since="0.2.0"
        )
    return None


@check("registers_taints", reads=TEXT)
def registers_taints(keys: list[Field], *, user_data: Field) -> Iterator[Problem]:
    """The `user_data` registers a taint for each of these keys. User data that sets up no Kubernetes node passes."""
    script = _script(user_data) if keys and user_data.value else None
    if script and script.joins_kubernetes:
        lacking = [key for key in keys if key.raw and key.raw not in script.taints]
        lacking = [key for key in lacking if not _is_parsed(key, user_data, "taints")]
        for key in known(lacking) if lacking and not (script.computes("taint") or script.runs_external_code) else ():
            yield Problem(key, "{path} is {value}, but {script.path} registers no such taint.", script=user_data)


@check("registers_labels", reads=TEXT)
def registers_labels(keys: list[Field], *, user_data: Field) -> Iterator[Problem]:
    """The `user_data` mentions each of these label or attribute keys. User data that joins no cluster passes.

    Keys that Kubernetes, ECS and Spot set themselves also pass.
    """
    script = _script(user_data) if keys and user_data.value else None
    if script and (script.joins_kubernetes or script.ecs_clusters != frozenset()):
        lacking = [key for key in keys if key.raw is UNKNOWN or not _is_set_on_node(key.text, script)]
        lacking = [key for key in lacking if not _is_parsed(key, user_data, "labels")]
        for key in (
            known(lacking)
            if lacking and not (script.computes("label", "attribute") or script.runs_external_code)
            else ()
        ):
            yield Problem(key, "{path} is {value}, but {script.path} never sets it on the node.", script=user_data)


@check("registers_same", reads=("object",))
def registers_same(declared: Field, *, user_data: Field) -> Problem | None:
    """If the `user_data` gives this label, taint or ECS attribute's key, it gives the same value and effect."""
    is_taint = "effect" in declared.schema.children
    key, value, effect = (
        declared[name].raw if name in declared.schema.children else "" for name in ("key", "value", "effect")
    )
    if (
        type(key) is not str
        or UNKNOWN in (value, effect)
        or key not in (reading := reading_of(user_data.text)).searched
    ):
        return None
    written = f"{key}={value}:{effect}" if is_taint else f"{key}={value}"
    if reading.is_plain and any(f"{before}{written}{after}" in reading.text for before in "=," for after in "', \""):
        return None
    data = boot_data(user_data)
    given = [
        (each.value, each.effect, each.place)
        for each in (data.kubelet.taints if is_taint else data.kubelet.labels)
        if each.key == key
    ]
    if not is_taint and key in (attributes := data.ecs.attributes or {}):
        given.append((attributes[key] or "", "", data.ecs.settings["ECS_INSTANCE_ATTRIBUTES"].place))
    if not given or any(not is_literal(found + other) or "$" in found or "{" in found for found, other, _ in given):
        return None
    if any(found == (value or found) and other == (effect or other) for found, other, _ in given):
        return None
    part = "effect" if value in (None, given[-1][0]) else "value"
    message = (
        f"{{path}} is {{value}}, but {{script.path}} gives the node another {part} on {given[-1][2]}. Make them equal."
    )
    return Problem(declared[part], message, script=user_data)


def _is_parsed(key: Field, user_data: Field, kind: str) -> bool:
    """A parser finds keys that a search for words does not, such as dotted ones in TOML."""
    if key.raw is UNKNOWN or key.raw not in reading_of(user_data.text).searched:
        return False
    kubelet = boot_data(user_data).kubelet
    return any(each.key == key.raw for each in (kubelet.taints if kind == "taints" else kubelet.labels))


def _is_set_on_node(label: str, script: BootScript) -> bool:
    is_built_in = label.startswith("ecs.") or label.partition("/")[0].endswith(_OWN_LABEL_DOMAINS)
    return not label or is_built_in or script.mentions(label)


@check("closed_quotes", reads=TEXT, by_value=True, widened="0.2.0")
def closed_quotes(field: Field) -> Problem | None:
    """A shell script closes every quote that it opens."""
    if is_cut_short(field.text):
        raise Undecided(field)
    reading = reading_of(field.text)
    if reading.text.startswith("#!") and has_unclosed_quote(reading.text) is False:
        return None
    for script in boot_data(field).scripts:
        is_whole = script.text == reading.text and script.text.startswith("#!")
        text = script.text if is_whole or not script.is_shell else f"#!/bin/sh\n{script.text}"
        if (is_open := has_unclosed_quote(text)) is None:
            raise Undecided(field)
        if is_open:
            since = FIRST_RELEASE if is_whole and not is_newly_found(text) else "0.2.0"
            place = script.part.place(script.text.count("\n", 0, outline_of(script.text).open_quote) + 1)
            return at_line(field, place, "a quote is never closed, so the shell stops there. Close it.", since=since)
    return None


def _script(field: Field) -> BootScript:
    if is_cut_short(field.text):
        raise Undecided(field)
    return read_boot_script(field.text)


def _is_used(field: Field, overrides: list[Field] | None) -> bool:
    return overrides is None or any(True for _ in inheriting_groups(field, overrides))
