"""Programs that run another program, such as sudo and docker exec, and where that program's name stands."""

import re
from typing import NamedTuple

from policypack.content.shell.parser import Word


class _Wrapper(NamedTuple):
    valued: str = ""
    """The options that take the next word as their value."""
    operands: int = 0
    """How many operands stand before the command, such as a host or a container."""


_WRAPPERS = {
    "sudo": _Wrapper("-u -g -h -p -C -D -R -T -U --user --group"),
    "doas": _Wrapper("-u -C"),
    "env": _Wrapper("-u -C --unset --chdir"),
    "nice": _Wrapper("-n"),
    "ionice": _Wrapper("-c -n"),
    "xargs": _Wrapper("-I -n -P -L -d -a"),
    "watch": _Wrapper("-n"),
    "runuser": _Wrapper("-u -g -G"),
    "nsenter": _Wrapper("-t --target"),
    "systemd-run": _Wrapper("-p -u -E --unit --property"),
    "sshpass": _Wrapper("-p -f -d -P"),
    "timeout": _Wrapper("-s -k --signal", 1),
    "flock": _Wrapper("-w -E", 1),
    "ssh": _Wrapper("-b -c -D -E -F -i -J -l -L -o -p -R -S -W", 1),
    "cloud-init-per": _Wrapper(operands=2),
    **dict.fromkeys(("chroot", "gosu", "su-exec"), _Wrapper(operands=1)),
    **dict.fromkeys(("exec", "command", "nohup", "setsid", "time", "stdbuf", "eval", "busybox", "call"), _Wrapper()),
}
_CONTAINER_TOOLS = ("docker", "podman", "nerdctl", "docker-compose", "kubectl", "oc")
# These tools have too many options with a value to list, so those without one are listed.
_CONTAINER_SWITCH = (
    r"-[ditPTq]{1,4}|--(?:rm|init|privileged|detach|interactive|tty|stdin|read-only|no-deps|quiet|no-healthcheck)|.*=.*"
)


def program_name(word: Word) -> str:
    return word.text.replace("\\", "/").rpartition("/")[2].lower().removesuffix(".exe").removesuffix(".sh")


def unwrap(words: list[Word]) -> tuple[list[Word], list[Word]]:
    """The words that the first program reads itself, and those of the command that it runs, if any."""
    name = program_name(words[0])
    if name in _CONTAINER_TOOLS:
        return _unwrap_container(words)
    if name not in _WRAPPERS:
        return words, []
    valued, operands = _WRAPPERS[name].valued.split(), _WRAPPERS[name].operands
    index = 1
    while index < len(words):
        text = words[index].text
        if not text.startswith("-") and not re.match(r"\w+=", text):
            if not operands:
                break
            operands -= 1
        index += 2 if text in valued else 1
    return words[:index], words[index:]


def _unwrap_container(words: list[Word]) -> tuple[list[Word], list[Word]]:
    texts = [word.text for word in words]
    index = next((place + 1 for place, text in enumerate(texts[:8]) if text in ("run", "exec")), None)
    if index is None:
        return words, []
    if "--" in texts and program_name(words[0]) in ("kubectl", "oc"):
        return words[: texts.index("--")], words[texts.index("--") + 1 :]
    while index < len(words) and texts[index].startswith("-"):
        index += 1 if re.fullmatch(_CONTAINER_SWITCH, texts[index]) else 2
    own, inner = words[: index + 1], words[index + 1 :]
    if inner and inner[0].text.startswith("-"):
        # Options go to the image's entrypoint, which is most often the program that the image is named for.
        return own, [Word(program_name(words[index]).partition(":")[0]), *inner]
    return own, inner
