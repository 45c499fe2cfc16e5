"""Policies for Spot (spotinst) resources in Pulumi.

The public interface is `policies`, `serve` and the module `policypack.testing`. Every other module is internal.
"""

import gc
from pathlib import Path
from typing import TYPE_CHECKING

from policypack.support.version import __version__

if TYPE_CHECKING:
    from pulumi_policy import Policy

__all__ = ["__version__", "policies", "serve"]


def policies(config: str | Path | None = None, *, stack: str | None = None) -> "list[Policy]":
    """The rules as ordinary policies, to mix into a `pulumi_policy.PolicyPack` of your own.

    `config` is a spot-policy.yaml; the default is found as the pack finds it. `stack` (STACK, PROJECT/STACK or
    ORG/PROJECT/STACK) picks the stack entries that set levels; the default is the stack that Pulumi says it runs.
    """
    from policypack.pack.sdk_policies import sdk_policies  # Importing Pulumi's SDK takes longer than a whole check.

    return sdk_policies(config, stack)


def serve(folder: str | Path) -> None:
    """Runs as a Pulumi policy pack until the engine is done. `folder` holds PulumiPolicy.yaml and the config."""
    # Nearly all our objects live until the end, so frequent garbage collection would only cost time.
    gc.freeze()
    gc.set_threshold(1_000_000)
    from policypack.pack.server import serve_pack

    serve_pack(Path(folder))
