import copy
import json
import re
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from rolling_huckepack import classroom
from rolling_huckepack.classroom import learner
from rolling_huckepack.core.errors import BadSave
from rolling_huckepack.lessons import Run
from rolling_huckepack.lessons.course.theory_meets_data import thrown
from rolling_huckepack.work import records
from tests.lessons.student import brought_back, do, downloaded, file_of, fresh, holds, parts, play, send

SAMPLES = {
    key: kept
    for name in ("lesson-work-1.json", "lesson-work-1-built.json")
    for key, kept in json.loads((Path(__file__).parents[1] / "samples" / name).read_text("utf-8")).items()
}


@pytest.fixture(autouse=True)
def new_kernel():
    with learner.working(learner.Learner()):
        yield


def unlocked(name, *steps):
    lesson = fresh(name)
    for step in ("predict", *steps):
        do(lesson, step, lesson.show(step))
    return lesson


def control(lesson, step):
    return parts(lesson.show(step))[0]


def rows(widget):
    """Of the table in its report."""
    found = re.findall("<tr>(.*?)</tr>", widget.view["report"], re.DOTALL)
    return [[cell.strip() for cell in re.sub("<.*?>", "", row).strip().splitlines()] for row in found]


def refusal(widget, intent, **values):
    before = downloaded()
    answer = widget._answer(intent, values)
    assert downloaded() == before
    return answer["error"]


def test_a_locked_prediction_stays_locked_when_its_cell_runs_again():
    lesson = fresh("two_dice")
    send(lesson.show("predict"), "lock", answers=[1, "5", "6"])
    again = lesson.show("predict")
    send(again, "lock", answers=[0, "16", "6"])
    assert again.view["locked"] == [1, "5", "6"]


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ([None, "5", "6"], "every question"),
        ([0, "lots", "6"], "not one number"),
        ([0, "37", "6"], "between 0 and 36"),
    ],
)
def test_half_a_prediction_is_not_locked(answers, cause):
    assert cause in refusal(fresh("two_dice").show("predict"), "lock", answers=answers)


def test_the_prediction_comes_back_beside_the_result_and_in_a_class_code():
    lesson = fresh("two_dice")
    predict, back = lesson.show("predict"), lesson.show("back")
    cards = {step: lesson.show(step) for step in ("outcomes", "grid_seven", "chance_six")}
    send(predict, "lock", answers=[1, "5", "6"])
    assert back.view["rows"] == []
    for step, card in cards.items():
        do(lesson, step, card)
    compared = [(row["said"], row["solution"], row["right"]) for row in back.view["rows"]]
    assert compared == [("7 is easier", "6 is easier", False), ("5", "16", False), ("6", "6", True)]
    votes = classroom.pool(predict.view["code"]).predictions
    assert votes.select("question", "value").rows() == [("1a", 2), ("1b", 5), ("1c", 6)]


def test_a_question_takes_no_answer_before_the_prediction_and_shows_no_solution_before_a_try():
    (lesson := fresh("two_dice")).show("predict")
    assert "prediction" in refusal(lesson.show("outcomes"), "check", answer="36")
    question = unlocked("two_dice").show("outcomes")
    assert "Type an answer" in refusal(question, "check", answer="")
    assert "Try it twice" in refusal(question, "show")
    send(question, "check", answer="21")
    assert (question.view["solution"], question.view["done"]) == ("", False)
    assert "Red 2 with blue 3" in question.view["hint"]
    send(question, "check", answer="12")
    send(question, "show")
    assert (question.view["solution"], question.view["right"]) == ("36", False)


def test_targets_count_an_overlap_once():
    targets = unlocked("several_fields", "union").show("explore")
    for mark in (1, 2, 9):
        send(targets, "mark", mark=mark, on=True)
    send(targets, "mark", mark=9, on=False)
    assert "<strong>30 of 36</strong>" in targets.view["text"]
    assert "19 + 18 = 37" in targets.view["text"]
    assert targets.view["reached"].count([1, 2]) == 7


def test_the_balance_weighs_a4_and_never_has_more_than_36_outcomes():
    balance = unlocked("push_your_luck").show("balance")
    send(balance, "dial", dial=0, value=26)
    send(balance, "dial", dial=2, value=4)
    assert (balance.view["gain"], balance.view["loss"]) == (26, 40)
    assert "<strong>−14/36</strong>" in balance.view["report"]
    send(balance, "dial", dial=1, value=30)
    assert ([dial["value"] for dial in balance.view["dials"]], balance.view["loss"]) == ([26, 10, 4], 0)


