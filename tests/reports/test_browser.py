"""The HTML report in a real browser."""

import csv
import shutil
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from policypack.policy.config.model import Waiver
from policypack.policy.waiver_review import WaiverUse
from policypack.support.dates import utc_today
from policypack.support.text import inert
from tests.support.audits import ADVISORY, UNDECIDED, WAIVED, audit_of, finding, render, stack
from tests.support.hostile import PIECES, hostile_audit
from tests.support.runs import OPEN_IMDS, cloud_export, cluster, export, preview

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")
# The elements whose content is wider than they are, or in print also taller.
CUT_OFF = """[...document.querySelectorAll("html, main, section, .chart, .name, table, td, ul")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1
    || (matchMedia("print").matches && each.tagName != "HTML" && each.scrollHeight > each.clientHeight + 1))
  .map((each) => each.outerHTML.slice(0, 60))"""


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
    page.on("request", lambda request: request.url.startswith(file.as_uri()) or problems.append(request.url))

    def show(report, filters=""):
        file.write_text(report if isinstance(report, str) else render("html", report), encoding="utf-8")
        page.goto("about:blank")
        page.goto(f"{file.as_uri()}#{filters}")
        return page

    yield show
    page.close()
    assert problems == []


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def csv_rows(page):
    with page.expect_download() as download:
        page.press("#csv", "Enter")
    with Path(download.value.path()).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def tab_to(page, selector, key="Tab"):
    for _ in range(60):
        page.keyboard.press(key)
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    pytest.fail(f"{key} does not reach {selector}")


def two_teams():
    """The shop has more findings, and the bank more that block."""
    advice = (finding(f"batch-{each}", "spot-percentage-bounds", **ADVISORY) for each in range(120))
    shop = stack(finding("web"), *advice, finding("quiet", **UNDECIDED, is_quiet=True))
    bank = stack(finding("vault"), finding("ledger"), finding("bastion", **WAIVED))
    return audit_of(shop, bank._replace(name=bank.name._replace(project="bank & co")))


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
    assert texts(page, "#by-severity :is(.name, .blocking, .number)") == ["high", "1 blocking", "1"]
    page.click("#clear")
    page.click("#tiles button:has-text('waived')")
    assert "Reason: Old agent" in texts(page, "#findings tbody tr")[0]


def test_the_address_keeps_the_view(show):
    page = show(two_teams())
    page.click("#next")
    page.reload()
    assert texts(page, "#count") == ["101 to 123 of 123"]
    page.select_option("[name=project]", "bank & co")
    page.select_option("[name=result]", "")
    page.fill("[name=search]", "bast")
    page = show(two_teams(), page.evaluate("location.hash.slice(1)"))  # page.url can lag behind.
    assert texts(page, "#findings b") == ["bastion"]
    page.evaluate("location.hash = 'project=shop&result=error&page=9'")
    expect(page.locator("#findings b")).to_have_text(["web"])


def test_an_address_that_names_a_missing_stack_selects_nothing(show):
    page = show(two_teams(), "stack=<b>gone&page=x&other=%")
    assert texts(page, "#count") == ["None match the filters"]
    assert texts(page, "[name=stack] :checked") == ["<b>gone (not in this audit)"]


def test_tiles_follow_the_filters_and_what_blocks_is_worst(show):
    page = show(two_teams())
    assert texts(page, "#by-project .name") == ["bank & co", "shop"]
    assert texts(page, "#by-stack .blocking") == ["2 blocking", "1 blocking"]
    assert texts(page, "#by-rule .name") == ["imdsv2-required", "spot-percentage-bounds"]
    assert texts(page, "#tiles b") == ["3", "120", "1", "1", "0"]
    page.select_option("[name=project]", "bank & co")
    assert texts(page, "#tiles b") == ["2", "0", "0", "1", "0"]


