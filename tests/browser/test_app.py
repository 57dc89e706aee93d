"""The shared app, as a class uses it. tests/launch/test_guard.py tries what a visitor must not do."""

import re

import pytest
from playwright.sync_api import expect

from rolling_huckepack.launch import notebooks
from tests.browser.app import app, fetch, hand_in_one_roll
from tests.browser.board import click
from tests.browser.lab import IMPATIENT, Visitor, wait_for

LESSONS = sorted(path.name for path in notebooks.shipped().glob("[0-9][0-9]_*.ipynb"))
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True}
# What browsers withhold from a page on plain http, unless it comes from loopback as it does here.
PLAIN_HTTP = """
for (const name of ["clipboard", "locks", "storage"]) delete Navigator.prototype[name];
for (const name of ["randomUUID", "subtle"]) delete Crypto.prototype[name];
"""


def kernel_of(page):
    return page.evaluate("JSON.parse(document.getElementById('jupyter-config-data')?.text ?? '{}').kernelId")


@pytest.fixture(scope="module")
def served(browser, tmp_path_factory):
    with app(tmp_path_factory.mktemp("app"), "--share", "--visitors=1") as server:
        yield server
    assert "Traceback" not in server.log


@pytest.fixture
def open_page(browser, served):
    visitors = []

    def opened(path="", script="", **options):
        visitors.append(visitor := Visitor(browser, **options))
        visitor.context.add_init_script(PLAIN_HTTP + script)
        visitor.page.goto(served.url + path)
        return visitor.page

    yield opened
    for visitor in visitors:
        kernel = kernel_of(visitor.page)
        visitor.context.close()  # which gives the page no time to say goodbye
        fetch(f"{served.url}voila/api/shutdown/{kernel}", "POST")
    for visitor in visitors:
        assert visitor.outside_requests == []
        assert visitor.errors == []


def test_from_the_link_to_the_first_roll_and_back(open_page, served):
    page = open_page(**TABLET)
    page.get_by_role("link", name="Race to the top").tap()
    click(page.locator(".rh-board"), "[data-action=roll]")
    expect(page.locator(".rh-log")).to_contain_text("Player rolls")
    assert "import" not in page.inner_text("body")

    kernel = kernel_of(page)
    page.get_by_role("link", name="All games and lessons").tap()

    def ended():
        page.wait_for_timeout(50)  # only while Playwright runs does it pass the page's requests on
        return fetch(f"{served.url}api/kernels/{kernel}")[0] == 404

    assert wait_for(ended, "the kernel lives on")


def test_rolling_dice_in_german_and_in_the_dark(open_page):
    page = open_page(color_scheme="dark")
    page.get_by_role("link", name="Deutsch").click()
    page.get_by_role("link", name="Eisscholle").first.click()
    page.locator("[data-action=throw]").click()
    expect(page.locator(".rh-ice-thrown")).to_have_count(4)
    expect(page.locator(".rh").first).to_have_attribute("lang", "de")
    expect(page.locator(".rh").first).to_have_css("color-scheme", "dark")


@pytest.mark.parametrize("edition", ["", "de/"])
def test_the_start_page_offers_every_lesson(open_page, edition):
    page = open_page(edition, viewport={"width": 400, "height": 800})
    links = page.locator(".app-card:has(.app-number)").evaluate_all("all => all.map((link) => link.pathname)")
    assert [link.split("/", 2)[2] for link in links] == [edition + name for name in LESSONS]
    assert page.evaluate("document.documentElement.scrollWidth") == 400


# The editions have the same code, so they take turns.
@pytest.mark.parametrize("path", [("de/" if index % 2 else "") + name for index, name in enumerate(LESSONS)])
def test_a_lesson_shows_all_its_widgets(open_page, served, path):
    page = open_page(path)
    expect(page.locator(".rh").first).to_be_visible()
    expect(page.locator(".app-output > script, .app-problem, .rh-problem, #loading")).to_have_count(0)
    expect(page.locator("body")).not_to_contain_text(re.compile("Loading widget|Error displaying|Run All"))
    for link in page.locator("main a[href]:not(.anchor-link)").evaluate_all("all => all.map((a) => a.href)"):
        if link.startswith(served.url):
            assert link.rpartition("/")[2] in ("", "start.ipynb", "teacher.ipynb", *LESSONS)


def test_what_a_student_hands_in_reaches_the_projector(open_page):
    teacher = open_page("teacher.ipynb")
    hand_in_one_roll(open_page("huckepack"))
    expect(teacher.locator(".rh").first).to_contain_text("student with 1 roll")


def test_a_file_goes_out_and_comes_back(open_page):
    page = open_page("huckepack")
    board = page.locator(".rh-board")
    click(board, "[data-action=roll]")
    board.get_by_role("button", name="More").click()
    with page.expect_download() as saved:
        page.locator("[data-work=download]").click()

    other = open_page("huckepack")
    other.get_by_role("button", name="More").click()
    with other.expect_file_chooser() as chooser:
        other.locator("[data-work=upload]").click()
    chooser.value.set_files(saved.value.path())
    expect(other.locator(".rh-log")).to_contain_text("Player rolls")


def test_the_projector_shows_the_secret_link(open_page, served):
    page = open_page()
    page.get_by_role("link", name="Invite the class").click()
    expect(page.get_by_role("heading")).to_have_text(served.url)
    assert page.get_by_role("img").evaluate("image => image.decode().then(() => image.width)") > 400


def test_a_tablet_too_slow_for_anywidget_still_plays(open_page):
    page = open_page(script=IMPATIENT, **TABLET)
    page.get_by_role("link", name="Race to the top").tap()
    click(page.locator(".rh-board"), "[data-action=roll]")
    expect(page.locator(".rh-log")).to_contain_text("Player rolls")
    assert page.evaluate("window.timedOut")
