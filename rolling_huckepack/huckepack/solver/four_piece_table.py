"""`Solution.table` for two players with two pieces each."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from rolling_huckepack.huckepack.solver import crowded_chains, markov, spots as columns
from rolling_huckepack.huckepack.solver.few_pieces import ABILITY_NAMES, stopping_is_best
from rolling_huckepack.huckepack.solver.four_pieces import PIECES, FourPieces
from rolling_huckepack.huckepack.solver.setting import Setting, distinct
from rolling_huckepack.huckepack.solver.spots import PIECE, PLACE, RESTART, SAFE, UNDER, USED, Spots
from rolling_huckepack.huckepack.stakes import in_a_table, stakes_at
from rolling_huckepack.huckepack.state import tower_on
from rolling_huckepack.huckepack.track import opening_position

if TYPE_CHECKING:
    import polars as pl


def table_of(solved: FourPieces) -> pl.DataFrame:
    import polars as pl

    setting, best = solved.setting, crowded_chains.ByWorth(solved)
    chain, visits = crowded_chains.chain_between(setting, [best, best]), np.zeros(solved.positions)
    risky = chain.spots[:, SAFE] == 0
    visits[solved.places(chain.spots[risky])] = markov.visits(markov.matrix_of(chain)[0])[:-2][risky]
    del chain
    spots = crowded_chains.reachable(setting)
    spots = spots[spots[:, SAFE] == 0]
    stop, roll = best.worth_of_both(spots)
    table = described_spots(setting, spots).with_columns(
        stop=np.abs(stop),
        roll=np.abs(roll),
        best=pl.Series(["roll", "stop"]).gather(np.asarray(stopping_is_best(stop, roll), np.uint8)),
        visits=pl.Series(visits[solved.places(spots)]).fill_nan(None),
    )
    return table.sort("row", "field", maintain_order=True)


def described_spots(setting: Setting, spots: Spots) -> pl.DataFrame:
    """A row for each spot. What does not depend on the abilities is worked out once for all that share it."""
    import polars as pl

    track, names, now = setting.track, setting.board._names, opening_position(setting.track)
    bare = spots.copy()
    bare[:, columns.HELD : PIECE] = bare[:, USED] = bare[:, columns.GROUP] = 0
    bare, places = distinct(bare)
    rows, flat = [], bare.ravel().data
    for index in range(len(bare)):
        columns.read(track, now, flat, index)
        towers = (
            f"{names[field]}: {','.join(map(str, tower_on(now, field)))}"
            for field in sorted(set(now.place) - {0})
        )
        rows.append(("; ".join(towers), *in_a_table(stakes_at(track, now, setting.rules.ways)).values()))
    stakes = {"chance": pl.Float64, "forward": pl.Float64, "at_risk": pl.Int64, "expected_gain": pl.Float64}
    each, piece, player = np.arange(len(spots)), spots[:, PIECE] - 1, setting.movers(spots)

    def named(words: Sequence[str], column: int | np.ndarray) -> pl.Series:
        return pl.Series(words).gather(spots[each, column])

    return pl.DataFrame(
        {
            "field": named(names, PLACE + piece),
            "row": np.array(track.row, np.int64)[spots[each, PLACE + piece]],
            "restart": named(names, RESTART),
            "abilities": named(ABILITY_NAMES, columns.HELD + player),
            "used": named(ABILITY_NAMES, USED),
            "piece": piece.astype(np.int64) + 1,
            "other": named(names, PLACE + (piece + 1) % PIECES),
            "other_abilities": named(ABILITY_NAMES, columns.HELD + 1 - player),
            "riding": spots[each, UNDER + piece] != 0,
        }
    ).hstack(pl.DataFrame(rows, schema={"towers": pl.String, **stakes}, orient="row")[places])
