"""What a student's download holds, and what their files and real dice change in a class."""

import base64
import io
import json
import zipfile

import polars as pl

from rolling_huckepack import classroom, lab
from rolling_huckepack.work import files
from rolling_huckepack.work.records import Bench, LabWork, Run, Runs
from tests.server.test_classes import LESSON_1, LESSON_2, class_view, predicted, rolls_in
from tests.server.test_desk import GRID, SETTING, at, seated


def every_way_out(teacher, student, page, card):
    """The work under this card's key, in all that reaches a student's hands."""
    texts = [
        student.get("my-work").data,
        teacher.manage("export student", student=teacher.id_of(student)).data,
        base64.b64decode(page.do(card, "download_work")["base64"]),
        page.do(card, "keep_work")["text"],
    ]
    assert page.do(card, "compare", copies=[], cells=[], device=None)["copy"] is None
    return [json.loads(text)["work"][card["work_key"]] for text in texts]


def set_task(teacher, **form):
    page, widget = at(teacher, SETTING)
    page.do(widget, "set", form=form)
    return page, widget


def quiz_with_a_wrong_try(teacher):
    setting = set_task(teacher, kind="quiz", topics=["union"], count=2, level=1)
    (card,) = (page := (student := teacher.student()).open("task-1")).widgets("lesson")
    page.do(card, "check", seed=card["view"]["exercises"][0]["seed"], answer="0")
    return setting, student, page, card


def test_no_way_out_has_the_solution_of_an_open_exercise(teacher):
    _setting, student, page, card = quiz_with_a_wrong_try(teacher)
    for saved in every_way_out(teacher, student, page, card):
        tried, untried = saved["work"]["exercises"]
        assert set(tried) == {"topic", "level", "seed", "prompt", "answer", "language", "tries"}
        assert set(untried) == {"topic", "level", "seed"}


def test_no_way_out_has_the_verdict_of_a_vote_until_it_is_revealed(teacher):
    desk, _form = set_task(teacher, kind="choice", prompt="Which?", options="6\n7", option=0, vote=True)
    (card,) = (page := (student := teacher.student()).open("task-1")).widgets("lesson")
    page.do(card, "lock", answers=[1])
    desk.show(GRID)
    for stage, verdict in enumerate([None, None, False]):
        desk.do(desk.widgets("desk")[0], "reveal", key="task-1/question", stage=stage)
        for saved in every_way_out(teacher, student, page, card):
            assert (saved["marked"][0]["right"], bool(saved["marked"][0]["mistakes"])) == (
                verdict,
                stage == 2,
            )


def test_an_edited_verdict_gives_no_marks_and_a_closed_task_takes_no_answer(teacher):
    (desk, form), student, page, card = quiz_with_a_wrong_try(teacher)
    saved = json.loads(student.get("my-work").data)
    first, second = saved["work"]["task-1/quiz"]["work"]["exercises"]
    first |= {"right": True}
    student.get("my-work", json.dumps(saved).encode())
    page.show(0)
    assert [each["right"] for each in card["view"]["exercises"]] == [False, False]

    desk.do(form, "close", number=1, closed=True)
    second |= {"prompt": "", "answer": "0", "tries": 1}
    assert "is closed" in student.get("my-work", json.dumps(saved).encode()).text
    desk.show(GRID)
    assert desk.widgets("desk")[0]["view"]["students"][0]["cells"] == [["wrong", "0/2"]]


def test_a_quiz_takes_only_the_exercises_that_were_dealt_and_nothing_comes_back_in_a_pause(teacher):
    (desk, _form), student, _page, _card = quiz_with_a_wrong_try(teacher)
    saved, other = json.loads(student.get("my-work").data), teacher.student()
    copied = json.loads(other.get("my-work").data) | {"work": saved["work"]}
    assert "classmate" in other.get("my-work", json.dumps(copied).encode()).text
    saved["work"]["task-1/quiz"]["work"]["exercises"][1] |= {"seed": 1, "answer": "0", "tries": 1}
    assert "not set for you" in student.get("my-work", json.dumps(saved).encode()).text
    desk.show(GRID)
    desk.do(desk.widgets("desk")[0], "pause", on=True)
    assert "paused" in student.get("my-work", json.dumps(saved).encode()).text


def test_a_classmates_seat_at_a_table_is_refused(teacher):
    students = teacher.student("Fox"), teacher.student("Owl")
    seats = seated(*students)
    mover = next(n for n, (_page, board) in enumerate(seats) if not board["view"]["waiting_for"])
    seats[mover][0].roll()
    edited = json.loads(students[mover].get("my-work").data) | {"learner": "somebody else"}
    assert "classmate" in students[1 - mover].get("my-work", json.dumps(edited).encode()).text


