"""Users' text stays text in every format."""

import json
import re
from html.parser import HTMLParser
from urllib.parse import unquote
from xml.etree import ElementTree

import cmarkgfm
import pytest

from policypack.cli.outputs import FORMATS
from policypack.support.text import inert
from tests.support.audits import render
from tests.support.hostile import hostile_audit, hostile_texts

TEXTS = hostile_texts(150)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts, self.inside = [], [], None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.inside = dict(attrs).get("id") or tag

    def handle_endtag(self, tag):
        self.inside = None

    def handle_data(self, data):
        self.texts.append((self.inside, data))


def reports(name, **settings):
    return ((text, render(name, hostile_audit(text), **settings)) for text in TEXTS)


def from_markdown(markdown):
    return Page(cmarkgfm.github_flavored_markdown_to_html(markdown, cmarkgfm.Options.CMARK_OPT_UNSAFE))


@pytest.mark.parametrize(("name", "settings"), [*((name, {}) for name in FORMATS), ("text", {"width": 40})])
def test_no_report_can_steer_a_terminal_or_a_runner(name, settings):
    for text, report in reports(name, **settings):
        lines = report.split("\n")
        assert all(map(str.isprintable, lines)), text
        assert not re.search(r"##(vso)?\[", report), text
        assert sum(line.lstrip().startswith("::") for line in lines) == (3 if name == "github" else 0), text


def test_text_keeps_its_lines_and_shows_the_name():
    plain = render("text", hostile_audit("word"))
    for text, report in reports("text"):
        assert report.count("\n") == plain.count("\n")
        assert f'"{inert(text)}"' in report


def test_json_gives_back_the_very_text():
    for text, report in reports("json"):
        assert json.loads(report)["findings"][0]["name"] == text


def test_annotations_keep_their_properties_and_message():
    for text, report in reports("github"):
        properties, _, message = report.split("\n")[2].removeprefix("::error ").partition("::")
        assert [pair.partition("=")[0] for pair in properties.split(",")] == ["file", "line", "title"]
        assert f'"{inert(text)}"' in unquote(message)


def test_junit_is_well_formed():
    for text, report in reports("junit"):
        root = ElementTree.fromstring(report.encode())
        assert root.find(".//failure").get("message") == inert(text)


def test_sarif_has_no_placeholder_or_link():
    for text, report in reports("sarif"):
        result = json.loads(report)["runs"][0]["results"][0]
        message = result["message"]["text"]
        assert not set("{}") & set(message.replace("{{", "").replace("}}", ""))
        assert "](" not in re.sub(r"\\.", "", message) or "](" not in text
        assert re.fullmatch(
            r"(file://)?[\w%./~-]+", result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
        )


def test_markdown_gains_no_markup_and_nothing_that_a_forge_would_link():
    def structure(page):
        return [tag for tag in page.tags if tag != "code"]

    plain = structure(from_markdown(render("markdown", hostile_audit("word"))))
    for text, report in reports("markdown"):
        page = from_markdown(report)
        assert structure(page) == plain, text
        outside_code = "".join(data for inside, data in page.texts if inside != "code")
        assert not re.search(r"[@#$`\\]|GH-\d|:\w+:", outside_code), text
        assert inert(text).strip() in [data.strip() for inside, data in page.texts if inside == "code"]


def test_html_gains_no_element():
    plain = Page(render("html", hostile_audit("word")))
    for text, report in reports("html"):
        page = Page(report)
        assert page.tags == plain.tags, text
        assert inert(text) in json.loads(dict(page.texts)["data"])["texts"]


@pytest.mark.parametrize("name", FORMATS)
def test_a_file_name_that_is_not_utf8_is_written(name):
    assert "udce9" in render(name, hostile_audit("caf\udce9")).encode().decode()
