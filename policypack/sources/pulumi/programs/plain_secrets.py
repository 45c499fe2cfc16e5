"""Says whether a program is given a secret in plain text. A wrong yes only shortens an error, so doubt means yes."""

import os
import re
from typing import Any

from policypack.content.credentials import holds_credential
from policypack.dialects.pulumi.wire import is_secret

_SECRET_NAME = re.compile(r"pass|pwd?(?![a-z])|secret|token|key|cred|auth|private|salt|seed|dsn|conn|hook|licen[cs]e")
_CONFIG_VARIABLE = re.compile(r"PULUMI_CONFIG_(?!PASSPHRASE|SECRET_KEYS)")
# Mixed case and digits in one word, or a long run of hexadecimal digits.
_GENERATED = re.compile(r"(?<!\S)(?=\S*[a-z])(?=\S*[A-Z])(?=\S*[0-9])\S{8}|[0-9a-f]{20}")


def holds_plain_secret(value: Any, name: str = "") -> bool:
    if is_secret(value) or value is None or isinstance(value, bool):
        return False  # We have no key to an encrypted value, so the program does not get it.
    if isinstance(value, dict):
        return any(holds_plain_secret(item, f"{name} {key}") for key, item in value.items())
    if isinstance(value, list):
        return any(holds_plain_secret(item, name) for item in value)
    text = str(value)
    return bool(_SECRET_NAME.search(name.lower()) or _GENERATED.search(text[:10_000]) or holds_credential(text))


def config_holds_plain_secret(config: dict[str, Any]) -> bool:
    """The SDK also reads config from variables such as PULUMI_CONFIG_SHOP_PASSWORD."""
    variables = {name: value for name, value in os.environ.items() if _CONFIG_VARIABLE.match(name)}
    return any(holds_plain_secret(value, key.rpartition(":")[2]) for key, value in (config | variables).items())
