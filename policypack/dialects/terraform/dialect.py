"""Reads values, and words messages, as Terraform does."""

from functools import cache
from typing import Any

from policypack.dialects.terraform.addresses import identity_of
from policypack.model.dialect import Dialect
from policypack.model.identity import ResourceId, StackName
from policypack.model.input_path import InputPath, format_path
from policypack.model.resource import UNKNOWN
from policypack.provider.schema import EACH, find_type, path_parts, terraform_path
from policypack.provider.snapshot import snapshot
from policypack.provider.terraform_names import snake_case, terraform_input_name, terraform_type

_TERMS = {
    "tool": "Terraform",
    "secret": "a sensitive value",
    "secret_function": "sensitive()",
    "secret_config": "a variable that is marked sensitive",
    "set_secret_config": "a variable that is marked sensitive, for",
    "ignore_changes": "lifecycle.ignore_changes",
    "alias": "a moved block",
    "delete_first": "remove create_before_destroy",
    "output": "attribute",
    "late_text": "templatefile",
    "release_without_spark": "the spotinst provider 1.238.0",
}
_OPTIONS: dict[InputPath, str] = {("ignoreChanges",): _TERMS["ignore_changes"]}
# A plan keeps its marks beside the values. The reader wraps a marked value in a mapping with this key.
_WRAPPER_KEY = "\0is_secret"


class TerraformDialect(Dialect):
    def __init__(self, token: str | None) -> None:
        self.unknown_texts, self.masked_text, self.wrapper_key, self.terms = frozenset(), None, _WRAPPER_KEY, _TERMS
        self._token = token

    def unwrap(self, wrapper: dict[str, Any]) -> tuple[Any, bool]:
        return wrapper.get("value"), bool(wrapper[_WRAPPER_KEY])

    def is_bookkeeping(self, key: str, *, in_map: bool) -> bool:
        return False

    def is_generated_name(self, value: str, identity: ResourceId) -> bool:
        return False

    def write_unknown(self) -> Any:
        return {_WRAPPER_KEY: False, "value": UNKNOWN}

    def write_secret(self, value: Any) -> Any:
        return {_WRAPPER_KEY: True, "value": value}

    def identify(self, stack: StackName, token: str, name: str) -> ResourceId:
        return identity_of(stack, token, f"{self.type_name(token)}.{name}")

    def type_name(self, token: str) -> str:
        return terraform_type(token).type

    def path_text(self, token: str, path: InputPath) -> str:
        return _OPTIONS.get(path) or format_path(terraform_path(token, path))

    def input_name(self, name: str) -> str:
        return _input_name(self._token, name)


@cache
def terraform_dialect(token: str | None = None) -> TerraformDialect:
    """For the messages about one type, since `tags` is `tag` on some types and `tags` on others."""
    return TerraformDialect(token)


TERRAFORM = terraform_dialect()


@cache
def _input_name(own_token: str | None, name: str) -> str:
    """`name` is the end of a path. It may be one of a related type, such as the cluster's."""
    wanted = [part for part in path_parts(name) if part != EACH]
    for token in (own_token, *snapshot().types) if own_token else snapshot().types:
        resource_type = find_type(token)
        for path in sorted(resource_type.schemas if resource_type else (), key=len):
            keys = path.split(".")
            if [key.removesuffix(EACH) for key in keys[-len(wanted) :]] == wanted:
                ends = range(len(keys) - len(wanted) + 1, len(keys) + 1)
                return ".".join(terraform_input_name(token, ".".join(keys[:end]).removesuffix(EACH)) for end in ends)
    return snake_case(name)
