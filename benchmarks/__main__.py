"""Measures spot-policy beside its peers, and prints a Markdown table. Each sample goes to standard error."""

import argparse
import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import analyzer, fleet, peers, preview, profiles, repository, scaling, terraform
from benchmarks.measure import WHOLE_CATALOGUE, Bench, Row, WrongAnswer, environment
from policypack.model.identity import StackName
from policypack.policy.config.load import load_config
from policypack.policy.evaluator import Evaluator


class _Benchmark(NamedTuple):
    run: Callable[[Bench], list[Row]]
    needs: tuple[str, str] | None = None
    """A program on PATH, and the argument that makes it print its version."""


_BENCHMARKS = {
    "grpc": _Benchmark(analyzer.compare),
    "preview": _Benchmark(preview.compare, ("pulumi", "version")),
    "conftest": _Benchmark(peers.compare_conftest, ("conftest", "--version")),
    "checkov": _Benchmark(peers.compare_checkov, ("checkov", "--version")),
    "plan": _Benchmark(terraform.compare_preview),
    "plan-conftest": _Benchmark(terraform.compare_conftest, ("conftest", "--version")),
    "plan-checkov": _Benchmark(terraform.compare_checkov, ("checkov", "--version")),
    "scaling": _Benchmark(scaling.compare),
    "fleet": _Benchmark(fleet.compare),
    "repository": _Benchmark(repository.compare, ("npm", "--version")),
    "profile": _Benchmark(profiles.show),
}
_HEADINGS = ["Work", "Beside", "Ours", "Theirs", "Ratio", "Target", "Met"]


def main() -> None:
    options = _options()
    rows: list[Row] = []
    tools: list[str] = []
    notes: list[str] = []
    for name in options.names or [name for name in _BENCHMARKS if name != "profile"]:
        run, needs = _BENCHMARKS[name]
        if needs and not shutil.which(needs[0]):
            notes.append(f"**Left out:** the {name} rows, as `{needs[0]}` is not on PATH.")
            continue
        print(name, file=sys.stderr)
        with TemporaryDirectory() as folder:
            try:
                rows += run(Bench(Path(folder), options.shrink, options.rounds))
            except WrongAnswer as error:
                sys.exit(f"error: {name}: {error}")
        tools += [_version_of(*needs)] if needs else []
    if rows:
        for cells in (_HEADINGS, ["---"] * len(_HEADINGS), *(row.cells() for row in rows)):
            print(f"| {' | '.join(cells)} |")
        notes.append("Each figure is a median. The sides took turns, and each run found exactly what it should.")
    if options.shrink > 1:
        notes.append(f"**The sizes are 1/{options.shrink} of those that the targets are for.**")
    libraries = [f"{name} {version(name)}" for name in ("spot-policy", "pulumi-policy", "grpcio", "protobuf")]
    notes += [
        f"Unless a row says otherwise, the whole catalogue is on: `{WHOLE_CATALOGUE.strip()}`, {_rules_on()}.",
        f"Machine: {_machine()}.",
        f"Versions: {', '.join([f'Python {platform.python_version()}', *libraries, *tools])}.",
    ]
    print("", *(f"- {note}" for note in notes), sep="\n")


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(_BENCHMARKS)} (default: all but profile)")
    parser.add_argument("--shrink", type=int, choices=(1, 10, 100), default=1, help="divide every size by this")
    parser.add_argument(
        "--rounds", type=int, metavar="N", help="runs of each side (default: the more, the shorter they are)"
    )
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in _BENCHMARKS]:
        parser.error(f"there is no benchmark {unknown[0]}; choose from {', '.join(_BENCHMARKS)}")
    if options.rounds is not None and options.rounds < 1:
        parser.error("--rounds must be at least 1")
    return options


def _version_of(program: str, argument: str) -> str:
    variables = environment(PULUMI_SKIP_UPDATE_CHECK="true", **peers.CHECKOV_OFFLINE)
    said = subprocess.run([program, argument], env=variables, capture_output=True, text=True, check=True).stdout
    first, *rest = said.removeprefix("Conftest: ").replace(":", "").splitlines()
    return " ".join([program, first, *(f"({line})" for line in rest)])


def _rules_on() -> str:
    with TemporaryDirectory() as folder:
        config = load_config(Bench(Path(folder)).write("whole.yaml", WHOLE_CATALOGUE))
    levels = Evaluator(config).settings(StackName()).levels.values()
    return f"which enables {sum(level.value != 'disabled' for level in levels)} of {len(levels)} rules"


def _machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else None
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    processor = model[1] if model else platform.machine()
    return f"{processor}, {os.cpu_count()} cores, {memory:.0f} GiB, {platform.system()}"


if __name__ == "__main__":
    main()
