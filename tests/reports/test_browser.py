"""The HTML report in a real browser."""

import shutil
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from policypack.policy.config.model import Waiver
from policypack.policy.waiver_review import WaiverUse
from policypack.support.text import inert
from tests.support.audits import ADVISORY, WAIVED, audit_of, finding, render, stack
from tests.support.hostile import PIECES, hostile_audit

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report, and fails the test on any error, refusal by the CSP or request."""
    page, file, problems = browser.new_page(), tmp_path / "report.html", []
    page.on("console", lambda message: problems.append(message.text))
    page.on("pageerror", problems.append)
    page.on("request", lambda request: request.url == file.as_uri() or problems.append(request.url))

    def show(audit):
        file.write_text(render("html", audit), encoding="utf-8")
        page.goto(file.as_uri())
        return page

    yield show
    page.close()
    assert problems == []


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def test_a_fleet_can_be_filtered_and_paged(show):
    def findings(number):
        yield from (finding(f"web-{number}-{each}") for each in range(20))
        yield finding("batch", "spot-percentage-bounds", **ADVISORY)
        yield finding("bastion", "no-public-ip", **WAIVED)

    page = show(audit_of(*(stack(*findings(number), name=f"s{number}") for number in range(1000))))
    assert texts(page, "#tiles b") == ["20,000", "1,000", "0", "1,000", "0"]
    assert texts(page, "#by-rule .number") == ["20,000", "1,000"]
    assert texts(page, "#by-stack p") == ["and 950 more"]
    page.click("#next")
    assert texts(page, "#count") == ["101 to 200 of 21,000"]
    page.click("#by-rule button:has-text('spot-percentage-bounds')")
    assert texts(page, "#count") == ["1 to 100 of 1,000"]
    page.select_option("[name=stack]", "shop/s999")
    assert texts(page, "#findings b") == ["batch"]
    page.click("#clear")
    page.fill("[name=search]", "WEB-77-13")
    assert texts(page, "#findings b") == ["web-77-13"]
    assert texts(page, "#by-severity button") == ["high1"]
    page.click("#clear")
    page.click("#tiles button:has-text('waived')")
    assert "Reason: Old agent" in texts(page, "#findings tbody tr")[0]


def test_waivers_are_listed_by_expiry(show):
    dates = [(None, "active"), (date(2099, 1, 1), "active"), (date(2020, 1, 1), "expired")]
    waivers = [
        WaiverUse(Waiver("no-public-ip", "web", "Why", None, None, expires, Path("a.yaml"), 1), state, True)
        for expires, state in dates
    ]
    page = show(audit_of(stack(), waivers=waivers))
    assert texts(page, "#waivers td:first-child") == ["expired", "active", "permanent"]
    assert not page.is_visible("#incomplete")


def test_users_text_stays_text(show):
    elements = show(hostile_audit("word")).locator("*").count()
    text = "".join(PIECES)
    page = show(hostile_audit(text))
    assert page.locator("*").count() == elements
    assert texts(page, "#findings b") == [inert(text)]
    assert page.is_visible("#incomplete")


def test_the_page_follows_the_colour_scheme(show):
    page, backgrounds = show(audit_of(stack())), set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2
