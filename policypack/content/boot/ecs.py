"""Works out the settings that boot data leaves for the ECS agent."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from policypack.content.boot.faults import Fault, Place
from policypack.content.boot.placeholders import has_placeholder
from policypack.content.boot.scripts import Script
from policypack.content.shell.expansion import is_literal
from policypack.content.shell.steps import Step

CONFIG_FILE = "/etc/ecs/ecs.config"
_READS_ONLY = ("cat", "grep", "chmod", "chown", "touch", "ls", "echo", "printf", "tee")
_STARTS = ("start", "restart", "reload-or-restart")


class Setting(NamedTuple):
    value: str
    place: Place
    is_proved: bool


class EcsConfig:
    """The file /etc/ecs/ecs.config once the scripts have run. The last line that sets a name counts."""

    def __init__(self, scripts: list[Script]) -> None:
        self.settings: dict[str, Setting] = {}
        self.cluster_erased_at: Place | None = None
        self.is_whole = True
        """False if something that cannot be followed may write to it."""
        for script in scripts:
            for step in script.steps_if_it_has("/etc/ecs"):
                self._apply(script, step)
        self.is_whole &= not (self.settings or self.cluster_erased_at) or not any(each.hands_over for each in scripts)

    def _apply(self, script: Script, step: Step) -> None:
        if step.program not in _READS_ONLY and any("ecs.config" in word for word in step.words):
            self.is_whole = False
        for file, text, appends in step.written():
            if file != CONFIG_FILE:
                self.is_whole &= is_literal(file) and "ecs.config" not in file
                continue
            self.is_whole &= step.is_certain
            if not appends:
                self.cluster_erased_at = (
                    script.place(step) if "ECS_CLUSTER" in self.settings else self.cluster_erased_at
                )
                self.settings = {}
            for line in text.split("\n"):
                name, has_value, value = line.strip().partition("=")
                self.is_whole &= is_literal(name)
                if has_value and name in ("ECS_CLUSTER", "ECS_INSTANCE_ATTRIBUTES"):
                    self.settings[name] = Setting(value, script.place(step, name), step.is_certain)
                elif has_value:
                    self.settings[name] = Setting(value, script.place(step), step.is_certain)

    @property
    def attributes(self) -> dict[str, str] | None:
        """None unless they are given as the agent needs them: one JSON object of texts."""
        try:
            found = json.loads(self.settings["ECS_INSTANCE_ATTRIBUTES"].value)
        except (KeyError, ValueError, RecursionError):
            return None
        is_object = isinstance(found, dict) and all(isinstance(each, str | None) for each in found.values())
        return found if is_object else None

    def faults(self) -> Iterator[Fault]:
        cluster, attributes = map(self.settings.get, ("ECS_CLUSTER", "ECS_INSTANCE_ATTRIBUTES"))
        if cluster and self.is_whole and (has_placeholder(cluster.value) or "$" in cluster.value):
            cause = "ECS_CLUSTER is given a placeholder, or a variable that is not filled in. Put the name there."
            yield Fault("placeholder", cluster.place, cause)
        if attributes and attributes.value and self.attributes is None and _is_surely_not_json(attributes.value):
            cause = (
                "ECS_INSTANCE_ATTRIBUTES is not a JSON object of texts once the shell has read it, so the agent exits."
            )
            # Some versions of ecs-init may take off quotes around the whole value.
            is_proved = attributes.is_proved and self.is_whole and attributes.value[0] not in "'\""
            yield Fault("ecs-attributes", attributes.place, f"{cause} Put the JSON in single quotes.", is_proved)


def deadlock_faults(script: Script) -> Iterator[Fault]:
    """Amazon Linux orders ecs.service after cloud-final.service, which is what runs the script."""
    if not re.search(r"\becs(?:\.service)?(?![\w./-])", script.text):
        return
    for step in script.trace.steps if "systemctl" in script.text or "service" in script.text else ():
        if _waits_for_agent(step):
            # The script may bring its own unit, or install the agent on another system.
            has_own_unit = re.search(r"systemd/|cloud-final|daemon-reload|apt|dpkg|\.deb\b|sed ", script.text)
            is_proved = step.is_certain and step.program == "systemctl" and not has_own_unit and not script.hands_over
            if "cloud-final" not in script.text:
                cause = (
                    "this waits for the ECS agent, which waits for the user data to end. Use systemctl with --no-block."
                )
                yield Fault("ecs-deadlock", script.place(step), cause, is_proved)


def _waits_for_agent(step: Step) -> bool:
    words = step.command
    if step.program not in ("systemctl", "service") or step.is_background or not {"ecs", "ecs.service"} & {*words}:
        return False
    starts = any(word in _STARTS for word in words) or ("enable" in words and "--now" in words)
    return starts and all(is_literal(word) and not word.startswith(("--no-block", "--job-mode")) for word in words)


def _is_surely_not_json(value: str) -> bool:
    """An expansion may hold any JSON, but cannot mend a key that has lost its quotes."""
    return is_literal(value) or re.match(r"\{ *\w", value) is not None
