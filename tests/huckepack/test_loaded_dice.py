import json
import math
from fractions import Fraction
from itertools import repeat
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal
from scipy.stats import chisquare

from rolling_huckepack.huckepack import (
    Board,
    Game,
    Match,
    Rules,
    duel,
    evaluate,
    load,
    simulate,
    solve,
    strategies,
)
from tests.huckepack.running_on import ENGINES, running_on

BOARD = Board.from_text("8 / 3 10 / 5r 7 2 / 11 4c / 1r 9p 6")
LOADED = ([1, 1, 1, 1, 1, 5], [3, 0, 1, 0.5, 0.5, 0])
BOTH = ("turns", "decisions")


def only(face):
    return [int(face == other) for other in range(1, 7)]


def played(game, actions=60):
    while not game.winner and len(game._events) < actions:
        game.apply(strategies.threshold(0.5)(game))
    return game


def test_each_die_falls_by_its_own_weights():
    game = Game(Board.from_text("12"), players=1, seed=1, dice=LOADED)
    counts = np.zeros((6, 6))
    for _roll in range(6000):
        a, b = game.roll().dice  # never two sixes
        counts[a - 1, b - 1] += 1
    expected = np.outer(*LOADED) / 50 * 6000
    assert not counts[expected == 0].any()
    assert chisquare(counts[expected > 0], expected[expected > 0]).pvalue > 0.01


@pytest.mark.parametrize("weight", [1, 1 / 6, Fraction(1, 7), np.int64(3)])
def test_equal_weights_are_the_seeds_fair_dice(weight):
    fair, even = (played(Game(BOARD, seed=4, dice=dice)) for dice in (None, [[weight] * 6] * 2))
    assert_frame_equal(even.events, fair.events)


@pytest.mark.parametrize(("die", "dice"), [(0, (2, 1)), (1, (1, 5))])
def test_a_reroll_throws_that_very_die(die, dice):
    game = Game(Board.from_text("12 / 1r"), players=1, dice=(only(2), only(5)))
    game.roll(1, 1), game.move("a1"), game.roll(1, 1)
    assert game.reroll(die).dice == dice


def test_the_odds_go_on_believing_in_fair_dice():
    game = Game(Board.from_text("7"), players=1, dice=(only(3), only(4)))
    assert (game.chance(), game.options["chance"][0]) == (Fraction(1, 6), 1 / 6)
    assert game.copy(seed=1).roll().dice == (3, 4)


def test_a_race_for_a_twelve_on_paper():
    dice = ([1, 1, 1, 1, 1, 5], [1, 1, 1, 0, 0, 3])  # two sixes come one time in four
    results = simulate(Board.from_text("12"), {"a": "easy"}, games=20_000, seed=1, dice=dice)
    assert results.games["turns"].mean() == pytest.approx(4, abs=0.08)
    assert results.dice == results.replay(0).dice == tuple(map(tuple, dice))


@pytest.mark.parametrize(
    ("board", "seats", "dice", "games"),
    [
        (BOARD, ["hard", "medium", "easy"], LOADED, 20),
        # These games step to and fro for ever, in one turn.
        (Board.from_text("12 12 / 2 3 / 7"), [strategies.threshold(0)], (only(6), [1, 0, 0, 1, 0, 0]), 3),
        (Board.from_text("12 12 / 2 3"), [strategies.prefer(pl.col("gain"))], (only(2), only(3)), 2),
    ],
)
def test_both_engines_play_the_games_that_clicks_would(board, seats, dice, games):
    seats = [strategies.computer(one) if isinstance(one, str) else one for one in seats]
    named = {f"seat {seat}": one for seat, one in enumerate(seats)}
    options = {"games": games, "seed": 2, "dice": dice, "keep": BOTH}
    clicked = simulate(
        board, {name: lambda game, one=one: one(game) for name, one in named.items()}, **options
    )
    assert clicked.unfinished == (0 if board == BOARD else games)
    for engine in ENGINES:
        with running_on(engine):
            found = simulate(board, named, **options)
        for table in ("games", *BOTH):
            assert_frame_equal(getattr(found, table), getattr(clicked, table), check_exact=True)


