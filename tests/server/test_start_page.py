"""What a student finds on the start page, and a teacher's previews."""

import datetime
import re

import pytest
import websocket

from rolling_huckepack.huckepack import Board
from rolling_huckepack.launch import notebooks
from tests.server.test_classes import LESSON_1, class_view, predicted
from tests.server.test_nothing_is_lost import rows_in
from tests.server.test_ways_in_and_out import set_task


def listed(device):
    """The tasks in sight and those put away, each as its number and state."""
    parts = device.get().text.partition('class="app-earlier"')[::2]
    return [
        [f"{n} {state}".strip() for n, state in re.findall(r'task-(\d+)" data-state="(\w*)', p)]
        for p in parts
    ]


def answer(student, number, text):
    page = student.open(f"task-{number}")
    page.do(page.widgets("lesson")[0], "check", answer=text)


def test_homework_is_listed_by_urgency_and_put_away_when_it_is_old(teacher):
    for days in (-15, -14, -1, 5, 0, 2, 3):
        due = datetime.date.today() + datetime.timedelta(days)
        desk, form = set_task(teacher, kind="amount", prompt="2+2?", right="4", homework=True, due=str(due))
    desk.do(form, "close", number=7, closed=True)
    fox, owl = teacher.student(), teacher.student()
    for number, text in {3: "4", 5: "4", 6: "5"}.items():
        answer(fox, number, text)
    assert listed(fox) == [["2 overdue", "6 begun", "4", "5 done"], ["3 done", "1 overdue"]]
    assert listed(owl) == [["2 overdue", "3 overdue", "5", "6", "4"], ["1 overdue"]]
    assert listed(teacher) == [["5", "6", "4"], ["3", "2", "1"]]


def test_a_day_is_written_in_the_students_language(teacher):
    set_task(teacher, kind="written", prompt="Why?", homework=True, due="2027-01-11")
    student = teacher.student()
    assert "due on Mon, January 11<" in student.get().text
    assert "bis Mo., 11. Januar<" in student.get("de/").text


def test_tasks_for_now_give_way_to_later_ones_and_a_game_is_done_at_its_end(teacher):
    for _task in range(3):
        set_task(teacher, kind="written", prompt="Why?")
    set_task(teacher, kind="board", code=Board.from_text("2 / 1").to_code())
    (page := (student := teacher.student()).open("task-4")).roll()
    assert listed(student) == [["4 begun", "3", "2"], ["1"]]
    for _turn in range(40):
        for action in ("roll", "move a1", "move a2", "stop"):  # whichever is allowed
            page.answer(page.board, "act", at=page.board["view"]["at"], action=action)
        if "4 done" in listed(student)[0]:
            break
    assert listed(student) == [["3", "2", "4 done"], ["1"]]


@pytest.mark.parametrize("path", sorted(notebooks.shipped().glob("[0-9]*.ipynb")), ids=lambda path: path.stem)
def test_a_preview_has_every_step_open_and_the_guides_notes(teacher, path):
    number = int(path.stem[:2])
    for edition, heading in {"": f"<h1>Lesson {number}", "de/": f"<h1>Lektion {number}"}.items():
        html = teacher.get(f"{edition}preview/{path.name}").text
        assert heading in html
        assert '.md"' not in html
    page = teacher.open(f"preview/{path.name}")
    for section in range(len(page.progress)):
        page.show(section)
        for card in (each["view"] for each in page.widgets("lesson")):
            assert not card.get("waiting")
            assert "<pre>" not in card.get("text", "")  # as an exhibit's error would be
            assert card.get("rows") != []
        assert "app-problem" not in page.html
    assert page.problems == []
    page.close()


def test_a_preview_stores_and_counts_nothing_and_is_the_teachers_alone(served, teacher):
    student = teacher.student()
    own, real = predicted(student, LESSON_1), teacher.open(LESSON_1)
    own.roll()
    before = rows_in(served.folder / "data")
    (page := predicted(teacher, f"preview/{LESSON_1}")).roll()
    assert rows_in(served.folder / "data") == before
    assert (page.host["preview"], real.host["preview"]) == (True, False)
    assert class_view(own, 1)["view"]["rolls"] == 1
    real.show(len(real.progress) - 1)
    assert any(card["view"].get("waiting") for card in real.widgets("lesson"))
    assert page.host["keeps_work"]  # or the browser would keep a copy
    assert f"preview/{LESSON_1}" in teacher.get().text
    assert "preview/" not in student.get().text
    assert student.get(f"preview/{LESSON_1}").status == 403
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        student.connect(f"preview/{LESSON_1}")
    assert teacher.get("preview/desk").status == teacher.get("preview/teacher.ipynb").status == 404
    assert "Preview a lesson" in teacher.get("preview/start.ipynb").text
