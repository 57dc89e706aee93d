"""Skimming a save must agree with loading it, for sound saves and for edited ones."""

import json
import random

import pytest

from rolling_huckepack.core.errors import BadSave
from rolling_huckepack.huckepack import Board, Game, Rules, skimming
from rolling_huckepack.huckepack.match import from_saved

BOARD = Board.from_text("8 / 3c 10 / 5r 7p 2")
SETUPS = [
    {"players": 1},
    {"players": ["Ada", "Robo"], "computers": {"Robo": "easy"}},
    {"players": 3, "first": 2, "rules": Rules(ways=("sum", "single"))},
    {"players": 2, "dice": ([1, 1, 1, 1, 1, 9], [9, 1, 1, 1, 1, 1])},
]
ACTIONS = ["stop", "STOP", "roll", "give_up", "move a1", "move z9", "plus_one 0", "reorder a1 2,1", 7, []]
ACTIONS += ["roll = 1 1", "roll : 7 1", "roll : 1", "stop : 3", "reroll 0 = 2", "reroll 1 : 2", "roll = 0 0"]
PARTS = [None, -1, 1, True, "x", [], {}, ["Ada"]]


def played(setup, luck):
    game = Game(BOARD, seed=luck.getrandbits(64), **setup)
    while (legal := game.legal_actions()) and len(game.history) < 60:
        if (action := luck.choice(legal)).kind == "roll" and luck.random() < 0.2:
            game.roll(luck.randint(1, 6), luck.randint(1, 6))
        else:
            game.apply(action)
    return json.loads(json.dumps(game.saved()))


def by_loading(saved, name):
    game = from_saved(saved)
    return [row for row in getattr(game, name).rows() if row[1] not in game.computers]


def outcome(read, saved, name):
    try:
        return read(saved, name)
    except BadSave as error:
        return str(error)


def test_rows_from_paper():
    game = Game(Board.from_text("8 / 7"), players=["Ada"])
    game.roll(3, 4), game.move("a1"), game.roll(1, 1), game.roll(1, 2)
    assert skimming.peoples_rows(game.saved(), "rolls") == [
        (1, "Ada", 1, "start", 3, 4, True, 6 / 36, True),
        (1, "Ada", 1, "a1", 1, 1, False, 5 / 36, False),  # 8 is 2+6, 3+5 or 4+4
        (2, "Ada", 1, "start", 1, 2, True, 6 / 36, False),
    ]
    assert skimming.peoples_rows(game.saved(), "decisions") == [
        (1, "Ada", 1, "a1", 5 / 36, 5 / 36, 1, -26 / 36, True)
    ]


@pytest.mark.parametrize("name", ["rolls", "decisions"])
@pytest.mark.parametrize("setup", SETUPS)
def test_a_sound_save_needs_no_loading(setup, name):
    luck = random.Random(1)
    for saved in (played(setup, luck) for _game in range(15)):
        assert skimming._skimmed(saved, name) == by_loading(saved, name)


@pytest.mark.parametrize("setup", SETUPS)
def test_an_edited_save_is_taken_or_refused_as_in_loading(setup):
    luck, kinds = random.Random(2), set()
    sound = played(setup, luck)
    edits = [sound | {key: part} for key in sound if key != "format" for part in PARTS]
    edits += [{key: part for key, part in sound.items() if key != gone} for gone in sound if gone != "format"]
    for end in range(0, len(sound["actions"]), 4):
        edits += [sound | {"actions": [*sound["actions"][:end], action]} for action in ACTIONS]
    for saved in edits:
        found = outcome(by_loading, saved, "rolls")
        assert outcome(skimming.peoples_rows, saved, "rolls") == found
        kinds.add(type(found))
    assert kinds == {list, str}
