"""All that a run meets is checked or listed as unchecked, and a run that saw everything says so."""

import gzip
import json
import random

import pytest

from tests.support.runs import CLUSTER, cluster, export, preview, state

FAULT = "spot-percentage-bounds"
BANNER = "Installing policy pack acme 1.2.0...\n\n[resource plugin spotinst-3.137.0] installing\n"


def program(name, share="${share}"):
    main = {"type": "spotinst:aws:Ocean", "properties": CLUSTER | {"spotPercentage": share}}
    return {"name": name, "runtime": "yaml", "config": {"share": {"default": 50}}, "resources": {"main": main}}


def retyped(resource, token):
    return resource | {"type": token, "urn": resource["urn"].replace(resource["type"], token)}


def checkpoint(*states):
    return {"version": 3, "checkpoint": {"stack": "organization/shop/dev", "latest": {"resources": list(states)}}}


def events(*states):
    steps = [{"resourcePreEvent": {"metadata": {"op": "create", "urn": s["urn"], "new": s}}} for s in states]
    lines = [{"preludeEvent": {}}, *steps, {"summaryEvent": {"resourceChanges": {"create": len(steps)}}}]
    return "".join(json.dumps({"sequence": number} | line) + "\n" for number, line in enumerate(lines))


def in_stack_file(write, folder, name, share, chance):
    write(f"{folder}/Pulumi.yaml", program(name))
    stacks = chance.sample(["dev", "prod", "eu.test"], chance.randint(1, 3))
    for stack, value in zip(stacks, [share, 50, 50], strict=False):
        write(f"{folder}/Pulumi.{stack}.{chance.choice(['yaml', 'yml'])}", {"config": {f"{name}:share": value}})


def in_json(document, suffix=".json", pack=lambda text: text):
    def plant(write, folder, name, share, chance):
        states = [cluster(f"c{n}", project=name, controllerId=f"c{n}", spotPercentage=50) for n in range(3)]
        chance.choice(states)["inputs"]["spotPercentage"] = share
        made = document(*states)
        write(f"{folder}/state{suffix}", pack(made if isinstance(made, str) else json.dumps(made, indent=4)))

    return plant


def in_other_language(write, folder, name, share, chance):
    write(f"{folder}/Pulumi.yaml", f"name: {name}\nruntime: {chance.choice(['nodejs', 'dotnet', 'python'])}")
    write(f"{folder}/Pulumi.dev.yaml", "config: {}")
    write(f"{folder}/Pulumi.prod.yaml", {"config": {f"{name}:share": share}})
    write(f"{folder}/dev.json", preview(cluster(project=name)))


def with_token(token):
    return in_json(lambda *states: preview(*(retyped(each, token) for each in states)))


