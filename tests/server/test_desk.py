"""The teacher's desk and the class's tables. tests/browser/test_desk.py has them on screens."""

import json

import pytest

from rolling_huckepack.huckepack import Board
from tests.server.device import HungUp
from tests.server.test_classes import LESSON_1, LESSON_2, predicted, rolls_in
from tests.spreadsheet import sheets

GRID, SETTING, CHOOSER, TABLES, SAME_DICE = range(5)
SIX = "two_dice/chance_six"


def at(teacher, section):
    """The desk's page, and the first widget in this section."""
    page = teacher.open("desk", section)
    return page, (page.widgets("desk") + page.widgets("together"))[0]


def card_for(page, words):
    for section in range(len(page.progress)):
        page.show(section)
        for card in page.widgets("lesson", kind="question"):
            if words in card["view"]["prompt"]:
                return card
    raise AssertionError(words)


def answered(student, *tries):
    card = card_for(page := predicted(student, LESSON_1), "one roll reaches a <strong>6")
    for answer in tries:
        page.do(card, "check", answer=answer)
    return page


def cells(desk, key):
    keys = [column["key"] for column in desk["view"]["columns"]]
    return {row["name"]: key in keys and row["cells"][keys.index(key)] for row in desk["view"]["students"]}


def test_answers_reach_the_desk_unasked_and_stay_when_the_students_have_gone(teacher):
    page, desk = at(teacher, GRID)
    fox, owl = answered(teacher.student("Fox"), "4/9"), answered(teacher.student("Owl"), "17/36", "1/6")
    page.until(lambda: cells(desk, SIX) == {"Fox": ["right", ""], "Owl": ["stuck", ""]})
    assert [row["section"] for row in desk["view"]["students"]] == [fox.section["number"]] * 2
    owl.close()
    page.until(lambda: [bool(row["where"]) for row in desk["view"]["students"]] == [True, False])
    page.do(desk, "open", student=desk["view"]["students"][1]["id"])
    (own,) = (step for step in desk["view"]["own"]["steps"] if step["key"] == SIX)
    assert [said for said, _hint in own["answers"][0]["mistakes"]] == ["17/36", "1/6"]


def test_a_student_gets_neither_the_desk_nor_the_projector(teacher):
    student = teacher.student()
    for name in ("desk", "projector"):
        assert student.get(name).status == 403
        with pytest.raises(Exception, match="403"):
            student.open(name)
    page = student.open("together")
    refused = page.answer(page.widgets("together")[0], "groups", game="huckepack", size=2)
    assert refused["error"] == "Only the teacher can do that."


def test_pause_and_limit_hold_on_the_server(teacher):
    page, desk = at(teacher, GRID)
    fox = predicted(teacher.student(), LESSON_1)
    page.do(desk, "pause", on=True)
    assert "paused" in fox.answer(fox.board, "act", at=fox.board["view"]["at"], action="roll")["error"]
    page.do(desk, "pause", on=False)
    fox.roll()
    assert rolls_in(fox) == 1
    page.do(desk, "limit", name=LESSON_1, section=1)
    fox.until(lambda: fox.section["number"] == 1)
    fox.show(4)
    assert fox.section["number"] == 1
    page.do(desk, "summon", name=LESSON_1, section=3)
    fox.show(4)
    assert fox.section["number"] == 3


def test_rename_merge_and_remove(teacher):
    fox, twin, owl = map(teacher.student, ("Fox", "Fox again", "Owl"))
    answered(fox, "1/6")
    answered(twin, "4/9")
    for student in (fox, twin):
        predicted(student, LESSON_1).roll()
    page, desk = at(teacher, GRID)
    ids = {row["name"]: row["id"] for row in desk["view"]["students"]}
    assert not page.answer(desk, "rename", student=ids["Fox"], name="owl")["ok"]
    page.do(desk, "rename", student=ids["Fox"], name="Vixen")
    page.do(desk, "merge", student=ids["Fox again"], into=ids["Fox"])
    page.do(desk, "remove", student=ids["Owl"])
    page.do(desk, "unit", name=LESSON_1)
    assert cells(desk, SIX) == {"Vixen": ["right", ""]}
    assert [row["Student"] for row in sheets(page.do(desk, "spreadsheet"))["Rolls"]] == ["Vixen"] * 2
    assert "Vixen" in twin.get().text
    assert 'id="nickname"' in owl.get().text
    assert card_for(twin.open(LESSON_1), "one roll reaches a <strong>6")["view"]["right"]


