"""The arena's half in the kernel. tests/browser/test_arena.py has the other."""

import base64
import json

import numpy as np
import pytest

from rolling_huckepack import huckepack, ui
from rolling_huckepack.rolling_dice import Game, Landing, Match, Zone
from tests.rolling_dice.paper import WET, lying, new_game, play, second_round, throw


def ask(arena, intent, **values):
    return arena._answer(intent, {"at": arena._view()["at"], **values})


def fates(arena):
    return [(die["colour"], die["verdict"], die["fate"]) for die in arena._view()["last"]["throw"]["dice"]]


def test_the_film_ends_on_the_dice_that_the_rules_judged():
    arena = ui.ArenaWidget(second_round())
    assert ask(arena, "act", action="throw -15 0.8")["ok"]
    thrown = json.loads(json.dumps(arena._view()))["last"]["throw"]
    film = thrown["film"]
    last = (
        np.frombuffer(base64.b64decode(film["poses"]), "<i2").reshape(film["frames"], 6, 7)[-1]
        / film["scale"]
    )
    assert sorted(die["track"] for die in thrown["dice"]) == list(range(6))
    for die in thrown["dice"]:
        assert last[die["track"], :3] == pytest.approx(die["pose"][:3], abs=0.5)
        assert abs(last[die["track"], 3:] @ die["pose"][3:]) == pytest.approx(1, abs=0.01)


def test_each_die_has_its_reason_and_its_fate():
    arena = ui.ArenaWidget(game := second_round())
    throw(game, (1, 300), (5, 120), (2, 150), Cem=WET)
    others = [(1, "no better", "leaves"), (1, "", "leaves"), (2, "", "stays"), (3, "water", "leaves")]
    assert fates(arena) == [(1, "further", "stays"), (1, "higher", "stays"), *others]
    game.keep(1)
    assert fates(arena) == [(1, "further", "leaves"), (1, "higher", "stays"), *others]
    assert (arena._view()["colour"], arena._view()["loose_die"]["pips"]) == (3, 2)


@pytest.mark.parametrize(
    ("make", "moved", "words"),
    [
        (second_round, {}, "A miss for Ada: no die on the floe is further or higher. The 3 goes"),
        (
            second_round,
            {"Ada": WET, "Ben": WET},
            "A mishap: Ada knocks the ringed die off the floe. The 3 goes",
        ),
        (second_round, {"Ben": WET, "Cem": WET}, "The dice of Ben, Cem are knocked off!"),
        (new_game, {}, "Splash! None of the dice of Ada is on the floe. The 1 goes"),
    ],
)
def test_a_failed_throw_says_why_and_one_die_goes_to_a_block(make, moved, words):
    arena = ui.ArenaWidget(game := make())
    throw(game, **moved)
    assert words in arena._view()["log"][0]["text"]
    assert [colour for colour, _verdict, fate in fates(arena) if fate == "block"] == [1]


def test_the_scoring_is_shown_as_sums():
    zones = [Zone(170, 300, 10, 2), Zone(50, 150, 10, -3)]
    arena = ui.ArenaWidget(play(new_game(4, zones), (1, 150), (3, 200), (5, 250), (3, 300)))
    assert [(line["sum"], line["points"]) for line in arena._view()["last"]["scoring"]] == [
        ("3 + 5 + 3 + 1, net + 2", 14),
        ("5 + 3 + 1", 9),
        ("3 + 1", 4),
        ("1, hole − 3, but at least 0", 0),
    ]


def test_a_tap_beside_a_free_spot_counts_and_one_far_off_is_refused():
    arena = ui.ArenaWidget(game := second_round())
    throw(game, (4, 210), Cem=WET)
    assert "touch the water" in ask(arena, "place", x=150, y=425)["error"]
    assert ask(arena, "place", x=150, y=408)["ok"]
    assert lying(game)["Cem"] == (2, pytest.approx(402, abs=0.02))
    assert "no die to put back" in ask(arena, "place", x=150, y=300)["error"]


def test_a_lesson_can_forbid_taking_back_a_throw_but_not_a_choice():
    arena = ui.ArenaWidget(game := Game(seed=1), undo="moves")
    assert game.throw(strength=0.4).outcome == "choice"
    assert not arena._view()["may_undo"]
    game.apply(game.legal_actions()[0])
    ask(arena, "undo")
    assert (game.state.phase, game.events.height) == ("keep", 1)


def test_computers_play_their_seats_and_a_new_game_can_have_a_new_floe():
    match = Match(players=["Ada", "Robo"], computers={"Robo": "hard"}, first=1, seed=1)
    arena = ui.ArenaWidget(match)
    assert "Robo's turn" in ask(arena, "act", action="throw")["error"]
    while arena._view()["computer_to_act"]:
        assert ask(arena, "computer")["ok"]
    assert match.game.colour == "Ada 2"
    ask(arena, "new_game", fresh=True)
    assert match.game.floe != match.games[0].floe


def test_a_saved_game_opens_in_the_arena_and_the_other_game_does_not():
    saved = base64.b64decode(ui.ArenaWidget(second_round()).on_save()["base64"])
    ui.ArenaWidget(game := Game()).on_load("game.json", saved)
    assert game.state.lying["Ben"] == Landing(4, at=(90, 250))
    with pytest.raises(ValueError, match="of Rolling Dice"):
        ui.ArenaWidget(huckepack.Game())
