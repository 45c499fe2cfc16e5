import codecs
import re
import shlex
from pathlib import Path

import pytest

from policypack.model.identity import ResourceId, StackName
from tests.support import audits
from tests.support.runs import OPEN_IMDS, cluster, export

WAIVE = ("waive", "imdsv2-required", "main", "--reason", "Old agent")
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
    (hint,) = re.findall(r"^ +spot-policy (waive .*)", command(*check, format).out, re.MULTILINE)
    assert command(*shlex.split(hint)).status == 0
    assert [finding["name"] for finding in command(*check, "json").findings("waived")] == [name]


def test_the_hint_gives_a_terraform_address_as_it_is():
    name = 'module.pool["web"].spotinst_ocean_aws.main[0]'
    resource = ResourceId(f"terraform:default::infra::{name}", audits.OCEAN, name, StackName(None, "infra", "default"))
    text = audits.render("text", audits.audit_of(audits.stack(audits.finding(resource=resource))))
    assert f"waive imdsv2-required '{name}' --stack shop/dev --path instance_metadata_options.http_tokens " in text


def test_there_is_no_hint_for_a_rule_that_cannot_be_waived(write, command):
    write("spot-policy.yaml", "not_waivable: [imdsv2-required]\n")
    run = command("check", write("s.json", export(cluster(**OPEN_IMDS))))
    assert (run.status, "waive" in run.out) == (1, False)
