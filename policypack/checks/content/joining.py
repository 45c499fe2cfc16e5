"""Checks that user data lets a node join its cluster.

A script that runs another script passes, because the other one cannot be read.
"""

from collections.abc import Iterator

from policypack.checks.registry import TEXT, Problem, check
from policypack.checks.relations.node_groups import inheriting_groups
from policypack.content.boot_script import BootScript, read_boot_script
from policypack.content.decoding import is_cut_short
from policypack.content.shell.quotes import is_newly_found
from policypack.model.release import FIRST_RELEASE
from policypack.model.resource import UNKNOWN
from policypack.view.field import Field, Undecided, known

_NEVER_RUN = "{path} does not start with a line such as #!/bin/bash, so it is never run. Add that line."
_OWN_LABEL_DOMAINS = ("kubernetes.io", "k8s.io", "spotinst.io")


@check("joins_kubernetes", reads=TEXT)
def joins_kubernetes(field: Field, *, overrides: list[Field] | None = None) -> Problem | None:
    """The user data sets up a Kubernetes node. A cluster also passes if all its node groups set `overrides`."""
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


@check("registers_taints", reads=TEXT)
def registers_taints(keys: list[Field], *, user_data: Field) -> Iterator[Problem]:
    """The `user_data` registers a taint for each of these keys. User data that sets up no Kubernetes node passes."""
    script = _script(user_data) if keys and user_data.value else None
    if script and script.joins_kubernetes:
        lacking = [key for key in keys if key.raw and key.raw not in script.taints]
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
        for key in (
            known(lacking)
            if lacking and not (script.computes("label", "attribute") or script.runs_external_code)
            else ()
        ):
            yield Problem(key, "{path} is {value}, but {script.path} never sets it on the node.", script=user_data)


def _is_set_on_node(label: str, script: BootScript) -> bool:
    is_built_in = label.startswith("ecs.") or label.partition("/")[0].endswith(_OWN_LABEL_DOMAINS)
    return not label or is_built_in or script.mentions(label)


@check("closed_quotes", reads=TEXT, by_value=True)
def closed_quotes(field: Field) -> Problem | None:
    """A shell script closes every quote that it opens."""
    script = _script(field)
    if script.has_unclosed_quote is None:
        raise Undecided(field)
    if not script.has_unclosed_quote:
        return None
    since = "0.2.0" if is_newly_found(script.outer_text) else FIRST_RELEASE
    return Problem(field, "{path} opens a quote that it never closes, so the shell stops there. Close it.", since=since)


def _script(field: Field) -> BootScript:
    if is_cut_short(field.text):
        raise Undecided(field)
    return read_boot_script(field.text)


def _is_used(field: Field, overrides: list[Field] | None) -> bool:
    return overrides is None or any(True for _ in inheriting_groups(field, overrides))
