"""`evaluate` and `duel` give a strategy's true value, or say why they cannot."""

import math
import random
from itertools import count

import numpy as np
import polars as pl
import pytest

from rolling_huckepack import charts
from rolling_huckepack.huckepack import Board, Rules, duel, evaluate, simulate, solve, strategies
from rolling_huckepack.huckepack.solver import markov
from rolling_huckepack.huckepack.strategies import prefer, threshold

SMALL = Board.from_text("3 / 2 3 / 6 / 3 5 / 3 / 2 5")
MARKED = Board.from_text("8 / 4c / 5r 6p")
ONE_EACH = Rules(two_pieces=False)
KIND = pl.col("kind")


def rolling_if(condition):
    """A score that steps forward where it can."""
    stop = pl.when(condition).then(-1).otherwise(1)
    return pl.when(KIND == "stop").then(stop).when(KIND == "move").then(5 + pl.col("gain")).otherwise(0)


def bold_if(condition):
    return lambda game: threshold(0 if condition(game) else 1)(game)


def swallowing(game):
    try:
        return game.turn > 3
    except ValueError:
        return False


def with_memory(bold_calls):
    calls = count()
    return bold_if(lambda _game: next(calls) < bold_calls)


def after_a_step_aside():
    last = [None]

    def strategy(game):
        action = threshold(1 if last[0] == "move b3" else 0)(game)
        last[0] = str(action)
        return action

    return strategy


def peeking(game):
    return game.state.may_stop and game.copy().roll().hit


@pytest.mark.parametrize(
    ("strategy", "cause"),
    [
        (bold_if(lambda game: game.turn > 3), "reads game.turn"),
        (bold_if(lambda game: game.copy().turn == 400), "reads game.turn"),
        (bold_if(lambda game: game.turns["ending"][-1] == "fall" if len(game.turns) else 0), "game.turns"),
        (bold_if(lambda game: len(game.rolls) % 2), "game.rolls"),
        (bold_if(lambda game: game.options["turn"][0] > 300), "two ways"),
        (bold_if(swallowing), "two ways"),
        (bold_if(lambda game: game.seed % 2), "two ways"),
        (bold_if(peeking), "two ways"),
        (bold_if(lambda _game, luck=random.Random(1): luck.random() < 0.02), "two ways"),  # noqa: B008
        (with_memory(50), "two ways"),
        (after_a_step_aside(), "two ways"),
        (prefer(rolling_if(pl.col("turn") > 3)), "column turn"),
    ],
)
def test_more_than_the_position_is_refused(strategy, cause):
    with pytest.raises(ValueError, match=f"{cause}.*simulate"):
        evaluate(SMALL, strategy)


def test_a_duel_refuses_likewise_in_either_seat():
    late = bold_if(lambda game: game.turn > 3)
    for seats in (late, "easy"), ("easy", late):
        with pytest.raises(ValueError, match=r"game\.turn"):
            duel(SMALL, *seats)


@pytest.mark.parametrize(
    "strategy",
    [
        lambda game: strategies.computer("easy")(game),
        bold_if(lambda game: game.copy().state.steps < 2),
        bold_if(lambda game: game.options["steps"].min() < 2),
    ],
)
def test_steps_count_however_they_are_read(strategy):
    board = Board.from_text("2 / 1 / 2 / 1")  # no chance reaches 1, so threshold(1) stops
    assert evaluate(board, strategy).expected_turns == pytest.approx(evaluate(board, "easy").expected_turns)


def test_a_table_by_state_is_a_strategy():
    table, medium = {}, strategies.computer("medium")
    learning = evaluate(MARKED, lambda game: table.setdefault(game.state, medium(game)))
    assert learning.expected_turns == pytest.approx(evaluate(MARKED, medium).expected_turns)
    assert evaluate(MARKED, lambda game: table[game.state]).expected_turns == learning.expected_turns


def test_steps_count_beyond_twenty():
    # On 24 rows of a 1, a turn climbs 22 of them in a row of hits, and the next the other two.
    board, hit = Board.from_text("/".join("1" * 24)), 19 / 36
    first_part, second_part = hit**-22, (1 / hit + (1 - hit) * hit**-22) / hit
    expected = pytest.approx(first_part + second_part, rel=1e-9)
    assert evaluate(board, prefer(rolling_if(pl.col("steps") < 22))).expected_turns == expected
    assert evaluate(board, bold_if(lambda game: game.state.steps < 22)).expected_turns == expected


