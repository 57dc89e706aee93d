"""Marks, offers and handing in, by the intents that widgets/core/work.js sends."""

import json
from pathlib import Path

import ipywidgets
import polars as pl
import pytest

from rolling_huckepack import classroom, lessons, ui
from rolling_huckepack.huckepack import Board, Match
from rolling_huckepack.ui.core.host import Host
from rolling_huckepack.work.keys import Cell
from tests.lessons.student import brought_back, do, downloaded, parts, send

SAMPLES = Path(__file__).parents[1] / "samples"


class Browser:
    def __init__(self):
        self.copies, self.device = {}, None

    def compare(self, widget):
        """Returns the copies that the widget offers."""
        had = [
            {
                "tag": tag,
                "keys": list(kept["work"]),
                "learner": kept["learner"],
                "nickname": kept.get("nickname"),
            }
            for tag, kept in self.copies.items()
        ]
        reply = send(widget, "compare", copies=had, cells=["a", "b"], device=self.device)
        self.device, self.asks = reply["learner"] or self.device, bool(reply["presumed"])
        if reply["copy"]["keys"]:
            self.copies[reply["copy"]["tag"]] = json.loads(reply["copy"]["text"])
        return [json.dumps(self.copies[tag]).encode() for tag in reply["offered"]]


@pytest.fixture(autouse=True)
def cell_a(monkeypatch):
    monkeypatch.setattr(Host, "notebook", lambda _host: "dice")
    monkeypatch.setattr(Host, "cell", lambda _host: Cell("a", "match"))
    yield
    ipywidgets.Widget.close_all()


def board():
    match = Match(Board.from_text("12"), players=1)
    return match, ui.BoardWidget(match)


def mark(match):
    return classroom.rolls_code(match)[2:7]


def test_the_sample_that_names_its_learner_gives_its_mark_back():
    match, widget = board()
    send(widget, "restore_work", data=(SAMPLES / "work-1-learner.json").read_bytes())
    Browser().compare(widget)
    assert classroom.rolls_code(match) == "QHJ2FM422WX9KD8X"


@pytest.mark.parametrize("learner", [None, 5, "\ud800"])
def test_a_damaged_learner_is_refused(learner):
    match, widget = board()
    saved = json.loads((SAMPLES / "work-1-learner.json").read_bytes()) | {"learner": learner}
    assert "damaged" in widget._answer("restore_work", {"data": json.dumps(saved).encode()})["error"]
    assert match.rolls.is_empty()


@pytest.mark.parametrize("theirs", [True, False])
def test_whoever_takes_the_offer_keeps_the_mark_and_whoever_turns_it_down_gets_another(new_kernel, theirs):
    browser, (earlier, widget) = Browser(), board()
    browser.compare(widget)
    earlier.game.roll(1, 2)
    browser.compare(widget)
    first = mark(earlier)

    new_kernel()
    match, widget = board()
    (copy,) = browser.compare(widget)
    send(widget, "restore_work", data=copy) if theirs else send(widget, "start_afresh")
    assert browser.compare(widget) == []
    assert (mark(match) == first) == theirs

    chosen = mark(match)
    new_kernel()
    lesson = lessons.start("two_dice")
    browser.compare(lesson.show("predict"))
    assert mark(lesson.match) == chosen


def after_ada(new_kernel, name):
    """Ada's mark from lesson 1, and then this lesson in the same browser."""
    browser, lesson = Browser(), lessons.start("two_dice")
    do(lesson, "predict", widget := lesson.show("predict"))
    send(widget, "nickname", name="Ada")
    browser.compare(widget)
    assert not browser.asks
    adas = lesson.mark
    new_kernel()
    browser.compare(widget := (second := lessons.start(name)).show("predict"))
    return adas, browser, second, widget


@pytest.mark.parametrize(
    ("intent", "values", "is_ada"),
    [
        ("same_person", {"is_same": True}, True),
        ("same_person", {"is_same": False}, False),
        ("nickname", {"name": "ada"}, True),
        ("nickname", {"name": "Ada K"}, False),
    ],
)
def test_another_lesson_asks_once_whether_the_same_student_goes_on(new_kernel, intent, values, is_ada):
    adas, browser, lesson, widget = after_ada(new_kernel, "several_fields")
    assert browser.asks
    send(widget, intent, **values)
    browser.compare(widget)
    assert (lesson.mark == adas, browser.asks) == (is_ada, False)
    chosen = lesson.mark
    send(widget, "nickname", name="Fox")
    assert lesson.mark == chosen


def test_a_mark_stays_once_work_is_handed_in_under_it(new_kernel, tmp_path, monkeypatch):
    monkeypatch.setenv("ROLLING_HUCKEPACK_CLASS_FOLDER", str(tmp_path))
    adas, browser, lesson, widget = after_ada(new_kernel, "several_fields")
    send(widget, "hand_in_all")
    send(widget, "same_person", is_same=False)
    browser.compare(widget)
    assert (lesson.mark, browser.asks) == (adas, False)


