"""Simulations from a position."""

import pickle

import polars as pl
import pytest
from polars.testing import assert_frame_equal

from rolling_huckepack.huckepack import Board, Game, Results, Rules, simulate, solve, strategies

LADDER, ONE_EACH = Board.from_text("7 / 12"), Rules(two_pieces=False)
BOARD, SMALL = Board.from_text("8 / 3 10 / 5r 7 2 / 11 4c / 1 9p 6"), Board.from_text("4 / 7 3 / 5")
SCORE = strategies.prefer(pl.col("gain") + pl.col("hit") + 0.6 * pl.col("safe"))


def state(board, players, rules=None, **parts):
    return Game.from_position(board, players=players, rules=rules, **parts).state


def test_a_head_start_alone_is_worth_what_paper_says():
    start = state(LADDER, 1, towers={"a1": [1]})  # only the 7 is left, which takes six turns
    results = simulate(LADDER, {"a": "easy"}, start=start, games=3000, seed=1)
    assert results.games["turns"].mean() == pytest.approx(6, abs=0.35)


def test_named_strategies_keep_their_pieces_and_others_take_turns():
    # Ben is to play and needs a 7, and the games end after his turn.
    start = state(LADDER, ["Ada", "Ben"], ONE_EACH, towers={"a1": [2]}, player="Ben")
    options = {"start": start, "rules": ONE_EACH, "games": 3000, "seed": 1, "max_turns": 1}
    named = simulate(LADDER, {"Ada": "easy", "Ben": "easy"}, **options)
    assert named.summary["share"].to_list() == [0, pytest.approx(1 / 6, abs=0.025)]
    assert set(named.games["first"]) == {"Ben"}
    assert named.by_place.select("strategy", "place").rows() == [("Ada", 2), ("Ben", 1)]
    others = simulate(LADDER, {"x": "easy", "y": "easy"}, **options)
    assert others.games["first"].to_list() == ["x", "y"] * 1500
    assert others.games.drop_nulls().select(pl.col("first") == pl.col("winner")).to_series().all()
    assert others.by_place["share"].to_list() == pytest.approx([1 / 6, 0, 1 / 6, 0], abs=0.035)


@pytest.mark.parametrize(
    ("board", "seats", "parts", "options"),
    [
        (BOARD, ["hard", "medium", "easy"], {"towers": {"b3": [3, 1]}, "piece": 3, "dice": (2, 2)}, {}),
        (
            BOARD,
            [SCORE, "easy"],
            {"towers": {"a2": [4]}, "piece": 4, "steps": 2, "abilities": ["reroll"]},
            {},
        ),
        (BOARD, [lambda game: game.legal_actions()[0], "easy"], {"piece": 2, "restart": "b2"}, {}),
        ([BOARD, SMALL], ["medium"] * 2, {"towers": {"a1": [1, 2]}}, {"dice": [[1, 2, 3, 4, 5, 6]] * 2}),
        (BOARD, ["expert", "easy", "easy"], {"towers": {"b3": [2]}, "piece": 2}, {}),
        # No game from the empty board reaches these.
        (SMALL, ["hard", "easy"], {"piece": 2, "abilities": ["plus_one"]}, {"rules": ONE_EACH}),
        (SMALL, ["expert", "easy"], {"abilities": ["plus_one"]}, {"rules": ONE_EACH}),
        (SMALL, ["best"], {"abilities": ["reroll"], "dice": (6, 6)}, {}),
    ],
)
@pytest.mark.parametrize("names", ["abc", "cab", "xyz"])
def test_the_games_begin_there_and_are_stored_and_replayed(board, seats, parts, options, names, tmp_path):
    players = list("abc"[: len(seats)])
    start = state(board[0] if isinstance(board, list) else board, players, options.get("rules"), **parts)
    names = [name for name in names if name in players] or names
    seats = {n: solve(SMALL).strategy if one == "best" else one for n, one in zip(names, seats, strict=False)}
    results = simulate(board, seats, start=start, games=6, seed=1, keep=("turns", "decisions"), **options)
    results.save(tmp_path / "results.parquet")
    for again in pickle.loads(pickle.dumps(results)), Results.load(tmp_path / "results.parquet"):
        assert again.start == start
        assert_frame_equal(again.games, results.games)
        assert_frame_equal(again.by_place, results.by_place)
    for number, first, winner, *_counts in results.games.rows():
        game = again.replay(number)  # on the rules of a clicked game, and so a second way to play it
        began = game.opening_state
        assert (began.towers, began.piece, began.dice) == (start.towers, start.piece, start.dice)
        assert (began.player, game.winner) == (first, winner)
        for name in "turns", "decisions":
            assert_frame_equal(getattr(game, name), getattr(results, name).filter(game=number).drop("game"))


@pytest.mark.parametrize(
    "parts", [{"safe": False}, {"towers": {"b2": [1]}, "steps": 1}, {"restart": "b2", "dice": (1, 1)}]
)
def test_a_stop_rule_is_asked_about_cases_that_only_the_start_brings(parts):
    start = state(BOARD, 1, **parts)
    results = simulate(
        BOARD, {"a": lambda at_risk, steps: True}, start=start, games=5, keep="decisions", seed=1
    )
    assert results.decisions["rolled"].unique().to_list() == [True]


@pytest.mark.parametrize(
    ("board", "start", "cause"),
    [
        (BOARD, Game(BOARD), "start must be"),
        (BOARD, state(BOARD, 3), "3 players and 3 pieces, but .* 2 players and 4 pieces"),
        (BOARD, state(BOARD, 2, ONE_EACH), "2 players and 2 pieces"),
        (BOARD, state(SMALL, 2), "another board"),
        ([BOARD, SMALL], state(BOARD, 2, towers={"c1": [1]}), "no field 'c1'"),
        (BOARD, state(BOARD, 2, towers={"a5": [1]}), "already over"),
        (BOARD, state(BOARD, ["a", "Ben"]), "no player 'b'"),
    ],
)
def test_a_start_that_does_not_fit_is_refused(board, start, cause):
    with pytest.raises(ValueError, match=cause):
        simulate(board, {"a": "easy", "b": "easy"}, start=start, games=1)
