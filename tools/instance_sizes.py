"""Rewrites the table of EC2 instance sizes from botocore's list of types.

uv run --with botocore python -m tools.instance_sizes
"""

import importlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable

from policypack.checks.clouds.ec2_families import SIZES_FILE

_SMALL_SIZES = ("nano", "micro", "small", "medium", "large", "xlarge")


def size_table(instance_types: Iterable[str]) -> dict[str, str]:
    """Sizes from small to large, by the families that share them."""
    sizes: dict[str, list[str]] = defaultdict(list)
    for instance_type in sorted(instance_types):
        family, _, size = instance_type.partition(".")
        sizes[family].append(size)
    families: dict[str, list[str]] = defaultdict(list)
    for family, own in sizes.items():
        families[" ".join(sorted(own, key=_rank))].append(family)
    return {" ".join(names): shared for shared, names in families.items()}


def _rank(size: str) -> tuple[bool, int, int]:
    multiple = re.search(r"\d+", size)
    return "metal" in size, int(multiple[0]) if multiple else 0, _SMALL_SIZES.index(size) if size in _SMALL_SIZES else 0


if __name__ == "__main__":
    model = importlib.import_module("botocore.session").get_session().get_service_model("ec2")
    SIZES_FILE.write_text(json.dumps(size_table(model.shape_for("InstanceType").enum), indent=0) + "\n")
