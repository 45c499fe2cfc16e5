"""A real `pulumi preview`, with the tests' stand-in for the Spot provider."""

import json
import re
from functools import partial
from pathlib import Path
from time import perf_counter

from benchmarks.analyzer import EMPTY_PACK, PACKS
from benchmarks.measure import (
    WHOLE_CATALOGUE,
    Bench,
    Figures,
    Row,
    Target,
    WrongAnswer,
    expect,
    expect_no_crash,
    medians,
)
from benchmarks.workload import STACK, planted, spot_resources
from tests.e2e.harness import Pulumi

_VIOLATION = re.compile(r"\[mandatory\] +(?:\[severity: \w+\] +)?(?P<rule>\S+) +\(\S+: (?P<name>\S+)\)")


def compare(bench: Bench) -> list[Row]:
    resources = list(spot_resources(bench.size(1000)))
    pulumi = Pulumi(bench.folder)
    program = pulumi.program(Path(__file__).with_name("preview_program.py").read_text(), STACK)
    listed = [(each.type, each.name, each.inputs, each.cluster and each.cluster.name) for each in resources]
    (program / "resources.json").write_text(json.dumps(listed))

    def preview(pack: Path) -> Figures:
        start = perf_counter()
        # On a file backend the CLI otherwise serializes the whole stack at each step, which dwarfs any pack.
        done = pulumi.run("preview", "--policy-pack", pack, PULUMI_SKIP_CHECKPOINTS="true")
        seconds = perf_counter() - start
        side = f"the preview with the {pack.name} pack"
        mistakes = planted(resources) if pack.name == "ours" else []
        if bool(done.returncode) != bool(mistakes) or resources[-1].name not in done.stdout:
            raise WrongAnswer(f"{side} went wrong:\n{done.stdout[-2000:]}{done.stderr}")
        expect_no_crash(side, done.stdout.encode())
        expect(side, ((found["name"], found["rule"]) for found in _VIOLATION.finditer(done.stdout)), mistakes)
        return {"time": seconds}

    sides = {name: partial(preview, pulumi.pack(WHOLE_CATALOGUE, PACKS[name], name)) for name in ("ours", "empty")}
    ours, empty = medians(sides, bench.rounds(7)).values()
    return [Row(f"`pulumi preview`, {len(resources):,} resources", EMPTY_PACK, ours, empty, "time", Target(1.1))]
