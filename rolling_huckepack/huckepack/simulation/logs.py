"""From the log of `playouts.py`, a row per action, to the tables that a `Game` has."""

from collections.abc import Sequence
from typing import Any

import polars as pl

from rolling_huckepack.huckepack import codes
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.course import ENDINGS
from rolling_huckepack.huckepack.events import SCHEMAS
from rolling_huckepack.huckepack.simulation.playouts import LOG


def tables(
    log: Any, wanted: Sequence[str], board: Board, orders: Sequence[Sequence[str]]
) -> dict[str, pl.DataFrame]:
    """`orders` has the names, by game modulo their number and by place."""
    if not wanted:
        return {}
    actions = pl.DataFrame(log, schema=LOG, orient="row")
    if not actions["game"].is_sorted():  # they were played in step
        actions = actions.sort("game", maintain_order=True)
    names, players = [name for order in orders for name in order], len(orders[0])
    player = _looked_up(names, pl.col("game") % len(orders) * players + (pl.col("piece") - 1) % players)
    built = {name: (_turns if name == "turns" else _decisions)(actions, board) for name in wanted}
    return {
        name: table.with_columns(player=player)
        .select("game", *SCHEMAS[name])
        .cast(pl.Schema({"game": pl.Int64(), **SCHEMAS[name]}))
        for name, table in built.items()
    }


def _turns(actions: pl.DataFrame, board: Board) -> pl.DataFrame:
    def in_this_turn(running: str) -> pl.Expr:
        return pl.col(running) - pl.col(running).shift(fill_value=0)

    ends, kind = pl.col("ending") != 0, pl.col("kind")
    if len(actions.filter(~ends, pl.col("game").ne_missing(pl.col("game").shift(-1)))):  # endless turns
        actions = actions.filter(ends.any().over("game", "turn"))
    began = pl.when(ends.shift(fill_value=True)).then("field").forward_fill()
    return (
        actions.with_columns(
            began=began, rolls=(kind == codes.ROLL).cum_sum(), steps=(kind == codes.MOVE).cum_sum()
        )
        .filter(ends)
        .with_columns(
            in_this_turn("rolls"),
            in_this_turn("steps"),
            gain=pl.col("row") - _looked_up([board._row(name) for name in board._names], pl.col("began")),
            ending=_looked_up(ENDINGS, pl.col("ending")),
        )
    )


def _decisions(actions: pl.DataFrame, board: Board) -> pl.DataFrame:
    gain = pl.col("forward_hits") - (36 - pl.col("hits")) * pl.col("at_risk")
    # Polars divides by multiplying with 1 / 36, which differs in the last digit from a game's own tables.
    lowest = -36 * board.rows
    in_36ths = [count / 36 for count in range(lowest, 37 - lowest)]
    return actions.filter(pl.col("risky") == 1).with_columns(
        field=_looked_up(board._names, pl.col("field")),
        chance=_looked_up(in_36ths, pl.col("hits") - lowest),
        forward=_looked_up(in_36ths, pl.col("forward_hits") - lowest),
        expected_gain=_looked_up(in_36ths, gain - lowest),
        rolled=pl.col("kind") == codes.ROLL,
    )


def _looked_up(values: Sequence[Any], index: pl.Expr) -> pl.Expr:
    return pl.lit(pl.Series(values)).gather(index)
