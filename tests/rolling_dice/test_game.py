import pickle
import subprocess
import sys

import polars as pl
import pytest

from rolling_huckepack import IllegalAction
from rolling_huckepack.core import limits
from rolling_huckepack.rolling_dice import Floe, Game, Landing, Match
from tests.rolling_dice.paper import WET, lying, new_game, play, second_round, throw


def test_the_landings_are_there_at_once_and_learn_which_die_was_kept():
    game = new_game()
    throw(game, (5, 300), Landing(2, at=(90, 50)), Landing(6, at=(400, 20)), (3, 200))
    assert game.landings.select("round", "colour", "aim", "pips", "x", "y", "on_floe", "kept").rows() == [
        (1, "Ada", None, 5, 50, 300, True, False),
        (1, "Ada", None, 2, 90, 50, False, False),
        (1, "Ada", None, 6, None, None, False, False),
        (1, "Ada", None, 3, 50, 200, True, False),
    ]
    game.keep(3)
    assert game.landings["kept"].to_list() == [False, False, False, True]
    game.undo()
    game.keep(0)
    throw(game, WET, (4, 200))
    assert game.landings["kept"].arg_true().to_list() == [0, 5]


def test_rounds_and_events():
    game = play(second_round(), WET)
    throw(game, (5, 120), (6, 150))
    game.keep(1)
    play(game, (1, 400))
    assert game.rounds.filter(round=2).drop("player").rows() == [
        (2, "Ada", 0, 0, 0, 0, 3),
        (2, "Ben", 6, 3, 0, 9, 16),
        (2, "Cem", 1, 9, 0, 10, 19),
    ]
    assert game.events.tail(4).drop("player").rows() == [
        (2, 4, "Ada", "throw", "miss"),
        (2, 5, "Ben", "throw", "choice"),
        (2, 5, "Ben", "keep 1", None),
        (2, 6, "Cem", "throw", "kept"),
    ]


@pytest.mark.parametrize("name", ["landings", "rounds", "events"])
def test_empty_tables_have_their_types(name):
    assert getattr(Game(), name).schema == getattr(second_round(), name).schema
    assert pl.Null not in getattr(Game(), name).dtypes


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda game: game.keep(0), "no die to choose"),
        (lambda game: game.place(100, 200), "no die to put back"),
        (lambda game: game.throw(strength=1.1), "strength"),
        (lambda game: game.throw(aim=float("nan")), "aim"),
        (lambda game: game.throw(x=-1), "x must"),
        (lambda game: game.throw(spin="top"), "spin"),
        (lambda game: game.record_throw(None), "must be a list"),
        (lambda game: game.record_throw([1, 2, 3]), "Landing"),
        (lambda game: game.record_throw([WET] * 3, moved=["Ben"]), "dict"),
        (lambda game: throw(game, Zoe=WET), "Zoe"),
        (lambda game: throw(game, Ben=None), "Landing"),
        (lambda game: game.apply("throw 0,5"), "no action"),
        (lambda game: game.apply("throw 5"), "no action"),
        (lambda game: game.apply("keep inf"), "no action"),
        (lambda game: game.apply(None), "no action"),
    ],
)
def test_a_refusal_names_its_cause_and_what_is_legal_and_changes_nothing(attempt, cause):
    game = second_round()
    before = game.saved(), game.state
    with pytest.raises(IllegalAction, match=f"{cause}.*Legal now: throw"):
        attempt(game)
    assert (game.saved(), game.state) == before


def test_nothing_may_come_between_a_throw_and_its_keep_or_its_put_back():
    game = second_round()
    throw(game, (5, 300), (6, 350), Ben=WET)
    for action in ("throw", "place 200 200"):
        with pytest.raises(IllegalAction, match="Ada must first choose"):
            game.apply(action)
    with pytest.raises(IllegalAction, match="index"):
        game.keep(-1)
    game.apply(" KEEP  1 ")
    for action in ("throw", "keep 0"):
        with pytest.raises(IllegalAction, match="Ben must first put"):
            game.apply(action)
    game.apply("place 120.5, 250")
    assert lying(game)["Ben"] == (4, 250)


def test_a_die_that_is_not_on_the_floe_cannot_have_moved():
    with pytest.raises(IllegalAction, match="Ben has no die"):
        throw(new_game(), Ben=WET)


def test_a_simulated_throw_takes_the_same_path_as_a_recorded_one():
    game = second_round()
    twin, event = game.copy(), game.throw(-20, 0.9, x=180, spin=0.5)
    twin.record_throw(event.landings, moved=event.moved)
    assert twin.state == game.state
    assert game.landings.select("aim", "strength", "hand_x", "spin").row(-1) == (-20, 0.9, 180, 0.5)


def test_the_texts_of_the_events_play_the_same_game_again():
    game, again = Game(seed=5), Game(seed=5)
    game.throw(1 / 3, 0.5, x=99.5)
    for _action in range(12):
        game.apply(game.legal_actions()[-1])
    for text in game.events["action"]:
        again.apply(text)
    assert again.landings.equals(game.landings)


def test_undo_and_copies_bring_the_same_luck_and_the_next_throw_has_its_own():
    game = Game(seed=3)
    twins = game.copy(), pickle.loads(pickle.dumps(game))
    first = game.throw(strength=0).landings
    assert [twin.events.height for twin in twins] == [0, 0]
    game.undo()
    assert [each.throw(strength=0).landings for each in (game, *twins)] == [first] * 3
    assert game.throw(strength=0).landings != first
    assert Game(seed=4).throw(strength=0).landings != first
    with pytest.raises(IllegalAction, match="nothing to take back"):
        Game().undo()


def test_the_seed_decides_who_begins():
    assert {Game(players=3, seed=seed).colour for seed in range(30)} == {"Player 1", "Player 2", "Player 3"}
    assert {Game(players=["A", "B"], seed=seed).colour for seed in range(30)} == {"A 1", "B 1"}


@pytest.mark.parametrize(
    "options",
    [
        {"players": 1},
        {"players": 7},
        {"first": 3},
        {"floe": "standard"},
        {"rules": {}},
        {"computers": {"X": "easy"}},
    ],
)
def test_a_bad_set_up_is_refused(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        Game(**options)


def test_a_game_has_a_limit(monkeypatch):
    game = second_round()
    monkeypatch.setattr(limits, "ACTIONS_IN_A_GAME", 3)
    with pytest.raises(IllegalAction, match="at most 3"):
        game.throw()
    assert game.events.height == 3


def test_a_match_adds_up_its_games():
    match = Match(players=["Ada", "Ben", "Cem"], seed=1, first=0, computers={"Ben": "easy"})
    play(match.game, (3, 200), WET, WET)
    second = match.new_game(floe=Floe.generate(2))
    second.throw()
    assert (second.players, second._computers, second.floe) == (
        ("Ada", "Ben", "Cem"),
        {"Ben": "easy"},
        Floe.generate(2),
    )
    assert second.seed != match.games[0].seed
    assert [table["game"].to_list() for table in (match.events, match.rounds)] == [[1, 1, 1, 2], [1, 1, 1]]


def test_the_rules_run_without_the_physics():
    script = (
        "import sys; from rolling_huckepack.rolling_dice import *; Game().record_throw([Landing(1)] * 4);"
        "assert not {'mujoco', 'altair', 'anywidget', 'numba'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
