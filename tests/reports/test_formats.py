import json
import re
from xml.etree import ElementTree

import pytest

from policypack.cli.outputs import FORMATS
from policypack.model.identity import StackName
from policypack.reports.sarif import MAX_RESULTS
from policypack.support.errors import InputError
from tests.support.audits import ADVISORY, audit_of, every_status, finding, render, stack

pytestmark = pytest.mark.usefixtures("write")


def sarif_run(audit):
    return json.loads(render("sarif", audit))["runs"][0]


def fingerprints(*findings):
    return [result["partialFingerprints"] for result in sarif_run(audit_of(stack(*findings)))["results"]]


def location(result):
    physical = result["locations"][0]["physicalLocation"]
    return physical["artifactLocation"]["uri"], physical["region"]["startLine"]


def looks_complete(name, report):
    if name == "json":
        return json.loads(report)["complete"]
    if name == "sarif":
        return json.loads(report)["runs"][0]["properties"]["complete"]
    if name == "junit":
        return all(len(case) == 0 for case in ElementTree.fromstring(report.encode()).iter("testcase"))
    assert ("Incomplete check" in report) != ("No errors or warnings" in report)
    return "No errors or warnings" in report


@pytest.mark.parametrize("name", FORMATS)
def test_only_a_complete_audit_looks_clean(name):
    assert looks_complete(name, render(name, audit_of(stack())))
    assert not looks_complete(name, render(name, audit_of(stack(complete=False))))
    report = render(name, audit_of(stack(), errors=[InputError("is cut short", "prod.json")]))
    assert not looks_complete(name, report)
    assert "prod.json: is cut short" in report


@pytest.mark.parametrize("name", [name for name in FORMATS if name != "json"])
def test_reports_name_the_config_and_leave_out_what_is_quiet(name):
    audit = every_status()
    audit.errors.append(InputError("crashed:\npassword = 'hunter2'", "infra"))
    report = render(name, audit)
    assert all(text in report for text in ("team.yaml", "unsure", "its waiver expired"))
    assert "quiet" not in report
    assert "hunter2" not in report


def test_text_groups_findings_under_their_resource(write):
    write("Pulumi.yaml", "resources:\n    httpTokens: optional\n")
    first = finding(file="Pulumi.yaml", line=2, text='It is "optional".')
    second = finding(rule="no-public-ip", text="It is public.", fix="Hide it.", **ADVISORY)
    assert render("text", audit_of(stack(first, second))) == (
        'aws.Ocean "main" in shop/dev\n'
        '  error[imdsv2-required]: It is "optional".\n'
        "    --> Pulumi.yaml:2\n"
        "   2 | httpTokens: optional\n"
        "     | ^^^^^^^^^^^^^^^^^^^^\n"
        "     = fix: Require tokens.\n\n"
        "  warning[no-public-ip]: It is public.\n"
        "    --> stack.json\n"
        "     = fix: Hide it.\n\n"
        "If an error is deliberate, waive it:\n"
        "  spot-policy waive imdsv2-required main --stack shop/dev --path instanceMetadataOptions.httpTokens"
        " --reason WHY\n"
        "Found 1 error and 1 warning. Checked 1 Spot resource with the defaults.\n"
    )


def test_text_gives_a_waiver_its_reason_and_the_baseline_one_line():
    report = render("text", every_status())
    assert "= reason: Old agent (until 2099-01-31)" in report
    assert "baselined: imdsv2-required (1)" in report
    assert '"old"' not in report
    assert report.endswith("1 waived, 1 baselined, 2 undecided).\n")


def test_colour_changes_no_word():
    coloured = render("text", every_status(), colour=True)
    assert re.sub(r"\x1b\[[\d;]+m", "", coloured) == render("text", every_status()) != coloured


def test_nothing_to_check_is_not_called_a_pass():
    assert "No Spot resources found" in render("markdown", audit_of(stack()._replace(resources=0)))