def test_lessons_and_steps_are_left_out_and_their_work_stays(teacher):
    open_page = answered(fox := teacher.student(), "4/9")
    page, chooser = at(teacher, CHOOSER)
    page.do(chooser, "page", name=LESSON_2, on=False)
    assert LESSON_2 not in fox.get().text
    assert fox.get(LESSON_2).status != 200
    page.do(chooser, "open", name=LESSON_1)
    page.do(chooser, "step", key=SIX, on=False)
    with pytest.raises(HungUp):
        open_page.until(lambda: False)
    with pytest.raises(AssertionError, match="one roll"):
        answered(fox)
    page.do(chooser, "step", key=SIX, on=True)
    assert card_for(fox.open(LESSON_1), "one roll reaches a <strong>6")["view"]["right"]


def test_a_question_on_the_spot_and_written_answers_side_by_side(teacher):
    page, form = at(teacher, SETTING)
    assert (
        "right answer" in page.answer(form, "set", form={"kind": "chance", "prompt": "Two heads?"})["error"]
    )
    page.do(form, "set", form={"kind": "written", "prompt": "Why <b>6</b>?"})
    for name in ("Fox", "Owl"):
        student = teacher.student(name)
        assert json.loads(student.get("news").text)["page"] == "task-1"
        own = student.open("task-1")
        own.do(own.widgets("lesson")[0], "check", answer=f"<i>Because {name[1:]}")
    page.show(GRID)
    desk, projector = page.widgets("desk")[0], teacher.open("projector")
    owl = desk["view"]["focus"]["parts"][0]["written"][1]
    page.do(desk, "pick", key="task-1/question", student=owl["id"], on=True)
    page.do(desk, "project", what="task")
    wall = projector.until(lambda: [w for w in projector.widgets("desk") if w["view"]["focus"]])[0]["view"]
    assert [each["text"] for each in wall["focus"]["parts"][0]["written"]] == ["<i>Because wl"]
    assert "Owl" not in str(wall)
    assert "<b>" not in wall["focus"]["parts"][0]["prompt"]


def test_a_teachers_question_keeps_its_stars_and_a_wrong_chance_is_refused_in_plain_words(teacher):
    page, form = at(teacher, SETTING)
    task = {"kind": "chance", "prompt": "What is **exactly** 1/6*1/6*(1/2)?"}
    assert page.answer(form, "set", form=task | {"right": "25"})["error"].startswith("A chance lies between")
    page.do(form, "set", form=task | {"right": "1/72"})
    own = teacher.student("Fox").open("task-1")
    (card,) = own.widgets("lesson")
    assert card["view"]["prompt"] == "<p>What is <strong>exactly</strong> 1/6*1/6*(1/2)?</p>"
    own.do(card, "check", answer="1/2")
    page.show(GRID)
    (row,) = sheets(page.do(page.widgets("desk")[0], "spreadsheet"))["Answers"]
    assert (row["Question"], row["Answer"], row["Right"]) == ("What is exactly 1/6*1/6*(1/2)?", "1/2", False)


def test_the_projector_shows_the_chart_that_is_chosen_at_the_desk(teacher):
    predicted(teacher.student(), LESSON_1).roll()
    (page, desk), wall = at(teacher, GRID), teacher.open("projector")
    page.do(desk, "unit", name=LESSON_1)
    page.do(page.widgets("chart")[0], "tab", tab=2)
    page.do(desk, "project", what="rolls")
    wall.until(lambda: wall.widgets("chart", tab=2))
    page.do(page.widgets("chart")[0], "tab", tab=1)
    wall.until(lambda: wall.widgets("chart", tab=1))


def test_the_desk_offers_the_classs_rolls_only_where_there_can_be_some(teacher):
    page, form = at(teacher, SETTING)
    page.do(form, "set", form={"kind": "quiz", "topics": ["union"], "count": 2, "level": 1})
    desk, grid = at(teacher, GRID)
    for unit, has_data in {"task-1": False, "practice.ipynb": False, LESSON_1: True}.items():
        desk.do(grid, "unit", name=unit)
        assert grid["view"]["has_data"] == has_data


