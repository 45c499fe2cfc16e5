"""Runs the spot-policy command."""

import json
import sys
from pathlib import Path

from benchmarks.measure import Figures, WrongAnswer, expect, expect_no_crash, run_timed
from benchmarks.workload import THREE_RULES, Verdict
from policypack.catalogue.builtin import builtin_rules

SPOT_POLICY = Path(sys.executable).with_name("spot-policy")


def three_rules_config() -> str:
    return json.dumps({"rules": {rule: "mandatory" if rule in THREE_RULES else "disabled" for rule in builtin_rules()}})


def timed_check(export: Path, config: Path, mistakes: list[Verdict], status: str = "failed") -> Figures:
    """Each of the mistakes must be reported with `status`."""
    arguments = ("check", export, "--config", config, "--format", "json", "--fail-on", "never")
    figures, output = run_timed(export.parent, SPOT_POLICY, *map(str, arguments), status=0)
    expect_no_crash("spot-policy", output)
    report = json.loads(output)
    if not report["complete"]:
        raise WrongAnswer(f"spot-policy did not read all of {export.name}")
    expect("spot-policy", ((f["name"], f["rule"]) for f in report["findings"] if f["status"] == status), mistakes)
    return figures
