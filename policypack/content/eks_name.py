"""Finds the name of the EKS cluster that a node's user data joins."""

import re
import shlex
from functools import lru_cache

from policypack.content.decoding import decoded_layers

_NAME = re.compile(r"[0-9A-Za-z][\w-]{0,99}")
_COMMENT = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_BOOTSTRAP = re.compile(r"^[ \t-]{0,40}(?:(?:sudo|exec|bash|sh) +){0,2}/etc/eks/bootstrap\.sh[ \t](.*)", re.MULTILINE)
_SETTINGS = (
    re.compile(r"(?:^[ \t]{0,40}|kubernetes\.)\"?cluster-name\"? *= *(\S+)", re.MULTILINE),  # Bottlerocket
    re.compile(r"-EKSClusterName +([^\s<;]+)", re.IGNORECASE),  # Windows
)
_NODE_CONFIG_CLUSTER = re.compile(r"^( {1,40})cluster:[ \t]*\n((?:\1 .*\n?|[ \t]*\n){1,40})", re.MULTILINE)
_NODE_CONFIG_NAME = re.compile(r"^ +name: *(\S+)", re.MULTILINE)
_VARIABLE = re.compile(r"\$\{?(\w+)\}?")


@lru_cache(maxsize=64)
def eks_cluster_name(user_data: str) -> str | None:
    """None unless it names exactly one cluster, in plain words."""
    text = _COMMENT.sub("", "\n".join(decoded_layers(user_data)).replace("\r", "")).replace("\\\n", " ")
    words = [_first_operand(arguments) for arguments in _BOOTSTRAP.findall(text)]
    words += (word for setting in _SETTINGS for word in setting.findall(text))
    if "NodeConfig" in text:
        words += (word for _, block in _NODE_CONFIG_CLUSTER.findall(text) for word in _NODE_CONFIG_NAME.findall(block))
    names = {_value_of(word.strip("\"'"), text) for word in set(words[:20])}
    return name if len(names) == 1 and _NAME.fullmatch(name := names.pop()) else None


def _first_operand(arguments: str) -> str:
    """Each of bootstrap.sh's flags takes one word."""
    try:
        words = shlex.split(arguments, comments=True)
    except ValueError:
        return ""
    for index in range(0, len(words), 2):
        if not words[index].startswith("--"):
            return words[index]
        if "=" in words[index] or any("$(" in word or "`" in word for word in words[index + 1 : index + 2]):
            break  # The words no longer pair up.
    return ""


def _value_of(word: str, text: str) -> str:
    """A variable counts if the script sets it exactly once."""
    if not (variable := _VARIABLE.fullmatch(word)):
        return word
    values = re.findall(rf"(?<![\w$]){variable[1]} ?= ?(\S*)", text)
    return str(values[0]).strip("\"'") if len(values) == 1 else ""
