"""Random inputs, drawn from the provider snapshot and from the values that rules mention."""

import copy
from collections import defaultdict
from functools import cache

from policypack.catalogue.builtin import builtin_rules, clauses_for
from policypack.dialects.pulumi.wire import SIGNATURE_KEY
from policypack.provider.schema import EACH, require_type

USUAL = {
    "string": [
        "",
        "a",
        "7",
        "-3",
        "True",
        "m5.large",
        "0 3 * * *",
        "Mon:01:00-Mon:02:00",
        "http://example.com",
        "é\n²",
    ],
    "integer": [-5, -1, 0, 1, 2, 50, 100, 150, 10**6],
    "number": [-1, 0, 0.5, 10, 1e300],
    "boolean": [True, False],
}
WRONG = [None, "", "text", 1.5, -0.0, 1e308, True, [], [None], [[]], [{}], {}, {"a": {"b": 1}}, {SIGNATURE_KEY: "new"}]


@cache
def mentioned_values(token):
    """By the last key of the path, so that conditions are met often enough for the checks behind them to run."""
    values = defaultdict(list)
    for clause in (clause for rule in builtin_rules().values() for clause in clauses_for(rule, token)):
        arguments = [(clause.path or "", clause.entry.get(key)) for key in ("values", "expected", "refused")]
        for path, written in [*clause.when.items(), *clause.unless.items(), *arguments]:
            for value in written if isinstance(written, list) else [written]:
                if isinstance(value, str | int) and value not in ("set", "unset"):
                    values[path.rpartition(".")[2].lstrip("/")].append(value)
    return values


def random_inputs(rng, token):
    return _random(rng, require_type(token).root, mentioned_values(token), rng.choice([0.2, 0.5, 0.9]))


def _random(rng, schema, mentioned, density):
    if schema.kind == "object":
        return {
            key: _random(rng, child, mentioned, density)
            for key, child in schema.children.items()
            if rng.random() < density
        }
    if schema.kind in ("list", "map"):
        items = [_random(rng, schema.children[EACH], mentioned, density) for _ in range(rng.randint(0, 2))]
        return items if schema.kind == "list" else {f"key{index}": item for index, item in enumerate(items)}
    known = mentioned.get(schema.path.rpartition(".")[2])
    return rng.choice(known if known and rng.random() < 0.8 else USUAL[schema.kind])


def places(value, location=()):
    """Every location in the inputs, with its value."""
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield (*location, key), item
        yield from places(item, (*location, key))


def replaced(inputs, location, value):
    if not location:
        return value
    changed = copy.copy(inputs)
    changed[location[0]] = replaced(inputs[location[0]], location[1:], value)
    return changed
