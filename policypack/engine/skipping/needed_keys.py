"""Works out which inputs a clause on several paths needs before it can find anything."""

from collections.abc import Iterator

from policypack.catalogue.clause import Clause
from policypack.engine.placement import placement_of
from policypack.provider.schema import EACH, PathParts, path_parts


def needed_keys(clause: Clause) -> Iterator[frozenset[str]]:
    """The clause finds nothing unless the block that it runs at has a key from each of these sets."""
    check, run_at, *_ = placement_of(clause)
    keys = [_key_under(run_at, path) for path in clause.subjects] if clause.paths else []
    if not keys or not all(keys) or check.sees_absent or clause.omitted == "judge":
        return
    if check.compares:  # A comparison needs two inputs. So with any one left out, another must remain.
        yield from (frozenset(keys[:index] + keys[index + 1 :]) for index in range(len(keys)))
    else:
        yield frozenset(keys)


def _key_under(block: PathParts, path: str) -> str:
    """The key of the block that the path goes through, or "" if there is none."""
    parts = path_parts(path)
    key = parts[len(block)] if parts[: len(block)] == block and len(parts) > len(block) else ""
    return "" if key == EACH else key
