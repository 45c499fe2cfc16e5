"""Runs every rule with long, repetitive text in every text input. tests/test_limits.py caps its processor time."""

import sys

from policypack.catalogue.builtin import builtin_rules, clauses_for
from policypack.engine.conditions import read_pattern
from policypack.engine.findings import CRASHED
from policypack.provider.schema import EACH, require_type
from policypack.provider.snapshot import snapshot
from tests.test_properties import findings

LENGTH = 100_000
UNITS = ["a", "1", " ", "a.", "a-", "a:", "a/", "a@", "1s", "{{", "'", "\n", "curl ", "key=", "http://a", "extra-args "]


def filled(schema, text):
    if schema.kind == "object":
        return {key: filled(child, text) for key, child in schema.children.items()}
    if schema.kind in ("list", "map"):
        item = filled(schema.children[EACH], text)
        return [item] if schema.kind == "list" else {text: item}
    return text if schema.kind == "string" else 1


def written_patterns():
    """Also those of clauses whose conditions the filled inputs do not meet."""
    for clause in (
        c for rule in builtin_rules().values() for token in snapshot().types for c in clauses_for(rule, token)
    ):
        yield "fullmatch", clause.entry.get("pattern")
        conditions = [*clause.when.values(), *clause.unless.values()]
        yield from (("search", condition.get("matches")) for condition in conditions if isinstance(condition, dict))


def main():
    patterns = [getattr(read_pattern(regex), method) for method, regex in set(written_patterns()) if regex]
    for unit in UNITS:
        first_line = "#!/bin/sh\n" if " " in unit or unit == "'" else ""
        text = f"{first_line}{unit * (LENGTH // len(unit))}!"
        for match in patterns:
            match(text)
        for token in snapshot().types:
            if crashes := [
                f.rule for f in findings(token, filled(require_type(token).root, text)) if CRASHED in f.fingerprint
            ]:
                sys.exit(f"{unit!r} crashed {crashes}")


if __name__ == "__main__":
    main()
