"""What is known of EC2 instance families. `tools/instance_sizes.py` writes the table."""

import re
from functools import cache, lru_cache
from pathlib import Path

import msgspec

SIZES_FILE = Path(__file__).with_name("ec2_sizes.json")

# Series, generation, options. A first option of g stands for Graviton. Macs and accelerator racks are named otherwise.
_FAMILY = re.compile(r"(?!mac)[a-z]+\d+([a-z]*)(?:-flex)?")
REGION_REGEX = r"[a-z]{2,4}(?:-[a-z]{1,20}){1,2}-[0-9]{1,2}"


@cache
def _sizes_by_family() -> dict[str, tuple[str, ...]]:
    table = msgspec.json.decode(SIZES_FILE.read_bytes(), type=dict[str, str])
    return {family: tuple(sizes.split()) for families, sizes in table.items() for family in families.split()}


def sizes_of(family: str) -> tuple[str, ...]:
    """Nothing for a family that the table lacks."""
    return _sizes_by_family().get(family, ())


@lru_cache(maxsize=512)
def architecture_of(family: str) -> str | None:
    """Either "arm64" or "x86_64". None where the name does not prove either."""
    match = _FAMILY.fullmatch(family) if sizes_of(family) else None
    if match is None:
        return None
    return "arm64" if family == "a1" or match[1].startswith("g") else "x86_64"
