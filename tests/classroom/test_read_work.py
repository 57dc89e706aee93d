"""A class's work from files, and the desk that shows it."""

import contextlib
import json
import re
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from rolling_huckepack import classroom, lessons
from rolling_huckepack.classroom import learner
from rolling_huckepack.server.schema import MIGRATIONS
from rolling_huckepack.ui import DeskWidget
from rolling_huckepack.work.workbook import Workbook
from tests.lessons.student import brought_back, downloaded, parts, play, send
from tests.spreadsheet import sheets

SAMPLES = Path(__file__).parents[1] / "samples"
SIX = "two_dice/chance_six"


def download(path, *tries, rolls=0, vote=0, gives_up=False, who=None, after=None):
    """Of lesson 1, with these answers to the chance of a 6."""
    with learner.working(who := learner.Learner(Workbook(who))):
        lesson = lessons.start("two_dice")
        shown = {step: parts(lesson.show(step))[0] for step in ("predict", "play", "chance_six")}
        if after:
            brought_back(json.loads(after.read_bytes()))
        send(shown["predict"], "lock", answers=[vote, "12", "6"])
        play(lesson.match, rolls)
        for answer in tries:
            send(shown["chance_six"], "check", answer=answer)
        if gives_up:
            send(shown["chance_six"], "show")
        path.write_text(json.dumps(downloaded(who)), encoding="utf-8")


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "8b").mkdir()
    download(folder / "Ada.json", "16/36", rolls=3)
    download(folder / "Bo.json", "17/36", "4/9", rolls=2, vote=1)
    download(folder / "Cem.json", "17/36", "5/36", gives_up=True, vote=1)
    download(folder / "Dee.json", "0.9", "17/36", vote=1)
    return folder


def test_the_tables(folder):
    work = classroom.read_work(folder)
    assert work.answers.columns == ["student", "lesson", "step", "answer", "right", "tries", "solution_shown"]
    assert work.answers.filter(step="chance_six").drop("lesson", "step").rows() == [
        ("Ada", "16/36", True, 1, False),
        ("Bo", "4/9", True, 2, False),
        ("Cem", "5/36", False, 2, True),
        ("Dee", "17/36", False, 2, False),
    ]
    assert work.rolls.columns == ["student", "lesson", *lessons.start("two_dice").match.rolls.columns]
    assert work.rolls["student"].to_list() == ["Ada"] * 3 + ["Bo"] * 2
    assert work.problems == []


def test_a_list_a_zip_file_and_a_folder_give_the_same(folder):
    zipped = shutil.make_archive(folder, "zip", folder)
    for source in (zipped, sorted(folder.iterdir())):
        assert classroom.read_work(source).answers.equals(classroom.read_work(folder).answers)


def test_the_desk_groups_answers_by_their_mistake(folder):
    send(desk := DeskWidget(classroom.read_work(folder)), "focus", key=SIX)
    place = [column["key"] for column in desk.view["columns"]].index(SIX)
    assert [row["cells"][place][0] for row in desk.view["students"]] == ["right", "right", "shown", "stuck"]
    (part,) = desk.view["focus"]["parts"]
    assert (part["at_once"], part["later"], part["shown"]) == (1, 1, 1)
    commonest = part["mistakes"][0]
    assert (commonest["count"], commonest["names"]) == (3, ["Bo", "Cem", "Dee"])
    assert "(6, 6) twice" in commonest["hint"]


def test_on_the_wall_there_are_no_names_and_no_votes_until_the_teacher_wants_them(folder):
    send(desk := DeskWidget(classroom.read_work(folder)), "large", on=True)
    send(desk, "focus", key=SIX)
    assert "Cem" not in str(desk.view)
    assert desk.view["focus"]["parts"][0]["solution"] == ""
    send(desk, "names", on=True)
    assert "Cem" in str(desk.view)
    send(desk, "focus", key="two_dice/predict")
    assert not any(bar["count"] for bar in desk.view["focus"]["parts"][0]["votes"])
    send(desk, "reveal", key="two_dice/predict", stage=1)
    assert [bar["count"] for bar in desk.view["focus"]["parts"][0]["votes"]] == [1, 3, 0]


def test_a_folder_is_followed_and_a_second_download_counts_once(folder):
    desk = DeskWidget(work := classroom.read_work(folder))
    download(folder / "Eve.json", "1/6", rolls=2, who="eve")
    download(folder / "my-work (1).json", "4/9", rolls=4, after=folder / "Eve.json")
    send(desk, "look")
    assert [row["name"] for row in desk.view["students"]] == ["Ada", "Bo", "Cem", "Dee", "Eve"]
    assert work.answers.filter(student="Eve", step="chance_six")["right"].to_list() == [True]
    assert len(work.rolls.filter(student="Eve")) == 4
    assert "same student" in work.problems[0]


def test_what_cannot_be_read_is_named_and_takes_nothing_else_with_it(folder):
    (folder / "empty.json").touch()
    (folder / "essay.docx").write_bytes(b"PK\x03\x04\xff\xfe")
    (folder / "cut.json").write_bytes((folder / "Ada.json").read_bytes()[:200])
    saved = json.loads((folder / "Bo.json").read_text(encoding="utf-8"))
    saved["work"]["two_dice/play"]["games"][0]["actions"][0] = "roll = 7 7"
    (folder / "Bo.json").write_text(json.dumps(saved), encoding="utf-8")
    work = classroom.read_work(folder)
    places = [problem.partition(" is left out")[0] for problem in work.problems]
    assert places == ["cut.json", "empty.json", "essay.docx", "Bo, two_dice/play"]
    assert len(work.answers.filter(step="chance_six")) == 4
    with pytest.raises(ValueError, match="no file or folder"):
        classroom.read_work(folder / "9c")


