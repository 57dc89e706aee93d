"""Uses every student's page without what a browser lacks. `test_light.py` runs it in a new process."""

import sys
from pathlib import Path

from rolling_huckepack import huckepack, lessons, rolling_dice, ui
from rolling_huckepack.classroom.learner import Learner
from rolling_huckepack.core.language import LANGUAGES, Language
from rolling_huckepack.huckepack import strategies
from rolling_huckepack.pages.editions import Edition
from rolling_huckepack.pages.page import Page
from rolling_huckepack.questions.diagrams import Diagram
from rolling_huckepack.questions.exercises import TOPICS
from rolling_huckepack.questions.kinds import Amount
from rolling_huckepack.ui.core.cells import close
from tests.lessons.student import fresh, parts, send, work_through

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


def use(widget):
    """Draws every chart, and presses the buttons that need no input."""
    for part in parts(widget):
        if "spec" in part.view:
            for tab in range(len(part.view["tabs"])):
                send(part, "tab", tab=tab)
                assert part.view["spec"], part.view["problem"]
        if "may_undo" in part.view:
            for intent in ("log", "save", "download_work"):
                send(part, intent)
            for name in part.view["tables"]:
                send(part, "table", name=name, dialect="comma")
        if isinstance(part, ui.BoardWidget):
            send(part, "class_code")
    close(widget)


def open_pages():
    for code in LANGUAGES:
        edition = Edition(NOTEBOOKS, code)
        for entry in edition.pages().values():
            if not entry.is_teachers:
                page = Page(edition.script(entry), Learner(spoken=Language(code), page=entry.stem))
                page.open()
                for section in range(len(page.script.sections)):
                    events = page.receive("tab", {"show": section})
                    assert not [event for _viewer, event in events if "problem" in event], entry.name
                assert not page.failures(), page.failures()
                page.close()
    assert "altair" not in sys.modules


def play_games():
    match = huckepack.Match(huckepack.Board.from_text("3 5 / 7c 4 / 5r 8"), seed=1)
    board = parts(shown := ui.play(match, odds="on", hints="on"))[0]
    assert send(board, "hint", at=board.view["at"])
    while not match.game.winner:
        match.game.apply(strategies.computer("hard")(match.game))
    assert send(board, "review")["stories"]
    for choices in ({"fresh": True}, {"length": "short", "fair": True}):
        send(board, "new_game", **choices)
    use(shown)
    match = rolling_dice.Match(seed=1)
    for _throw in range(3):
        match.game.apply(rolling_dice.strategies.steady(0.5)(match.game))
    use(ui.play(match))


def do_lessons():
    for name in lessons.NAMES:
        for widget in work_through(fresh(name)).values():
            use(widget)


def practise():
    widget = lessons.practice()
    for topic in TOPICS:
        send(widget, "topic", topic=topic)
        shown = widget.view["exercise"]
        asked = lessons.exercise(topic, level=shown["level"], seed=shown["seed"])
        right = asked.finished if isinstance(asked, Diagram) else asked.right
        send(widget, "check", seed=shown["seed"], answer=str(right) if isinstance(asked, Amount) else right)


if __name__ == "__main__":
    open_pages()
    play_games()
    do_lessons()
    practise()
