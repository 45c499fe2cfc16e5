"""Runs pytest for `tools.mutate_rules` once for each line of input, without importing the code anew each time.

A line in is a JSON list of arguments. A line out is JSON too: pytest's exit status, and the first test that failed.
"""

import gc
import json
import os
import sys

import pytest

import policypack.policy.examples  # noqa: F401
from policypack.catalogue.builtin import builtin_rules
from policypack.checks.registry import all_checks
from policypack.provider.behaviour import behaviour_of
from policypack.provider.snapshot import snapshot


class FirstFailure:
    name: str | None = None

    def pytest_runtest_logreport(self, report: pytest.TestReport | pytest.CollectReport) -> None:
        if report.failed:
            self.name = self.name or report.nodeid

    pytest_collectreport = pytest_runtest_logreport


def main() -> None:
    all_checks()
    snapshot()
    if builtin_rules.cache_info().currsize or behaviour_of.cache_info().currsize:
        raise SystemExit("An import read the rules or the facts, so the tests would not see a change to them.")
    gc.disable()
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    for line in sys.stdin:
        if (child := os.fork()) == 0:
            failure = FirstFailure()
            status = pytest.main(json.loads(line), plugins=[failure])
            print(json.dumps([status, failure.name]), file=answers, flush=True)
            os._exit(0)
        if os.waitpid(child, 0)[1]:
            raise SystemExit("pytest crashed.")


if __name__ == "__main__":
    main()
