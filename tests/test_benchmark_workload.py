"""The benchmark's figures mean something only while its workload holds the mistakes that it claims."""

from pathlib import Path

from benchmarks.measure import expect_no_crash
from benchmarks.terraform import write_plan, write_preview
from benchmarks.workload import THREE_RULES, spot_resources, write_export


def test_the_planted_mistakes_are_exactly_what_is_found(command, write):
    resources = [*spot_resources(200), *spot_resources(200, seed=2, mistake_every=1)]
    planted = write_export(Path("stack.json"), resources)
    write("spot-policy.yaml", "profile: strict")
    run = command("check", "stack.json", "--format", "json")
    expect_no_crash("spot-policy", run.out.encode())
    found = [(finding["name"], finding["rule"]) for finding in run.findings() if finding["rule"] in THREE_RULES]
    assert sorted(found) == sorted(planted)
    assert {rule for _, rule in planted} == set(THREE_RULES)
    assert run.report["summary"]["resources"] == len(resources)


def test_the_plan_and_the_preview_hold_the_same_mistakes(command):
    resources = list(spot_resources(40, mistake_every=2))
    for write_file in (write_plan, write_preview):
        planted = write_file(Path("stack.json"), resources)
        findings = command("check", "stack.json", "--format", "json").findings()
        assert sorted((f["name"], f["rule"]) for f in findings if f["rule"] in THREE_RULES) == sorted(planted)
        assert len(planted) == 20
