"""What the readers of programs share."""

from typing import Any

from policypack.dialects.pulumi.dialect import PULUMI
from policypack.dialects.pulumi.registration import make_urn, with_secret_lists
from policypack.dialects.pulumi.urns import identity_of
from policypack.dialects.pulumi.wire import is_secret
from policypack.model.identity import StackName
from policypack.model.resource import Resource
from policypack.model.source import Source
from policypack.model.span import Span
from policypack.provider.decode import decode_resource
from policypack.provider.snapshot import PROVIDER_TYPE
from policypack.sources.places import shown_path
from policypack.sources.pulumi.project import Project, StackConfig

# Pulumi's own component packages, which build no Spot resource.
_HARMLESS_PACKAGES = ("aws-apigateway", "awsx", "docker-build", "eks", "kubernetes", "synced-folder")


def program_resource(urn: str, token: str, inputs: dict[str, Any], **details: Any) -> Resource:
    return decode_resource(identity_of(urn, token), with_secret_lists(inputs), PULUMI, **details)


def default_provider(stack: StackName, config: StackConfig, version: str) -> list[Resource]:
    """The provider that the `spotinst:*` config sets up, if there is any."""
    values = {
        key.removeprefix("spotinst:"): value
        for key, value in (config.defaults | config.own).items()
        if key.startswith("spotinst:")
    }
    if not values:
        return []
    origins = {(key,): Span(shown_path(each.file), each.line) for key, each in values.items()}
    name = "_".join(("default", *version.removeprefix("v").split("."))) if version else "default"
    return [
        program_resource(
            make_urn(stack.stack or "", stack.project or "", "", PROVIDER_TYPE, name),
            PROVIDER_TYPE,
            {key: each.value for key, each in values.items()},
            dependencies={},
            origin=origins.get(("token",)) or next(iter(origins.values())),
            input_origins=origins,
        )
    ]


def note_missing_config(source: Source, project: Project, config: StackConfig, *, was_read: bool) -> None:
    """It matters if the program reads config, or if a stack's file gives the provider a token in plain text."""
    tokens = (each.own.get("spotinst:token") for each in project.every_config) if config.missing_reason else ()
    if config.missing_reason and (was_read or any(token and not is_secret(token.value) for token in tokens)):
        source.warnings.append(config.missing_reason)


def note_unseen_component(source: Source, token: str, *, file: str | None = None, line: int | None = None) -> None:
    if token.partition(":")[0] not in _HARMLESS_PACKAGES:
        source.add_gap(
            f"the plugin of {token} may build Spot resources that the program does not show",
            "check a preview of this stack",
            file=file,
            line=line,
        )
