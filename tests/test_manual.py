"""The manual's links lead somewhere, and its sample rules work."""

import re
from functools import cache

import pytest

from tools.generate import ROOT

PAGES = sorted([ROOT / "README.md", ROOT / "benchmarks/README.md", *(ROOT / "docs").rglob("*.md")])
CUSTOM_RULES = (ROOT / "docs/custom-rules.md").read_text(encoding="utf-8")
FIRST_RULE, *SAMPLES = re.findall(r"```yaml\n((?:id|category|checks):.*?)```", CUSTOM_RULES, re.DOTALL)


def without_code_blocks(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


@cache
def anchors_of(page):
    titles = re.findall(r"^#+ (.*)", without_code_blocks(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def broken_links(page):
    prose = re.sub(r"`[^`\n]*`", "", without_code_blocks(page))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            yield f"{file}#{anchor}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_relative_link_and_anchor_resolves(page):
    assert list(broken_links(page)) == []


def test_a_missing_page_or_heading_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A title\n```sh\n# a comment\n```\n[a](#a-title) [b](#a-comment) [c](gone.md)\n")
    assert list(broken_links(page)) == ["#a-comment", "gone.md#"]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: re.search(r"check: (\w+)", sample)[1])
def test_each_sample_rule_passes_its_own_examples(write, command, sample):
    head = FIRST_RULE.partition("checks:")[0]
    head = re.sub("category: .*\n", "", head) if sample.startswith("category:") else head
    run = command("test", write("sample.yaml", head + sample))
    assert run.status == 0, run.out + run.err
