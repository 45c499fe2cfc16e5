"""Lists every small change to the data that can block a deploy, for `tools.mutate_rules`.

That data is the clauses and table rows of the rules that are mandatory in a profile, the provider's facts, the
edits that it refuses, and the tables of relations and neighbours. No change misspells a path, a format or a parameter:
the loader refuses those, so they would only flatter the result.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from policypack.catalogue.builtin import RULES_FOLDER, TABLES_FOLDER, builtin_rules, types_of
from policypack.catalogue.rule import Rule
from policypack.checks.registry import Check, all_checks
from policypack.model.levels import Profile
from policypack.provider.snapshot import short_name, snapshot
from policypack.support.yamlfile import YamlMap, load_yaml

ROOT = RULES_FOLDER.parent
PROVIDER_FOLDER = ROOT / "policypack/provider"
FACTS_FOLDER = PROVIDER_FOLDER / "facts"
CHANGES_FILE = PROVIDER_FOLDER / "changes.yaml"

Keys = tuple[str | int, ...]
Entry = tuple[YamlMap, Keys]
"""An entry of `checks`, `rows` or `each`, and the keys that lead to it in its file."""

_CONDITIONS = ("when", "unless")
_WORDING = ("message", "omitted_message", "note")
_PAIRS = [("true", "false"), ("at least", "at most"), ("Add", "Remove"), ("Raise", "Lower"), ("required", "optional")]
_OPPOSITES = dict([*_PAIRS, *(pair[::-1] for pair in _PAIRS)])
_INSTRUCTION = re.compile(rf"(?:(?<=to )|(?<=to \")|(?<=\. ))(?:{'|'.join(_OPPOSITES)})\b")
_REPEAT_COUNT = re.compile(r"(?<=[{,])\d+(?=(?:,\d*)?\})")


@dataclass(frozen=True)
class Change:
    file: Path
    line: int
    keys: Keys
    """The way from the top of the file to the value."""
    new: str | None
    """The value's new text. None drops the value, with its key."""
    summary: str

    def __str__(self) -> str:
        return f"{self.file.relative_to(ROOT).as_posix()}:{self.line}: {self.summary}"

    def changed_text(self) -> str:
        document: Any = yaml.compose(self.file.read_text(encoding="utf-8"), yaml.CBaseLoader)
        parent = document
        for key in self.keys[:-1]:
            parent = _child(parent, key)
        if self.new is None:
            del parent.value[_index(parent, self.keys[-1])]
        else:
            _child(parent, self.keys[-1]).value = self.new
        return str(yaml.serialize(document, Dumper=yaml.BaseDumper, allow_unicode=True, width=1_000_000))


def _index(node: yaml.Node, key: str | int) -> int:
    return key if isinstance(key, int) else [name.value for name, _ in node.value].index(key)


def _child(node: yaml.Node, key: str | int) -> Any:
    item = node.value[_index(node, key)]
    return item if isinstance(key, int) else item[1]


def all_changes(profile: Profile = "recommended") -> dict[Change, set[str]]:
    """Each change, with the types and rules whose findings it may alter."""
    rules = builtin_rules()
    blocking = {rule.id: rule for rule in rules.values() if rule.level_in(profile) == "mandatory"}
    usual = {check: rule.id for rule in rules.values() for check in rule.constraints or ()}
    found: dict[Change, set[str]] = {}

    def add(changes: Iterator[Change], *names: str) -> None:
        for change in changes:
            found.setdefault(change, set()).update(names)

    for rule in blocking.values():
        add(_rule_changes(rule), rule.id)
    checked_by = {rule.id: types_of(rule) for rule in rules.values() if rule.checks}
    for token in snapshot().types:
        name = short_name(token)
        if (table := TABLES_FOLDER / f"{name}.yaml").exists():
            for chain in _chains(_document(table), (), "rows"):
                if (rule_id := _inherited(chain, "rule") or usual[_inherited(chain, "check")]) in blocking:
                    add(_clause_changes(chain), name, rule_id)
        if (facts := FACTS_FOLDER / f"{name}.yaml").exists():
            add(_fact_changes(_document(facts)), name, *(key for key in checked_by if token in checked_by[key]))
    for name, table in _document(CHANGES_FILE).items():
        if "refused" in table:
            add(_drops(table["refused"], (name, "refused"), f"{name} refused"), name, "update-refused")
    relating = [rule.id for rule in rules.values() if any(each.beside for each, _ in rule.read_examples())]
    add(_link_changes(), *relating)
    return found


@cache
def _document(file: Path) -> YamlMap:
    return load_yaml(file, stop_at="examples")


def _chains(parent: YamlMap, keys: Keys, key: str, outer: tuple[Entry, ...] = ()) -> Iterator[tuple[Entry, ...]]:
    """For each clause, the entries that it takes its keys from, innermost first."""
    for index, entry in enumerate(parent[key]):
        chain = ((entry, (*keys, key, index)), *outer)
        if "each" in entry:
            yield from _chains(*chain[0], "each", chain)
        elif "include" in entry:
            yield from _chains(_document(TABLES_FOLDER / "shared" / f"{entry['include']}.yaml"), (), "rows", chain)
        else:
            yield chain


def _inherited(chain: tuple[Entry, ...], key: str) -> Any:
    return next((entry[key] for entry, _ in chain if key in entry), None)


def _rule_changes(rule: Rule) -> Iterator[Change]:
    document = _document(rule.document.file)
    for chain in _chains(document, (), "checks") if rule.checks else ():
        yield from _clause_changes(chain)
    for name, parameter in document.get("parameters", {}).items():
        if "default" in parameter:
            yield from _value_changes(parameter, ("parameters", name, "default"), f"default of {name}")


