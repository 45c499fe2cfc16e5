"""Change rules and the list of effects, from a preview to the report. The rules' own examples cover each type."""

import json
import random
import re

import pytest
from msgspec.structs import replace

from policypack.catalogue.builtin import builtin_rules
from policypack.catalogue.rule import ActiveRule
from policypack.dialects.pulumi.dialect import PULUMI
from policypack.engine.checker import Checker
from policypack.engine.effects import effects_in
from policypack.engine.findings import CRASHED
from policypack.model.resource import Change
from policypack.provider.changes import change_tables
from policypack.provider.snapshot import short_name
from policypack.view.stack import Stack
from tests.support.checking import example_resource, message
from tests.support.deploys import ROLL, change_findings, deploy, effects, step
from tests.support.generate import places, random_inputs, replaced
from tests.support.runs import cluster, export, preview

GROUP, OCEAN, INSTANCE = "aws/elastigroup", "aws/ocean", "aws/managedInstance"
DELETED_WITH_DATA = step(INSTANCE, {"persistBlockDevices": True}, None, name="db")
NEW_PRODUCT = step(GROUP, {"product": "Linux/UNIX"}, {"product": "Windows"})


@pytest.fixture
def review(write, command):
    def review(*steps, config="", flags=("--format", "json")):
        write("spot-policy.yaml", config)
        return command("check", write("preview.json", deploy(*steps)), "--select", "change", *flags)

    return review


def edit(type_name, before, **changes):
    return step(type_name, before, {key: value for key, value in (before | changes).items() if value is not None})


@pytest.mark.parametrize(
    ("planned", "expected"),
    [
        (
            edit(OCEAN, {"imageId": "ami-1", "updatePolicy": ROLL}, imageId="ami-2"),
            ("roll", "rolls the whole cluster, 20% at a time, ignoring disruption budgets, because imageId changed"),
        ),
        (
            edit(GROUP, {"updatePolicy": ROLL}, imageId="ami-2", keyName="ops"),
            ("roll", "rolls all its instances, 20% at a time, because imageId and keyName changed"),
        ),
        (
            edit("aws/oceanLaunchSpec", {"updatePolicy": ROLL | {"rollConfig": {"respectPdb": True}}}, imageId="a"),
            ("roll", "rolls its nodes, respecting disruption budgets, because imageId changed"),
        ),
        (
            edit("ecs/ocean", {"imageId": "ami-1", "updatePolicy": ROLL}, imageId="$unknown"),
            ("roll", "may roll the whole cluster, 20% at a time, as imageId cannot be compared yet"),
        ),
        (edit(GROUP, {"desiredCapacity": 40}, desiredCapacity=38), ("resize", "sets desiredCapacity from 40 to 38")),
        (edit(OCEAN, {"minSize": 1}, minSize=5), ("resize", "sets minSize from 1 to 5")),
        (
            step("aws/credentials", {"iamrole": "a"}, {"iamrole": "b"}, op="replace"),
            ("replace", "replaces the credentials because iamrole changed, and deletes the old one afterwards"),
        ),
        (
            step("aws/oceanLaunchSpec", {"deleteOptions": {"deleteNodes": True}}, None),
            ("delete", "deletes the launch spec, draining its nodes"),
        ),
    ],
)
def test_what_is_meant_is_an_effect_and_no_finding(review, planned, expected):
    run = review(planned, config="profile: strict")
    assert (run.status, change_findings(run)) == (0, [])
    assert effects(run) == [(expected[0], f"prod/web: {expected[1]}")]
    assert run.report["effects"][0]["urn"] == planned["urn"]


@pytest.mark.parametrize(
    "planned",
    [
        edit(OCEAN, {"maxSize": 10, "updatePolicy": ROLL | {"conditionedRoll": True}}, maxSize=20),
        edit(OCEAN, {"desiredCapacity": 40, "minSize": 5}, desiredCapacity=None, minSize=None),
        edit(GROUP, {"tags": [{"key": "a"}, {"key": "b"}], "updatePolicy": ROLL}, tags=[{"key": "b"}, {"key": "a"}]),
        edit(GROUP, {"userData": "echo", "updatePolicy": ROLL}, userData="ZWNobw==", persistRootDevice=False),
        step(GROUP, {"imageId": "a"}, {"imageId": "b", "updatePolicy": ROLL}, new={"ignoreChanges": ["imageId"]}),
        step(OCEAN, {"instanceMetadataOptions": {"httpTokens": "optional"}}, {"instanceMetadataOptions": {}},
             new={"ignoreChanges": ['["instanceMetadataOptions"].httpTokens']}),
        step(GROUP, {"userData": "[secret]"}, {"userData": "[secret]", "maxSize": 0}, diffReasons=["name"]),
        step(INSTANCE, {"persistBlockDevices": True}, None, old={"retainOnDelete": True}),
        step(INSTANCE, {"persistBlockDevices": True}, None, old={"external": True}),
    ],
)  # fmt: skip
def test_a_harmless_change_has_no_finding_and_no_effect(review, planned):
    report = review(planned, config="profile: strict").report
    assert (report["findings"], report["effects"]) == ([], [])


