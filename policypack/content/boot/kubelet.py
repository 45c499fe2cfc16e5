"""The flags, labels and taints that boot data gives the kubelet, whichever format it has."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from policypack.content.boot.bootstrap import KUBELET_ARGUMENTS, Bootstrap
from policypack.content.boot.bottlerocket import Bottlerocket
from policypack.content.boot.documents import at, items, text_of
from policypack.content.boot.faults import Fault, Place
from policypack.content.boot.node_config import NodeConfig
from policypack.content.boot.parts import Part
from policypack.content.boot.placeholders import has_placeholder
from policypack.content.shell.expansion import SOME_TEXT, is_literal

REMOVED_FLAGS = {
    "--allow-privileged": 17,
    "--network-plugin": 24,
    "--container-runtime": 27,
    "--pod-infra-container-image": 35,
}
"""The first minor version of Kubernetes whose kubelet is known to refuse each."""

_EFFECTS = ("NoSchedule", "PreferNoSchedule", "NoExecute")
# From pkg/apis/well_known_labels.go in kubernetes/kubelet, with the forms that earlier versions allowed.
_RESERVED_LABEL = r"(?:[^/]*\.)?(?:kubernetes|k8s)\.io/"
_ALLOWED_LABEL = (
    r"(?:[^/]*\.)?(?:node|kubelet)\.kubernetes\.io/.*|kubernetes\.io/hostname"
    r"|(?:beta\.)?kubernetes\.io/(?:os|arch|instance-type)"
    r"|(?:topology|failure-domain|failure-domain\.beta)\.kubernetes\.io/(?:zone|region)"
)
_LABEL_VALUE = r"(?:[A-Za-z0-9](?:[\w.-]{0,61}[A-Za-z0-9])?)?"
_WINDOWS_ARGUMENTS = r"""(?im)^[^#\n]{0,400}?-KubeletExtraArgs[ :]+(?:"([^"\n]*)"|'([^'\n]*)')"""


class Given(NamedTuple):
    """A flag, a label or a taint."""

    key: str
    value: str
    place: Place
    is_proved: bool
    effect: str = ""


class Kubelet:
    def __init__(self) -> None:
        self.flags: list[Given] = []
        self.labels: list[Given] = []
        self.taints: list[Given] = []
        self.is_whole = True
        """False if an expansion may hold more."""
        self._faults: list[Fault] = []

    def add_bootstrap(self, call: Bootstrap) -> None:
        self.is_whole &= call.is_whole
        self._add_flags(call.option(KUBELET_ARGUMENTS, "KUBELET_EXTRA_ARGS"), call.place, call.is_proved)

    def add_node_config(self, config: NodeConfig, *, is_proved: bool) -> None:
        self.is_whole &= config.root is not None
        flags = items(at(config.root, "spec.kubelet.flags"))
        if flags:
            places = {word: config.place(flag) for flag in flags[::-1] for word in re.split(r"[\s=,]", text_of(flag))}
            first = config.place(flags[0])
            self._add_flags(" ".join(map(text_of, flags)), lambda word: places.get(word, first), is_proved)
        for taint in items(at(config.root, "spec.kubelet.config.registerWithTaints")):
            key, value, effect = (text_of(at(taint, name)) for name in ("key", "value", "effect"))
            self.taints.append(Given(key, value, config.place(taint), is_proved and bool(effect), effect))

    def add_bottlerocket(self, settings: Bottlerocket) -> None:
        self.is_whole &= not (settings.bad_line or "bootstrap-co" in settings.part.text)
        for key, value in settings.table("kubernetes.node-labels").items():
            if isinstance(value, str):
                self.labels.append(Given(key, value, settings.place("node-labels", key), True))
        for key, given in settings.table("kubernetes.node-taints").items():
            place = settings.place("node-taints", key)
            for taint in given if isinstance(given, list) else [given]:
                if isinstance(taint, str) and ":" in taint:
                    value, _, effect = taint.rpartition(":")
                    self.taints.append(Given(key, value, place, True, effect))
                else:
                    cause = 'Bottlerocket refuses this taint. Write "value:Effect", or ":Effect" if it has no value.'
                    self._faults.append(Fault("taint", place, cause))

    def add_windows(self, part: Part) -> None:
        """PowerShell is not parsed, so nothing here is proved."""
        self.is_whole = False
        if found := re.search(_WINDOWS_ARGUMENTS, part.text):
            place = part.place_at(found.end())
            self._add_flags(re.sub(r"\$\S+", SOME_TEXT, found[1] or found[2] or ""), lambda _: place, False)

    def removed_flags(self) -> list[tuple[Given, int]]:
        return [(flag, REMOVED_FLAGS[flag.key]) for flag in self.flags if flag.key in REMOVED_FLAGS]

    def faults(self) -> Iterator[Fault]:
        yield from self._faults
        for key, value, place, is_proved, _ in self.labels:
            if has_placeholder(key) or (has_placeholder(value) and value not in ("None", "null", "undefined")):
                yield Fault(
                    "placeholder", place, "nothing fills in the placeholder in this label. Put the value there."
                )
            elif is_literal(key) and re.match(_RESERVED_LABEL, key) and not re.fullmatch(_ALLOWED_LABEL, key):
                cause = "the kubelet refuses to start with this label under kubernetes.io or k8s.io."
                yield Fault("label", place, f"{cause} Use node.kubernetes.io or a prefix of your own.", is_proved)
            elif is_literal(value) and "$" not in value and not re.fullmatch(_LABEL_VALUE, value):
                cause = "Kubernetes refuses this label's value. Use up to 63 letters and digits, with - _ or . between."
                yield Fault("label", place, cause, is_proved=False)
        for _, _, place, is_proved, effect in self.taints:
            if effect not in _EFFECTS and is_literal(effect):
                cause = "the kubelet refuses this taint. Give it the effect NoSchedule, PreferNoSchedule or NoExecute."
                yield Fault("taint", place, cause, is_proved and "$" not in effect and not has_placeholder(effect))

    def _add_flags(self, text: str, place_of: Callable[[str], Place], is_proved: bool) -> None:
        """systemd splits them at white space, and takes off quotes."""
        words = re.sub("[\"']", "", text).split()
        for word, following in zip(words, [*words[1:], "-"], strict=False):
            name, has_value, value = word.partition("=")
            self.is_whole &= is_literal(name)
            if not name.startswith("--"):
                continue
            value = value if has_value or following.startswith("-") else following
            self.flags.append(Given(name, value, place_of(name), is_proved))
            for entry in filter(None, value.split(",")) if name in ("--node-labels", "--register-with-taints") else ():
                self.is_whole &= is_literal(entry.partition("=")[0])
                self._add_entry(name, entry, self.flags[-1])

    def _add_entry(self, flag: str, entry: str, given: Given) -> None:
        if flag == "--node-labels":
            key, _, value = entry.partition("=")
            self.labels.append(given._replace(key=key, value=value))
        elif ":" in entry or (is_literal(entry) and not has_placeholder(entry) and "$" not in entry):
            pair, _, effect = entry.rpartition(":") if ":" in entry else (entry, "", "")
            key, _, value = pair.partition("=")
            self.taints.append(given._replace(key=key, value=value, effect=effect))
