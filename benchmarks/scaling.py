"""Whether ten times the input takes at most ten times the time and memory."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import mean

from benchmarks.command import SPOT_POLICY, three_rules_config, timed_check
from benchmarks.measure import MEMORY, WHOLE_CATALOGUE, Bench, Figures, Row, Target, medians, run_timed
from benchmarks.workload import IMDS, SHARE, Resource, groups_in_subnets, spot_resources, write_export
from policypack.provider.snapshot import tokens_by_name

Side = Callable[[], Figures]


def compare(bench: Bench) -> list[Row]:
    """Waivers and baseline entries grow along with the stack, or a cost of one times the other would go unseen."""
    size = bench.size(10_000)
    return [
        *growth(bench, _plain, 10 * size, f"`check`, {10 * size:,} resources"),
        *growth(bench, _waived, size, f"`check`, {size:,} resources and {size // 10:,} waivers"),
        *growth(bench, _baselined, size, f"`check`, {size:,} resources and {size:,} baseline entries"),
        *growth(bench, _with_neighbours, size // 10, f"`check`, {size // 10:,} subnets and {size // 10:,} node groups"),
        *growth(bench, _listed_types, size, f"`check` under `strict`, lists of {size:,} instance types"),
        *growth(bench, partial(_long_scripts, count=bench.size(200)), 16_000, "`check`, boot scripts of 16 KB"),
    ]


def growth(bench: Bench, prepare: Callable[[Bench, Path, int], Side], size: int, work: str) -> list[Row]:
    whole, tenth = (prepare(bench, bench.folder / f"{n}.json", n) for n in (size, size // 10))
    sides: dict[str, Side] = {"whole": whole, "tenth": partial(_mean_of_ten, tenth)}
    large, small = medians(sides, bench.rounds(2 if size > 10_000 else 3)).values()
    return [
        Row(work, "a tenth of that", large, small, "time", Target(10)),
        Row("Its peak memory", "a tenth of that", large, small, MEMORY, Target(10)),
    ]


def _mean_of_ten(side: Side) -> Figures:
    """A long run cannot dodge the machine's slow spells, so the short one is measured for as long."""
    runs = [side() for _ in range(10)]
    return {figure: mean(run[figure] for run in runs) for figure in runs[0]}


def _plain(bench: Bench, export: Path, size: int) -> Side:
    config = bench.write(f"{size}.yaml", WHOLE_CATALOGUE)
    return partial(timed_check, export, config, write_export(export, spot_resources(size)))


def _with_neighbours(bench: Bench, export: Path, size: int) -> Side:
    config = bench.write(f"{size}.yaml", WHOLE_CATALOGUE)
    return partial(timed_check, export, config, write_export(export, groups_in_subnets(size)))


def _long_scripts(bench: Bench, export: Path, size: int, *, count: int) -> Side:
    """Each has branches, here-documents and a call of bootstrap.sh with a variable, so that it is parsed in full."""
    step = 'if [ -d /srv/{0} ]; then\n  cat > "/srv/{0}/${{POOL}}.conf" <<EOF\nport={0}\nEOF\nfi\n'
    join = '/etc/eks/bootstrap.sh shop --kubelet-extra-args "--node-labels=pool=$POOL"\n'
    body = "".join(map(step.format, range(1000, 1000 + (size - 200) // len(step.format(1000)))))
    resources = [
        each._replace(inputs=each.inputs | {"userData": f"#!/bin/bash\nPOOL={each.name}\n{body}{join}"})
        if "bootstrap.sh" in each.inputs.get("userData", "")
        else each
        for each in spot_resources(count)
    ]
    return partial(timed_check, export, bench.write(f"{size}.yaml", WHOLE_CATALOGUE), write_export(export, resources))


def _waived(bench: Bench, export: Path, size: int) -> Side:
    resources = list(spot_resources(size))
    waivers = [
        f"  - {json.dumps({'rule': resource.mistake, 'resource': _pattern(resource, number), 'reason': 'Accepted'})}\n"
        for number, resource in enumerate(resource for resource in resources if resource.mistake)
    ]
    config = bench.write(f"{size}.yaml", f"{WHOLE_CATALOGUE}waivers:\n{''.join(waivers)}")
    return partial(timed_check, export, config, write_export(export, resources), "waived")


def _pattern(resource: Resource, number: int) -> str:
    """Each way to name one resource, in turn."""
    team, role, index, suffix = resource.name.split("-")
    globs = (f"{team}-{role}-{index}-*", f"*-{index}-{suffix}", f"*-{role}-{index}-*", f"urn:pulumi:*::{resource.name}")
    patterns = (resource.name, resource.urn, *globs)
    return patterns[number % len(patterns)]


def _baselined(bench: Bench, export: Path, size: int) -> Side:
    mistakes = write_export(export, spot_resources(size, mistake_every=1))
    baseline, three = f"baseline-{size}.json", bench.write("three.yaml", three_rules_config())
    run_timed(bench.folder, SPOT_POLICY, "baseline", export, "--config", three, "--output", baseline, status=0)
    config = bench.write(f"{size}.yaml", f"{WHOLE_CATALOGUE}baseline: {baseline}\n")
    return partial(timed_check, export, config, mistakes, "baselined")


def _listed_types(bench: Bench, export: Path, size: int) -> Side:
    """A launch spec's types are compared with its cluster's, and its preferred types with its own."""
    types = [f"m5.{number}xlarge" for number in range(size)]
    token = tokens_by_name()
    cluster = Resource(token["aws/ocean"], "cluster", "o-0a1b2c3d", {"whitelists": types, "spotPercentage": 150})
    lists = {"instanceTypes": types, "preferredSpotTypes": types, "preferredOdTypes": types}
    group = Resource(token["aws/oceanLaunchSpec"], "group", "ols-0a1b2c3d", lists, cluster)
    write_export(export, [cluster, group])
    config = bench.write(f"{size}.yaml", WHOLE_CATALOGUE)
    return partial(timed_check, export, config, [(cluster.name, SHARE), (cluster.name, IMDS)])
