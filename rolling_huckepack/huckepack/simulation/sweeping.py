"""One threshold after another."""

from collections.abc import Iterable
from typing import Any

import polars as pl

from rolling_huckepack.core import checks, limits, seeds
from rolling_huckepack.huckepack import engines
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.course import Rules
from rolling_huckepack.huckepack.simulation.running import simulate
from rolling_huckepack.huckepack.solver.evaluation import evaluate
from rolling_huckepack.huckepack.strategies.stop_rules import threshold

THRESHOLDS = tuple(step / 20 for step in range(21))


def sweep(
    board: Board,
    rivals: Iterable[Any] = (),
    *,
    thresholds: Iterable[float] = THRESHOLDS,
    games: int = 20_000,
    seed: int | None = None,
    rules: Rules | None = None,
) -> pl.DataFrame:
    """A row per `threshold`: its `share` of wins against the rivals, with `low` and `high`.

    Without rivals the row has the exact expected `turns` alone.

    >>> sweep(Board.from_text("7 / 7"), thresholds=[0, 1])["turns"].round(6).to_list()
    [36.0, 12.0]
    """
    chosen = [checks.number("thresholds", value, 0, 1) for value in checks.listed("thresholds", thresholds)]
    checks.whole("thresholds", len(chosen), 1, 1000)
    rivals = [rivals] if isinstance(rivals, str) or callable(rivals) else checks.listed("rivals", rivals)
    checks.whole("rivals", len(rivals), 0, limits.PLAYERS - 1)
    if not rivals:
        turns = [evaluate(board, threshold(value), rules=rules).expected_turns for value in chosen]
        return pl.DataFrame({"threshold": chosen, "turns": turns})
    # The same dice for all, so that neighbouring thresholds differ only where their decisions do.
    seed, others = seeds.checked_seed(seed), {f"rival {seat}": rival for seat, rival in enumerate(rivals, 1)}
    with engines.one_job():
        shares = pl.concat(
            simulate(
                board, {"own": threshold(value), **others}, games=games, seed=seed, rules=rules
            ).summary.head(1)
            for value in chosen
        )
    return shares.select(pl.Series("threshold", chosen), "share", "low", "high")
