"""Rewrites the files that are derived from the rules: `uv run python -m tools.generate`."""

import inspect
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import get_args

from policypack.catalogue.builtin import EVERY_TYPE, builtin_rules, table_rows, types_of
from policypack.catalogue.describe import remediates, rule_markdown
from policypack.catalogue.rule import Rule
from policypack.checks.core.formats import Format
from policypack.checks.registry import Check, all_checks
from policypack.dialects.pulumi.dialect import PULUMI
from policypack.model.levels import Category, Profile
from policypack.policy.schemas import config_schema, rule_schema
from policypack.provider.snapshot import short_name, snapshot
from policypack.support.text import join_words
from policypack.view.stack import Stack

ROOT = Path(__file__).parent.parent
CATEGORIES = get_args(Category)
_NOTICE = "<!-- Written by tools/generate.py. -->"
_CATEGORY_INTROS = {
    "validity": "These rules find inputs that Spot or the cloud would refuse, ignore or misread.",
    "security": "These rules find settings that expose instances, data or credentials.",
    "cost": "These rules find settings that cost more than they need to.",
    "resilience": "These rules find settings that can cause an outage or lose data.",
    "governance": "These rules enforce your team's standards. Several do nothing until you give them a list or limit.",
    "change": "These rules judge what a deploy does to resources that already exist. They need the old inputs, so they "
    "run in the command and not in the pack.",
}
_INDEX_INTRO = """# Rules

There are {count} rules. Find one below, or ask the command:

```sh
spot-policy rules                     # every rule, with its level under your config
spot-policy explain no-public-ip      # why it matters, how to fix it, and an example
```

The tables give each rule's default level in the three [profiles](configuration.md#profiles-and-levels), which your
config can override. [Resource types](#resource-types) shows how many rules cover each type.
"""
_ENTRY_GUIDE = """The [index](../rules.md) lists all the rules. In the entries below:

- "Related to" names compliance controls on the same subject. Passing the rule does not prove compliance.
- A number after a type counts the [constraint rows](../glossary.md#rules) that the rule reports for that type.
- In an example, `$unknown` is an unknown value and `{"$secret": VALUE}` is a secret.
"""
_CHECKS_INTRO = """# Checks

A clause of a [custom rule](custom-rules.md) names one of these checks, and gives its arguments as further keys. This
clause runs `max_items` with the argument `max`:

```yaml
- {{check: max_items, types: [aws/ocean], path: securityGroups, max: 2}}
```

On a cluster with three security groups, it reports:

```
securityGroups has 3 items. Keep at most 2.
```

In the tables below:

- "The value", "the text" and "the list" mean the input at the clause's `path`.
- An argument in [brackets] is optional. One marked (path) takes the path of another input.
- Text is compared without regard to case, unless the entry says otherwise.
- An input is *given* if the program writes it. It is *set* if it is given as something other than false, an empty list
  or a block that has only defaults.
- The check `format` knows these formats: {formats}.
"""
_GENERAL_MODULES = ("values", "presence", "lists", "formats")


def generated_files() -> dict[str, str]:
    return {
        "docs/rules.md": _rule_index(),
        **{f"docs/rules/{category}.md": _category_page(category) for category in CATEGORIES},
        "docs/checks.md": _check_reference(),
        "schemas/config.schema.json": config_schema(builtin_rules().values()),
        "schemas/rule.schema.json": rule_schema(),
    }


def _page(*parts: str) -> str:
    return f"{_NOTICE}\n" + "\n".join(parts)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (headings, ["---"] * len(headings), *rows)
    return "".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |\n" for line in lines)


def _rules_in(category: str) -> list[Rule]:
    return [rule for rule in builtin_rules().values() if rule.category == category]


def _link(rule: Rule) -> str:
    return f"[{rule.id}](rules/{rule.category}.md#{rule.id})"


