"""Both games in the app, on a phone and on a small laptop."""

import json

import pytest
from playwright.sync_api import expect

from rolling_huckepack.huckepack import Board, Game, Rules
from tests.browser.app import app
from tests.browser.board import acted
from tests.browser.lab import Visitor
from tests.huckepack.paper import play

PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}
NAMES = ["Maximiliane" * 5, "Ben"]
STICKING_OUT = """(dialog) => [dialog, ...dialog.querySelectorAll(":not(svg *)")].filter((part) => {
    const { left, right } = part.getBoundingClientRect();
    const scrolls = part.matches(".rh-dialog-body") && part.scrollWidth > part.clientWidth;
    return scrolls || left < 0 || right > 390;
}).map((part) => part.outerHTML.slice(0, 80))"""


@pytest.fixture(scope="module")
def served(browser, tmp_path_factory):
    with app(tmp_path_factory.mktemp("app")) as server:
        yield server
    assert "Traceback" not in server.log


@pytest.fixture
def open_page(browser, served):
    visitors = []

    def opened(path, **options):
        visitors.append(visitor := Visitor(browser, reduced_motion="reduce", **options))
        visitor.page.goto(served.url + path)
        return visitor.page

    yield opened
    for visitor in visitors:
        visitor.context.close()
        assert visitor.errors == []


def expect_it_to_fit(page, ready):
    dialog = page.locator("dialog").last
    dialog.locator(ready).first.wait_for()
    assert dialog.evaluate(STICKING_OUT) == []
    expect(dialog).to_be_in_viewport(ratio=0.99)
    dialog.locator(".rh-dialog-head button").tap()


def load(page, game):
    page.locator("[data-tool=more]").tap()
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Spielstand öffnen").tap()
    file = {"name": "x.json", "mimeType": "text/plain", "buffer": json.dumps(game.saved()).encode()}
    acted(page.locator(".rh-board"), lambda: chooser.value.set_files(file))


@pytest.mark.parametrize("game", ["huckepack", "rolling_dice"])
def test_the_dialogs_of_both_games_fit_a_phone(open_page, game):
    page = open_page(f"de/{game}", **PHONE)
    page.locator("[data-tool=new]").tap()
    for _seat in range(4):
        page.get_by_text("Platz hinzufügen").click()
    for seat in (0, 1):
        page.locator(".rh-seat-row input").nth(seat).fill(NAMES[0])
    page.keyboard.press("Enter")
    expect_it_to_fit(page, ".rh-problem")
    for tool in ("rules", "more"):
        page.locator(f"[data-tool={tool}]").tap()
        expect_it_to_fit(page, "h3")
    for button, ready in ("Frühere Arbeit", "p"), ("nachlesen", "li"), ("CSV", ".rh-file"):
        page.locator("[data-tool=more]").click()  # a tap so soon and so near the × would be a double one
        page.locator("dialog button", has_text=button).tap()
        expect_it_to_fit(page, ready)


def test_reordering_and_the_review_fit_a_phone(open_page):
    page = open_page("de/huckepack", **PHONE)
    game = Game.from_position(
        Board.from_text("7 / 9"), players=NAMES, rules=Rules(two_pieces=False), towers={"a1": [1, 2]}
    )
    load(page, play(game, "2 2"))
    page.locator("[data-action=reorder]").tap()
    expect_it_to_fit(page, ".rh-tower")
    load(page, play(game, "give_up, 3 4, a2"))
    page.locator("[data-action=review]").tap()
    expect_it_to_fit(page, "[data-part=own] .rh-moment")


@pytest.mark.parametrize("height", [768, 650])  # without and with the browser's own bars
def test_the_dice_show_below_a_lessons_text_and_the_box_grows_on_scrolling(open_page, height):
    page = open_page("de/07_on_the_ice.ipynb#2", viewport={"width": 1366, "height": height})
    stage = page.locator(".rh-ice-stage")
    expect(stage).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".rh-ice-grip")).to_be_in_viewport(ratio=0.9)
    assert page.evaluate("scrollY") == 0
    page.mouse.wheel(0, 300)
    expect(stage).to_have_css("height", "502px")


def test_real_dice_are_still_on_after_a_reload(open_page):
    page = open_page("de/huckepack", **PHONE)
    load(page, Game(players=1))  # an earlier test may have ended this page's game
    page.locator("[data-tool=more]").tap()
    page.locator("dialog [type=checkbox]").tap()
    expect(page.locator("[data-face]")).to_have_count(6)
    page.reload()
    expect(page.locator("[data-face]")).to_have_count(6)
