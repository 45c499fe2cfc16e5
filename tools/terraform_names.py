"""Rewrites the table of Terraform's input names, from the output of `terraform providers schema -json`.

usage: python -m tools.terraform_names SCHEMA.json

A new resource type needs its two names in the table first, by hand: nothing in the schema gives Pulumi's token.
"""

import json
import sys
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from policypack.provider.schema import EACH, InputSchema, require_type
from policypack.provider.terraform_names import NAMES_FILE, snake_case


def irregular_names(block: dict[str, Any], schema: InputSchema) -> Iterator[tuple[str, str]]:
    """Each Pulumi path with its Terraform name, where that is not simply the last key in snake case."""
    blocks = block.get("block_types", {})
    inputs = [
        name for name, each in block.get("attributes", {}).items() if each.get("optional") or each.get("required")
    ]
    names = [*inputs, *blocks]
    children = {snake_case(key): child for key, child in schema.children.items()}
    unmatched = [name for name in children if name not in names]
    for name in names:
        # Pulumi names a list in the plural, so the nearest name that Terraform lacks is the same input.
        nearest = [name] if name in children else get_close_matches(name, unmatched, n=1, cutoff=0.75)
        if not nearest:
            continue
        child = children[nearest[0]]
        if nearest[0] != name:
            yield child.path, name
        if name in blocks:
            yield from irregular_names(blocks[name]["block"], child.children.get(EACH, child))


def main(schema_file: str) -> None:
    [provider] = json.loads(Path(schema_file).read_bytes())["provider_schemas"].values()
    table = json.loads(NAMES_FILE.read_bytes())
    for token, entry in table.items():
        block = provider["resource_schemas"][entry["type"]]["block"]
        entry["inputs"] = dict(sorted(irregular_names(block, require_type(token).root)))
    NAMES_FILE.write_text(json.dumps(table, indent=1, sort_keys=True) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