def test_the_chain_of_two_sevens():
    found = evaluate(Board.from_text("7 / 7"), threshold(1))
    assert found.positions.select("position", "field", "row", "goal").rows() == [
        (0, "start", 0, False),
        (1, "a1", 1, False),
        (2, None, 2, True),
    ]
    assert np.allclose(found.transitions, [(0, 0, 5 / 6), (0, 1, 1 / 6), (1, 1, 5 / 6), (1, 2, 1 / 6)])


@pytest.mark.parametrize("find", [lambda: evaluate(MARKED, "medium"), lambda: duel(MARKED, "medium", "easy")])
def test_the_textbook_formula_on_the_tables_gives_the_same_answers(find):
    found = find()
    going = ~found.positions["goal"].to_numpy()
    matrix = np.zeros((len(going),) * 2)
    matrix[found.transitions["source"], found.transitions["target"]] = found.transitions["chance"]
    visits = np.linalg.inv(np.eye(going.sum()) - matrix[going][:, going])[0]
    assert np.allclose(matrix.sum(axis=1), going)
    assert visits.sum() == pytest.approx(found.expected_turns)
    assert visits @ matrix[going][:, ~going][:, 0] == pytest.approx(getattr(found, "win_chance", 1))


def test_a_duel_for_one_seven():
    found = duel(Board.from_text("7"), "easy", "medium")
    assert (found.win_chance, found.expected_turns) == pytest.approx((6 / 11, 6))
    assert found.stall_chance == 0
    assert np.allclose(
        found.distribution.head(2), [(1, 1 / 6, 1 / 6, 1 / 6, 0), (2, 5 / 36, 11 / 36, 0, 5 / 36)]
    )
    assert found.distribution["first"].sum() == pytest.approx(6 / 11)
    assert "exact chances" in str(charts.lengths(found).title.subtitle)


def test_best_play_against_itself_has_the_solvers_value_by_either_method(monkeypatch):
    best = solve(board := Board.from_text("8 / 4c / 5r 6"), 2, rules=ONE_EACH)
    for spots in 0, 10**6:
        monkeypatch.setattr(markov, "FEW_SPOTS", spots)
        assert duel(board, best.strategy, "hard").win_chance == pytest.approx(best.win_chance, abs=1e-9)
    assert duel(board, best.strategy, "easy").win_chance > best.win_chance


def test_a_duel_agrees_with_its_simulation():
    mine = prefer(rolling_if(pl.col("chance") - 0.1 * pl.col("steps") > 0.3) + 2 * (KIND == "reorder"))
    found, seats = duel(MARKED, mine, "easy"), {"mine": mine, "easy": "easy"}
    games = simulate(MARKED, seats, games=6000, seed=1, rules=ONE_EACH).games.filter(first="mine")
    assert (games["winner"] == "mine").mean() == pytest.approx(found.win_chance, abs=0.027)  # 3 deviations
    for turns, cumulative in found.distribution.select("turns", "cumulative").head(12).rows():
        assert (games["turns"] <= turns).mean() == pytest.approx(cumulative, abs=0.03)


def test_an_expression_and_a_function_that_plays_it_have_one_value():
    board, mine = (
        Board.from_text("8 / 5r 6"),
        prefer(rolling_if(pl.col("at_risk") < 1) + 9 * (KIND == "reroll")),
    )
    as_function = duel(board, "easy", lambda game: mine(game))
    assert duel(board, "easy", mine).win_chance == pytest.approx(as_function.win_chance, abs=1e-12)


@pytest.mark.parametrize("spots", [0, 10**6])
def test_a_duel_that_may_never_end(spots, monkeypatch):
    monkeypatch.setattr(markov, "FEW_SPOTS", spots)
    singles = Rules(ways=("single",))
    never = duel(Board.from_text("7"), "easy", "easy", rules=singles)
    assert (never.win_chance, never.stall_chance, never.expected_turns) == (0, 1, math.inf)
    assert never.distribution.is_empty()
    # A 1 leads on to the goal, and a 2 to a 7 that no die shows. Riders are carried there too.
    some = duel(Board.from_text("1 . 7 / 1 . 2"), threshold(1), threshold(1), rules=singles)
    assert 0 < some.stall_chance < 1
    assert some.distribution["cumulative"][-1] == pytest.approx(1 - some.stall_chance)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: duel("7", "easy", "easy"), "board must be"),
        (lambda: duel(SMALL, "easy", 3), "second must be"),
        (lambda: duel(SMALL, solve(SMALL).strategy, "easy"), "number of pieces"),
        (lambda: duel(Board.generate(rows=40, lanes=8, seed=1), "easy", "easy"), "limit .* 200,000"),
        (lambda: evaluate(SMALL, lambda game: "stop"), "compulsory"),
    ],
)
def test_bad_input_is_refused(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
