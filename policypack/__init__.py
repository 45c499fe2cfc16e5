"""Policies for Spot (spotinst) resources in Pulumi.

The public interface is `policies`, `serve` and the module `policypack.testing`. Every other module is internal.
"""

import gc
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pulumi_policy import Policy

__version__ = "0.1.0"
__all__ = ["policies", "serve"]


def policies(config: str | Path | None = None, *, stack: str | None = None) -> "list[Policy]":
    """The rules as ordinary policies, to mix into a `pulumi_policy.PolicyPack` of your own.

    `config` is a spot-policy.yaml; the default is found as the pack finds it. `stack` (STACK, PROJECT/STACK or
    ORG/PROJECT/STACK) picks the stack entries that set levels; the default is the stack that Pulumi says it runs.
    """
    from policypack.pack.stock import stock_policies  # Importing Pulumi's SDK takes longer than a whole check.

    return stock_policies(config, stack)


def serve(folder: str | Path) -> None:
    """Runs as a Pulumi policy pack until the engine is done. `folder` holds PulumiPolicy.yaml and the config."""
    # We keep most of what we build, so the collector would only walk it, and Pulumi's SDK, again and again.
    gc.freeze()
    gc.set_threshold(1_000_000)
    from policypack.pack.server import serve_pack

    serve_pack(Path(folder))
