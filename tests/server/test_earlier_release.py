"""A class's store and exports as the release before workbooks left them.

The figures below were noted while that release was played. Fox had joined twice, and was merged there.
"""

import contextlib
import json
import sys
from collections import Counter
from pathlib import PureWindowsPath

import nbformat
import polars as pl
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from rolling_huckepack import classroom
from rolling_huckepack.classroom import handed_in
from rolling_huckepack.huckepack.match import from_saved
from rolling_huckepack.launch import notebooks
from rolling_huckepack.server.database import FILE
from rolling_huckepack.server.shelves import WorkShelf
from rolling_huckepack.server.store import Store
from rolling_huckepack.work.records import RealRolls
from tests.browser.app import app
from tests.server.conftest import Teacher
from tests.server.device import Device
from tests.server.test_classes import LESSON_1, LESSON_2, class_view, rolls_in
from tests.server.test_desk import CHOOSER, GRID, SAME_DICE, SETTING, SIX, TABLES, at, cells
from tests.server.test_nothing_is_lost import SAMPLES, store_from
from tests.spreadsheet import rolls_and_answers

LESSON_3, OWN = "03_theory_meets_data.ipynb", "20_own.ipynb"
CODES = {"Fox": "GJ7C2Q", "Owl": "G33D3F", "Elk": "DW7KPY"}
ROLLS = {
    ("Fox", "two_dice"): "61 24 53 24 32 22",
    ("Fox", ""): "61 32 25",  # the game outside any lesson
    ("Fox", "own"): "44 65 46",
    ("Fox", "theory_meets_data"): "12 34 56 66 22",  # real dice
    ("Fox", "together"): "16 26 51 66",
    ("Owl", "two_dice"): "11 14 65",
    ("Owl", "own"): "65 12",
    ("Owl", "task-6"): "13 14",
    ("Owl", "together"): "45",  # and two by her stand-in
}
TEACHERS_DICE = {("Real dice", "theory_meets_data"): "11 23 44 65"}
ANSWERS = {  # whether it is right, and the tries
    ("Fox", "two_dice", "chance_six", "4/9"): (True, 1),
    ("Fox", "task-1", "question", "7"): (False, 1),
    ("Fox", "task-2", "question", "1/36"): (True, 1),
    ("Owl", "two_dice", "chance_six", "1/6"): (False, 2),
    ("Owl", "own", "heads", "1/4"): (True, 1),
    ("Owl", "task-1", "question", "6"): (True, 1),
    ("Owl", "task-3", "question", "12"): (False, 1),
    ("Owl", "task-4", "question", "Weil es größer ist"): (None, 1),
    ("Owl", "task-5", "quiz", "0"): (False, 1),
    ("Elk", "task-7", "question", "Yes"): (None, 1),
}
NOTEBOOK = """from rolling_huckepack import classroom, lessons
from rolling_huckepack.huckepack import Board
lesson = lessons.new('own')
display(lesson.play('play', Board.from_text('7 / 6')))
display(lesson.ask('heads', lessons.Chance(prompt='Two heads?', right='1/4')))
def codes():
    return [classroom.prediction_code({'made': len(lesson.match.rolls)}, student=lesson)]
lesson.class_view('all', codes=codes)"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("app")
    store_from(SAMPLES / "store-2-class.sql", folder / "data" / FILE)
    notebooks.copy_to(folder / "own")
    nbformat.write(new_notebook(cells=[new_code_cell(NOTEBOOK)]), folder / "own" / OWN)
    with app(folder, "--share", "--notebooks=own") as running:
        yield running
    assert "Traceback" not in running.log


@pytest.fixture
def teacher(server):
    (device := Device(server.url)).get(server.teacher_url)
    return device


def student(server, name):
    (device := Device(server.url)).post(action="code", code=CODES[name])
    return device


def assert_all_is_there(rolls, answers, expected_rolls, names=CODES):
    found = Counter(
        (who, lesson or "", f"{a}{b}") for who, lesson, a, b in rolls["student", "lesson", "a", "b"].rows()
    )
    assert found == Counter((*key, roll) for key, text in expected_rolls.items() for roll in text.split())
    rows = answers.filter(pl.col("step") != "predict")[
        "student", "lesson", "step", "answer", "right", "tries"
    ]
    assert {row[:4]: row[4:] for row in rows.rows()} == {
        key: ANSWERS[key] for key in ANSWERS if key[0] in names
    }


def test_the_desk_has_every_roll_and_answer(teacher):
    page, desk = at(teacher, GRID)
    rolls, answers = map(pl.DataFrame, rolls_and_answers(page.do(desk, "spreadsheet")))
    assert_all_is_there(rolls, answers, ROLLS | TEACHERS_DICE)
    for unit in (LESSON_3, OWN, "huckepack", "together", *(f"task-{n}" for n in range(1, 8)), LESSON_1):
        page.do(desk, "unit", name=unit)
        assert desk["view"]["problems"] == []
        assert "earlier" not in str(desk["view"]["columns"])
    assert cells(desk, SIX) == {"Elk": ["", ""], "Fox": ["right", ""], "Owl": ["stuck", ""]}


def test_the_charts_have_merged_games_real_dice_and_codes(teacher):
    def pooled(unit):
        page, desk = at(teacher, GRID)
        page.do(desk, "unit", name=unit)
        return page

    for unit, rolls in {
        LESSON_1: 6 + 3 + 5,
        LESSON_3: 5 + 4,
        "together": 4 + 1,
        "task-6": 2,
        "huckepack": 3,
        OWN: 3 + 2,
    }.items():
        assert f"{rolls} rolls" in pooled(unit).widgets("chart")[0]["view"]["datasets"], (
            unit
        )  # five were pasted
    assert class_view(teacher.open(OWN))["view"]["codes"]["predictions"] == 2
    assert len(pooled("06_tournament.ipynb").widgets("classroom", kind="league")[0]["view"]["entries"]) == 1


def test_students_find_their_work_and_the_teachers_orders(server):
    fox, owl = student(server, "Fox"), student(server, "Owl")
    for name, rolls in {LESSON_1: 6, "huckepack": 3, OWN: 3}.items():
        page = fox.open(name)
        next(number for number in range(len(page.progress)) if page.show(number) or page.widgets("board"))
        games = from_saved(page.saved()).games
        own = [row for game in games for row in game.rolls["player"] if row not in game.computers]
        assert (page.board["notice"], len(games), len(own)) == ("", 2, rolls)
    page = fox.open(LESSON_3)
    next(n for n in range(len(page.progress)) if page.show(n) or page.widgets("classroom", kind="dice"))
    assert page.widgets("classroom", kind="dice")[0]["view"]["rolls"] == 5
    (quiz,) = (page := owl.open("task-5")).widgets("lesson")
    assert [(each["tries"], each["done"]) for each in quiz["view"]["exercises"]] == [(1, False), (0, False)]
    assert "solution" not in str(json.loads(owl.get("my-work").data)["work"]["task-5/quiz"])
    assert rolls_in(owl.open("task-6")) == 2
    assert "2027-01-11" in owl.get().text
    assert owl.get("task-3").status == owl.get("04_push_your_luck.ipynb").status == 403
    assert owl.open(LESSON_2, 3).section["number"] == 1


def test_left_out_steps_tasks_tables_and_the_same_dice_are_as_they_were(server, teacher):
    page, chooser = at(teacher, CHOOSER)
    for name, key in {LESSON_1: "two_dice/warm_up", "00_play.ipynb": "play/falls"}.items():
        page.do(chooser, "open", name=name)
        assert [step["key"] for step in chooser["view"]["steps"] if not step["on"]] == [key]
    tasks = at(teacher, SETTING)[1]["view"]["tasks"]
    assert {task["id"]: task["closed"] for task in tasks} == {f"task-{n}": n == 3 for n in range(1, 8)}
    tables = at(teacher, TABLES)[1]["view"]["list"]
    assert [[(seat["name"], seat["stand_in"]) for seat in table["seats"]][1] for table in tables] == [
        ("Owl", True),
        ("Elk", True),
    ]
    assert at(teacher, SAME_DICE)[1]["view"]["dice"] == [4, 1]
    for name, bundle, last in [
        ("Owl", "board", "rolls 6 and 3."),
        ("Elk", "arena", "keeps the 6 at 267 mm."),
    ]:
        page = student(server, name).open("together")
        assert page.until(lambda: page.widgets(bundle))[0]["view"]["log"][0]["text"].endswith(last)  # noqa: B023


def test_read_work_takes_the_store_and_the_exports(tmp_path):
    work = classroom.read_work(store_from(SAMPLES / "store-2-class.sql", tmp_path / FILE))
    assert_all_is_there(work.rolls, work.answers, ROLLS | TEACHERS_DICE)
    exports = classroom.read_work([SAMPLES / "work-1-merged.json", SAMPLES / "work-1-tasks.json"])
    assert_all_is_there(exports.rolls, exports.answers, ROLLS, ["Fox", "Owl"])
    assert work.problems == exports.problems == []


def test_an_export_is_brought_back_in_its_class_and_in_another(server, tmp_path):
    data = (SAMPLES / "work-1-merged.json").read_bytes()
    assert "nothing new" in student(server, "Fox").get("my-work", data).text
    fox = Teacher(server).student("Fox")
    assert "Your work is back" in fox.get("my-work", data).text
    (tmp_path / "again.json").write_bytes(fox.get("my-work").data)
    assert len(classroom.read_work(tmp_path).rolls) == 6 + 3 + 3 + 5 + 4


def test_real_dice_from_a_merge_stay_away_once_they_are_removed(tmp_path):
    key = "theory_meets_data/our_dice"
    with contextlib.closing(
        Store(store_from(SAMPLES / "store-2-class.sql", tmp_path / FILE).parent)
    ) as store:
        fox = store.student_with(store.classes()[0], CODES["Fox"]).id
        before = (shelf := WorkShelf(store, fox)).read()
        shelf.write({key: (fewer := RealRolls.of("tag", [("", [(1, 2)])]))})
        assert WorkShelf(store, fox).read() == {**before, key: fewer}


@pytest.mark.skipif(sys.platform == "win32", reason="there the name would lead to another computer")
def test_a_store_is_read_at_a_unc_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = PureWindowsPath(r"\\server\8b #1?\classes.sqlite")
    store_from(SAMPLES / "store-3.sql", tmp_path / str(path))  # here, backslashes are letters of a name
    assert "Fox" in [hand.nickname for hand in handed_in._stored("", path)]
