"""Splits a MIME message into its parts with Python's `email`, as cloud-init does. nodeadm's reader is stricter."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from policypack.content.boot.faults import Fault, Place
from policypack.content.boot.parts import Format, Part, is_node_config, part_of, unwrap

if TYPE_CHECKING:
    from email.message import Message

_NODE_CONFIG_TYPE = "application/node.eks.aws"
_MOST_MESSAGES = 20
_TOLD_BY_START = ("text/plain", "text/x-not-multipart", "text/jinja2", "text/jinja")
_FORMATS: dict[str, Format] = {
    _NODE_CONFIG_TYPE: "node-config",
    "text/cloud-config": "cloud-config",
    "text/cloud-boothook": "shell",
    **{f"text/x-shellscript{when}": "shell" for when in ("", "-per-boot", "-per-instance", "-per-once")},
}


def split_message(text: str) -> tuple[list[Part], list[Fault]]:
    import email

    unread = [Part("other", text)]
    if text != text.lstrip().lstrip("\ufeff"):
        cause = "something stands before the MIME headers, so no part is read. Start them in the first line and column."
        return unread, [Fault("unreadable", Place(1), cause)]
    if text.lower().count("multipart/") > _MOST_MESSAGES:
        return unread, []
    message = email.message_from_string(text)
    leaves = [each for each in message.walk() if not each.is_multipart()]
    if any(each.get_content_maintype() == "multipart" for each in leaves[:1]):
        cause = (
            "the MIME message has no part, as no line is -- and the boundary that its header declares. Make them match."
        )
        return unread, [Fault("unreadable", _place_of("(?i)boundary", text), cause)]
    if "content-type" not in message and re.search(r"(?i)content-type: *multipart", text):
        cause = "Content-Type is not among the MIME headers, so no part is read. Start each header in the first column."
        return unread, [Fault("unreadable", _place_of("(?i)content-type", text), cause)]
    has_node_config = any(each.get_content_type() == _NODE_CONFIG_TYPE for each in leaves)
    parts: list[Part] = []
    faults: list[Fault] = []
    position, line = 0, 1
    for number, leaf in enumerate(leaves, 1):
        body = str(leaf.get_payload())
        # Without a blank line before it, a NodeConfig's own lines are taken for headers.
        start = "apiVersion:" if "apiversion" in leaf else body
        if (found := text.find(f"\n{start}", position) + 1) and start:
            line += text.count("\n", position, found)
            position = found
        parts.append(_part(leaf, body, Place(line), number))
        faults += _part_faults(leaf, parts[-1], Place(line), has_node_config)
    faults += _message_faults(message, parts, text, has_node_config)
    return parts, faults


def _part(leaf: "Message", body: str, start: Place, number: int) -> Part:
    is_encoded = str(leaf.get("content-transfer-encoding")).lower() in ("base64", "quoted-printable")
    data = leaf.get_payload(decode=True) if is_encoded and body.isascii() else body
    content_type = leaf.get_content_type()
    is_unwrapped = isinstance(data, bytes) or content_type == _NODE_CONFIG_TYPE
    text = unwrap(data).text if is_unwrapped and isinstance(data, bytes | str) else body
    part = part_of(text, start if text == body else Place(1, number))
    if content_type in _TOLD_BY_START or "zip" in content_type:
        return part if part.format in ("shell", "cloud-config") else part._replace(format="other")
    if content_type == "text/x-shellscript" and part.format == "cloud-config":
        return part
    return part._replace(format=_FORMATS.get(content_type, "other"))


def _part_faults(leaf: "Message", part: Part, place: Place, has_node_config: bool) -> Iterator[Fault]:
    content_type = leaf.get_content_type()
    lacks_blank_line = any(type(defect).__name__ == "MissingHeaderBodySeparatorDefect" for defect in leaf.defects)
    if has_node_config and (lacks_blank_line or "apiversion" in leaf):
        cause = "no blank line ends this part's headers, so nodeadm refuses the whole message. Add one."
        yield Fault("unreadable", place, cause, "apiversion" in leaf or ":" not in part.text.partition("\n")[0])
    elif content_type != _NODE_CONFIG_TYPE and is_node_config(part.text):
        cause = f"nodeadm skips this NodeConfig, as its part has another type. Set Content-Type to {_NODE_CONFIG_TYPE}."
        yield Fault("node-config", place, cause, not has_node_config)
    elif part.format == "other" and part.text.lstrip().startswith(("#!", "#cloud-config\n")):
        cause = "cloud-init skips this part, as it does not know its type. Use text/x-shellscript or text/cloud-config."
        yield Fault("never-runs", place, cause)


def _message_faults(message: "Message", parts: list[Part], text: str, has_node_config: bool) -> Iterator[Fault]:
    if "mime-version:" not in text[:4096].lower() and any(part.format in ("shell", "cloud-config") for part in parts):
        cause = "cloud-init runs no part of a message without a MIME-Version header. Add MIME-Version: 1.0."
        yield Fault("never-runs", Place(1), cause)
    last_line = text.rstrip().rpartition("\n")[2]
    is_open = any(type(defect).__name__ == "CloseBoundaryNotFoundDefect" for defect in message.defects)
    if has_node_config and is_open and last_line != f"--{message.get_boundary()}":
        cause = "the MIME message is never closed, which nodeadm refuses. End it with the boundary between -- and --."
        yield Fault("unreadable", Place(text.rstrip().count("\n") + 1), cause, is_proved=False)


def _place_of(pattern: str, text: str) -> Place:
    found = re.search(pattern, text)
    return Place(text.count("\n", 0, found.start() if found else 0) + 1)
