import base64
import copy
import json
import os
from pathlib import Path

import pytest

from rolling_huckepack import classroom, ui
from rolling_huckepack.classroom.learner import current
from rolling_huckepack.core.errors import BadSave
from rolling_huckepack.huckepack import Board, Match
from tests.editing import places
from tests.lessons.student import brought_back, downloaded, send
from tests.work.test_notebook import holding

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = (SAMPLES / "work-1.json").read_bytes()


def shown(**options):
    match = Match(Board.from_text("12"), players=1)
    return match, ui.BoardWidget(match, **options)


def test_the_sample_of_version_1_opens_also_in_a_cell_that_runs_later():
    first, widget = shown(key="first")
    assert widget._answer("restore_work", {"data": SAMPLE})["ok"]
    assert set(downloaded()["work"]) == {
        "first",
        "second",
    }  # what no cell has claimed yet is kept
    second, _widget = shown(key="second")
    assert (first.rolls["a"].to_list(), second.rolls["a"].to_list()) == ([1], [3, 5])


def test_boards_without_a_key_get_theirs_back_in_order(new_kernel):
    for face in (1, 2):
        shown()[0].game.roll(face, face + 1)
    saved = json.loads(json.dumps(downloaded()))
    new_kernel()
    matches = [shown()[0] for _ in range(2)]
    brought_back(saved)
    assert [match.rolls["a"].to_list() for match in matches] == [[1], [2]]


def test_what_a_cell_scripted_is_not_work():
    match = Match()
    match.game.roll()
    ui.BoardWidget(match)
    assert downloaded()["work"] == {}


def test_a_file_with_a_damaged_part_names_it_and_brings_nothing_back():
    (first, widget), (second, _widget) = shown(key="first"), shown(key="second")
    answer = widget._answer("restore_work", {"data": SAMPLE.replace(b"roll : 1 2", b"stop"), "tag": "old"})
    assert "In 'first'" in answer["error"]
    assert "first roll of a turn is compulsory" in answer["error"]
    assert (len(first.rolls), len(second.rolls), downloaded()["work"]) == (0, 0, {})
    assert current().book.tag != "old"  # so the browser's copy is not written over


def test_an_older_file_takes_no_roll_away_and_a_game_that_has_parted_stays_beside_the_other():
    match, widget = shown()
    match.game.roll(1, 2)
    older = downloaded()
    match.game.roll(3, 4)
    later = downloaded()
    assert brought_back(older) == "This file holds nothing new."
    assert match.rolls["a"].to_list() == [1, 3]
    match.game.undo()
    match.game.roll(5, 5)
    for _twice in range(2):
        brought_back(later)
        assert match.rolls.select("game", "a").rows() == [(1, 1), (1, 3), (2, 1), (2, 5)]
    assert widget.view["game"] == 2


@pytest.mark.parametrize("correction", ["1 2\n6 5", ""])
def test_real_dice_that_were_removed_do_not_come_back_with_an_older_file(correction):
    widget = ui.DiceWidget(dice := classroom.RealDice())
    send(widget, "paste", text="1 2\n6 6")
    older = downloaded()
    send(widget, "remove", place=0, of=1)
    if correction:
        send(widget, "paste", text=correction)
    brought_back(older)
    assert dice.rolls.rows() == ([(1, 2), (6, 5)] if correction else [])


def test_a_saved_game_takes_the_board_and_the_games_before_it_still_count(tmp_path):
    (other := Match(Board.from_text("11"), players=1)).game.roll(1, 1)
    match, widget = shown()
    match.game.roll(2, 2)
    widget.on_load("other.json", json.dumps(other.saved()).encode())
    assert match.rolls["a"].to_list() == [1]
    (tmp_path / "Ada.json").write_text(json.dumps(downloaded()))
    assert classroom.read_work(tmp_path).rolls["a"].to_list() == [2, 1]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SAMPLE[:50], "cut short"),
        (SAMPLE.replace(b'"version": 1', b'"version": 9', 1), "newer release"),
        (b'{"format": "work", "version": 1, "work": {"x": NaN}}', "damaged"),
        (b'{"format": "work", "version": 1, "work": []}', "damaged"),
    ],
)
def test_a_bad_file_changes_nothing(data, cause):
    match, widget = shown()
    match.game.roll(1, 2)
    before = downloaded()
    assert cause in widget._answer("restore_work", {"data": data})["error"]
    assert downloaded() == before


def test_a_download_is_named_after_its_notebook_and_another_notebook_says_so(monkeypatch, new_kernel):
    monkeypatch.setattr(os, "environ", dict(os.environ))  # the real one takes no umlaut in an ASCII locale
    monkeypatch.setenv("JPY_SESSION_NAME", r"C:\class\..<Würfel> 2.ipynb")
    match, widget = shown()
    match.game.roll(1, 2)
    file = widget._answer("download_work", {})["reply"]
    assert file["name"] == "my-work-Würfel-2.json"

    new_kernel()
    monkeypatch.setenv("JPY_SESSION_NAME", "other.ipynb")
    match, widget = shown()
    answer = widget._answer("restore_work", {"data": base64.b64decode(file["base64"])})
    assert "is from '..<Würfel> 2'" in answer["error"]
    assert match.rolls.is_empty()


@pytest.mark.parametrize("value", [None, "x", "7 8", -1, 10**400, [], ["Q"], [[]], {}, True], ids=type)
def test_any_value_in_any_place_of_the_work_is_read_or_refused_with_our_own_error(value):
    dice = classroom.RealDice()
    widgets = [ui.PoolWidget(classroom.Pool(), key="class-pool"), ui.DiceWidget(dice, key="real-dice")]
    work = {w.work_key: json.loads((SAMPLES / f"{w.work_key}-1.json").read_bytes()) for w in widgets}
    saved, refused = {"format": "work", "version": 1, "work": work}, 0
    for holder, key in list(places(saved)):
        was, holder[key] = holder[key], value
        try:
            brought_back(copy.deepcopy(saved))
        except BadSave:
            refused += 1
        holder[key] = was
        json.dumps([downloaded(), *(widget._view() for widget in widgets), classroom.rolls_code(dice)])
    assert refused >= 8  # each format and version at least


def test_a_cells_own_strategy_keeps_its_seat_when_the_work_comes_back(new_kernel):
    def cell():
        match = Match(Board.from_text("12"), players=["Ada", "Bo"], first=0, computers={"Bo": always_rolls})
        ui.BoardWidget(match)
        return match

    def always_rolls(_game):
        return "roll"

    cell().game.roll(1, 2)
    saved = json.loads(json.dumps(downloaded()))
    new_kernel()
    match = cell()
    brought_back(saved)
    assert len(match.rolls) == 1
    assert match.game.computers["Bo"] == match.new_game().computers["Bo"] == always_rolls


@pytest.mark.parametrize("intent", ["restore_work", "load"])
def test_a_widget_tells_of_a_notebooks_further_work(intent):
    notebook = holding(SAMPLE.decode())
    notebook["cells"] *= 2
    answer = shown(key="first")[1]._answer(intent, {"name": "x.ipynb", "data": json.dumps(notebook).encode()})
    assert "further work" in answer["reply"]