def test_a_name_that_was_made_up_is_not_edited_by_a_rename(review):
    inputs = {"name": "web-1a2b3c4", "updatePolicy": ROLL}
    planned = step(GROUP, inputs, inputs | {"waitForCapacity": 1})
    planned["newState"]["urn"] += "site"
    assert review(planned).report["effects"] == []


def test_an_unchanged_target_is_compared_with_what_spot_reported(review):
    inputs = {"desiredCapacity": 3, "maxSize": 50}
    scaled = {"outputs": {"desiredCapacity": 40}}
    run = review(step(OCEAN, inputs, inputs | {"name": "shop"}, old=scaled))
    assert effects(run) == [("resize", "prod/web: sets desiredCapacity back from 40 to the program's 3")]
    assert run.rules() == ["capacity-cut"]
    ignored = review(step(OCEAN, inputs, inputs, old=scaled, new={"ignoreChanges": ["desiredCapacity"]}))
    assert (effects(ignored), ignored.rules()) == ([], [])


def test_a_launch_spec_is_replaced_along_with_its_cluster(review):
    main = step(OCEAN, {"controllerId": "blue"}, {"controllerId": "green"}, name="main", op="replace")
    link = {"propertyDependencies": {"oceanId": [main["urn"]]}}
    spec = step("aws/oceanLaunchSpec", {"oceanId": "id-main"}, {"oceanId": "$unknown"}, op="replace", new=link)
    assert [(each["rule"], each["status"]) for each in review(main, spec).report["findings"]] == [
        ("edit-forces-replacement", "failed")
    ]


@pytest.mark.parametrize(("profile", "statuses"), [("essential", [1, 0]), ("recommended", [1, 0]), ("strict", [1, 1])])
def test_what_must_fail_always_blocks_and_what_destroys_blocks_in_strict(review, profile, statuses):
    runs = [review(planned, config=f"profile: {profile}") for planned in (NEW_PRODUCT, DELETED_WITH_DATA)]
    assert [run.status for run in runs] == statuses


def test_only_change_rules_judge_a_deleted_resource_and_it_is_not_counted(write, command):
    run = command("check", write("preview.json", deploy(DELETED_WITH_DATA)), "--format", "json")
    assert (run.rules(), run.report["summary"]["resources"]) == (["delete-destroys-data"], 0)
    assert effects(run) == [("delete", "prod/db: deletes the managed instance, with its persistent disks")]


@pytest.mark.parametrize("document", [preview(cluster()), export(cluster())])
def test_a_first_deploy_and_an_export_are_complete_without_an_old_side(write, command, document):
    write("spot-policy.yaml", "on_unknown: block\nwaivers: [{rule: capacity-cut, resource: main, reason: Sale}]")
    report = command("check", write("in.json", document), "--select", "change", "--format", "json").report
    assert (report["complete"], report["findings"], report["effects"], report["warnings"]) == (True, [], [], [])


@pytest.mark.parametrize(
    ("before", "after"), [("$unknown", "Windows"), ("Windows", "$unknown"), ("[secret]", "[secret]")]
)
def test_an_unknown_on_either_side_is_undecided(review, before, after):
    run = review(step(GROUP, {"product": before}, {"product": after}))
    assert [(each["rule"], each["status"], each["path"]) for each in run.report["findings"]] == [
        ("update-refused", "undecided", "product")
    ]


@pytest.mark.parametrize("secret_side", [0, 1])
def test_an_edit_of_a_secret_shows_neither_value(review, secret_side):
    sides = [{"product": "Linux/UNIX", "desiredCapacity": 4711}, {"product": "Windows", "desiredCapacity": 1234}]
    sides[secret_side] = {key: {"$secret": value} for key, value in sides[secret_side].items()}
    for keys in (["product"], ["desiredCapacity"]):
        run = review(step(GROUP, *({key: side[key] for key in keys} for side in sides)))
        assert len(change_findings(run)) == 1
        assert not any(text in run.out for text in ("Linux", "Windows", "4711", "1234", "74%"))


def test_a_waiver_accepts_a_change_and_should_expire(review):
    waiver = "profile: strict\nwaivers: [{rule: delete-destroys-data, resource: db, reason: Moved%s}]"
    run = review(DELETED_WITH_DATA, config=waiver % ", expires: 2999-01-01")
    assert (run.status, run.rules("waived"), run.err) == (0, ["delete-destroys-data"], "")
    assert "never expires" in review(DELETED_WITH_DATA, config=waiver % "").err
    assert review(DELETED_WITH_DATA, config=waiver % ", expires: 2020-01-01").status == 1


def test_a_baseline_neither_records_nor_covers_a_change(review, command, tmp_path, monkeypatch):
    assert review(NEW_PRODUCT).status == 1
    command("baseline", "preview.json", "--output", "known.json")
    assert "update-refused" not in (tmp_path / "known.json").read_text()

    with monkeypatch.context() as patch:  # Writes the entry that someone might add by hand.
        patch.setattr("policypack.policy.evaluator.Evaluator.may_baseline", lambda _, finding: True)
        command("baseline", "preview.json", "--output", "known.json")
    assert "update-refused" in (tmp_path / "known.json").read_text()
    assert review(NEW_PRODUCT, config="baseline: known.json").rules() == ["update-refused"]