def test_homework_waits_on_the_start_page_and_shows_by_topic(teacher):
    page, form = at(teacher, SETTING)
    quiz = {"kind": "quiz", "topics": ["union"], "count": 2, "level": 1, "homework": True}
    assert "due" in page.answer(form, "set", form=quiz)["error"]
    page.do(form, "set", form=quiz | {"due": "2027-01-11"})
    fox = teacher.student("Fox")
    assert "2027-01-11" in fox.get().text
    assert json.loads(fox.get("news").text)["summons"] == 0
    own = fox.open("task-1")
    (card,) = own.widgets("lesson")
    own.do(card, "check", seed=card["view"]["exercises"][0]["seed"], answer="0")
    page.show(GRID)
    page.do(desk := page.widgets("desk")[0], "unit", name="/topics")
    assert desk["view"]["students"][0]["cells"] == [["stuck", "0/1"]]
    page.show(SETTING)
    page.do(page.widgets("desk")[0], "close", number=1, closed=True)
    assert "2027-01-11" not in fox.get().text


def seated(*students, game="huckepack"):
    """Their pages, at one table that has begun."""
    pages = [student.open("together") for student in students]
    lobbies = [page.widgets("together")[0] for page in pages]
    pages[0].do(lobbies[0], "open", game=game)
    table = lobbies[0]["view"]["list"][0]["id"]
    for page, lobby in zip(pages[1:], lobbies[1:], strict=True):
        page.do(lobby, "join", table=table)
    pages[0].do(lobbies[0], "start", table=table)
    bundle = "board" if game == "huckepack" else "arena"
    return [(page, page.until(lambda page=page: page.widgets(bundle))[0]) for page in pages]


@pytest.mark.parametrize(("game", "move"), [("huckepack", "roll"), ("rolling_dice", None)])
def test_each_device_acts_only_for_its_seat_and_all_see_the_move(teacher, game, move):
    both = seated(teacher.student("Fox"), teacher.student("Owl"), game=game)
    (mover, own), (waiter, other) = sorted(both, key=lambda seat: bool(seat[1]["view"]["waiting_for"]))
    before = own["view"]["at"]
    values = {"at": before, "action": move or "throw 0 0.5"}
    assert not waiter.answer(other, "act", **values)["ok"]
    for intent in ("undo", "save", "load"):
        assert not mover.answer(own, intent)["ok"]
    mover.do(own, "act", **values)
    waiter.until(lambda: other["view"]["at"] == own["view"]["at"] != before)


def test_whoever_reloads_at_a_table_is_not_away_on_their_own_page(teacher):
    (fox, _board), (owl, _other) = seated(student := teacher.student("Fox"), teacher.student("Owl"))

    def away(page):
        return [seat["away"] for seat in page.widgets("together")[0]["view"]["list"][0]["seats"]]

    fox.close()
    owl.until(lambda: away(owl) == [True, False])
    assert away(student.open("together")) == [False, False]


def test_a_table_is_laid_with_the_board_that_the_teacher_has_set(teacher):
    page, form = at(teacher, SETTING)
    assert not page.answer(form, "set", form={"kind": "board", "code": "nonsense"})["ok"]
    page.do(form, "set", form={"kind": "board", "code": Board.from_text("11 / 12").to_code()})
    fox = teacher.student()
    assert fox.open("task-1").saved()["games"][0]["board"] == "11\n12"
    (_page, board), _other = seated(fox, teacher.student())
    assert sorted(field["number"] for field in board["view"]["board"]["fields"]) == [11, 12]


def test_the_same_dice_are_rolled_by_the_teacher_alone_and_end_in_a_ranking(teacher):
    pages = [teacher.student(name).open("same_dice") for name in ("Fox", "Owl")]
    page, host = at(teacher, SAME_DICE)
    page.do(host, "begin")
    cards = [own.until(lambda own=own: own.widgets("together", role="student"))[0] for own in pages]
    for own, card in zip(pages, cards, strict=True):
        own.do(card, "join")
        assert not own.answer(card, "roll", at=0)["ok"]
    while not host["view"]["ranking"]:
        page.do(host, "roll", at=host["view"]["at"])
        for own, card, bold in zip(pages, cards, (True, False), strict=True):
            own.do(card, "choose", at=host["view"]["at"], rolls_on=bold)
            assert card["view"]["dice"] == host["view"]["dice"]
    ranking = host["view"]["ranking"]
    assert sum(line.get("count", 0) for line in ranking) == 2
    assert min(ranking, key=lambda line: (line["long_run"], "rule" not in line))["rule"] == "Best play"
    assert "Fox" not in str(host["view"])
