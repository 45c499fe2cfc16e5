"""Reads Bottlerocket's settings, which are TOML."""

import re
import sys
from collections.abc import Iterator
from typing import Any

from policypack.content.boot.faults import Fault, Place
from policypack.content.boot.parts import BYTE_ORDER_MARK, Part
from policypack.content.boot.placeholders import has_placeholder
from policypack.content.decoding import decode_base64
from policypack.support.text import join_words

_CLUSTER_SETTINGS = ("cluster-name", "api-server", "cluster-certificate")
_TYPE_WORDS = {str: "text in quotes", int: "a number without quotes", bool: "true or false", dict: "a table"}
# From sources/models in bottlerocket-os/bottlerocket. A * is any key.
_TYPES: dict[str, type] = {
    **{f"kubernetes.{name}": str for name in _CLUSTER_SETTINGS},
    **dict.fromkeys(("kubernetes", "kubernetes.node-labels", "kubernetes.node-taints", "ecs"), dict),
    **dict.fromkeys(("kubernetes.node-labels.*", "kubernetes.kube-reserved.*", "kubernetes.system-reserved.*"), str),
    **dict.fromkeys(("kubernetes.eviction-hard.*", "kernel.sysctl.*", "ecs.cluster", "ecs.instance-attributes.*"), str),
    **dict.fromkeys(
        ("host-containers.*.enabled", "host-containers.*.superpowered", "kubernetes.standalone-mode"), bool
    ),
    "kubernetes.max-pods": int,
}


class Bottlerocket:
    def __init__(self, part: Part) -> None:
        self.part = part
        self.document: dict[str, Any] = {}
        self.bad_line: int | None = None
        if sys.version_info >= (3, 11):
            import tomllib
        else:
            import tomli as tomllib
        try:
            self.document = tomllib.loads(part.text.lstrip(BYTE_ORDER_MARK))
        except (ValueError, RecursionError) as error:
            line = re.search(r"at line (\d+)", str(error))
            self.bad_line = int(line[1]) if line else part.text.rstrip().count("\n") + 1

    def get(self, path: str) -> Any:
        """A setting below `settings`, or None."""
        return next((value for _, value in self._found(path)), None)

    def table(self, path: str) -> dict[str, Any]:
        return found if isinstance(found := self.get(path), dict) else {}

    def place(self, *keys: str) -> Place:
        """The parser keeps no lines, so this is where the keys first follow each other outside comments."""
        position = 0
        for key in keys:
            pattern = re.compile(rf"""(?m)^[^#\n]{{0,200}}?(?<![\w-])({re.escape(key)})["']? *[=.\]]""")
            found = pattern.search(self.part.text, self.part.text.rfind("\n", 0, position) + 1)
            position = found.start(1) if found else position
        return self.part.place_at(position)

    def faults(self) -> Iterator[Fault]:
        if self.bad_line:
            cause = (
                "this is not valid TOML, so Bottlerocket stops booting. Quote text, and give each table and key once."
            )
            # TOML 1.1 lets an inline table span lines.
            yield Fault(
                "unreadable", self.part.place(self.bad_line), cause, not re.search(r"= *\{[^}\n]*\n", self.part.text)
            )
            return
        for path, wanted in _TYPES.items():
            if keys := next((keys for keys, value in self._found(path) if type(value) is not wanted), None):
                cause = f"Bottlerocket refuses this type for settings.{path}. Make it {_TYPE_WORDS[wanted]}"
                is_cut_at_dot = path.endswith("*") and any(type(value) is dict for _, value in self._found(path))
                cause += ", and quote a key that has a dot." if is_cut_at_dot else "."
                yield Fault("bottlerocket-setting", self.place(*keys), cause)
        yield from self._cluster_faults()

    def _cluster_faults(self) -> Iterator[Fault]:
        kubernetes = self.table("kubernetes")
        for name in _CLUSTER_SETTINGS:
            if not isinstance(value := kubernetes.get(name), str):
                continue
            if has_placeholder(value) or value.startswith("$"):
                cause = f"nothing fills in the placeholder in settings.kubernetes.{name}. Put the value there."
                yield Fault("placeholder", self.place(name), cause)
            elif name == "cluster-certificate" and decode_base64(value) is None:
                cause = "settings.kubernetes.cluster-certificate is not base64. Give it as EKS returns it."
                yield Fault("bottlerocket-setting", self.place(name), cause, is_proved=False)
        missing = [name for name in _CLUSTER_SETTINGS if not kubernetes.get(name)]
        is_set_elsewhere = self.get("bootstrap-containers") or self.get("bootstrap-commands")
        if missing and not (is_set_elsewhere or kubernetes.get("standalone-mode") or self.get("ecs")):
            cause = f"settings.kubernetes lacks {join_words(missing)}, which Ocean does not add. The node cannot join."
            yield Fault("bottlerocket-cluster", self.place("kubernetes"), f"{cause} Add what is missing.")

    def _found(self, path: str) -> list[tuple[tuple[str, ...], Any]]:
        found: list[tuple[tuple[str, ...], Any]] = [((), self.document.get("settings"))]
        for wanted in path.split("."):
            tables = [(keys, table) for keys, table in found if isinstance(table, dict)]
            found = [((*keys, key), table[key]) for keys, table in tables for key in table if wanted in (key, "*")]
        return found