def test_a_match_and_its_save_keep_the_dice(tmp_path):
    match = Match(BOARD, seed=1, dice=LOADED)
    played(match.game), played(match.new_game(), 7)
    match.save(tmp_path / "match.json")
    loaded = load(tmp_path / "match.json")
    assert [game.dice for game in loaded.games] == [tuple(map(tuple, LOADED))] * 2
    assert_frame_equal(played(loaded.game).events, played(match.game).events)
    assert match.new_game(dice=None).dice is None


def test_the_sample_opens_and_fair_games_keep_the_first_version(tmp_path):
    game = load(Path(__file__).parents[1] / "samples" / "huckepack-game-2.json")
    assert game.dice == ((1, 1, 1, 1, 1, 5), (3, 0, 1, 0.5, 0.5, 0))
    assert len(game.events) == 30
    Game(BOARD).save(tmp_path / "fair.json")
    assert json.loads((tmp_path / "fair.json").read_bytes())["version"] == 1


@pytest.mark.parametrize(
    ("dice", "cause"),
    [
        ((2, 3), "six weights for each"),
        ([1] * 6, "six weights for each"),
        ([[1] * 6] * 3, "six weights for each"),
        ([[1] * 6, [1] * 5], "six weights for each"),
        ([[1] * 6, repeat(1)], "six weights for each"),
        ([[1] * 6, dict.fromkeys(range(1, 7), 1)], "six weights for each"),
        (["111111"] * 2, "six weights for each"),
        ([[1] * 6, [0] * 6], "above 0"),
        ([[1] * 6, [1] * 5 + [-1]], "not -1"),
        ([[1] * 6, [1] * 5 + [float("nan")]], "not nan"),
    ],
)
def test_bad_dice_are_refused(dice, cause):
    with pytest.raises(ValueError, match=cause):
        Game(BOARD, dice=dice)
    with pytest.raises(ValueError, match=cause):
        simulate(BOARD, {"a": "easy"}, dice=dice)


ALWAYS_ONE = [1, 0, 0, 0, 0, 0]
UNLIKE = ([5, 1, 1, 0, 1, 2], [1, 1, 3, 1, 1, 4])
ONE_EACH = Rules(two_pieces=False)


def test_exact_answers_follow_loaded_dice():
    # Each die shows a 6 half of the time, so a 12 comes with one roll in four.
    board, dice = Board.from_text("12"), ([1, 1, 1, 1, 1, 5],) * 2
    assert solve(board, dice=dice).expected_turns == pytest.approx(4)
    assert solve(board, 2, rules=ONE_EACH, dice=dice).win_chance == pytest.approx(4 / 7)
    found = evaluate(board, "easy", dice=dice)
    assert (found.expected_turns, found.cost) == pytest.approx((4, 0))
    assert duel(board, "easy", "hard", dice=dice).win_chance == pytest.approx(4 / 7)
    assert solve(board, dice=([2] * 6, [3] * 6)) is solve(board)
    with pytest.raises(ValueError, match="six weights"):
        solve(board, dice=[1, 2])


@pytest.mark.parametrize("dice", [UNLIKE, UNLIKE[::-1], (UNLIKE[1],) * 2])
def test_best_play_knows_which_loaded_die_to_throw_again(dice):
    board = Board.from_text("11 / 9 8 / 4p 1r")
    best = solve(board, dice=dice)
    assert evaluate(board, best.strategy, dice=dice).expected_turns == pytest.approx(best.expected_turns)
    assert evaluate(board, solve(board).strategy, dice=dice).cost > 0.001
    results = simulate(board, {"best": best.strategy}, games=600, seed=1, dice=dice)
    turns = results.games["turns"]
    assert turns.mean() == pytest.approx(best.expected_turns, abs=4 * turns.std() / 600**0.5)
    assert results.replay(7).turn == turns[7]


def test_a_turn_that_could_go_on_for_ever_is_not_free():
    # Every roll allows a step in the first row. Half of them, 1 + 4, reach the goal.
    dice = (ALWAYS_ONE, [1, 0, 0, 1, 0, 0])
    assert solve(Board.from_text("5 / 1 / 1 1"), dice=dice).expected_turns == pytest.approx(2)
    assert solve(Board.from_text("6 / 1 / 1 1"), dice=dice).expected_turns == math.inf


def test_dice_that_hardly_ever_finish_are_refused():
    with pytest.raises(ValueError, match="hardly ever ends"):
        solve(Board.from_text("12"), dice=([1, 1, 1, 1, 1, 0.001],) * 2)
