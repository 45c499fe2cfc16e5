"""Shows where the time goes. Each profile is taken in a new process, so that it includes loading the rules."""

import cProfile
import pstats
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from io import StringIO
from multiprocessing import get_context
from pathlib import Path

from pulumi.runtime import proto

from benchmarks.analyzer import Batch
from benchmarks.measure import ROOT, WHOLE_CATALOGUE, Bench, Row
from benchmarks.workload import spot_resources, write_export
from policypack.cli import main
from policypack.pack.analyzer import Analyzer
from policypack.policy.config.load import load_config
from policypack.policy.evaluator import Evaluator


def show(bench: Bench) -> list[Row]:
    config, export = bench.write("whole.yaml", WHOLE_CATALOGUE), bench.folder / "stack.json"
    write_export(export, spot_resources(bench.size(10_000)))
    requests = Batch.of(spot_resources(bench.size(1000))).requests
    _print(f"`check`, {bench.size(10_000):,} resources", _check, config, export)
    _print(f"Analyze, {len(requests):,} resources, without gRPC", _analyze, config, requests)
    _print("`check`, one resource, from the start of the process", _start, config, bench.folder)
    return []


def _print(title: str, work: Callable[..., str], *arguments: object) -> None:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        print(f"### {title}\n\n```\n{process.submit(work, *arguments).result()}\n```\n")


def _check(config: Path, export: Path) -> str:
    report = export.with_name("report.json")
    with cProfile.Profile() as profile:
        main(["check", str(export), "--config", str(config), "--format", "json", "--output", str(report)])
    return _listing(profile)


def _analyze(config: Path, requests: list[bytes]) -> str:
    analyzer = Analyzer(Evaluator(load_config(config)))
    with cProfile.Profile() as profile:
        for request in requests:
            analyzer.Analyze(proto.AnalyzeRequest.FromString(request), None).SerializeToString()  # type: ignore[arg-type]
    return _listing(profile)


def _start(config: Path, folder: Path) -> str:
    export, figures = folder / "one.json", folder / "start.profile"
    write_export(export, spot_resources(1))
    script = folder / "start.py"  # The entry point would leave before the profile is written.
    script.write_text("from policypack.cli import main\nmain()\n")
    command = [sys.executable, "-m", "cProfile", "-o", figures, script, "check", export, "--config", config]
    subprocess.run(list(map(str, command)), stdout=subprocess.DEVNULL, check=False)
    return _listing(str(figures))


def _listing(profile: cProfile.Profile | str) -> str:
    text = StringIO()
    for order in ("cumulative", "tottime"):
        pstats.Stats(profile, stream=text).sort_stats(order).print_stats(45)
    return text.getvalue().replace(f"{ROOT}/", "").strip("\n")
