"""Rewrites the table of Terraform's names, from the output of `terraform providers schema -json`.

usage: python -m tools.terraform_names SCHEMA.json

A new resource type needs its two names in the table first, by hand: nothing in the schema gives Pulumi's token. Nor
does it show `scripts`, the inputs to which the provider's code applies Base64StateFunc. Those are kept as they are.
"""

import json
import sys
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from policypack.provider.schema import EACH, InputSchema, require_type
from policypack.provider.terraform_names import NAMES_FILE, snake_case


class Match(NamedTuple):
    name: str
    schema: InputSchema
    is_block: bool = False
    is_set: bool = False
    is_computed: bool = False


def matches(block: dict[str, Any], schema: InputSchema) -> Iterator[Match]:
    """Each of Terraform's inputs with Pulumi's. One that Pulumi lacks is an error, as plans would go unchecked."""
    blocks, attributes = block.get("block_types", {}), block.get("attributes", {})
    names = [*(name for name, each in attributes.items() if each.get("optional") or each.get("required")), *blocks]
    children = {snake_case(key): child for key, child in schema.children.items()}
    unmatched = [name for name in children if name not in names]
    for name in names:
        # Pulumi names a list in the plural, so the nearest name that Terraform lacks is the same input.
        nearest = [name] if name in children else get_close_matches(name, unmatched, n=1, cutoff=0.75)
        if not nearest:
            if name == "id" and not schema.path:
                continue
            raise LookupError(f"{schema.token} has no input for {name} at {schema.path or 'the top'}")
        child = children[nearest[0]]
        if name in blocks:
            yield Match(name, child, is_block=True, is_set=blocks[name]["nesting_mode"] == "set")
            yield from matches(blocks[name]["block"], child.children.get(EACH, child))
        else:
            yield Match(name, child, is_computed=bool(attributes[name].get("computed")))


def entry_for(token: str, old: dict[str, Any], block: dict[str, Any]) -> dict[str, Any]:
    found = list(matches(block, require_type(token).root))
    # The schema does not say which blocks are computed, so those too are entered by hand.
    blocks = [each.schema.path for each in found if each.is_block and each.schema.path in old.get("computed", ())]
    entry = old | {
        "inputs": {each.schema.path: each.name for each in found if each.name != snake_case(each.schema.key)},
        "sets": sorted(each.schema.path for each in found if each.is_set),
        "computed": sorted([*blocks, *(each.schema.path for each in found if each.is_computed)]),
    }
    return {key: value for key, value in entry.items() if value}


def main(schema_file: str) -> None:
    providers = json.loads(Path(schema_file).read_bytes())["provider_schemas"]
    [schemas] = (each["resource_schemas"] for name, each in providers.items() if name.endswith("/spotinst"))
    table = json.loads(NAMES_FILE.read_bytes())
    if new := set(schemas) - {entry["type"] for entry in table.values()}:
        sys.exit(f"Add these types to {NAMES_FILE.name} first: {', '.join(sorted(new))}")
    for token, entry in table.items():
        if entry["type"] in schemas:  # One that the provider has dropped stays, for plans of its older releases.
            table[token] = entry_for(token, entry, schemas[entry["type"]]["block"])
    NAMES_FILE.write_text(json.dumps(table, indent=1, sort_keys=True) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
