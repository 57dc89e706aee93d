"""A teacher inserts, moves, renames and replaces steps, and every place agrees with the notebook."""

import json
import re
from types import SimpleNamespace

import pypdf
import pytest

from rolling_huckepack import classroom, huckepack, lessons
from rolling_huckepack.classroom import learner
from rolling_huckepack.core.watched import announce
from rolling_huckepack.ui import DeskWidget
from rolling_huckepack.ui.core import cells
from rolling_huckepack.work.workbook import Workbook
from tests.lessons.student import brought_back, downloaded, send

START = "lessons.start('two_dice')"
OURS = {"one": "show('warm_up')", "two": "show('outcomes')", "three": "show('grid_seven')"}
MINE = "ask('mine', lessons.Written(prompt='My own question'))"
REPLACED = "ask('outcomes', lessons.Amount(prompt='Three coins?', right=8))"
KEY = "two_dice/outcomes"


class Notebook:
    """Runs cells as a kernel does whose front end names them. Each cell is a call on the lesson."""

    def __init__(self, monkeypatch):
        self.running, self.shown, self.start = None, {}, START
        kernel = SimpleNamespace(get_parent=lambda: {"metadata": {"cellId": self.running}})
        monkeypatch.setattr(cells, "kernel", lambda: kernel)
        monkeypatch.setattr(cells, "_listen", lambda: None)
        monkeypatch.setattr(cells.settled, "_watchers", ())

    def run(self, cell, call):
        cells.release(cell)
        self.running = cell
        self.shown[cell] = eval(f"lesson.{call}", {"lesson": self.lesson, "lessons": lessons})
        self.running = None
        announce(cells.settled)

    def run_all(self, calls):
        self.lesson = eval(self.start)
        for cell, call in calls.items():
            self.run(cell, call)

    def numbers(self, order):
        return [int(self.shown[cell].view["title"].split()[-1]) for cell in order]


@pytest.fixture
def notebook(monkeypatch):
    with learner.working(learner.Learner()):
        yield Notebook(monkeypatch)


def inserted(place, call=MINE, others=OURS):
    return dict([*list(others.items())[:place], ("new", call), *list(others.items())[place:]])


def printed(lesson, tmp_path):
    lesson.worksheet(tmp_path / "sheet.pdf")
    return " ".join(" ".join(p.extract_text() for p in pypdf.PdfReader(tmp_path / "sheet.pdf").pages).split())


@pytest.mark.parametrize("place", range(4))
@pytest.mark.parametrize("first_alone", [False, True])
def test_run_all_numbers_and_prints_an_inserted_question_in_its_place(notebook, tmp_path, place, first_alone):
    notebook.run_all(OURS)
    if first_alone:
        notebook.run("new", MINE)
    notebook.run_all(calls := inserted(place))
    assert notebook.numbers(calls) == [1, 2, 3, 4]
    assert re.search(r"(\d+)\W* My own question", printed(notebook.lesson, tmp_path))[1] == str(place + 1)


def test_single_cells_that_run_again_move_nothing(notebook):
    notebook.run_all(calls := inserted(2))
    for cell in ("new", "three", "one", "new", "one", "three", "new"):
        notebook.run(cell, calls[cell])
        assert notebook.numbers(calls) == [1, 2, 3, 4]


def test_the_browsers_order_needs_no_run_all(notebook):
    notebook.run_all(OURS)
    notebook.run("new", MINE)
    for place in (1, 0, 3, 2):
        send(notebook.shown["new"], "compare", copies=[], cells=list(inserted(place)), device=None)
        assert notebook.numbers(inserted(place)) == [1, 2, 3, 4]


def test_an_own_lesson_follows_its_cells_and_a_step_may_wait_for_one_that_has_moved_up(notebook):
    notebook.start = "lessons.new('own')"
    calls = {name: MINE.replace("mine", name) for name in "abc"}
    notebook.run_all(calls)
    notebook.run_all({"c": calls["c"], "a": calls["a"][:-1] + ", after='c')", "b": calls["b"]})
    assert notebook.lesson.steps == ("c", "a", "b")
    assert notebook.shown["a"].view["waiting"] == "Opens when question 1 is done."