def test_the_csv_has_every_selected_row_and_no_formula(show):
    assert len(csv_rows(show(two_teams(), "project=shop"))) == 121
    cells = {name: f"'{name}" for name in ("=1+1", "+1", "-1", "@SUM(A1)", " =1")}
    cells |= {"\t=1": r"\t=1", "\r=1": r"\r=1", 'a",=1': 'a",=1', "名-1": "名-1"}
    rows = csv_rows(show(audit_of(stack(*map(finding, cells), source="=a.json"))))
    assert [row["name"] for row in rows] == list(cells.values())
    assert {row["source"] for row in rows} == {"'=a.json"}


def test_printing_gives_every_selected_row(show):
    page = show(two_teams(), "project=shop")
    page.evaluate("addEventListener('beforeprint', () => window.printed = document.querySelectorAll('td b').length)")
    page.pdf()
    assert page.evaluate("printed") == 121
    expect(page.locator("#findings b")).to_have_count(100)
    page.emulate_media(media="print")
    expect(page.locator("#findings b")).to_have_count(121)
    assert "project: shop" in page.inner_text("#selection")
    assert page.evaluate(CUT_OFF) == []


@pytest.mark.parametrize("width", [320, 920])
def test_nothing_is_cut_off_on_a_narrow_screen(show, width):
    page = show(audit_of(stack(finding("n" * 90), name="s" * 90, source="f" * 90)))
    page.set_viewport_size({"width": width, "height": 700})
    assert page.evaluate(CUT_OFF) == []
    assert page.locator("#findings td").last.bounding_box()["width"] > 240


def test_the_keyboard_alone_works_the_page(show):
    page = show(two_teams())
    tab_to(page, "[id='project:shop']")
    page.keyboard.press("Enter")
    assert texts(page, "#count") == ["1 to 100 of 121"]
    assert texts(page, ":focus .name") == ["shop"]
    tab_to(page, "#skip", "Shift+Tab")
    for key in ("Enter", "Tab", "Tab", "Space"):
        page.keyboard.press(key)
    assert texts(page, "#count") == ["101 to 121 of 121"]
    assert texts(page, ":focus") == ["Previous"]
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert page.locator("#findings details[open]").count() == 1


def test_the_page_says_what_was_audited(show, write, command):
    for owner in ("acme", "globex"):
        write(f"fleet/{owner}.json", cloud_export(owner, cluster(**OPEN_IMDS)))
        write(f"fleet/{owner}-bank.json", export(cluster(project="bank", **OPEN_IMDS)))
    for project in ("old", "new"):
        write(f"fleet/{project}.json", preview(cluster(project=project), changeSummary={"same": 3}))
    write("fleet/draft.json", export(cluster(project="draft")))
    write("fleet/package.json", {"name": "shop"})
    write(
        "spot-policy.yaml",
        """
        exclude: [fleet/draft.json]
        accept_unchecked: [{project: old, reason: Retired}]
        waivers:
          - {rule: no-public-ip, resource: a, reason: Agreed, stack: acme/shop/dev}
          - {rule: no-public-ip, resource: a, reason: Agreed, stack: acme/shop/prod}
          - {rule: no-public-ip, resource: a, reason: Agreed}
        """,
    )
    before = utc_today()
    page = show(command("check", "fleet", "--format", "html").out)
    assert before <= date.fromisoformat(page.inner_text("#day")) <= utc_today()
    assert sorted(texts(page, "#by-stack .name")) == [
        *("acme/shop/dev", "bank/dev (fleet/acme-bank.json)", "bank/dev (fleet/globex-bank.json)", "globex/shop/dev")
    ]
    assert texts(page, "#leftOut li") == ["fleet/draft.json (excluded)"]
    assert texts(page, "#skipped li") == ["fleet/package.json"]
    assert [text.partition(":")[0] for text in texts(page, "#gaps li")] == ["fleet/new.json", "Accepted fleet/old.json"]
    assert texts(page, "#waivers td:last-child > :last-child") == [
        "Matches no finding",
        *["Not used in this audit"] * 2,
    ]
    page.select_option("[name=project]", "globex/shop")
    assert "From fleet/globex.json" in page.inner_text("#findings")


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
