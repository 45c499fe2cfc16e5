"""Reads values, and words messages, as Pulumi does."""

from typing import Any

import msgspec

from policypack.dialects.pulumi import wire
from policypack.dialects.pulumi.registration import make_urn
from policypack.model.dialect import Dialect
from policypack.model.identity import ResourceId, StackName
from policypack.model.input_path import InputPath, format_path
from policypack.model.resource import UNKNOWN
from policypack.provider.decode import AUTO_NAME_SUFFIX

_TERMS = {
    "tool": "Pulumi",
    "secret": "a Pulumi secret",
    "secret_function": "pulumi.Output.secret()",
    "secret_config": "config.require_secret()",
    "set_secret_config": "pulumi config set --secret",
    "ignore_changes": "ignoreChanges option",
    "alias": "an alias",
    "delete_first": "set deleteBeforeReplace",
    "output": "output",
    "late_text": "apply, Output.format or pulumi.interpolate",
    "release_without_spark": "pulumi-spotinst 3.135.0",
}


class PulumiDialect(Dialect):
    def __init__(self, masked_text: str | None = None) -> None:
        self.masked_text, self.wrapper_key, self.terms = masked_text, wire.SIGNATURE_KEY, _TERMS
        self.unknown_texts = wire.UNKNOWN_SENTINELS.union([masked_text] if masked_text else [])

    def unwrap(self, wrapper: dict[str, Any]) -> tuple[Any, bool]:
        if not wire.is_secret(wrapper):
            return UNKNOWN, False  # An asset or a resource reference: its value is elsewhere.
        try:
            return wrapper["value"] if "value" in wrapper else msgspec.json.decode(wrapper["plaintext"]), True
        except (KeyError, TypeError, msgspec.DecodeError):  # It is encrypted.
            return UNKNOWN, True

    def is_bookkeeping(self, key: str, *, in_map: bool) -> bool:
        return key == "__defaults" or (key.startswith("__") and not in_map)

    def is_generated_name(self, value: str, identity: ResourceId) -> bool:
        return value.startswith(identity.name) and AUTO_NAME_SUFFIX.match(value, len(identity.name)) is not None

    def write_unknown(self) -> Any:
        return wire.UNKNOWN_TEXT

    def write_secret(self, value: Any) -> Any:
        return wire.secret(value)

    def identify(self, stack: StackName, token: str, name: str) -> ResourceId:
        return ResourceId(make_urn(stack.stack or "", stack.project or "", "", token, name), token, name, stack)

    def type_name(self, token: str) -> str:
        return token

    def path_text(self, token: str, path: InputPath) -> str:
        return format_path(path)

    def input_name(self, name: str) -> str:
        return name


PULUMI = PulumiDialect()
PULUMI_PREVIEW = PulumiDialect(masked_text=wire.MASKED_SECRET)
"""`pulumi preview --json` writes every secret as the text "[secret]", and so may `pulumi policy analyze`."""