@pytest.mark.parametrize("format_name", ["text", "markdown", "html"])
def test_reports_open_with_the_effects(review, format_name):
    out = review(edit(GROUP, {"updatePolicy": ROLL}, name="shop"), flags=("--format", format_name)).out
    if format_name == "html":
        data = json.loads(out.partition('type="application/json">')[2].partition("</script>")[0])
        assert data["effects"] == ["prod/web: rolls all its instances, 20% at a time, because name changed"]
    else:
        assert out.index("What this deploy will do") < out.index("rolls all its instances") < out.index("needless")


def test_explain_says_that_the_pack_does_not_run_it(command):
    assert "does not run in the pack" in command("explain", "capacity-cut").out
    assert "does not run in the pack" not in command("explain", "no-public-ip").out


CUSTOM = """
id: team-rule
category: %s
severity: low
summary: Demo.
why: Demo.
fix: Demo.
levels: mandatory
checks: [{types: [aws/ocean], %s}]
"""


@pytest.mark.parametrize(
    ("clause", "before", "after", "expected"),
    [
        ("check: changes_by_at_most, path: maxSize, fall: 50", {"maxSize": 100}, {"maxSize": 50}, None),
        ("check: changes_by_at_most, path: maxSize, fall: 50", {"maxSize": 100}, {"maxSize": 49}, "from 100 to 49"),
        ("check: changes_by_at_most, path: maxSize, rise: 100", {"maxSize": 100}, {}, "from 100 to 1000"),
        ("check: changes_by_at_most, path: minSize, fall: 0", {"minSize": 5}, {}, None),
        ("check: unchanged, path: autoscaler.autoscaleIsEnabled", {"autoscaler": {}}, {}, "removed"),
        ("check: not_above, path: minSize, limit: 'old:maxSize'", {"maxSize": 4}, {"minSize": 5}, "minSize is 5"),
        ("check: action_not_in, actions: [delete], when: {'old:name': main}", {"name": "main"}, None, "deletes the"),
        ("check: action_not_in, actions: [delete], when: {'old:name': main}", {"name": "test"}, None, None),
    ],
)  # fmt: skip
def test_a_custom_rule_compares_old_and_new(review, write, clause, before, after, expected):
    write("rule.yaml", CUSTOM % ("change", clause))
    run = review(step(OCEAN, before, after), config="profile: essential\ncustom_rules: [rule.yaml]")
    assert [expected in finding["message"] for finding in run.findings()] == ([True] if expected else [])


@pytest.mark.parametrize("clause", ["check: unchanged, path: name", "check: required, path: name, when: {old:name: a}"])
def test_only_a_change_rule_may_read_the_old_side(review, write, clause):
    write("rule.yaml", CUSTOM % ("cost", clause))
    run = review(NEW_PRODUCT, config="custom_rules: [rule.yaml]")
    assert (run.status, 'category must be "change"' in run.err, "rule.yaml:9" in run.err) == (2, True, True)


CHECKER = Checker(ActiveRule(r, "mandatory", r.defaults) for r in builtin_rules().values() if r.category == "change")


def judged(token, before, after, action="update"):
    resource = example_resource(token, "subject", after)
    resource = replace(resource, change=Change(action, example_resource(token, "subject", before)))
    stack = Stack([], deleted=[resource]) if action == "delete" else Stack([resource])
    return list(CHECKER.check_stack(stack)), effects_in(stack)


@pytest.mark.parametrize("token", change_tables(), ids=short_name)
def test_any_pair_of_inputs_is_judged_without_a_crash_or_a_secret_shown(token):
    for seed in range(6):
        rng = random.Random(f"{token}{seed}")
        before, after = random_inputs(rng, token), random_inputs(rng, token)
        failed, felt = judged(token, before, before)
        assert ([finding for finding in failed if finding.status == "failed"], felt) == ([], [])

        spots = [location for location, _ in places(after) if location]
        unknown = replaced(after, rng.choice(spots), "$unknown") if spots else after
        marked = {key: f"swordfish {key}" if isinstance(value, str) else value for key, value in before.items()}
        secret = {key: {"$secret": value} for key, value in after.items()}
        for old, new in ((before, after), (before, unknown), (unknown, before), (marked, secret)):
            for action in ("update", "replace", "delete"):
                found, felt = judged(token, old, old if action == "delete" else new, action)
                assert [message(finding) for finding in found if CRASHED in finding.fingerprint] == []
                texts = [*map(message, found), *(effect.message.render(PULUMI) for effect in felt)]
                assert [text for text in texts if re.search(r"{[\w.:]+}", text)] == []
                shared = [key for key in new if key in old and isinstance(old[key], str)]
                if new is secret and action != "delete":
                    assert not any(f'"{old[key]}"' in text for key in shared for text in texts)
