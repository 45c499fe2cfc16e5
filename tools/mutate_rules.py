"""Measures how many wrong edits to the blocking rules the tests notice: `uv run python -m tools.mutate_rules`.

It makes one change at a time in a temporary copy of the project, and runs the rules' tests there, without the
snapshots, which would notice any change. A survivor is a change that every test passed: a case is missing.
"""

import argparse
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from policypack.catalogue.builtin import TABLES_FOLDER
from tools.rule_changes import CHANGES_FILE, FACTS_FOLDER, PROVIDER_FOLDER, ROOT, Change, all_changes

Changes = dict[Change, set[str]]

PASSED, NO_TESTS = 0, 5  # pytest's exit statuses


class Named(NamedTuple):
    file: str
    summary: str
    """A pattern that finds the change among those to the file."""
    new: str | None = None
    """A value in place of the one that the change would write."""


# Wrong edits that the tests once let through.
NAMED = [
    Named("rules/constraints/shared/ebs-volume.yaml", r"^min: 125 -> 126", "500"),
    Named("rules/constraints/shared/ec2-metadata-options.yaml", r"^max: 64 -> 63", "32"),
    Named("rules/constraints/shared/gcp-network-tags.yaml", r"^max: 64 -> 63", "6"),
    Named("rules/constraints/aws/ocean.yaml", r"^values: vcpu -> vcpus"),
    Named("rules/constraints/aws/ocean.yaml", r"^drop the row .*check: cron"),
    Named("rules/constraints/aws/ocean.yaml", r"^min: 20 -> 21", "30"),
    Named("rules/security/disk-encryption-required.yaml", r"^types: drop aws/managedInstance"),
    Named("rules/security/no-public-ip.yaml", r"Set it to <false -> true>"),
    Named("policypack/provider/facts/aws/ocean.yaml", r"^defaults maxSize: 1000 -> 999", "100"),
]


def named_changes(changes: Changes) -> Changes:
    chosen = {}
    for named in NAMED:
        found = [each for each in changes if each.file == ROOT / named.file and re.search(named.summary, each.summary)]
        if not found:
            raise SystemExit(f"No change to {named.file} matches {named.summary}. Update NAMED.")
        change = first = min(found, key=lambda each: each.line)
        if named.new:
            change = replace(first, new=named.new, summary=first.summary.removesuffix(first.new or "") + named.new)
        chosen[change] = changes[first]
    return chosen


class Tests:
    """Runs the tests in a copy of the project."""

    def __init__(self, runner: "subprocess.Popen[str]") -> None:
        self.runner = runner
        self.passing: set[str] = set()
        self.broken: set[str] = set()

    def passes(self, test: str) -> bool:
        """Call it while nothing is changed. A test that fails even so proves nothing, and is left out from then on."""
        if test not in self.passing and self.first_failure([[test]], ()):
            if "::" not in test:
                raise SystemExit(f"{test} cannot be collected, even without a change.")
            print(f"Leaving out {test}, which fails without any change.", file=sys.stderr)
            self.broken.add(test)
            return False
        self.passing.add(test)
        return True

    def first_failure(self, stages: Iterable[list[str]], affected: Iterable[str]) -> str | None:
        """With nothing `affected`, the tests of all types and rules run."""
        assert self.runner.stdin
        assert self.runner.stdout
        options = ["-x", "--tb=no", "--assert=plain", "-p", "tools.affected_tests", f"--affected={','.join(affected)}"]
        options += [f"--deselect={test}" for test in self.broken]
        for files in stages:
            print(json.dumps([*files, *options]), file=self.runner.stdin, flush=True)
            status, failed = json.loads(self.runner.stdout.readline() or "[null, null]")
            if failed:
                return str(failed)
            if status not in (PASSED, NO_TESTS):
                raise SystemExit(f"pytest did not run {' '.join(files)}.")
        return None


