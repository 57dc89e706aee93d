"""What the board and the arena share: the log, the switches, a new game, and words for what went wrong."""

import base64
import json
import re
from pathlib import Path

import pytest

from rolling_huckepack import rolling_dice, set_language, ui
from rolling_huckepack.classroom import learner
from rolling_huckepack.huckepack import Board, Match, Rules
from rolling_huckepack.huckepack.design.stock import stocked
from tests.huckepack.paper import game_on, play

SAMPLES = Path(__file__).parents[1] / "samples"
JARGON = re.compile(
    r"Error|column \d|Extra data|Expecting|object|None|\bint\b|\bstr\b|\bdict\b|argument|must be|[{}\[\]]"
)


def lines(widget):
    return [
        (part["heading"], line["text"])
        for part in widget._answer("log", {})["reply"]
        for line in part["lines"]
    ]


def test_the_log_goes_back_to_the_first_roll():
    game = play(game_on("12", players=1), ", ".join(["1 2"] + ["3 4"] * 39))
    said = lines(ui.BoardWidget(game))
    assert said[:2] == [("", "Ada begins."), ("Turn 1", "Ada rolls 1 and 2. A miss, but a safe one.")]
    assert (len(said), said[-1][0]) == (41, "Turn 40")


def test_the_arenas_log_goes_back_to_the_first_throw():
    game = rolling_dice.Game(players=["Ada", "Ben", "Cem"], first=0)
    for _throw in range(36):
        game.record_throw([rolling_dice.Landing(1)] * 4)
    said = lines(ui.ArenaWidget(game))
    splashes = [heading for heading, text in said if text.startswith("Splash!")]
    assert splashes == [f"Round {number}" for number in range(1, 13) for _colour in range(3)]


def test_a_new_game_can_have_a_length_and_be_fair_for_its_seats():
    match = Match(Board.from_text("7"))
    widget, seats = ui.BoardWidget(match), [{"name": name, "level": "human"} for name in "ABCDE"]
    assert widget._answer("new_game", {"fresh": True, "length": "short"})["ok"]
    assert match.game.board.rows == 6
    fair = {Board.from_text(one.text) for one in stocked() if one.length == "long" and 5 in one.fair_for}
    for _game in range(10):
        before = match.game.board
        assert widget._answer("new_game", {"seats": seats, "length": "long", "fair": True})["ok"]
        assert match.game.board in fair - {before}
    assert "length must be" in widget._answer("new_game", {"length": "endless"})["error"]
    match.new_game(rules=Rules(doubles=False))
    assert "usual rules" in widget._answer("new_game", {"fair": True})["error"]
    assert len(match.games) == 13


def test_a_new_game_takes_a_board_code_and_a_wrong_one_changes_nothing():
    match, board = Match(), Board.from_text("8 / 3c 5")
    widget, code = ui.BoardWidget(match), board.to_code()
    assert "is no board code" in widget._answer("new_game", {"code": code[:-1]})["error"]
    assert len(match.games) == 1
    assert widget._answer("new_game", {"code": f" {code.lower()} "})["ok"]
    assert (match.game.board, widget._answer("board_code", {})["reply"]) == (board, code)


def test_a_lesson_keeps_its_board_whatever_the_code():
    match = Match(board := Board.from_text("7"))
    ui.BoardWidget(match, fixed=True).on_new_game(code=Board.from_text("8").to_code())
    assert match.game.board == board


def turned(widget, *names):
    for name in names:
        widget.on_switch(name)
    return widget


def test_switches_come_back_with_the_work_but_a_hidden_one_only_when_it_is_offered():
    first = turned(ui.BoardWidget(Match(), key="race"), "real_dice", "odds", "hints")
    first.on_real_dice(first.view["at"], [1, 2])
    work = first.on_keep_work()["text"]
    with learner.working(learner.Learner()):
        later = ui.BoardWidget(Match(), key="race", odds="hidden", hints="hidden")
        later.on_restore_work(work.encode())
        assert later.view["switches"] == {"real_dice": "on", "odds": "hidden", "hints": "hidden"}
        assert later.view["odds"] is None
        later.odds = "off"
        assert later.odds == "on"
        later.odds = "off"
        assert later.odds == "off"


def test_switches_come_back_with_a_saved_file():
    saved = turned(ui.ArenaWidget(rolling_dice.Match()), "above").on_save()["base64"]
    (later := ui.ArenaWidget(rolling_dice.Match())).on_load("", base64.b64decode(saved))
    assert later.view["switches"] == {"above": "on"}


@pytest.mark.parametrize(
    ("switches", "real_dice"),
    [({"real_dice": "on", "later": "on"}, "on"), ({"real_dice": []}, "off"), (7, "off")],
)
def test_a_game_opens_whatever_its_switches_hold(switches, real_dice):
    saved = json.loads((SAMPLES / "huckepack-match-1.json").read_bytes()) | {"switches": switches}
    (widget := ui.BoardWidget(Match())).on_load("", json.dumps(saved).encode())
    assert widget.view["switches"]["real_dice"] == real_dice


def spoilt(thing):
    """Copies of a save in which one part is missing, or of another kind."""
    yield from (None, "x", -1, [[]], {"x": 1})
    if isinstance(thing, dict):
        for key, part in thing.items():
            yield {other: kept for other, kept in thing.items() if other != key}
            yield from (thing | {key: bad} for bad in spoilt(part))
    elif isinstance(thing, list) and thing:
        yield from ([bad, *thing[1:]] for bad in spoilt(thing[0]))


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    ("make", "sample"),
    [
        (lambda: ui.BoardWidget(Match()), "huckepack-match-1.json"),
        (lambda: ui.ArenaWidget(rolling_dice.Match()), "rolling-dice-match-1.json"),
        (lambda: ui.BoardWidget(Match(), key="first"), "work-1.json"),
    ],
)
def test_no_wrong_file_gets_a_programmers_message(make, sample, language):
    set_language(language)
    widget, whole = make(), (SAMPLES / sample).read_bytes()
    files = [b"", b"1,2\n3,4", b"%PDF-1.4 \xff\xfe\x00", whole[:90], whole + whole]
    files += [json.dumps(bad).encode() for bad in spoilt(json.loads(whole))]
    answers = [widget._answer("load", {"name": "x.json", "data": data}) for data in files]
    assert not any(answer["ok"] for answer in answers[:5])
    assert {
        answer["error"] for answer in answers if JARGON.search(answer.get("error", "")) or "cause" in answer
    } == set()


def test_a_fault_of_ours_is_told_plainly_and_its_cause_goes_to_the_console():
    answer = ui.BoardWidget(Match())._answer("act", {})
    assert (answer["error"], answer["cause"][:9]) == (
        "That did not work. Try again, or reload the page.",
        "TypeError",
    )
