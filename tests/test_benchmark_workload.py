"""The benchmark's figures mean something only while its workload holds the mistakes that it claims."""

from pathlib import Path

from benchmarks.measure import expect_no_crash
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