def test_work_of_an_unknown_kind_is_named_and_what_is_no_task_is_not(folder):
    saved = json.loads((folder / "Bo.json").read_text(encoding="utf-8"))
    for kind in ("class pool", "handed in", "crossword"):
        saved["work"][f"mine/{kind}"] = {"format": kind, "version": 1}
    (folder / "Bo.json").write_text(json.dumps(saved), encoding="utf-8")
    problems = classroom.read_work(folder).problems
    assert [problem.partition(" is left out")[0] for problem in problems] == ["Bo, mine/crossword"]


def test_a_name_stays_text_in_a_spreadsheet(folder):
    (folder / "Ada.json").rename(folder / "=1+1.json")
    desk = DeskWidget(classroom.read_work(folder))
    found = sheets(send(desk, "spreadsheet"))
    assert [next(iter(found[name][0].values())) for name in ("Grid", "Answers", "Rolls")] == ["=1+1"] * 3


def test_a_teachers_own_question_is_marked_without_its_notebook(tmp_path):
    with learner.working(who := learner.Learner()):
        question = lessons.Chance(prompt="Two heads?", right="1/4", hints={"1/3": "HT is not TH."})
        send(card := parts(lessons.new("coins").ask("heads", question))[0], "check", answer="1/3")
        send(card, "check", answer="25 %")
        (tmp_path / "Ada.json").write_text(json.dumps(downloaded(who)), encoding="utf-8")
    work = classroom.read_work(tmp_path)
    assert work.answers.rows() == [("Ada", "coins", "heads", "25 %", True, 2, False)]
    send(desk := DeskWidget(work), "focus", key="coins/heads")
    assert desk.view["focus"]["parts"][0]["mistakes"][0]["hint"] == "HT is not TH."


def test_what_earlier_releases_stored_is_read(tmp_path):
    shutil.copy(SAMPLES / "notebook-1.ipynb", tmp_path / "Ada.ipynb")
    shutil.copy(SAMPLES / "work-1.json", tmp_path / "Bo.json")
    steps = json.loads((SAMPLES / "lesson-work-1.json").read_text(encoding="utf-8"))
    (tmp_path / "Cem.json").write_text(json.dumps({"format": "work", "version": 1, "work": steps}))
    with contextlib.closing(sqlite3.connect(tmp_path / "classes.sqlite")) as store:
        store.executescript((SAMPLES / "store-1.sql").read_text(encoding="utf-8"))
    work = classroom.read_work(tmp_path)
    assert work.problems == []
    assert work.rolls.select("student", "a", "b").rows()[:4] == [
        ("Ada", 1, 3),
        ("Bo", 1, 2),
        ("Bo", 3, 4),
        ("Bo", 5, 6),
    ]
    assert len(work.rolls.filter(student="Fox")) == 1
    assert work.answers.filter(step="outcomes").select("answer", "right").rows() == [("21", False)]
    assert work.answers.filter(student="Cem", step="grid_seven")["right"].to_list() == [True]


@pytest.mark.parametrize("version", [2, 3])
def test_the_tasks_in_a_store_are_marked_by_their_own_classs_questions(tmp_path, version):
    """Both classes have a first task. Each row claims that its answer, 8, is right."""
    marked = [{"prompt": "Easy?", "answer": "8", "right": True, "mistakes": []}]
    works = {"question": {"answer": "8", "tries": 1}, "prediction": {"answers": ["8"], "done": True}}
    with contextlib.closing(sqlite3.connect(tmp_path / "classes.sqlite")) as store:
        store.executescript(";".join(MIGRATIONS[:2]))
        for name, right in (("Ada", "8"), ("Bo", "9")):
            task = {"kind": "amount", "title": "Sum", "prompt": f"{right} + 0?", "right": right}
            orders = {
                "format": "class orders",
                "version": 1,
                "orders": {"tasks": [task, task | {"vote": True}]},
            }
            store.execute("INSERT INTO rooms VALUES (?, 'orders', ?)", [name, json.dumps(orders)])
            store.execute("INSERT INTO people VALUES (?1, ?1, ?1, ?1, ?1, ?1)", [name])
            for number, (control, work) in enumerate(works.items(), start=1):
                saved = {"format": "lesson work", "version": 1, "control": control, "work": work}
                row = name, f"task-{number}/question", json.dumps(saved | {"marked": marked})
                store.execute("INSERT INTO work VALUES (?, ?, '', 0, ?)", row)
        store.executescript(";".join([*MIGRATIONS[2:version], f"PRAGMA user_version = {version}"]))
    work = classroom.read_work(tmp_path)
    assert work.answers.select("student", "right").rows() == [("Ada", True)] * 2 + [("Bo", False)] * 2
    assert (work.unchecked.is_empty(), work.problems) == (True, [])
    send(desk := DeskWidget(work), "focus", key="task-1/question")
    assert [part["solution"] for part in desk.view["focus"]["parts"]] == ["8", "9"]


def test_a_new_script_reads_both_games_before_it_has_played_either():
    script = "import sys, rolling_huckepack as rh; print(rh.classroom.read_work([sys.argv[1]]).problems)"
    told = subprocess.check_output([sys.executable, "-c", script, SAMPLES / "work-2.json"], text=True)
    assert re.findall(r"(\S+) is left out", told) == ["sample/play"]  # which the sample holds as set aside
