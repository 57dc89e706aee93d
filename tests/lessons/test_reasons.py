"""A prediction's reason, and a written answer beside its model answer."""

import json
from pathlib import Path

import pytest

from rolling_huckepack import lessons
from rolling_huckepack.classroom import learner
from rolling_huckepack.work import marking, records
from tests.lessons.student import brought_back, downloaded, send

MODEL = "Five outcomes give 8."


def written():
    lesson = lessons.new("reasons")
    return lesson.ask("why", lessons.Written(prompt="Why?", why=MODEL))


def for_the_teacher(step):
    who, key = learner.current(), f"reasons/{step}"
    return marking.answers(who.workbook.get(key), who.step(key))


@pytest.fixture(autouse=True)
def new_student():
    with learner.working(learner.Learner()):
        yield


def test_the_model_answer_comes_once_the_words_are_sent_and_the_first_words_stay():
    box = written()
    assert not box._answer("check", {"answer": "  "})["ok"]
    send(box, "keep", answer="Because the")  # the box was left in mid-sentence
    assert MODEL not in json.dumps([box.view, downloaded()])
    assert for_the_teacher("why")[0].marked.answer == "Because the"
    send(box, "check", answer="Because the")
    assert MODEL in box.view["why"]
    send(box, "keep", answer="Five give 8")
    send(box, "check", answer=MODEL)
    (result,) = for_the_teacher("why")
    assert (result.first, result.marked.answer, result.marked.right) == ("Because the", MODEL, None)


def test_a_file_cannot_replace_the_first_words_and_loses_none():
    with learner.working(learner.Learner()):
        elsewhere = written()
        send(elsewhere, "check", answer="At home")
        send(elsewhere, "check", answer="Improved")
        file = downloaded()
    send(written(), "check", answer="At school")
    for _twice in range(2):
        brought_back(file)
        (result,) = for_the_teacher("why")
        assert result.first == "At school"
        assert {*result.others, result.marked.answer} - {"At school"} == {"At home", "Improved"}


def test_a_reason_is_locked_with_its_prediction_and_comes_back_beside_the_result():
    lesson, eight = lessons.new("reasons"), lessons.Choice(prompt="Easier?", options=["8", "9"], right=0)
    vote = lesson.predict("guess", eight, eight, reason=True)
    back = lesson.compare("back")
    assert "2,000" in vote._answer("lock", {"answers": [1, 1], "reason": "x" * 2001})["error"]
    send(vote, "lock", answers=[1, 1], reason=" It is <b>larger ")
    lesson.answer("guess", [0, 0], reason="I knew it")
    assert back.view["reason"] == "It is <b>larger"
    assert [each.reason for each in for_the_teacher("guess")] == ["It is <b>larger", ""]
    lesson.predict("plain", eight)
    with pytest.raises(ValueError, match="takes no reason"):
        lesson.answer("plain", 0, reason="Because")


def test_stored_reasons_and_first_words_open_whole():
    stored = json.loads((Path(__file__).parents[1] / "samples" / "lesson-work-3.json").read_bytes())
    assert {key: records.read(saved).saved() for key, saved in stored.items()} == stored