def test_whoever_deletes_the_offered_copy_gets_another_mark(new_kernel):
    adas, browser, lesson, widget = after_ada(new_kernel, "two_dice")
    browser.copies.clear()
    browser.compare(widget)
    assert lesson.mark != adas


def test_whoever_takes_their_copy_gets_nothing_of_the_one_who_sat_there_before(new_kernel):
    browser, (first, widget) = Browser(), board()
    first.game.roll(1, 2)
    browser.compare(widget)

    new_kernel()
    match, widget = board()
    (copy,) = browser.compare(widget)
    send(widget, "start_afresh")
    match.game.roll(3, 4)
    browser.compare(widget)
    send(widget, "restore_work", data=copy, tag=next(iter(browser.copies)))
    browser.compare(widget)
    assert match.rolls["a"].to_list() == [1]
    kept = [
        [game["actions"] for game in each["games"]]
        for c in browser.copies.values()
        for each in c["work"].values()
    ]
    assert kept == [[["roll : 1 2"]], [["roll : 3 4"]]]


def test_a_prediction_alone_comes_back_with_its_mark(new_kernel):
    lesson = lessons.start("two_dice")
    do(lesson, "predict", widget := lesson.show("predict"))
    code, saved = widget.view["code"], json.dumps(downloaded()).encode()
    new_kernel()
    send(widget := lessons.start("two_dice").show("predict"), "restore_work", data=saved)
    assert widget.view["code"] == code != ""


def test_the_sample_of_a_code_that_was_handed_in_opens():
    widget, kept = ui.CodeWidget("", key="code"), json.loads((SAMPLES / "handed-in-1.json").read_bytes())
    brought_back(downloaded() | {"work": {"code": kept}})
    assert (widget.view["handed_in"], downloaded()["work"]) == (["QHY94VX22PYNYHGR"], {"code": kept})
    for edit in ({"codes": 5}, {"version": 2}):
        with pytest.raises(ValueError, match="save"):
            brought_back(downloaded() | {"work": {"code": kept | edit}})


@pytest.mark.parametrize("same", [True, False])
def test_a_cell_that_runs_again_has_handed_in_only_if_its_code_is_the_same(tmp_path, same):
    (match := Match()).game.roll(1, 2)
    send(widget := ui.CodeWidget(match, folder=tmp_path), "hand_in")
    widget.close()
    assert bool(ui.CodeWidget(match if same else Match(), folder=tmp_path).view["handed_in"]) == same


def test_two_codes_of_one_match_are_handed_in_each_by_itself(tmp_path, new_kernel):
    def shown():
        (match := Match()).game.roll(1, 2)
        makers = classroom.rolls_code, lambda match: classroom.streaks_code(match, 7)
        return [ui.CodeWidget(match, make, folder=tmp_path) for make in makers]

    send(shown()[0], "hand_in")
    saved = downloaded()
    new_kernel()
    widgets = shown()
    brought_back(saved)
    assert [len(widget.view["handed_in"]) for widget in widgets] == [1, 0]


def test_a_table_of_rolls_has_a_code_beside_a_board():
    board()
    assert ui.CodeWidget(pl.DataFrame({"a": [1], "b": [2]})).view["codes"]


def test_each_lesson_counts_only_its_own_codes_and_the_projector_follows_the_class(tmp_path, monkeypatch):
    monkeypatch.setenv("ROLLING_HUCKEPACK_CLASS_FOLDER", str(tmp_path))
    projector, pools = ui.PoolWidget(classroom.pool_folder(tmp_path)), []
    for name, rolls in (("two_dice", 2), ("several_fields", 1)):
        lesson = lessons.start(name)
        do(lesson, "predict", lesson.show("predict"))
        for _roll in range(rolls):
            lesson.match.new_game().roll(1, 2)
        code, pool, _chart = parts(lesson.show("whole_class"))
        send(code, "hand_in")
        pools.append(pool)
    classroom.hand_in(classroom.rolls_code(lesson.match, student="Ben"), tmp_path, lesson="several_fields")
    for widget in (*pools, projector):
        send(widget, "look")
    counted = [(widget.view["codes"]["rolls"], widget.view["rolls"]) for widget in (*pools, projector)]
    assert (counted, projector.view["lesson"]) == ([(1, 2), (2, 2), (2, 2)], "several_fields")
    send(projector, "lesson", name="two_dice")
    send(projector, "look")
    assert projector.view["codes"] == {"rolls": 1, "predictions": 1}


def test_a_game_that_was_brought_back_is_still_kept_when_its_cell_runs_again(new_kernel):
    lessons.start("two_dice").show("play")
    lessons.start("two_dice").match.game.roll(1, 2)
    saved = json.dumps(downloaded())
    new_kernel()
    send(widget := parts(lessons.start("two_dice").show("play"))[0], "restore_work", data=saved.encode())
    widget.close()
    lessons.start("two_dice").show("play")
    assert json.dumps(downloaded()) == saved
