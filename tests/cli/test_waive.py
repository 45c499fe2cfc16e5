import codecs
import re
import shlex
from datetime import date
from pathlib import Path

import pytest

from policypack.dialects.terraform.addresses import identity_of
from policypack.model.identity import StackName
from policypack.policy.config.load import command_config
from policypack.policy.waivers import Waivers
from tests.support import audits
from tests.support.runs import OPEN_IMDS, cluster, export

WAIVE = ("waive", "imdsv2-required", "main", "--reason", "Old agent")
HINT = r"^ +spot-policy (waive .*)"
OTHER = "rule: no-public-ip, resource: a, reason: b"
FLOW = "{rule: imdsv2-required, resource: main, reason: Old agent}"


def block(lead="  - "):
    return f"{lead}rule: imdsv2-required\n{' ' * len(lead)}resource: main\n{' ' * len(lead)}reason: Old agent\n"


LAYOUTS = {
    "no key": ("profile:   strict  # why", "\nwaivers:\n" + block(), ""),
    "comments alone": ("# waivers:\n", "waivers:\n" + block(), ""),
    "closed document": ("---\nprofile: strict\n", "waivers:\n" + block(), "...\n"),
    "empty key": ("waivers:  # none yet\n", block(), "\nlocked: false\n"),
    "flush list": (f"waivers:\n- {{{OTHER}}}  # é 🙂\n", block("- "), "\n# Next\nlocked: false\n"),
    "wide list": (
        "waivers:\n    -   rule: no-public-ip\n        resource: a\n        reason: >\n            Long\n",
        block("    -   "),
        "\n# Next\nlocked: false\n",
    ),
    "flow list": (f"waivers: [ {{{OTHER}}}", f", {FLOW}", " ]  # why\n"),
    "flow lines": (f"waivers: [\n  {{{OTHER}}}", f",\n  {FLOW}", ",\n]\n"),
    "empty flow lines": ("waivers: [  # none\n  ", FLOW, "]\n"),
    "flow file": ('{"profile": "strict"', f', "waivers": [{FLOW}]', "}\n"),
}


@pytest.mark.parametrize(("before", "added", "after"), LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize(
    ("mark", "encoding", "newline"),
    [(b"", "utf-8", "\n"), (codecs.BOM_UTF8, "utf-8", "\r\n"), (codecs.BOM_UTF16_LE, "utf-16-le", "\n")],
    ids=["plain", "windows", "utf-16"],
)
def test_only_the_entry_is_added(write, command, before, added, after, mark, encoding, newline):
    def encoded(text):
        return mark + f"# Ours\n{text}".replace("\n", newline).encode(encoding)

    write("spot-policy.yaml", encoded(before + after))
    assert command(*WAIVE).status == 0
    assert Path("spot-policy.yaml").read_bytes() == encoded(before + added + after)


def test_an_empty_list_becomes_a_block(write, command):
    write("spot-policy.yaml", "waivers: []  # none\n")
    command(*WAIVE)
    assert Path("spot-policy.yaml").read_text() == "waivers:  # none\n" + block()


def test_it_makes_the_file_and_adds_a_waiver_once(command):
    assert command(*WAIVE).out == 'Added the waiver of imdsv2-required for "main" (spot-policy.yaml:2).\n'
    assert command(*WAIVE).out.startswith("Nothing to add")
    assert Path("spot-policy.yaml").read_text() == "waivers:\n" + block()


@pytest.mark.parametrize("text", ["null", "true", "12", "a: b # c", "*x", "two\nlines", "é \"'", "2030-01-01", "- a"])
def test_any_text_reads_back_the_same(command, check, text):
    assert command(*WAIVE[:3], f"--reason={text}", f"--owner={text}").status == 0
    (finding,) = check(cluster(**OPEN_IMDS)).findings("waived")
    assert (finding["waiver_reason"], finding["waiver_owner"]) == (text, text)


@pytest.mark.parametrize(
    ("base", "arguments", "cause"),
    [
        ("", ["waive", "imdsv2-require", *WAIVE[2:]], 'Did you mean "imdsv2-required"'),
        ("", [*WAIVE, "--expires", "soon"], "YYYY-MM-DD"),
        ("", [*WAIVE, "--expires", "2020-01-01"], "has passed"),
        ("", [*WAIVE, "--path", " "], "path is empty"),
        ("", [*WAIVE, "--stack", "a/b/c/d"], "stack must be"),
        ("locked: true", WAIVE, "must name its stack"),
        ("not_waivable: [imdsv2-required]", WAIVE, "not_waivable"),
        ("profile: lax", WAIVE, "base.yaml:1"),
    ],
)
def test_what_the_config_would_refuse_changes_nothing(write, command, base, arguments, cause):
    write("base.yaml", base)
    write("spot-policy.yaml", "extends: base.yaml\n")
    run = command(*arguments)
    assert (run.status, cause in run.err) == (2, True), run.err
    assert Path("spot-policy.yaml").read_text() == "extends: base.yaml\n"


@pytest.mark.parametrize(("name", "format"), [("web[0] it's $(x)*", "text"), ("-a`b`", "markdown")])
def test_the_hint_waives_its_finding_and_no_other(write, command, name, format):
    write("team.yaml", "locked: true\n")
    twin = cluster("web0 it's $(x)", controllerId="twin", **OPEN_IMDS)
    check = ("check", write("s.json", export(cluster(name, **OPEN_IMDS), twin)), "--config", "team.yaml", "--format")
    (hint,) = re.findall(HINT, command(*check, format).out, re.MULTILINE)
    assert command(*shlex.split(hint)).status == 0
    assert [finding["name"] for finding in command(*check, "json").findings("waived")] == [name]


@pytest.mark.parametrize("project", ["infra", "envs/prod"])
def test_the_hint_for_terraform_waives_one_address_of_one_project(command, project):
    def found(project, key):
        stack = StackName(None, project, "default")
        resource = identity_of(stack, audits.OCEAN, f'module.pool["{key}"].spotinst_ocean_aws.main[0]')
        return audits.stack(audits.finding(resource=resource))._replace(name=stack)

    stacks = [found(project, "web"), found(project, "w"), found("envs/dev", "web")]
    (hint,) = re.findall(HINT, audits.render("text", audits.audit_of(*stacks)), re.MULTILINE)
    assert command(*shlex.split(hint)).status == 0
    waivers = Waivers(command_config(None).waivers, date.min)
    assert [waivers.has_one_for(each.findings[0], each.name) for each in stacks] == [True, False, False]


def test_there_is_no_hint_for_a_rule_that_cannot_be_waived(write, command):
    write("spot-policy.yaml", "not_waivable: [imdsv2-required]\n")
    run = command("check", write("s.json", export(cluster(**OPEN_IMDS))))
    assert (run.status, "waive" in run.out) == (1, False)