def test_rolls_add_up_to_a_limit_and_earlier_ones_stay():
    lesson = unlocked("theory_meets_data")
    roller, work = control(lesson, "roll_more"), lesson._steps["roll_more"].work
    send(roller, "press", amount=10)
    first = thrown(lesson.runs("roll_more")).tolist()
    send(roller, "press", amount=100)
    assert thrown(lesson.runs("roll_more"))[:10].tolist() == first
    assert "110 rolls" in roller.view["report"]
    assert "no such button" in refusal(roller, "press", amount=10**9)
    work.update(runs=tuple(Run(10_000, seed, ()) for seed in range(100)))
    assert "at most 1,000,000" in refusal(roller, "press", amount=10)


def test_play_my_choices_begins_with_what_the_student_did():
    lesson = unlocked("push_your_luck")
    panel, game = control(lesson, "my_choices"), lesson.match.game
    game.roll(4, 4), game.move("b1"), game.roll(2, 3), game.move("a2"), game.stop()
    assert [dial["value"] for dial in panel.view["dials"]] == [0, 1, 0, 0, 0, 0]
    send(panel, "dial", dial=0, value=1)
    send(panel, "press", amount=1000)
    assert ["Your choices", "8.80"] in rows(panel)


def test_the_editor_measures_a_design_only_after_a_prediction():
    lesson = unlocked("design")
    editor = lesson.show("editor")
    for _row in range(3):
        send(editor, "lengthen", line=1, longer=False)
    send(editor, "paint", line=0, lane=0, number=7)
    assert "Type an answer" in refusal(editor, "measure", guess="")
    assert editor.view["report"] == ""
    send(editor, "measure", guess="4,5")
    send(editor, "measure", guess="6")
    assert rows(editor)[1][3] == "? ✗"  # since a later question asks for it
    lesson.answer("first_player", "6/11")
    assert rows(editor)[1:] == [["7", "4.5", "6.0 ✓", "54.5\u00a0% ✗", "0\u00a0% ✗"]]
    assert lesson.match.game.board.to_text() == "7"


def test_the_editor_names_a_dead_end_and_keeps_to_its_size():
    editor = unlocked("design").show("editor")
    send(editor, "paint", line=2, lane=0, number=0)
    assert "No goal field can be reached from a1, b1" in editor.view["problem"]
    assert "No goal field" in refusal(editor, "measure", guess="5")
    assert "1 to 4 fields" in refusal(editor, "widen", line=0, wider=False)
    assert "1 to 12" in refusal(editor, "paint", line=0, lane=0, number=13)


def test_only_the_first_forty_rolls_go_to_the_class_and_replace_the_simulated_one():
    lesson = unlocked("two_dice")
    code, paste, chart = parts(lesson.show("whole_class"))
    assert "A simulated class" in chart.view["description"]
    play(lesson.match, 50)
    send(paste, "add", text=" ".join(code.view["codes"]))
    sixes = sum(6 in (a, b, a + b) for a, b in lesson.match.rolls.select("a", "b").rows()[:40])
    assert chart.view["description"].startswith(f"The whole class: reaches 6: {sixes} of 40")


@pytest.mark.parametrize("key", SAMPLES)
def test_work_stored_by_the_first_release_comes_back(key):
    name, step = key.split("/")
    widget = control(fresh(name), step)
    assert downloaded()["work"] == {}
    brought_back(file_of({key: SAMPLES[key]}))
    assert widget._work.record == records.read(SAMPLES[key])
    assert holds(downloaded()["work"][key]["work"], SAMPLES[key]["work"], widget._work.kind)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("17/ c.", max_size=5),
    lambda inner: st.lists(inner, max_size=4),
)


@given(st.sampled_from(sorted(SAMPLES)), st.data())
def test_edited_work_is_refused_or_can_be_shown(key, data):
    name, step = key.split("/")
    edited = copy.deepcopy(SAMPLES[key])
    edited["work"][data.draw(st.sampled_from(sorted(edited["work"])))] = data.draw(JSON)
    widget = control(fresh(name), step)
    try:
        brought_back(file_of({key: edited}))
    except BadSave:
        assert learner.current().workbook.get(key) is None
    else:
        json.dumps([widget._view(), downloaded()], allow_nan=False)
    widget.close()