def _rule_index() -> str:
    rules, profiles = builtin_rules().values(), get_args(Profile)
    parts = [_INDEX_INTRO.format(count=len(rules))]
    for category in CATEGORIES:
        rows = ([_link(rule), rule.summary, *map(rule.level_in, profiles)] for rule in _rules_in(category))
        parts += [
            f"## {category.capitalize()}\n",
            f"{_CATEGORY_INTROS[category]}\n",
            _table(["Rule", "Summary", *(f"`{profile}`" for profile in profiles)], rows),
        ]
    parts += [
        "## Rules that can fix an input\n",
        "At the level `remediate`, the pack [corrects the input](pulumi.md#remediation) for these rules:\n",
        "".join(f"- {_link(rule)}\n" for rule in rules if remediates(rule)),
    ]
    return _page(*parts, *_type_section())


def _category_page(category: str) -> str:
    entries = (rule_markdown(rule, "##", PULUMI) for rule in _rules_in(category))
    return _page(f"# {category.capitalize()} rules\n", f"{_CATEGORY_INTROS[category]}\n", _ENTRY_GUIDE, *entries)


def _type_section() -> list[str]:
    rules, tokens, releases = builtin_rules().values(), snapshot().types, snapshot().releases
    general = [rule for rule in rules if any(EVERY_TYPE in clause.types for clause in rule.clauses)]
    counts = Counter((token, rule.category) for rule in rules if rule not in general for token in types_of(rule))
    # Each enum row is also run as a known_value row, which is not counted again.
    row_counts = {
        token: sum(row.check != "known_value" for rows in table_rows(token).values() for row in rows)
        for token in tokens
    }
    lines = (
        [f"`{token}`", *(str(counts[token, category] or "") for category in CATEGORIES), str(row_counts[token] or "")]
        for token in tokens
    )
    bare = [f"`{short_name(token)}`" for token in tokens if not any(counts[token, each] for each in CATEGORIES)]
    return [
        "## Resource types\n",
        f"This table counts the rules that apply to each type of provider releases {releases[0]} to {releases[-1]}.\n"
        "The last column counts the individual limits, such as a minimum size, that the validity rules enforce. "
        f"There are {sum(row_counts.values()):,} in all.\n",
        _table(["Type", *(category.capitalize() for category in CATEGORIES), "Constraint rows"], lines),
        f"{join_words([_link(rule) for rule in general])} apply to every type, and are not counted."
        + (f" No other rule applies to {join_words(bare)}.\n" if bare else "\n"),
    ]


def _check_reference() -> str:
    parts = [_CHECKS_INTRO.format(formats=", ".join(f"`{name}`" for name in get_args(Format)))]
    for module in sorted({check.function.__module__ for check in all_checks().values()}, key=_general_first):
        checks = [check for check in all_checks().values() if check.function.__module__ == module]
        title, _, intro = (inspect.getdoc(inspect.getmodule(checks[0].function)) or module).partition("\n")
        parts += [
            f"## {title.rstrip('.')}\n",
            *([f"{intro.strip()}\n"] if intro else []),
            _table(["Check", "Arguments", "Passes when"], map(_check_row, checks)),
        ]
    return _page(*parts)


def _general_first(module: str) -> tuple[int, bool, str]:
    name = module.rpartition(".")[2]
    return (*_GENERAL_MODULES, name).index(name), ".core." not in module, module


def _check_row(check: Check) -> list[str]:
    arguments = [
        (f"`{name}`" if check.needs(name) else f"[`{name}`]") + (" (path)" if name in check.path_arguments else "")
        for name, annotation in check.arguments.items()
        if annotation is not Stack
    ]
    return [f"`{check.name}`", ", ".join(arguments), " ".join((check.function.__doc__ or "").split())]


if __name__ == "__main__":
    for name, text in generated_files().items():
        (ROOT / name).parent.mkdir(exist_ok=True)
        (ROOT / name).write_text(text, encoding="utf-8")