@contextmanager
def copied_project() -> Iterator[tuple[Path, Tests]]:
    with tempfile.TemporaryDirectory(prefix="mutate-rules-") as folder:
        project = Path(folder)
        for name in ("policypack", "rules", "tests", "tools"):
            shutil.copytree(ROOT / name, project / name, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "pyproject.toml", project)
        # Without cached bytecode, compiling takes longer than the tests do.
        cache = os.environ.get("PYTHONPYCACHEPREFIX") or str(project / ".bytecode")
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        command, pipe = [sys.executable, "-m", "tools.forked_pytest"], subprocess.PIPE
        with subprocess.Popen(command, cwd=project, env=environment, stdin=pipe, stdout=pipe, text=True) as runner:
            yield project, Tests(runner)


def likeliest_tests(change: Change) -> list[str]:
    """Collecting all the tests takes longer than running these, which notice most changes."""
    if change.file.is_relative_to(FACTS_FOLDER) or change.file == CHANGES_FILE:
        return ["tests/rules/test_provider_facts.py", "tests/rules/test_cases.py"]
    if change.file.parent == PROVIDER_FOLDER:
        return [
            "tests/rules/test_neighbour_tables.py",
            "tests/rules/test_catalogue.py",
            "tests/rules/test_example_coverage.py::test_more_examples_get_their_verdicts",
            "tests/sources/terraform/test_rule_examples.py",
        ]
    if change.file.is_relative_to(TABLES_FOLDER):
        return ["tests/rules/test_cases.py"]
    return ["tests/rules/test_example_coverage.py", "tests/rules/test_catalogue.py"]


def killer(change: Change, project: Path, tests: Tests, stages: list[list[str]], affected: Iterable[str]) -> str | None:
    """The first test that fails with the change, and passes without it."""
    copy = project / change.file.relative_to(ROOT)
    while True:
        copy.write_text(change.changed_text(), encoding="utf-8")
        failed = tests.first_failure(stages, affected)
        shutil.copy(change.file, copy)
        if failed is None or tests.passes(failed):
            return failed


def survivors(changes: Changes, *, all_tests: bool, quick: bool) -> list[Change]:
    survived = []
    with copied_project() as (project, tests):
        for number, (change, affected) in enumerate(changes.items(), 1):
            first = likeliest_tests(change)
            rest = ["tests/rules", *(f"--ignore={file}" for file in [*first, "tests/rules/test_snapshots.py"])]
            failed = killer(change, project, tests, [first] if quick else [first, rest], () if all_tests else affected)
            verdict = f"killed by {failed}" if failed else "SURVIVED"
            print(f"[{number}/{len(changes)}] {change}\n    {verdict}", file=sys.stderr)
            if not failed:
                survived.append(change)
    return survived


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=100, help="how many changes to draw (default: 100)")
    parser.add_argument("--seed", type=int, default=1, help="the same seed and data give the same changes (default: 1)")
    parser.add_argument("--named", action="store_true", help="make the changes that the tests once let through")
    parser.add_argument("--only", default="", metavar="TEXT", help='draw from those with TEXT in "FILE:LINE: CHANGE"')
    parser.add_argument("--profile", choices=("essential", "recommended", "strict"), default="recommended")
    parser.add_argument("--all-tests", action="store_true", help="also run the tests of other types and rules")
    parser.add_argument("--quick", action="store_true", help="run only the likeliest tests, so more changes survive")
    parser.add_argument("--list", action="store_true", help="print the changes, and run nothing")
    arguments = parser.parse_args()

    changes = all_changes(arguments.profile)
    changes = named_changes(changes) if arguments.named else changes
    possible = [change for change in changes if arguments.only in str(change)]
    drawn = random.Random(arguments.seed).sample(possible, max(0, min(arguments.count, len(possible))))
    if not drawn:
        parser.error("there is no such change")
    drawn.sort(key=lambda change: (change.file, change.line))
    if arguments.list:
        print(*drawn, sep="\n")
        return
    chosen = {change: changes[change] for change in drawn}
    survived = survivors(chosen, all_tests=arguments.all_tests, quick=arguments.quick)
    for change in survived:
        print(change)
    killed = len(drawn) - len(survived)
    print(
        f"Killed {killed} of {len(drawn)} ({killed / len(drawn):.0%}), drawn from {len(possible):,} possible changes."
    )


if __name__ == "__main__":
    main()