def test_sarif_results_have_a_level_a_location_and_their_suppression():
    run = sarif_run(every_status())
    results = run["results"]
    assert [result["level"] for result in results] == ["error", "warning", "note", "note", "note"]
    assert [location(result) for result in results] == [("infra/Pulumi.yaml", 12)] + [("stack.json", 1)] * 4
    reasons = [[each["justification"] for each in result["suppressions"]] for result in results]
    assert reasons == [[], [], [], ["Old agent (until 2099-01-31)"], ["In the baseline."]]


def test_sarif_describes_each_rule_as_code_scanning_asks():
    rules = audit_of().rules
    run = sarif_run(audit_of(stack(*(finding(rule=rule) for rule in rules))))
    described = run["tool"]["driver"]["rules"]
    assert len(described) == len(rules)
    for result in run["results"]:
        rule = described[result["ruleIndex"]]
        assert rule["id"] == result["ruleId"]
        assert all(0 < len(rule[key]["text"]) <= 1024 for key in ("shortDescription", "fullDescription", "help"))
        assert ("security-severity" in rule["properties"]) == (rules[rule["id"]].category == "security")
    assert next(r for r in described if r["id"] == "imdsv2-required")["properties"]["security-severity"] == "8.0"


def test_fingerprints_survive_moves_and_tell_findings_apart():
    before = finding(path=("disks", 0, "encrypted"), fingerprint=("deviceName=a",), file="a.py", line=3)
    moved = finding(
        path=("disks", 1, "encrypted"), fingerprint=("deviceName=a",), file="a.py", line=90, text="Reworded."
    )
    other = finding(path=("disks", 0, "encrypted"), fingerprint=("deviceName=b",))
    assert fingerprints(before) == fingerprints(other, moved)[1:]
    found = fingerprints(before, before, other, finding("second"), finding(rule="no-public-ip"), finding())
    assert len(set(map(str, found))) == 6


def test_sarif_keeps_the_worst_results_that_github_takes():
    run = sarif_run(audit_of(stack(*[finding(**ADVISORY)] * MAX_RESULTS, finding())))
    assert (len(run["results"]), run["results"][0]["level"]) == (25_000, "error")
    assert "1 finding left out" in run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"]


def test_paths_start_at_the_top_of_the_checkout(tmp_path, monkeypatch):
    found = finding(file="./infra/main.ts", line=4), finding(file=str(tmp_path / "a b.py"), line=5)
    audit = audit_of(stack(*found, source="infra/preview.json"))
    assert list(map(location, sarif_run(audit)["results"])) == [("infra/main.ts", 4), ("a%20b.py", 5)]
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path.parent))
    assert f"file={tmp_path.name}/infra/main.ts,line=4," in render("github", audit)


def test_annotations_come_worst_first_and_skip_what_was_accepted():
    lines = render("github", every_status()).splitlines()
    assert [line.split("::")[1] for line in lines[:-1]] == [
        "error file=infra/Pulumi.yaml,line=12,title=imdsv2-required",
        "warning file=stack.json,title=imdsv2-required",
        "notice file=stack.json,title=imdsv2-required",
    ]
    assert "%0AFix: Require tokens." in lines[0]


def test_junit_counts_its_cases():
    audit = every_status()
    audit.stacks.append(stack(name="clean"))
    audit.errors.append(InputError("is cut short", "prod.json"))
    totals = ElementTree.fromstring(render("junit", audit).encode()).attrib
    assert totals == {"name": "spot-policy", "tests": "7", "failures": "1", "errors": "1", "skipped": "4"}


def test_junit_cases_have_distinct_names():
    root = ElementTree.fromstring(render("junit", audit_of(stack(finding(), finding()))).encode())
    assert len({case.get("name") for case in root.iter("testcase")}) == 2


