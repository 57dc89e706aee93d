"""Tables and the same dice, as several devices of a class see them. tests/tables has the rules."""

import json
import sqlite3
import time
from contextlib import closing

from rolling_huckepack.huckepack import Board
from tests.server.test_classes import LESSON_1
from tests.server.test_desk import GRID, SAME_DICE, SETTING, TABLES, at, seated


def lobby_of(page):
    return page.widgets("together")[0]


def won(teacher, *names):
    """Each player's page and board after a short game, the winner's first."""
    page, form = at(teacher, SETTING)
    page.do(form, "set", form={"kind": "board", "code": Board.from_text("6").to_code()})
    seats = dict(zip(names, seated(*map(teacher.student, names)), strict=True))
    page, board = seats[names[0]]
    while not board["view"]["winner"]:
        mover, own = seats[board["view"]["waiting_for"] or names[0]]
        mover.until(lambda own=own: own["view"]["at"] == board["view"]["at"])
        actions = [f"move {step['field']}" for step in own["view"]["steps"]] + own["view"]["legal"]
        mover.do(own, "act", at=own["view"]["at"], action=actions[0])
        page.until(lambda own=own: own["view"]["at"] == board["view"]["at"])
    return dict(sorted(seats.items(), key=lambda seat: seat[0] != winner(board)))


def winner(board):
    return board["view"]["pieces"][board["view"]["winner"] - 1]["owner"]


def test_a_winner_who_leaves_has_still_won_and_the_next_game_waits_for_the_others(teacher):
    seats = won(teacher, "Fox", "Owl", "Yak")
    (first, second, third), ((leaver, _gone), (quick, own), (slow, other)) = seats, seats.values()
    leaver.do(lobby_of(leaver), "leave")
    quick.do(own, "new_game", at=own["view"]["at"])
    assert own["view"]["shared"]["awaited"] == [third]
    slow.until(lambda: other["view"]["shared"]["ready"] == [second])
    assert (other["view"]["game"], winner(other), "Robot" in str(other["view"]["log"])) == (1, first, False)
    slow.do(other, "new_game", at=other["view"]["at"])
    quick.until(lambda: own["view"]["game"] == 2)
    assert {seat["name"].split()[0] for seat in own["view"]["seats"]} == {"Robot", second, third}


def test_a_table_has_one_number_in_the_lobby_on_the_projector_and_in_the_grid(teacher):
    tables = [seated(teacher.student(), teacher.student()) for _table in range(3)]
    for seats in tables[0], tables[2]:
        next(page for page, board in seats if not board["view"]["waiting_for"]).roll()
    for page, _board in tables[0] + tables[1]:
        page.do(lobby_of(page), "leave")
    page, lobby = at(teacher, TABLES)
    (table,) = lobby["view"]["list"]
    page.do(lobby, "project", table=table["id"])
    assert table["number"] == teacher.open("projector").board["view"]["shared"]["number"] == 3
    page.show(GRID)
    page.do(desk := page.widgets("desk")[0], "unit", name="together")
    assert [column["title"] for column in desk["view"]["columns"]] == ["Table 1", "Table 3"]


def joined(student):
    page = student.open("same_dice")
    page.do(card := lobby_of(page), "join")
    return page, card


def test_the_ranking_cuts_rules_off_with_the_class_and_sets_latecomers_apart(teacher):
    desk, host = at(teacher, SAME_DICE)
    desk.do(host, "begin")
    fox, card = joined(teacher.student("Fox"))
    twin = teacher.student("Fox again")
    for turn in range(4):  # the goal is five rows up
        desk.do(host, "roll", at=turn)
        fox.do(card, "choose", at=turn + 1, rolls_on=False)
    late, own = joined(teacher.student("Yak"))
    assert own["view"]["row"] <= 1
    grid, roll = at(teacher, GRID)
    ids = {row["name"]: row["id"] for row in roll["view"]["students"]}
    grid.do(roll, "merge", student=ids["Fox"], into=ids["Fox again"])
    desk.do(host, "end")
    desk.do(host, "names", on=True)
    lines = {(line["missed"], line.get("rule") or line["names"][0]): line for line in host["view"]["ranking"]}
    assert set(list(lines)[-2:]) == {(3, "Yak"), (3, "Best play")}
    assert lines[3, "Yak"]["long_run"] is None  # she has never had to decide
    heir, rule = lines[0, twin.nickname], lines[0, "Always stop"]
    assert (heir["turns"], heir["row"]) == (rule["turns"], rule["row"])
    assert rule["turns"] is None
    assert late.until(lambda: own["view"]["ranking"])


def test_what_the_teacher_has_forgotten_ends_on_the_open_pages(served, teacher):
    soon = time.time() - 45 * 60 + 3
    orders = {"paused": True, "limits": {LESSON_1: 0}, "held_at": soon}
    saves = {
        "orders": {"format": "class orders", "orders": orders},
        "same dice": {
            "format": "same dice",
            "seed": 1,
            "rolls": [1],
            "choices": {},
            "over": False,
            "time": soon,
        },
    }
    with closing(sqlite3.connect(served.folder / "data" / "classes.sqlite")) as store, store:
        for key, saved in saves.items():
            store.execute(
                "INSERT INTO rooms VALUES (?, ?, 0, ?)", (teacher.id, key, json.dumps(saved | {"version": 2}))
            )
    page = (student := teacher.student()).open("same_dice")
    page.until(lambda: page.widgets("together", role="alone"))
    page.do(lobby_of(page), "roll", at=0)
    assert student.open(LESSON_1, 3).section["number"] == 3
