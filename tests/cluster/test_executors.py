"""Real worker processes. Functions made by `cell` have no module that a worker could import."""

import linecache
import multiprocessing
import os
import threading
import traceback
from concurrent.futures import ProcessPoolExecutor

import polars as pl
import pytest
from polars.testing import assert_frame_equal

from rolling_huckepack import rolling_dice
from rolling_huckepack.huckepack import Board, Rules, simulate, solve, strategies

BOARD = Board.from_text("8 / 3 10 / 5r 7 2 / 11 4c / 1 9p 6")


def cell(source, **names):
    linecache.cache["<cell>"] = len(source), None, source.splitlines(True), "<cell>"
    namespace = {"__name__": "__main__", "strategies": strategies, **names}
    exec(compile(source, "<cell>", "exec"), namespace)
    return namespace["mine"]


RULE = "def mine(chance, at_risk):\n    return chance > limit and at_risk < 4"
OF_THE_GAME = "def mine(game):\n    return strategies.threshold(0.3 if game.turn < 9 else 0.8)(game)"
# Ends the first worker that gets to a late game, in the middle of its batch.
LOSES_A_WORKER = """
import os
def mine(game):
    if os.getpid() != home and game.seed == fatal_seed and not mark.exists():
        mark.touch()
        os._exit(1)
    return strategies.threshold(0.6)(game)
"""


@pytest.fixture(scope="module")
def pool():
    with ProcessPoolExecutor(2, mp_context=multiprocessing.get_context("spawn")) as executor:
        yield executor


def assert_same_as_here(executor, seats, **options):
    here = simulate(BOARD, seats, seed=1, keep="turns", **options)
    there = simulate(BOARD, seats, seed=1, keep="turns", executor=executor, **options)
    assert_frame_equal(there.games, here.games)
    assert_frame_equal(there.turns, here.turns)
    assert_frame_equal(there.replay(17).events, here.replay(17).events)


def test_a_process_pool_plays_the_same_games(pool):
    assert_same_as_here(pool, {"mine": cell(RULE, limit=0.6), "hard": "hard"}, games=5000)
    assert_same_as_here(pool, {"mine": cell(OF_THE_GAME), "rule": cell(RULE, limit=0.6)}, games=60)
    by_function = strategies.prefer(cell('def mine(table):\n    return table["gain"] + table["hit"]'))
    by_expression = strategies.prefer(pl.col("gain").rank() + pl.col("safe"))
    assert_same_as_here(pool, {"a": by_function, "b": by_expression, "c": "easy"}, games=2000)
    assert_same_as_here(pool, {"best": solve(BOARD).strategy}, games=2000, rules=Rules(doubles=False))


def assert_same_throws_as_here(executor):
    mine = cell("def mine(game):\n    return careful(game)", careful=rolling_dice.strategies.careful)
    seats, rules = {"mine": mine, "easy": "easy"}, rolling_dice.Rules(target=10)
    options = {"games": 4, "seed": 1, "rules": rules, "keep": "landings"}
    here = rolling_dice.simulate(rolling_dice.Floe.standard(), seats, **options)
    there = rolling_dice.simulate(rolling_dice.Floe.standard(), seats, executor=executor, **options)
    assert_frame_equal(there.landings, here.landings)
    assert_frame_equal(there.replay(3).events, here.replay(3).events)


def test_a_failure_in_a_worker_shows_the_line_of_the_cell(pool):
    with pytest.raises(IndexError) as error:
        simulate(BOARD, {"mine": cell("def mine(game):\n    return game.legal_actions()[5]")}, executor=pool)
    assert traceback.extract_tb(error.tb)[-1].line == "return game.legal_actions()[5]"


def test_a_strategy_that_cannot_travel_is_refused(pool):
    with pytest.raises(ValueError, match="cannot be sent"):
        simulate(
            BOARD, {"mine": cell("def mine(game):\n    return lock", lock=threading.Lock())}, executor=pool
        )


def test_a_dask_cluster_that_loses_a_worker_plays_the_same_games(tmp_path):
    distributed = pytest.importorskip("distributed")
    fatal_seed = simulate(BOARD, {"any": "easy"}, games=200, seed=1).replay(120).seed
    mine = cell(LOSES_A_WORKER, home=os.getpid(), fatal_seed=fatal_seed, mark=tmp_path / "lost")
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
    }
    with (
        distributed.LocalCluster(local_directory=tmp_path, **options) as cluster,
        distributed.Client(cluster) as client,
    ):
        workers = set(client.nthreads())
        assert_same_as_here(client.get_executor(), {"mine": mine, "other": "medium"}, games=200)
        assert (tmp_path / "lost").exists()
        assert workers - set(client.nthreads())
        assert_same_as_here(
            client.get_executor(), {"mine": cell(RULE, limit=0.6), "hard": "hard"}, games=20_000
        )
        assert_same_throws_as_here(client.get_executor())
