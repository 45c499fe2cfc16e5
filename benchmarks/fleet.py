"""Whether ten times the stacks, waivers or baseline entries take at most ten times as long."""

import json
from functools import partial
from pathlib import Path

from benchmarks.command import SPOT_POLICY, timed_check
from benchmarks.measure import Bench, Row, run_timed
from benchmarks.scaling import Side, growth
from benchmarks.workload import IMDS, STACK, small_clusters, write_export


def compare(bench: Bench) -> list[Row]:
    stacks, entries = bench.size(2000), bench.size(10_000)
    return [
        *growth(bench, _waived_stacks, stacks, f"`check`, {stacks:,} stacks and {3 * stacks:,} waivers"),
        *growth(bench, _one_path, entries, f"`check`, {entries:,} baselined findings at one path"),
    ]


def _waived_stacks(bench: Bench, export: Path, size: int) -> Side:
    """Each stack has three faulty clusters, and a waiver for each that starts and ends with a wildcard."""
    folder, waivers, mistakes = export.with_suffix(""), [], []
    folder.mkdir()
    faulty = [cluster for cluster in small_clusters(10 * size) if cluster.mistake]
    for number in range(size):
        own, file = faulty[3 * number : 3 * number + 3], folder / f"s{number}.json"
        mistakes += write_export(file, own)
        file.write_text(file.read_text().replace(f"urn:pulumi:{STACK}:", f"urn:pulumi:s{number}:"))
        for cluster in own:
            glob = f"*-{cluster.name.split('-')[2]}-*"
            waivers.append(
                {"rule": cluster.mistake, "resource": glob, "stack": f"shop/s{number}", "reason": "Accepted"}
            )
    return partial(
        timed_check, folder, bench.write(f"{size}.yaml", json.dumps({"waivers": waivers})), mistakes, "waived"
    )


def _one_path(bench: Bench, export: Path, size: int) -> Side:
    """One cluster with that many unencrypted disks, and one mistake that the benchmark knows to look for."""
    cluster = next(each for each in small_clusters(10) if each.mistake == IMDS)
    disks = [{"deviceName": f"/dev/xvd{number}", "ebs": {"encrypted": False}} for number in range(size)]
    mistakes = write_export(export, [cluster._replace(inputs=cluster.inputs | {"blockDeviceMappings": disks})])
    baseline = f"baseline-{size}.json"
    run_timed(bench.folder, SPOT_POLICY, "baseline", export, "--output", baseline, status=0)
    return partial(timed_check, export, bench.write(f"{size}.yaml", f"baseline: {baseline}\n"), mistakes, "baselined")
