"""`spot-policy check` beside conftest and Checkov, which get the same export and the three rules in `peer_rules/`."""

import json
from functools import partial
from pathlib import Path

from benchmarks.command import three_rules_config, timed_check
from benchmarks.measure import MEMORY, WHOLE_CATALOGUE, Bench, Figures, Row, Target, expect, medians, run_timed
from benchmarks.workload import Verdict, small_clusters, spot_resources, write_export

PEER_RULES = Path(__file__).with_name("peer_rules")
CHECKOV_OFFLINE = {"CKV_SKIP_PACKAGE_UPDATE_CHECK": "true"}


def compare_conftest(bench: Bench) -> list[Row]:
    size, export = bench.size(10_000), bench.folder / "stack.json"
    mixed = _beside_conftest(bench, export, write_export(export, spot_resources(size)), f"{size:,} resources", 1)
    mistakes = write_export(export, small_clusters(size), is_compact=True)
    return [*mixed, *_beside_conftest(bench, export, mistakes, f"{size:,} small clusters", 1 / 1.5)]


def _beside_conftest(bench: Bench, export: Path, mistakes: list[Verdict], what: str, whole_limit: float) -> list[Row]:
    sides = {
        "three rules": partial(timed_check, export, bench.write("three.yaml", three_rules_config()), mistakes),
        "whole catalogue": partial(timed_check, export, bench.write("whole.yaml", WHOLE_CATALOGUE), mistakes),
        "conftest": partial(timed_conftest, export, mistakes),
    }
    three, whole, theirs = medians(sides, bench.rounds(5)).values()
    work = f"`check`, {what} ({export.stat().st_size / 1e6:.0f} MB), three rules on"
    return [
        Row(work, "conftest with the same three", three, theirs, "time", Target(1 / 3)),
        Row("Its peak memory", "conftest", three, theirs, MEMORY),
        Row("The same, whole catalogue on", "conftest, still with three", whole, theirs, "time", Target(whole_limit)),
        Row("Its peak memory", "conftest", whole, theirs, MEMORY, Target(1)),
    ]


def compare_checkov(bench: Bench) -> list[Row]:
    export = bench.folder / "stack.json"
    mistakes = write_export(export, spot_resources(1))
    sides = {
        "whole catalogue": partial(timed_check, export, bench.write("whole.yaml", WHOLE_CATALOGUE), mistakes),
        "checkov": partial(_checkov, export, mistakes),
    }
    sides["checkov"]()  # Its first run after an install compiles its modules.
    ours, theirs = medians(sides, bench.rounds(15)).values()
    return [Row("`check`, one resource", "Checkov with the three rules", ours, theirs, "time", Target(1 / 20))]


def timed_conftest(export: Path, mistakes: list[Verdict], rules: str = "rules.rego") -> Figures:
    options = ("--policy", str(PEER_RULES / rules), "--output", "json")
    figures, output = run_timed(export.parent, "conftest", "test", export, *options, status=1)
    failures = [failure["metadata"] for result in json.loads(output) for failure in result["failures"]]
    expect("conftest", ((failure["name"], failure["rule"]) for failure in failures), mistakes)
    return figures


def _checkov(export: Path, mistakes: list[Verdict]) -> Figures:
    options = ("--framework", "json", "--external-checks-dir", str(PEER_RULES / "checkov"), "--skip-download")
    figures, output = run_timed(
        export.parent, "checkov", "--file", export, *options, "--output", "json", status=1, **CHECKOV_OFFLINE
    )
    [(name, _)] = mistakes  # Checkov gives a verdict on the file, which has one resource.
    expect("Checkov", ((name, each["check_name"]) for each in json.loads(output)["results"]["failed_checks"]), mistakes)
    return figures