@pytest.mark.parametrize("alone", [False, True])
def test_a_renamed_question_is_printed_once_and_its_work_returns_with_its_name(notebook, tmp_path, alone):
    notebook.run_all(calls := inserted(1))
    notebook.lesson.answer("mine", "Because")
    renamed = MINE.replace("mine", "better")
    notebook.run("new", renamed) if alone else notebook.run_all(calls | {"new": renamed})
    assert printed(notebook.lesson, tmp_path).count("My own question") == 1
    assert notebook.numbers(calls) == [1, 2, 3, 4]
    notebook.run_all(calls)
    assert (notebook.numbers(calls), notebook.shown["new"].view["answer"]) == ([1, 2, 3, 4], "Because")


def test_a_deleted_cell_takes_its_question_along(notebook):
    notebook.run_all(inserted(1))
    cells.release("new")
    notebook.run("three", OURS["three"])
    assert ("mine" in notebook.lesson.steps, notebook.numbers(OURS)) == (False, [1, 2, 3])


def test_our_step_is_back_when_no_cell_replaces_it(notebook, tmp_path):
    notebook.run_all(OURS)
    ours = printed(notebook.lesson, tmp_path)
    notebook.run_all(OURS | {"two": REPLACED})
    assert "Three coins?" in printed(notebook.lesson, tmp_path)
    notebook.run_all(OURS)
    assert printed(notebook.lesson, tmp_path) == ours
    assert "coins" not in notebook.shown["two"].view["prompt"]


def changed():
    lesson = lessons.start("two_dice")
    lesson.predict("predict", lessons.Choice(prompt="Heads or tails?", options=["Heads", "Tails"], right=0))
    lesson.play("play", huckepack.Board.from_text("8 / 9"))
    eval(f"lesson.{REPLACED}")
    return lesson


def work_in_the_changed_lesson(workbook=None):
    with learner.working(learner.Learner(workbook)):
        lesson = changed()
        lesson.answer("predict", 1), lesson.answer("outcomes", "8"), lesson.match.game.roll(3, 5)
        return downloaded()


def test_the_work_in_replaced_steps_outlives_a_reload_and_a_kernel():
    saved = work_in_the_changed_lesson(stored := Workbook())
    for workbook in (stored, stored, None):
        with learner.working(learner.Learner(workbook)):
            lesson = changed()
            if workbook is None:
                brought_back(saved)
            changed()  # Run All
            assert lesson.answers.select("answer", "right").rows() == [("Tails", False), ("8", True)]
            assert (len(lesson.match.rolls), downloaded()["work"]) == (1, saved["work"])


def test_an_answer_to_our_question_is_none_to_the_one_in_its_place():
    with learner.working(learner.Learner(stored := Workbook())):
        lessons.start("two_dice").answer("outcomes", "8")
    with learner.working(who := learner.Learner(stored)):
        assert changed().answers.is_empty()
        assert who.step(KEY).fit(stored.get(KEY)).cause == "The step has been changed since."


def test_the_desk_of_files_shows_what_each_student_was_asked(tmp_path):
    (tmp_path / "Ada.json").write_text(json.dumps(work_in_the_changed_lesson()))
    with learner.working(learner.Learner()):
        send(desk := DeskWidget(work := classroom.read_work(tmp_path)), "focus", key=KEY)

        def parts():
            return [("coins" in each["prompt"], each["solution"]) for each in desk.view["focus"]["parts"]]

        prompts = {column["key"]: column["prompt"] for column in desk.view["columns"]}
        assert (prompts[KEY], prompts["two_dice/predict"]) == ("Three coins?", "Heads or tails?")
        assert parts() == [(True, "")]
        with learner.working(learner.Learner()):
            lessons.start("two_dice").answer("outcomes", "36")
            (tmp_path / "Bo.json").write_text(json.dumps(downloaded()))
        send(desk, "look")
        assert parts() == [(True, ""), (False, "36")]
        send(desk, "reveal", key="two_dice/predict", stage=2)
        send(desk, "focus", key="two_dice/predict")
        (vote,) = desk.view["focus"]["parts"]
        assert ([bar["label"] for bar in vote["votes"]], vote["solution"]) == (["Tails"], "")
        assert [part.kind for _mark, share in work.shares("two_dice") for part in share] == ["rolls"]
