"""axe-core in both themes, small screens, and names that try to be more than text."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import out_of_reach, overflowing_labels, serious_violations

ROOT = Path(__file__).parents[2]

NAMES = ["<img src=x onerror=alert(1)>", "=1+1", "../x", "李 🎲", "{name} ${a} datum.b"]
START = f"""import sys; sys.path.append({str(ROOT)!r})
from rolling_huckepack import huckepack, lessons, rolling_dice, ui
from tests.lessons.student import work_through
"""
BOARD = f"""
game = huckepack.Game.from_position(
    huckepack.Board.from_text("8 / 3 10 / 5r 7 2 / 11 4c / 1 9p 6"), players={NAMES!r},
    towers={{"b1": [2, 1]}}, abilities=["reroll", "plus_one"], steps=1)
match = huckepack.Match(players={NAMES!r})
match._append(game).roll(3, 3)
ui.play(match, odds="on")"""
ARENA = f"""
match = rolling_dice.Match(players={NAMES!r}, seed=1)
while match.rounds.is_empty():
    match.game.apply(match.game.legal_actions()[0])
ui.play(match)"""
SMALL = {"400 px wide": (400, 800), "a laptop at 200 %": (683, 384)}


def check_themes_and_small_screens(visitor, look_around=lambda: []):
    page = visitor.page
    assert serious_violations(page) + look_around() == []
    visitor.use_dark_theme()
    assert serious_violations(page) + look_around() == []
    visitor.command("application:toggle-left-area")
    for screen, (width, height) in SMALL.items():
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function("(width) => document.querySelector('.rh').clientWidth < width", arg=width)
        assert out_of_reach(page) + overflowing_labels(page) == [], screen


@pytest.mark.parametrize(("cell", "names_tab"), [(BOARD, "Race"), (ARENA, "Scores")], ids=["board", "arena"])
def test_a_game_with_its_dialogs_and_charts(visit, cell, names_tab):
    visitor = visit([START + cell], own_page=True)
    page = visitor.page
    page.get_by_role("button", name=names_tab).click()
    expect(page.locator(".rh-chart svg.marks")).to_contain_text("李 🎲")
    assert NAMES[0] in page.locator(".rh-chart-figure").get_attribute("aria-label")
    for name in NAMES:
        expect(page.locator(".rh").first).to_contain_text(name)
    expect(page.locator(".rh img")).to_have_count(0)

    def dialogs():
        found = []
        for tool in ("new", "rules", "more"):
            page.locator(f"[data-tool={tool}]").press("Enter")
            found += serious_violations(page, "dialog") + out_of_reach(page)
            page.keyboard.press("Escape")
        return found

    check_themes_and_small_screens(visitor, dialogs)
    assert dialogs() == []


def test_every_kind_of_lesson_control(visit):
    # One widget of each look, from all lessons, worked through so that every gate is open.
    gallery = """
from tests.lessons.student import parts
looks = {}
for name in lessons.NAMES:
    for part in (part for step in work_through(lessons.start(name)).values() for part in parts(step)):
        looks.setdefault((type(part).__name__, part.view.get("kind"), tuple(part.view)), part)
shown = [part for part in looks.values() if not isinstance(part, (ui.BoardWidget, ui.ArenaWidget))]
display(*shown, lessons.worksheets())"""
    visitor = visit([START + gallery], own_page=True)
    count = visitor.python("len(shown)") + 1
    assert count > 10
    expect(visitor.page.locator(".rh")).to_have_count(count)
    check_themes_and_small_screens(visitor)


def test_long_german_words_fit_their_buttons(visit):
    cell = """from rolling_huckepack import huckepack, rolling_dice, set_language, ui
set_language("de")
board = huckepack.Board.from_text("7 / 6")
deciding = huckepack.Game.from_position(board, players=1, towers={"a1": [1]}, steps=1)
display(ui.play(huckepack.Match()), ui.play(deciding), ui.play(rolling_dice.Match()))"""
    page = visit([cell], viewport={"width": 1366, "height": 2000}).page
    expect(page.get_by_role("button", name="Weiterwürfeln")).to_be_visible()
    expect(page.locator(".rh")).to_have_count(6)
    assert overflowing_labels(page) == []
