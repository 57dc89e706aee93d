import multiprocessing
import random
from concurrent.futures import ProcessPoolExecutor

import pytest

from rolling_huckepack import IllegalAction
from rolling_huckepack.rolling_dice import Floe, Game, Landing, Rules, Zone, simulate, strategies
from tests.rolling_dice.paper import WET, new_game, play, second_round, throw

FLOE, SHORT = Floe.standard(), Rules(target=10)


def test_a_careful_thrower_beats_a_random_one():
    results = simulate(FLOE, {"careful": strategies.careful, "random": strategies.random}, games=24, seed=1)
    assert results.summary["share"][0] >= 0.75
    assert results.versus("careful", "random").low > 0


def test_seats_rotate_and_a_replay_is_that_very_game_even_with_a_strategy_that_never_repeats():
    def moody(game):
        return f"throw 0 {random.random()}" if game.state.phase == "throw" else game.legal_actions()[0]

    seats = {"moody": moody, "easy": "easy", "steady": strategies.steady(0.5)}
    results = simulate(FLOE, seats, games=4, rules=SHORT, keep=("landings", "rounds"))
    assert results.games["first"].to_list() == ["moody", "easy", "steady", "moody"]
    for row in results.games.iter_rows(named=True):
        game = results.replay(row["game"])
        assert (game.events["player"][0], game.winner) == (row["first"], row["winner"])
        assert (game.landings["turn"].n_unique(), game.rounds["round"].max()) == (row["turns"], row["rounds"])
        assert results.landings.filter(game=row["game"]).drop("game").equals(game.landings)
        assert results.rounds.filter(game=row["game"]).drop("game").equals(game.rounds)


def test_worker_processes_give_the_results_of_one_core():
    seats = {"local": lambda game: strategies.random(game), "medium": "medium"}
    options = {"games": 4, "seed": 3, "rules": SHORT, "keep": "landings"}
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        there = simulate(FLOE, seats, executor=pool, **options)
    here = simulate(FLOE, seats, **options)
    assert there.games.equals(here.games)
    assert there.landings.equals(here.landings)
    assert here.landings.filter(turn=1)["x"].n_unique() > 12  # each game has luck of its own


def test_a_game_in_which_nobody_scores_is_unfinished():
    speck = Floe([(0, 430), (2, 430), (0, 432)])
    results = simulate(speck, {"a": "easy", "b": "hard"}, games=2, max_turns=6)
    assert (results.unfinished, results.games.select("winner", "turns").rows()) == (2, [(None, 6)] * 2)
    with pytest.raises(ValueError, match="keep='landings'"):
        results.landings.head()


@pytest.mark.parametrize(
    ("seats", "options", "cause"),
    [
        ({"a": "easy"}, {}, "2 to 6"),
        (["easy", "hard"], {}, "dict"),
        ({"a": "easy", "b": 0.5}, {}, "b must be a strategy"),
        ({"a": "easy", "b": "easy"}, {"games": 10**6}, "games"),
        ({"a": "easy", "b": "easy"}, {"keep": "rolls"}, "keep"),
        ({"a": lambda game: game.throw(), "b": "easy"}, {}, "not play it"),
    ],
)
def test_bad_arguments_are_refused(seats, options, cause):
    with pytest.raises(ValueError, match=cause):
        simulate(FLOE, seats, **options)


def test_a_strategys_fault_says_whose_it_is():
    with pytest.raises(IllegalAction, match="to 'mine' in game 0"):
        simulate(FLOE, {"mine": lambda game: "keep 0", "other": "easy"})


def test_the_careful_player_keeps_the_die_that_scores_most_and_puts_back_on_a_far_net():
    game = play(new_game(), (6, 200), (6, 220))
    throw(game, (4, 150), (3, 260))
    assert str(strategies.careful(game)) == "keep 1"
    game = second_round(zones=[Zone(200, 350, 15, 5)])
    throw(game, (4, 210), Ben=WET)
    game.apply("place")
    assert game.floe.zones_under(game.state.lying["Ben"])


@pytest.mark.parametrize(
    "strategy", [strategies.careful, strategies.computer("medium"), lambda game: "throw"]
)
def test_sensible_throws_find_a_floe_in_a_corner(strategy):
    corner, dry = Floe([(170, 40), (300, 40), (300, 170), (170, 170)]), 0
    for seed in range(10):
        game = Game(corner, seed=seed)
        dry += game.apply(strategy(game)).outcome != "water"
    assert dry >= 7


@pytest.mark.parametrize("strategy", [strategies.careful, strategies.random])
def test_a_put_back_finds_the_only_gap(strategy):
    game = Game(
        Floe([(100, 100), (133, 100), (133, 117), (100, 117)]), players=["Ada", "Ben", "Cem"], first=0
    )
    play(game, WET, Landing(4, at=(120, 108.5)), WET)
    throw(game, Landing(2, at=(108.2, 108.5)), Ben=WET)
    game.apply(strategy(game))
    assert 124.2 <= game.state.lying["Ben"].at[0] <= 125
