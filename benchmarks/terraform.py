"""`spot-policy check` on a Terraform plan: beside the same stack as a preview, and beside conftest and Checkov."""

import json
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from benchmarks.command import three_rules_config, timed_check
from benchmarks.measure import MEMORY, WHOLE_CATALOGUE, Bench, Figures, Row, Target, expect, medians, run_timed
from benchmarks.peers import CHECKOV_OFFLINE, PEER_RULES, timed_conftest
from benchmarks.workload import Resource, Verdict, analyzed_inputs, planted, spot_resources
from tests.support import plans


def compare_preview(bench: Bench) -> list[Row]:
    resources = list(spot_resources(bench.size(10_000)))
    plan, preview = bench.folder / "plan.json", bench.folder / "preview.json"
    in_plan, in_preview = write_plan(plan, resources), write_preview(preview, resources)
    rows = []
    for text, config in (("", WHOLE_CATALOGUE), (", default profile", "{}")):
        file = bench.write("config.yaml", config)
        sides = {
            "plan": partial(timed_check, plan, file, in_plan),
            "preview": partial(timed_check, preview, file, in_preview),
        }
        ours, theirs = medians(sides, bench.rounds(5)).values()
        beside = f"the same stack as a preview ({preview.stat().st_size / 1e6:.0f} MB)"
        rows.append(Row(_work(plan, len(resources)) + text, beside, ours, theirs, "time", Target(1.5)))
    return rows


def compare_conftest(bench: Bench) -> list[Row]:
    size, plan = bench.size(10_000), bench.folder / "plan.json"
    mistakes = write_plan(plan, spot_resources(size))
    return _beside(bench, "conftest", partial(timed_conftest, plan, mistakes, "plan.rego"), plan, size, mistakes, 5)


def compare_checkov(bench: Bench) -> list[Row]:
    size, plan = bench.size(10_000), bench.folder / "plan.json"
    mistakes = write_plan(plan, spot_resources(size))
    return _beside(bench, "Checkov", partial(_checkov, plan, mistakes), plan, size, mistakes, 1)


def write_plan(file: Path, resources: Iterable[Resource]) -> list[Verdict]:
    """Writes a first plan as `terraform show -json` would, and returns the mistakes in it."""
    planned, mistakes = [], []
    for resource in resources:
        cluster = resource.cluster
        link = {"oceanId": plans.Ref(f"{_address(cluster)}.id")} if cluster else {}
        planned.append(plans.resource(resource.type, resource.name, resource.inputs | link))
        mistakes += [(_address(resource), resource.mistake)] if resource.mistake else []
    values = [
        {key: value for key, value in each.change.items() if key != "change"}
        | {"values": each.change["change"]["after"], "sensitive_values": each.change["change"]["after_sensitive"]}
        for each in planned
    ]
    file.write_bytes(msgspec.json.encode(plans.plan(*planned, planned_values={"root_module": {"resources": values}})))
    return mistakes


def write_preview(file: Path, resources: list[Resource]) -> list[Verdict]:
    """Writes a first preview as `pulumi preview --json` would."""
    steps = []
    for resource in resources:
        state = {"urn": resource.urn, "custom": True, "type": resource.type, "inputs": analyzed_inputs(resource)}
        links: dict[str, Any] = {"oceanId": [resource.cluster.urn]} if resource.cluster else {}
        steps.append({"op": "create", "urn": resource.urn, "newState": state | {"propertyDependencies": links}})
    document = {"steps": steps, "changeSummary": {"create": len(steps)}}
    file.write_bytes(msgspec.json.format(msgspec.json.encode(document), indent=4))
    return planted(resources)


def _beside(
    bench: Bench, peer: str, run: "partial[Figures]", plan: Path, size: int, mistakes: list[Verdict], rounds: int
) -> list[Row]:
    sides = {
        "three rules": partial(timed_check, plan, bench.write("three.yaml", three_rules_config()), mistakes),
        "whole catalogue": partial(timed_check, plan, bench.write("whole.yaml", WHOLE_CATALOGUE), mistakes),
        peer: run,
    }
    three, whole, theirs = medians(sides, bench.rounds(rounds)).values()
    return [
        Row(f"{_work(plan, size)}, three rules on", f"{peer} with the same three", three, theirs, "time"),
        Row("The same, whole catalogue on", f"{peer}, still with three", whole, theirs, "time"),
        Row("Its peak memory", peer, whole, theirs, MEMORY),
    ]


def _checkov(plan: Path, mistakes: list[Verdict]) -> Figures:
    options = ("--framework", "terraform_plan", "--external-checks-dir", str(PEER_RULES / "checkov_plan"))
    only_ours = ("--check", "CKV_SPOT_*", "--skip-download", "--quiet", "--compact", "--output", "json")
    figures, output = run_timed(
        plan.parent, "checkov", "--file", plan, *options, *only_ours, status=1, **CHECKOV_OFFLINE
    )
    failed = json.loads(output)["results"]["failed_checks"]
    expect("Checkov", ((each["resource"], each["check_name"]) for each in failed), mistakes)
    return figures


def _work(plan: Path, size: int) -> str:
    return f"`check`, a plan of {size:,} resources ({plan.stat().st_size / 1e6:.0f} MB)"


def _address(resource: Resource) -> str:
    return f"{plans.type_in_terraform(resource.type)}.{resource.name}"