def test_the_export_has_the_teachers_real_dice(teacher, tmp_path):
    predicted(teacher.student("Fox"), LESSON_1).roll()
    desk, grid = at(teacher, GRID)
    desk.do(grid, "unit", name=LESSON_1)
    desk.do(desk.widgets("classroom", kind="dice")[0], "paste", text="1 2\n3 4")
    (tmp_path / "8b.zip").write_bytes(teacher.manage("export").data)
    work = classroom.read_work(tmp_path / "8b.zip")
    assert (work.rolls["student"].to_list(), work.problems) == (["Fox", "Real dice", "Real dice"], [])
    assert [student.name for student in work.students()] == ["Fox"]


def test_a_classmates_games_are_refused_under_any_name_and_by_any_button(teacher):
    (own := predicted(fox := teacher.student(), LESSON_1)).roll()
    page = predicted(owl := teacher.student(), LESSON_1)
    edited = json.loads(fox.get("my-work").data) | {"learner": "somebody else"}
    assert "classmate" in owl.get("my-work", json.dumps(edited).encode()).text
    for file in (edited, own.saved()):
        data = base64.b64encode(json.dumps(file).encode()).decode()
        assert "classmate" in page.answer(page.board, "load", [data], name="x.json")["error"]
    assert (rolls_in(page), class_view(page, 1)["view"]["rolls"]) == (0, 1)


def test_a_classmates_runs_are_refused_under_any_name(teacher):
    fox, owl = teacher.student(), teacher.student()
    bench = Bench(code=lab.Model(lab.die(6)).to_code(), seed=1, runs=10)
    for name, record in {"panel": Runs(runs=(Run(1, 2, ()),)), "lab": LabWork(benches=(bench,))}.items():
        own, copied = (json.dumps(files.saved(f"{who} {name}", [(name, record)])).encode() for who in "ab")
        assert "is back" in fox.get("my-work", own).text
        assert "classmate" in owl.get("my-work", copied).text


def test_work_in_an_unknown_lesson_comes_back_without_a_traceback(served, teacher):
    saved = files.saved("someone", [("unknown/panel", Runs(runs=(Run(1, 3, ()),)))])
    assert "is back" in teacher.student().get("my-work", json.dumps(saved).encode()).text
    assert "Traceback" not in served.log


def test_only_a_student_has_work_to_take_home(teacher):
    student = teacher.student()
    assert teacher.get("my-work").status == student.get("my-work?as=another").status == 403
    assert student.get("my-work", b"{}", {"Origin": "http://elsewhere.example"}).status == 403


def test_pasted_codes_count_in_every_view_of_their_lesson_until_they_are_taken_back(teacher):
    student = teacher.student()
    first, second, own = (
        predicted(student, LESSON_1),
        predicted(student, LESSON_2),
        predicted(teacher, LESSON_1),
    )
    code = classroom.rolls_code(pl.DataFrame({"a": [1, 2, 3], "b": [4, 5, 6]}))
    pool = class_view(own)
    assert own.do(pool, "add", text=code)["new"] == 1
    assert (class_view(first, 3)["view"]["rolls"], class_view(second)["view"]["rolls"]) == (3, 0)
    desk, grid = at(teacher, GRID)
    desk.do(grid, "unit", name=LESSON_1)
    assert "3 rolls" in desk.widgets("chart")[0]["view"]["datasets"]
    exported = zipfile.ZipFile(io.BytesIO(teacher.manage("export").data)).read("codes/two_dice.txt")
    assert classroom.pool(exported.decode()).counts["count"].sum() == 3
    own.do(pool, "clear")
    assert class_view(first, 0)["view"]["rolls"] == 0


def test_the_desk_and_the_projector_show_the_league_of_lesson_6(teacher):
    page = predicted(teacher.student(), "06_tournament.ipynb")
    page.show(2)
    page.do(page.widgets("lesson", kind="panel")[0], "press", amount=100)
    (desk, grid), wall = at(teacher, GRID), teacher.open("projector")
    desk.do(grid, "unit", name="06_tournament.ipynb")
    desk.do(grid, "project", what="rolls")
    for screen in (desk, wall):
        (league,) = screen.until(lambda screen=screen: screen.widgets("classroom", kind="league"))
        assert [entry["entry"] for entry in league["view"]["entries"]] == [page.host["mark"]]
