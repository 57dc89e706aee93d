"""Tables across devices, and the room that holds them."""

import json
from pathlib import Path

import pytest

from rolling_huckepack.classroom import marking
from rolling_huckepack.classroom.room import Place, Room
from rolling_huckepack.huckepack import Board
from rolling_huckepack.tables.shared import SharedTable
from rolling_huckepack.work.outline import TOGETHER

SAMPLE = Path(__file__).parents[1] / "samples" / "class-room-1.json"
NEVER_ENDS = Board.from_text("12 / 12 / 12 / 12 / 12 / 12")


class Shelf:
    def __init__(self, texts=()):
        self.texts, self.is_full = dict(texts), False

    def kept(self):
        return {name: json.loads(text) for name, text in self.texts.items()}

    def keep(self, name, saved):
        if self.is_full:
            raise ValueError("The disk is full.")
        self.texts.pop(name, None)
        self.texts |= {name: json.dumps(saved)} if saved else {}


def play(shared, rolls):
    """Until there are so many rolls. Returns how many of them each person has made by hand."""
    table, by_hand = shared.table, dict.fromkeys("①②③", 0)
    while len(table.source.rolls) < rolls:
        if table.computer_to_act:
            shared.move_computer(table.at)
        else:
            action = table.source.game.legal_actions()[0]
            by_hand[table.actor] += str(action) == "roll"
            table.act(table.at, str(action))
    return by_hand


def test_a_player_owns_their_rolls_but_not_those_of_a_stand_in():
    (shared := SharedTable("huckepack", ["ada", "bo"])).add(None)
    shared.start(NEVER_ENDS)
    first = play(shared, 9)
    shared.stand_in(1, on=True)
    second = play(shared := SharedTable.from_saved(json.loads(json.dumps(shared.saved()))), 21)
    shared.stand_in(1, on=False)
    third = play(shared, 30)
    assert second["②"] == 0 < third["②"]
    for student, symbol in (("ada", "①"), ("bo", "②")):
        own = marking.rolls(shared.own(student))
        assert own["player"].to_list() == [symbol] * (first[symbol] + second[symbol] + third[symbol])
    assert "seed" not in json.dumps(shared.own("ada"))


@pytest.mark.parametrize(
    ("students", "size", "sizes"), [(9, 4, [3, 3, 3]), (7, 6, [4, 3]), (3, 2, [2, 1]), (1, 4, [1])]
)
def test_groups_are_even_and_nobody_plays_alone(students, size, sizes):
    room, ids = Room(Shelf()), [f"s{n}" for n in range(students)]
    for _again in range(2):
        room.seat_in_groups("huckepack", ids, size)
    assert [len(table.students) for table in room.tables.values()] == sizes
    assert sorted(id for table in room.tables.values() for id in table.students) == ids
    assert all(len(table.seats) > 1 and table.table for table in room.tables.values())


def test_whoever_comes_back_gets_their_seat_back():
    (room := Room(Shelf())).open_table("huckepack", ["ada", "bo"], start=True)
    with room.changing(table := room.table_of("bo")):
        table.stand_in(1, on=True)
    room.locate("tablet", Place("bo", "01_two_dice.ipynb", 0))
    assert table.table.stand_ins == {"②"}
    room.locate("tablet", Place("bo", TOGETHER, 0))
    assert not table.table.stand_ins


def test_what_cannot_be_stored_has_not_happened():
    (room := Room(shelf := Shelf())).open_table("huckepack", ["ada"])
    shelf.is_full = True
    with pytest.raises(ValueError, match="disk"), room.changing(table := room.table_of("ada")):
        table.add("bo")
    with pytest.raises(ValueError, match="disk"):
        room.order(paused=True)
    assert (room.table_of("ada").students, room.orders.paused) == (["ada"], False)


def test_version_1_of_a_room_opens():
    sample = json.loads(SAMPLE.read_text(encoding="utf-8"))
    room = Room(Shelf({name: json.dumps(saved) for name, saved in sample["room"].items()}))
    assert (room.orders.paused, room.orders.limits) == (True, {"01_two_dice.ipynb": 2})
    assert room.board == NEVER_ENDS
    assert room.table_of("bo").students == ["ada", "bo"]
    assert len(room.table_of("bo").table.source.rolls) == 4
    assert (room.same_dice.at, list(room.same_dice.choices)) == (2, ["ada"])
    assert len(marking.rolls(sample["seat"])) == 2
