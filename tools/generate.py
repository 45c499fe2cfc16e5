"""Rewrites the files that are derived from the rules: `uv run python -m tools.generate`."""

import inspect
from collections import Counter
from pathlib import Path
from typing import get_args

from policypack.catalogue.builtin import EVERY_TYPE, builtin_rules, table_rows, types_of
from policypack.catalogue.describe import rule_markdown
from policypack.checks.core.formats import Format
from policypack.checks.registry import Check, all_checks
from policypack.dialects.pulumi.dialect import PULUMI
from policypack.model.levels import Category
from policypack.policy.schemas import config_schema, rule_schema
from policypack.provider.snapshot import short_name, snapshot
from policypack.view.stack import Stack

ROOT = Path(__file__).parent.parent
CATEGORIES = get_args(Category)
_NOTICE = "<!-- Written by tools/generate.py. -->"


def generated_files() -> dict[str, str]:
    return {
        "docs/rules.md": _rule_reference(),
        "docs/types.md": _type_table(),
        "docs/checks.md": _check_reference(),
        "schemas/config.schema.json": config_schema(builtin_rules().values()),
        "schemas/rule.schema.json": rule_schema(),
    }


def _rule_reference() -> str:
    rules = builtin_rules().values()
    index = "".join(
        f"| [{rule.id}](#{rule.id}) | {rule.category} | {rule.level_in('recommended')} | {rule.summary} |\n"
        for rule in rules
    )
    parts = [
        f"{_NOTICE}\n# Rules\n",
        f"There are {len(rules)} rules. `spot-policy explain RULE` prints an entry. A number after a type counts its "
        "constraint rows.\nA rule is related to the controls that it lists; passing it does not prove compliance.\n",
        f"| Rule | Category | In `recommended` | Asks |\n|---|---|---|---|\n{index}",
    ]
    for category in CATEGORIES:
        parts += [
            f"## {category.capitalize()}\n",
            *(rule_markdown(r, "###", PULUMI) for r in rules if r.category == category),
        ]
    return "\n".join(parts)


def _type_table() -> str:
    rules = builtin_rules().values()
    general = [rule.id for rule in rules if any(EVERY_TYPE in clause.types for clause in rule.clauses)]
    counts = Counter((token, rule.category) for rule in rules if rule.id not in general for token in types_of(rule))
    lines, total = [], 0
    for token in snapshot().types:
        # An enum row's advisory twin is no row of its own.
        rows = sum(row.check != "known_value" for rows in table_rows(token).values() for row in rows)
        cells = [str(counts[token, category] or "") for category in CATEGORIES]
        lines.append(f"| `{token}` | {rows or ''} | {' | '.join(cells)} |")
        total += rows
    bare = [f"`{short_name(token)}`" for token in snapshot().types if not any(counts[token, c] for c in CATEGORIES)]
    releases = snapshot().releases
    return "\n".join(
        [
            f"{_NOTICE}\n# Resource types\n",
            f"The number of rules on each type of provider releases {releases[0]} to {releases[-1]}, by category. "
            f"The validity rules report {total:,} constraint rows.",
            f"{' and '.join(f'`{rule}`' for rule in general)} apply to every type, and are not counted.\n",
            f"| Type | Rows | {' | '.join(category.capitalize() for category in CATEGORIES)} |",
            "|---" * (len(CATEGORIES) + 2) + "|",
            *lines,
            f"\nNothing else can be checked on {', '.join(bare)}.\n" if bare else "",
        ]
    )


def _check_reference() -> str:
    parts = [
        f"{_NOTICE}\n# Checks\n",
        "The checks that a clause of a [rule](custom-rules.md) can name. Each entry says what must hold. Text is "
        "compared in any case\nunless the entry says otherwise. An argument in brackets is optional.\n\n"
        f"The formats of the check `format` are {', '.join(f'`{name}`' for name in get_args(Format))}.\n",
    ]
    for module in sorted({check.function.__module__ for check in all_checks().values()}, key=_general_first):
        checks = [check for check in all_checks().values() if check.function.__module__ == module]
        title = (inspect.getdoc(inspect.getmodule(checks[0].function)) or module).partition("\n")[0].rstrip(".")
        parts.append(
            f"## {title}\n\n| Check | Arguments | Holds when |\n|---|---|---|\n{''.join(map(_check_row, checks))}"
        )
    return "\n".join(parts)


def _general_first(module: str) -> tuple[bool, str]:
    return module.rpartition(".")[2] not in ("values", "presence", "lists", "formats"), module


def _check_row(check: Check) -> str:
    arguments = [
        (f"`{name}`" if check.needs(name) else f"[`{name}`]") + (" (path)" if name in check.path_arguments else "")
        for name, annotation in check.arguments.items()
        if annotation is not Stack
    ]
    meaning = " ".join((check.function.__doc__ or "").split()).replace("|", r"\|")
    return f"| `{check.name}` | {', '.join(arguments)} | {meaning} |\n"


if __name__ == "__main__":
    for name, text in generated_files().items():
        (ROOT / name).write_text(text, encoding="utf-8")
