"""Drafts, edits, files and unit plans in a class, and tasks for some of its students."""

import base64
import json

import pytest

from rolling_huckepack import classroom, lab
from rolling_huckepack.server.database import FILE
from tests.server.conftest import Teacher
from tests.server.device import HungUp
from tests.server.test_classes import LESSON_1
from tests.server.test_damage import damage, database, read_anew
from tests.server.test_desk import GRID, SETTING, at, cells
from tests.server.test_start_page import answer, listed
from tests.server.test_ways_in_and_out import set_task

SUM = {"kind": "amount", "prompt": "2+2?", "right": "4"}
QUIZ = {"kind": "quiz", "topics": ["union"], "count": 2, "level": 2}
HOMEWORK = {"homework": True, "due": "2099-01-11"}


def titles(form, which="tasks"):
    return [row["title"] for row in form["view"][which]]


def grid(teacher, number, step="question"):
    page, desk = at(teacher, GRID)
    page.do(desk, "unit", name=f"task-{number}")
    return cells(desk, f"task-{number}/{step}")


def levels(student):
    """Of the exercises in the student's first task, which they try."""
    (card,) = (page := student.open("task-1")).widgets("lesson")
    page.do(card, "check", seed=card["view"]["exercises"][0]["seed"], answer="0")
    work = json.loads(student.get("my-work").data)["work"]["task-1/quiz"]["work"]
    return [each["level"] for each in work["exercises"]]


def test_a_unit_plan_gives_its_lessons_and_drafts_once(teacher):
    fox, (page, form) = teacher.student(), at(teacher, SETTING)
    assert page.do(form, "plan", age="13").startswith("8 drafts were added.")
    assert titles(form, "drafts")[2] == "Homework 3: One or the other, The opposite event"
    start = fox.get().text
    assert [n for n in range(14) if f'app-number">{n}<' in start] == [1, 2, 3, 4]
    assert listed(fox) == [[], []]

    draft = form["view"]["drafts"][2]["id"]
    filled = page.do(form, "open", id=draft)
    assert "due" in page.answer(form, "set", form=filled, draft=draft)["error"]
    page.do(form, "set", form=filled | HOMEWORK, draft=draft)
    assert "deleted" in page.answer(form, "set", form=filled | HOMEWORK, draft=draft)["error"]
    assert levels(fox) == [2, 1, 2, 1]
    assert "already" in page.do(form, "plan", age="13")
    assert (len(titles(form)), len(titles(form, "drafts"))) == (1, 7)


def test_tasks_reach_another_class_as_drafts(served, teacher):
    id = teacher.id_of(teacher.student())
    page, form = set_task(teacher, **QUIZ, **HOMEWORK, only=[id], levels={id: 1})
    page.do(form, "draft", form=SUM)
    data = page.do(form, "download")["base64"]
    assert id.encode() not in base64.b64decode(data)
    page, form = at(Teacher(served), SETTING)
    assert page.answer(form, "upload", [data], name="tasks.json")["reply"] == "2 drafts were added."
    assert (titles(form), titles(form, "drafts")) == ([], ["Quiz: One or the other", "2+2?"])


def test_a_plan_that_is_partly_set_reaches_another_class_in_its_order(served, teacher):
    page, form = set_task(teacher, **SUM)
    page.do(form, "plan", age="15")
    first, second, _third, *rest = titles(form, "drafts")
    draft = form["view"]["drafts"][2]["id"]
    page.do(form, "set", form=page.do(form, "open", id=draft) | HOMEWORK | {"title": "Mine"}, draft=draft)
    data = page.do(form, "download")["base64"]
    page, form = at(Teacher(served), SETTING)
    page.answer(form, "upload", [data], name="tasks.json")
    assert titles(form, "drafts") == ["2+2?", first, second, "Mine", *rest]


def test_a_question_changes_until_somebody_has_answered_it(teacher):
    fox, (page, form) = teacher.student("Fox"), set_task(teacher, **SUM)
    waiting = fox.open("task-1")
    page.do(form, "edit", id="task-1", form=SUM | {"prompt": "2+3?", "right": "5"})
    with pytest.raises(HungUp):
        waiting.until(lambda: False)
    assert (titles(form), listed(fox)[0]) == (["2+3?"], ["2"])
    assert json.loads(fox.get("news").text)["page"] == "task-2"

    answer(fox, 2, "5")
    assert "begun" in page.answer(form, "edit", id="task-2", form=SUM)["error"]
    page.do(form, "edit", id="task-2", form=SUM | HOMEWORK | {"title": "Sums"}, keeps_content=True)
    assert (titles(form), listed(fox)[0]) == (["Sums"], ["2 done"])
    assert grid(teacher, 2) == {"Fox": ["right", ""]}


def test_a_task_for_some_is_neither_shown_nor_due_to_the_others(teacher):
    fox, owl = teacher.student("Fox"), teacher.student("Owl")
    reading = owl.open(LESSON_1)
    page, form = set_task(teacher, **SUM, only=[teacher.id_of(fox)])
    late = teacher.student("Late")
    assert [listed(each)[0] for each in (fox, owl, late)] == [["1"], [], []]
    assert [json.loads(each.get("news").text)["page"] for each in (fox, owl)] == ["task-1", None]
    reading.show(1)
    assert reading.held["summons"] == 0
    assert owl.get("task-1").status == 403
    answer(fox, 1, "4")
    assert grid(teacher, 1) == {"Fox": ["right", ""]}

    page.do(form, "edit", id="task-1", form=SUM | {"only": [teacher.id_of(late)]})
    assert [listed(each)[0] for each in (fox, owl, late)] == [[], [], ["1"]]
    assert grid(teacher, 1) == {"Fox": ["right", ""], "Late": ["", ""]}
    assert "at least one" in page.answer(form, "set", form=SUM | {"only": ["gone"]})["error"]


