"""Recognises credentials in text."""

import re

_CREDENTIAL = re.compile(
    r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----|\b(?:AKIA|ASIA)[A-Z0-9]{16}\b|://[^\s/:@]{1,200}:[^\s/@]{1,200}@"
)


def holds_credential(text: str) -> bool:
    """Whether a message must not quote this text."""
    return _CREDENTIAL.search(text) is not None
