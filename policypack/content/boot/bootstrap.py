"""Reads a call of /etc/eks/bootstrap.sh, which sets up an EKS node on Amazon Linux 2, as that script does."""

import re
from collections.abc import Iterator

from policypack.content.boot.faults import Fault, Place
from policypack.content.boot.placeholders import has_placeholder
from policypack.content.boot.scripts import Script
from policypack.content.shell.expansion import NEVER_SET, SOME_TEXT, SOME_WORDS, is_literal
from policypack.content.shell.steps import Step

PATH = "/etc/eks/bootstrap.sh"
KUBELET_ARGUMENTS = "--kubelet-extra-args"
# From templates/al2/runtime/bootstrap.sh in awslabs/amazon-eks-ami. Each takes exactly one word.
FLAGS = (
    *(KUBELET_ARGUMENTS, "--use-max-pods", "--b64-cluster-ca", "--apiserver-endpoint", "--enable-docker-bridge"),
    *("--aws-api-retry-attempts", "--docker-config-json", "--containerd-config-file", "--pause-container-account"),
    *("--pause-container-version", "--dns-cluster-ip", "--container-runtime", "--ip-family", "--service-ipv4-cidr"),
    *("--service-ipv6-cidr", "--enable-local-outpost", "--cluster-id", "--mount-bpf-fs", "--local-disks"),
)


class Bootstrap:
    def __init__(self, script: Script, step: Step, following: Step | None, *, is_proved: bool) -> None:
        self.script, self.step, self.is_proved = script, step, is_proved
        self._stray = following if following and following.words[0].startswith("--") else None
        self.flags: dict[str, str] = {}
        self.operands: list[str] = []
        self.is_whole = True
        """False if an expansion may hold more flags."""
        self._repeats_arguments = self._lacks_value = False
        words = iter(step.command[1:])
        for word in words:
            if word in FLAGS:
                self._repeats_arguments |= word == KUBELET_ARGUMENTS and word in self.flags
                self.flags[word] = value = next(words, "--")
                self._lacks_value |= value in (*FLAGS, "--") and word != KUBELET_ARGUMENTS
                self.is_whole &= SOME_WORDS not in value or word != KUBELET_ARGUMENTS
            else:
                self.is_whole &= is_literal(word) or not self.operands
                self.operands.append(word)

    @property
    def cluster_name(self) -> str | None:
        name = self.operands[0] if self.operands else ""
        may_shift = name and any(SOME_WORDS in word for word in self.step.words[: self.step.words.index(name)])
        return name if re.fullmatch(r"[0-9A-Za-z][\w-]*", name) and not may_shift else None

    def option(self, flag: str, variable: str) -> str:
        return self.flags.get(flag, self.step.environment.get(variable, ""))

    def place(self, word: str = "") -> Place:
        return self.script.place(self.step, word)

    def faults(self) -> Iterator[Fault]:
        name = self.operands[0] if self.operands else ""
        values = [name, *(value for flag, value in self.flags.items() if flag != "--docker-config-json")]
        if any(map(has_placeholder, values)):
            what = "a variable that nothing sets" if any(NEVER_SET in each for each in values) else "a placeholder"
            yield Fault("placeholder", self.place(), f"bootstrap.sh is given {what}. Put the value there.")
            return
        may_shift = any(SOME_WORDS in word or word == SOME_TEXT for word in self.step.command[1:])
        is_proved = self.is_proved and "--cluster-id" not in self.flags
        if name.startswith("-") and name not in ("-h", "--help"):
            advice = "Write a space in place of its =." if name.partition("=")[0] in FLAGS else "Put the name first."
            cause = f"bootstrap.sh takes a flag that it does not know for the cluster's name. {advice}"
            yield Fault("bootstrap-name", self.place(name), cause, is_proved and not may_shift)
        elif not name and not any(SOME_WORDS in value for value in self.flags.values()):
            cause = (
                "bootstrap.sh is given no cluster name, so it stops. Put the name first, and one word after each flag."
            )
            yield Fault("bootstrap-name", self.place(), cause, is_proved)
        else:
            yield from self._lost_arguments()

    def _lost_arguments(self) -> Iterator[Fault]:
        spare = next((word for word in self.operands[1:] if word.startswith("-")), None)
        if spare and spare.partition("=")[0] in FLAGS:
            cause = "bootstrap.sh drops a flag that is written with =. Write a space in its place."
            yield Fault("lost-arguments", self.place(spare), cause)
        elif spare:
            cause = f"bootstrap.sh drops an unknown flag. Put the kubelet's flags in quotes after {KUBELET_ARGUMENTS}."
            yield Fault("lost-arguments", self.place(spare), cause)
        elif self._stray:
            cause = (
                "these flags never reach bootstrap.sh. End the line before them with a backslash, and nothing after it."
            )
            yield Fault("lost-arguments", self.script.place(self._stray), cause)
        elif self._repeats_arguments:
            cause = f"bootstrap.sh keeps only the last {KUBELET_ARGUMENTS}. Join them in one pair of quotes."
            yield Fault("lost-arguments", self.place(KUBELET_ARGUMENTS), cause)
        elif self._lacks_value:
            cause = "a flag of bootstrap.sh has no value, and takes the next flag for one. Give each flag one word."
            yield Fault("lost-arguments", self.place(), cause)
        elif self.is_whole and not self.option(KUBELET_ARGUMENTS, "KUBELET_EXTRA_ARGS"):
            unused = re.search(r"(?m)^KUBELET_EXTRA_ARGS=[\"']?-", self.script.text)
            if (
                unused
                and self.script.text.count("KUBELET_EXTRA_ARGS") == 1
                and unused.start() < self.script.text.find(PATH)
            ):
                cause = "bootstrap.sh never sees KUBELET_EXTRA_ARGS, as it is not exported. Export it."
                yield Fault("lost-arguments", self.script.part.place_at(unused.start()), cause)


def bootstrap_calls(scripts: list[Script]) -> list[Bootstrap]:
    found, is_edited = [], False
    for script in scripts:
        steps = script.steps_if_it_has("bootstrap.sh")
        for step, following in zip(steps, [*steps[1:], None], strict=False):
            if step.command[0] == PATH:
                found.append((script, step, following))
            elif step.program not in ("chmod", "echo", "logger", "ls") or step.file:
                is_edited |= any(PATH in word for word in (*step.words, step.file or ""))
    is_plain = len(found) == 1 and not is_edited and not any(script.hands_over for script in scripts)
    return [Bootstrap(*call, is_proved=is_plain and call[1].is_certain) for call in found]