def test_a_level_is_for_one_student_and_a_begun_quiz_keeps_its_own(teacher):
    fox, owl, elk = map(teacher.student, ("Fox", "Owl", "Elk"))
    page, form = set_task(teacher, **QUIZ, levels={teacher.id_of(fox): 1})
    assert (levels(fox), levels(owl)) == ([1, 1], [2, 2])
    before = grid(teacher, 1, "quiz")
    assert before["Fox"] == before["Owl"] != before["Elk"]
    page.do(form, "edit", id="task-1", form=QUIZ | {"levels": {teacher.id_of(s): 3 for s in (owl, elk)}})
    assert grid(teacher, 1, "quiz") == before
    assert [levels(each) for each in (fox, owl, elk, teacher.student())] == [[1, 1], [2, 2], [3, 3], [2, 2]]


def test_two_merged_entries_give_the_class_one_pile_and_the_desk_names_the_other(teacher):
    fox, twin = teacher.student("Fox"), teacher.student("Twin")
    set_task(teacher, kind="lab", title="A die", link=lab.Model(lab.die(6)).to_code())
    for student, runs in ((fox, 10), (twin, 1000), (teacher.student("Late"), 1)):
        (page := student.open("task-1")).do(page.widgets("lab", kind="lab")[0], "run", bench=0, amount=runs)
    page, desk = at(teacher, GRID)
    page.do(desk, "merge", student=teacher.id_of(twin), into=teacher.id_of(fox))
    page.do(desk, "unit", name="task-1")
    (pile,), (problem,) = page.widgets("lab"), desk["view"]["problems"]
    assert (pile["view"]["students"], pile["view"]["benches"][0]["pile"]["runs"]) == (2, 1001)
    assert problem.startswith("Fox, one try at “A die” is left out.")


def test_a_merged_student_hands_on_their_task_and_a_removed_one_leaves_no_trace(served, teacher):
    fox, twin, owl = map(teacher.student, ("Fox", "Twin", "Owl"))
    kept, gone, removed = map(teacher.id_of, (fox, twin, owl))
    some = QUIZ | {"only": [gone, removed], "levels": {gone: 1, removed: 3}}
    setting, form = set_task(teacher, **some)
    setting.do(form, "draft", form=some)
    page, desk = at(teacher, GRID)
    page.do(desk, "merge", student=gone, into=kept)
    page.do(desk, "remove", student=removed)
    assert levels(fox) == [1, 1]
    for id in ("task-1", form["view"]["drafts"][0]["id"]):
        filled = setting.do(form, "open", id=id)
        assert (filled["only"], filled["levels"]) == ([kept], {kept: 1})


@pytest.mark.parametrize("rows", [["orders"], ["spare orders"], ["orders", "spare orders"]])
def test_damaged_orders_cost_no_task_and_a_new_task_never_meets_old_answers(served, teacher, rows):
    fox = teacher.student("Fox")
    set_task(teacher, **SUM)
    answer(fox, 1, "4")
    for _again in range(2 if len(rows) == 1 else 1):  # the damaged copy has been renewed
        with database(served) as db:
            for row in rows:
                damage(db, "rooms", f"class = '{teacher.id}'", row, "substr(saved, 1, 40)")
        if len(rows) == 1:
            assert classroom.read_work(served.folder / "data" / FILE).unchecked.is_empty()
        read_anew(served)
        fox.get()
        rows = [row for row in ("orders", "spare orders") if row not in rows] or rows
    set_task(teacher, **SUM | {"prompt": "2+3?", "right": "5"})
    assert listed(fox)[0] == (["2", "1 done"] if len(rows) == 1 else ["2"])
    assert grid(teacher, 1) == {"Fox": ["right" if len(rows) == 1 else "unchecked", ""]}
    assert grid(teacher, 2) == {"Fox": ["", ""]}


def test_a_vote_counts_only_if_it_was_locked_before_the_reveal(teacher):
    fox, owl, elk = map(teacher.student, ("Fox", "Owl", "Elk"))
    set_task(teacher, kind="choice", prompt="Which?", options="6\n7", option=0, vote=True)

    def vote(student, option):
        (card,) = (page := student.open("task-1")).widgets("lesson")
        page.do(card, "lock", answers=[option])
        return card["view"]

    assert not vote(fox, 1)["late"]
    page, desk = at(teacher, GRID)
    page.do(desk, "reveal", key="task-1/question", stage=2)
    file = json.loads(elk.get("my-work").data) | {"work": json.loads(fox.get("my-work").data)["work"]}
    assert "is back" in elk.get("my-work", json.dumps(file).encode()).text
    late = vote(owl, 0)
    assert (late["late"], [bar["count"] for bar in late["votes"][0]["bars"]]) == (True, [0, 1])


def test_extra_time_is_given_while_a_test_runs_and_its_copy_is_not_released(teacher):
    fox, owl = teacher.student("Fox"), teacher.student("Owl")
    page, form = set_task(teacher, kind="test", final="13", minutes=40)
    slow, other = fox.open("task-1"), owl.open("task-1")
    filled = page.do(form, "open", id="task-1") | {"extra": {teacher.id_of(fox): 10}}
    assert "needs a time" in page.answer(form, "edit", id="task-1", form=filled | {"minutes": None})["error"]
    page.do(form, "edit", id="task-1", form=filled, keeps_content=True)
    with pytest.raises(HungUp):
        slow.until(lambda: False)
    other.show(0)  # whose page stays open
    page.do(form, "set", form=filled | {"released": True})
    assert page.do(form, "open", id="task-2") == page.do(form, "open", id="task-1") == filled