def _clause_changes(chain: tuple[Entry, ...]) -> Iterator[Change]:
    check = all_checks()[_inherited(chain, "check")]
    overridden: set[str] = set()
    for entry, keys in chain:
        if "each" not in entry:
            row = {key: entry[key] for key in entry if key not in (*_WORDING, "samples", "source", "since")}
            yield Change(entry.file, entry.line, keys, None, f"drop the row {_short(row)}")
        for key in entry:
            if key not in overridden:
                yield from _key_changes(entry, (*keys, key), check)
        overridden.update(key for key in entry if key not in _CONDITIONS)


def _key_changes(entry: YamlMap, keys: Keys, check: Check) -> Iterator[Change]:
    key = str(keys[-1])
    if key in _CONDITIONS:
        for path in entry[key]:
            yield _drop(entry[key], (*keys, path), f"drop the condition {key} {path}: {_short(entry[key][path])}")
            yield from _value_changes(entry[key], (*keys, path), f"{key} {path}")
    elif key in ("types", "paths", *check.path_arguments):
        for index, item in enumerate(entry[key] if isinstance(entry[key], list) else ()):
            yield _drop(entry[key], (*keys, index), f"{key}: drop {item}")
    elif key == "omitted":
        yield _drop(entry, keys, f"drop omitted: {entry[key]}")
    elif key in _WORDING:
        for match in _INSTRUCTION.finditer(entry[key]):
            yield _edit(entry, keys, match, _OPPOSITES[match[0]])
    elif key == "pattern":
        for match in _REPEAT_COUNT.finditer(entry[key]):
            yield from (_edit(entry, keys, match, text) for text in _shifted(int(match[0])))
    elif key == "remedy" or (key in check.arguments and key not in ("expect", "format")):
        yield from _value_changes(entry, keys, key)


def _fact_changes(facts: YamlMap) -> Iterator[Change]:
    for kind, listed in facts.items():
        if isinstance(listed, list):
            yield from (_drop(listed, (kind, index), f"{kind}: drop {path}") for index, path in enumerate(listed))
            continue
        for path in listed if isinstance(listed, dict) else ():
            yield _drop(listed, (kind, path), f"{kind}: drop {path}")
        yield from _value_changes(facts, (kind,), kind)


def _link_changes() -> Iterator[Change]:
    """Some of these reach only rules that give advice. The tables do not say which, so all are listed."""
    rows = _document(PROVIDER_FOLDER / "relations.yaml")["relations"]
    for index, row in enumerate(rows):
        yield _drop(rows, ("relations", index), f"drop the relation {row['name']} to {_short(row['to'])}")
        if "within" in row:
            yield _drop(row, ("relations", index, "within"), f"{row['name']}: drop within")
        yield from _drops(row["from"], ("relations", index, "from"), f"{row['name']} from")
    for name, neighbour in _document(PROVIDER_FOLDER / "neighbours.yaml").items():
        for key in neighbour:
            yield from _drops(neighbour[key], (name, key), f"{name} {key}")


def _drops(parent: Any, keys: Keys, label: str) -> Iterator[Change]:
    """Drops each entry at any depth. An only entry stays, unless its table still loads without it."""
    if not isinstance(parent, dict | list):
        return
    for key in parent if isinstance(parent, dict) else range(len(parent)):
        name = key if isinstance(key, str) else _short(parent[key])
        if len(parent) > 1 or keys[-1] in ("refused", "terraform", "named_by"):
            yield _drop(parent, (*keys, key), f"{label}: drop {name}")
        yield from _drops(parent[key], (*keys, key), f"{label} {key}")


def _value_changes(parent: Any, keys: Keys, label: str) -> Iterator[Change]:
    value = parent[keys[-1]]
    if isinstance(value, dict):
        for key in value:
            yield from _value_changes(value, (*keys, key), f"{label} {key}")
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield _drop(value, (*keys, index), f"{label}: drop {_short(item)}")
            yield from _value_changes(value, (*keys, index), label)
    else:
        for new in _other_values(value):
            yield Change(parent.file, parent.lines[keys[-1]], keys, new, f"{label}: {_short(value)} -> {new}")


def _other_values(value: Any) -> list[str]:
    if isinstance(value, bool):
        return [_written(not value)]
    if isinstance(value, int | float):
        return _shifted(value)
    if value in ("set", "unset"):
        return ["unset" if value == "set" else "set"]
    return [] if value is None or value.startswith("$") else [value + "s"]


def _shifted(number: float) -> list[str]:
    """One more and one less in the last written digit."""
    exact = Decimal(str(number))
    step = Decimal(1).scaleb(int(exact.as_tuple().exponent))
    return [str(exact + step), str(exact - step)]


def _drop(parent: Any, keys: Keys, summary: str) -> Change:
    return Change(parent.file, parent.lines[keys[-1]], keys, None, summary)


def _edit(entry: YamlMap, keys: Keys, match: re.Match[str], new: str) -> Change:
    key = str(keys[-1])
    before, after = match.string[: match.start()], match.string[match.end() :]
    summary = f"{key}: ...{before[-24:]}<{match[0]} -> {new}>{after[:12]}"
    return Change(entry.file, entry.lines[key], keys, before + new + after, summary)


def _written(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_written(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_written, value)) + "]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _short(value: Any) -> str:
    text = _written(value)
    return text if len(text) <= 100 else text[:97] + "..."
