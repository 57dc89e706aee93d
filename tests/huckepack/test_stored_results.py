import json
import random
from pathlib import Path

import polars as pl
import pytest
from polars.testing import assert_frame_equal

from rolling_huckepack import huckepack
from rolling_huckepack.core.errors import BadSave
from rolling_huckepack.huckepack import Board, Results, Rules, simulate, solve, strategies

SAMPLE = Path(__file__).parents[1] / "samples" / "huckepack-results-1.parquet"
BOARD, SMALL = Board.from_text("8 / 3 10 / 5r 7 2 / 11 4c / 1 9p 6"), Board.from_text("4 / 7 3 / 5r")
BOTH, ONE_EACH = ("turns", "decisions"), Rules(two_pieces=False)
SCORE = strategies.prefer(pl.col("gain") + pl.col("hit") + 0.6 * pl.col("safe"))
coin = random.Random(1)


@pytest.mark.parametrize(
    ("board", "seats", "options"),
    [
        (
            BOARD,
            {"a": lambda steps: steps < 3, "Zoë": "hard", "c": "medium"},
            {"keep": BOTH, "seed": 2**64 - 1},
        ),
        ([BOARD, SMALL], {"a": SCORE, "b": strategies.break_even()}, {"dice": [[1, 2, 3, 4, 5, 6.5]] * 2}),
        ([SMALL], {"a": lambda game: coin.choice(game.legal_actions()), "b": "easy"}, {"max_turns": 9}),
        (SMALL, {"a": "best", "b": "hard"}, {"rules": ONE_EACH, "seating": "fixed"}),
        # Nobody wins, chooses or decides anything.
        (Board.from_text("7"), {"a": SCORE}, {"keep": BOTH, "max_turns": 2, "rules": Rules(ways=["single"])}),
    ],
)
def test_results_come_back_whole(board, seats, options, tmp_path):
    seats = {
        name: solve(SMALL, 2, rules=ONE_EACH).strategy if one == "best" else one
        for name, one in seats.items()
    }
    results, path = simulate(board, seats, **{"games": 14, "seed": 1} | options), tmp_path / "[a]*.parquet"
    results.save(path)
    Results.load(path).save(path)
    loaded = Results.load(path)
    for name in ("boards", "rules", "seed", "dice", "unfinished"):
        assert getattr(loaded, name) == getattr(results, name)
    for table in ("games", "summary", "by_place", "by_board", *options.get("keep", ())):
        assert_frame_equal(getattr(loaded, table), getattr(results, table), check_exact=True)
    for number in range(len(results.games)):
        assert_frame_equal(loaded.replay(number).events, results.replay(number).events)
    assert_frame_equal(pl.read_parquet(path, glob=False).select(results.games.columns), results.games)


def test_the_sample_opens():
    results = Results.load(SAMPLE)
    assert (results.boards, results.seed, results.dice[0]) == ((BOARD, SMALL), 1, (1, 1, 1, 1, 1, 2))
    assert results.summary["strategy"].to_list() == ["score", "rule", "medium"]
    assert_frame_equal(results.games, pl.read_parquet(SAMPLE).select(results.games.columns))
    for number in range(12):
        assert_frame_equal(results.replay(number).turns, results.turns.filter(game=number).drop("game"))


def test_the_sample_with_a_start_opens():
    results = Results.load(SAMPLE.with_name("huckepack-results-2.parquet"))
    assert (results.start.player, dict(results.start.towers)) == ("Ben", {"a2": (1, 2)})
    assert set(results.games["first"]) == {"Ben"}
    for number in range(6):
        assert_frame_equal(results.replay(number).turns, results.turns.filter(game=number).drop("game"))


def edited(path, change=lambda table: table, **content):
    saved = json.loads(pl.read_parquet_metadata(SAMPLE)["rolling_huckepack"]) | content
    change(pl.read_parquet(SAMPLE)).write_parquet(path, metadata={"rolling_huckepack": json.dumps(saved)})
    return path


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"version": 3}, "newer release"),
        ({"version": 2}, "start"),
        ({"version": 2, "start": {"abilities": {"a": [], "b": [], "c": []}, "towers": {"z9": [1]}}}, "z9"),
        ({"format": "huckepack game"}, "holds 'huckepack game'"),
        ({"seed": -1}, "seed must be"),
        ({"boards": ["13", "7"]}, "13"),
        ({"strategies": {"score": "clever"}}, "'clever'"),
        ({"strategies": {"score": [[1, 2]]}}, "damaged"),
        ({"keep": ["rolls"]}, "keep must be"),
        ({"change": lambda table: table.head(5)}, "from 12 to 12, not 5"),
        ({"change": lambda table: table.reverse()}, "not in their order"),
        ({"change": lambda table: table.drop("choices")}, "choices"),
        ({"change": lambda table: table.with_columns(winner=pl.lit("nobody"))}, "Cannot read"),
        ({"change": lambda table: table.with_columns(turns=-1)}, "turns"),
        ({"change": lambda table: table.with_columns(rolls=pl.col("rolls").shift())}, "rolls has gaps"),
    ],
)
def test_an_edited_file_is_refused_with_the_cause(edit, cause, tmp_path):
    with pytest.raises(BadSave, match=cause):
        Results.load(edited(tmp_path / "edited.parquet", **edit))


def test_other_files_are_refused(tmp_path):
    pl.DataFrame({"game": [0]}).write_parquet(tmp_path / "plain")
    (tmp_path / "empty").touch()
    (tmp_path / "cut").write_bytes(SAMPLE.read_bytes()[:-99])
    huckepack.Game(SMALL).save(tmp_path / "game")
    for name in ("plain", "empty", "cut", "game", "missing", "."):
        with pytest.raises(BadSave):
            Results.load(tmp_path / name)
    with pytest.raises(BadSave, match=r"Results\.load"):
        huckepack.load(SAMPLE)


def test_a_replay_that_would_be_another_game_is_refused(tmp_path):
    with pytest.raises(ValueError, match="no longer goes as it did"):
        Results.load(edited(tmp_path / "edited.parquet", seed=2)).replay(0)