@pytest.mark.parametrize("word", ["web", "😀" * 5000, "`" * 5000], ids=["short", "wide", "backticks"])
def test_markdown_fits_a_comment_and_says_what_it_cut(word):
    advice = [finding(word, f"rule-{n}", text=word, **ADVISORY) for n in range(1000)]
    errors = [InputError(word, word)] * 1000
    audit = audit_of(stack(*advice, finding("worst")), config=word, errors=errors, warnings=[word] * 1000)
    report = render("markdown", audit)
    assert len(report.encode()) < 65_536
    assert "`worst`" in report
    listed = len(re.findall(r"^- \*\*", report, re.MULTILINE))
    assert f"**{1001 - listed:,} more findings did not fit.**" in report


def test_markdown_folds_a_long_list_of_notes():
    shown, folded = render("markdown", audit_of(stack(), warnings=[f"note {n}" for n in range(50)])).split("<details>")
    assert (shown.count("- `note"), folded.count("- `note"), "<summary>45 more" in folded) == (5, 45, True)


def test_sarif_of_an_incomplete_run_can_still_be_uploaded():
    [invocation] = sarif_run(audit_of(stack(complete=False)))["invocations"]
    assert invocation["executionSuccessful"]
    assert "left out a resource" in invocation["toolExecutionNotifications"][0]["message"]["text"]


def test_sarif_shows_standard_input_on_a_file_of_the_repository(write, monkeypatch):
    audit = audit_of(stack(finding(), source="standard input"))
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    monkeypatch.setenv("GITHUB_WORKFLOW_REF", "acme/shop/.github/workflows/check.yml@refs/heads/main")
    assert "physicalLocation" not in sarif_run(audit)["results"][0]["locations"][0]
    for file in (".github/workflows/check.yml", "Pulumi.yaml"):
        write(file, "")
        assert location(sarif_run(audit)["results"][0]) == (file, 1)


@pytest.mark.parametrize("name", ["text", "markdown"])
def test_a_fix_adds_to_the_message_once(name):
    advice = "Require tokens. Old agents may need an update."
    report = render(name, audit_of(stack(finding(fix=advice), finding("second", fix=advice))))
    assert (report.count("Require tokens"), report.count("Old agents")) == (0, 1)
    own = render(name, audit_of(stack(finding(rule="own", fix=advice), finding("second", rule="own", fix=advice))))
    assert own.count(advice) == 1


@pytest.mark.parametrize("name", ["text", "markdown", "github"])
def test_a_finding_that_stacks_share_is_shown_once(name):
    def in_stack(stack_name):
        found = finding(file="Pulumi.yaml", line=3)
        address = found.resource.address.replace(":dev:", f":{stack_name}:")
        found.resource = found.resource._replace(address=address, stack=found.resource.stack._replace(stack=stack_name))
        return stack(found, name=stack_name)

    report = render(name, audit_of(in_stack("dev"), in_stack("prod")))
    assert report.count("httpTokens is") + report.count("httpTokens` is") == 1
    assert "shop/dev, shop/prod" in report


@pytest.mark.parametrize("each", [1, 60])
def test_markdown_groups_many_projects_with_their_errors_first(each):
    def project(number):
        found = [finding(f"r{n}", file=f"p{number}.ts", **ADVISORY) for n in range(each)]
        found += [finding(file=f"p{number}.ts", fix="Require tokens. Mend the script too.")] * (number % 10 == 0)
        return stack(*found)._replace(name=StackName(None, f"p{number:02}", "dev"))

    report = render("markdown", audit_of(*map(project, range(50))))
    errors, others = report.split("<details>")
    assert re.findall(r"#### `(\w+)`", errors) == ["p00", "p10", "p20", "p30", "p40"]
    assert ("#### `p49`" in others, "did not fit" in others) == (True, each > 1)
    assert errors.count("*Fix:*") == 5
    assert len(report.encode()) < 65_536
    assert report.partition("\nIf an error is deliberate")[0].endswith("</details>\n")