READABLE = [
    in_stack_file,
    lambda write, folder, name, share, _: write(f"{folder}/Pulumi.yaml", program(name, share)),
    *map(in_json, (export, preview, checkpoint)),
    in_json(events, ".jsonl"),
    in_json(events, ".jsonl", lambda text: BANNER + text.replace("\n", "\nwarning: slow\n", 1)),
    in_json(export, ".json.gz", lambda text: gzip.compress(text.encode())),
    in_json(checkpoint, ".JSON", lambda text: text.encode("utf-16")),
    in_json(preview, pack=lambda text: f"{BANNER}{text}\nwarning: A new version is available\n".replace("\n", "\r\n")),
    in_json(
        lambda *s: {
            "deployment": {"manifest": {}, "pending_operations": [{"type": "creating", "resource": r} for r in s]}
        }
    ),
    with_token("spotinst:index/oceanAws:OceanAws"),
]
UNREADABLE = [
    in_other_language,
    with_token("spotinst:aws/future:Future"),
    in_json(lambda *states: preview(cluster(), changeSummary={"same": len(states)})),
    in_json(lambda *states: {"saved": export(*states)}),
    in_json(lambda *states: [export(*states)]),
    in_json(export, pack=lambda text: text[: len(text) // 2]),
    in_json(export, pack=lambda text: text[len(text) // 2 :] + '\n{"version": 3, "deployment": {"resources": []}}'),
    in_json(export, ".json.gz", lambda text: gzip.compress(text.encode())[:-20]),
    in_json(export, ".json.zst", lambda text: b"\x28\xb5\x2f\xfd" + text.encode()),
]


def repository(write, chance):
    write("package.json", {"name": "shop"})
    for number, plant in enumerate(chance.choices(READABLE, k=3)):
        plant(write, f"sound/{number}", f"sound{number}", 50, chance)


@pytest.mark.parametrize("seed", range(2 * len(READABLE + UNREADABLE)))
def test_a_planted_fault_is_reported_or_the_run_is_incomplete(write, command, seed):
    chance = random.Random(seed)
    repository(write, chance)
    sound = command("check", ".", "--format", "json", "--require-complete")
    assert (sound.status, sound.report["complete"], sound.report["unchecked"]) == (0, True, [])

    plant = (READABLE + UNREADABLE)[seed // 2]
    plant(write, chance.choice(["a", "deep/er/.hidden", "sound/more"]), "faulty", 150, chance)
    run = command("check", ".", "--format", "json", "--require-complete")
    if plant in READABLE:
        assert (run.status, run.report["complete"]) == (1, True)
        assert [f["project"] for f in run.findings() if f["blocking"]] == ["faulty"]
    else:
        assert (run.status, run.report["complete"]) == (2, False)
        assert run.report["errors"] or all(gap["reason"] and gap["fix"] for gap in run.report["unchecked"])


@pytest.fixture
def shop(write):
    write("shop/Pulumi.yaml", program("shop"))
    for stack, share in {"dev": 50, "prod": 150, "prod-eu": 160}.items():
        write(f"shop/Pulumi.{stack}.yaml", {"config": {"shop:share": share}})
    write("shop/Pulumi.prod.deploy.yaml", "settings: {}")


@pytest.mark.parametrize(
    ("arguments", "checked", "blocked"),
    [
        (["."], 3, ["prod", "prod-eu"]),
        (["shop/Pulumi.yaml", "shop/Pulumi.prod.yaml", "."], 3, ["prod", "prod-eu"]),
        (["shop/Pulumi.prod.yaml"], 1, ["prod"]),
        ([".", "--stack", "prod", "--stack", "dev"], 2, ["prod"]),
        ([".", "--stack", "prod*", "--stack", "shop/prod"], 2, ["prod", "prod-eu"]),
        ([".", "--stack", "acme/s*/dev"], 1, []),
    ],
)
def test_a_project_is_checked_once_for_each_selected_stack(shop, command, arguments, checked, blocked):
    run = command("check", *arguments, "--format", "json")
    assert (run.report["summary"]["resources"], run.report["complete"]) == (checked, True)
    assert sorted(f["stack"] for f in run.findings() if f["rule"] == FAULT) == blocked


@pytest.mark.parametrize("name", ["prdo", "staging*", "shpo/prod"])
def test_a_stack_that_no_project_has_is_a_gap(shop, command, name):
    run = command("check", ".", "--stack", name, "--stack", "dev", "--format", "json")
    [gap] = run.report["unchecked"]
    assert (run.status, run.report["complete"], gap["project"]) == (0, False, None)
    assert name in gap["reason"]
    assert command("check", ".", "--stack", name, "--require-complete", "--fail-on", "never").status == 2


def test_a_broken_stack_file_hides_no_other_stack(shop, write, command):
    write("shop/Pulumi.dev.yaml", "config: [")
    run = command("check", ".", "--format", "json")
    assert (run.status, len(run.findings())) == (2, 2)
    assert "Pulumi.dev.yaml" in run.err


def test_each_stack_of_a_program_that_was_not_run_is_a_gap_unless_its_preview_was_read(write, command):
    in_other_language(write, "api", "api", 50, random.Random(1))
    [gap] = command("check", ".", "--format", "json").report["unchecked"]
    assert (gap["file"], gap["project"], gap["stack"], gap["accepted"]) == ("api/Pulumi.yaml", "api", "prod", False)
    assert command("check", ".", "--stack", "dev", "--require-complete").status == 0


@pytest.mark.parametrize(
    ("entry", "status"),
    [
        ({"project": "api"}, 0),
        ({"project": "a*", "stack": "prod", "expires": "2099-01-01"}, 0),
        ({"project": "api", "stack": "dev"}, 2),
        ({"project": "web"}, 2),
        ({"project": "api", "expires": "2020-01-01"}, 2),
    ],
)
def test_an_accepted_gap_stays_listed_and_does_not_fail_the_run(write, command, entry, status):
    in_other_language(write, "api", "api", 50, random.Random(1))
    write("spot-policy.yaml", {"accept_unchecked": [entry | {"reason": "Checked at deploy"}]})
    run = command("check", ".", "--format", "json", "--require-complete")
    assert (run.status, run.report["complete"], run.report["unchecked"][0]["accepted"]) == (status, False, status == 0)
    assert ("expired on 2020-01-01" in run.err) == (entry.get("expires") == "2020-01-01")


def test_a_folder_whose_only_project_is_accepted_passes(write, command):
    write("Pulumi.yaml", "name: api\nruntime: dotnet")
    assert command("check", ".").status == 2
    write("spot-policy.yaml", "accept_unchecked: [{project: api, reason: Checked at deploy}]")
    run = command("check", ".", "--require-complete")
    assert run.status == 0
    assert "accepted: Checked at deploy" in run.out


def test_a_backend_is_read_only_when_named_and_without_its_history(write, command):
    write(".pulumi/stacks/shop/dev.json", checkpoint(cluster(spotPercentage=150)))
    write(".pulumi/stacks/shop/new.json", {"version": 3, "checkpoint": {"stack": "organization/shop/new"}})
    write(".pulumi/history/shop/dev/dev-1.checkpoint.json", checkpoint(cluster(spotPercentage=170)))
    write("preview.json", preview(cluster()))
    assert command("check", ".", "--require-complete").status == 0
    assert command("check", ".pulumi", "--format", "json", "--require-complete").rules() == [FAULT]


def test_our_own_reports_in_the_folder_are_no_sources(write, command):
    write("spot-policy.yaml", "profile: strict")
    write("dev.json", export(cluster()))
    command("check", ".", "--format", "json", "--output", "report.json", "--format", "sarif", "--output", "sarif.json")
    command("baseline", ".", "--output", "baseline.json")
    assert command("check", ".", "--format", "json").report["complete"]


def test_an_error_line_beside_the_json_is_a_failed_preview(write, command):
    run = command("check", write("preview.json", f"{json.dumps(preview(cluster()))}\nerror: update canceled\n"))
    assert run.status == 2
    assert "update canceled" in run.err


def test_two_projects_of_one_name_draw_a_warning(write, command):
    write("a/Pulumi.yaml", program("shop"))
    write("b/Pulumi.yaml", program("shop"))
    assert 'the projects in a and b have the same name, "shop"' in command("check", ".").err


def test_a_project_that_is_its_own_environment_is_found(write, command):
    write("shop/Pulumi.yaml", program("shop", 150))
    write("shop/pyvenv.cfg", "")
    assert command("check", ".").status == 1


@pytest.mark.parametrize(
    ("new", "old", "is_targeted"),
    [({}, {"id": "o-1"}, False), ({"outputs": {"a": 1}}, {"id": "o-1"}, True), ({"inputs": None}, {}, True)],
    ids=["unchanged", "copied from the old state", "not created"],
)
def test_a_targeted_preview_is_incomplete(write, command, new, old, is_targeted):
    step = {"op": "same", "newState": cluster() | new, "oldState": old}
    run = command("check", write("p.json", {"steps": [step], "changeSummary": {"same": 1}}), "--format", "json")
    assert (run.status, run.report["complete"]) == (0, not is_targeted)


def test_a_yaml_programs_preview_does_not_point_into_the_language_host(write, command):
    position = {"sourcePosition": "project:///../go/pulumi-yaml@v1.20.0/pkg/pulumiyaml/run.go#1500"}
    spec = state("web", "aws/oceanLaunchSpec", {"oceanId": "o-1a2b3c4d", "associatePublicIpAddress": True}, **position)
    findings = command("check", write("p.json", preview(spec)), "--format", "json").findings()
    assert {(finding["file"], finding["line"]) for finding in findings} == {(None, None)}
