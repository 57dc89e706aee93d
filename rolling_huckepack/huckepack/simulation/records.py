"""What is kept of a simulation's games: enough to play each again, and none of the user's code."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from rolling_huckepack.core.arrays import Ints
from rolling_huckepack.core.results import stacked
from rolling_huckepack.huckepack.simulation import playouts
from rolling_huckepack.huckepack.simulation.seating import Answered
from rolling_huckepack.huckepack.solver.solution import BestPlay
from rolling_huckepack.huckepack.strategies.built_in import Strategy, is_recorded
from rolling_huckepack.huckepack.strategies.planner import Planner

if TYPE_CHECKING:
    import polars as pl

RECORDED, BEST = "recorded", "best"
NAMED_SEATS = RECORDED, BEST, "medium", "hard"
Seat = Answered | str  # how a seat is played again


def seat_of(strategy: Strategy, seated: Sequence[Strategy]) -> Seat:
    """How to play a strategy's seat again. `seated` is what a `Seating` has made of it on each board."""
    if answers := [one.rolls for one in seated if isinstance(one, Answered)]:
        return Answered({case: by_steps for rolls in answers for case, by_steps in rolls.items()})
    if is_recorded(strategy):
        return RECORDED
    return BEST if isinstance(strategy, BestPlay) else "hard" if isinstance(strategy, Planner) else "medium"


class Choices(NamedTuple):
    """What the recorded seats chose, wherever they had more than one legal action."""

    counts: Ints  # by game
    picks: Ints  # places in `legal_actions()`, game after game


class Batch(NamedTuple):
    """All that is kept of some games."""

    endings: playouts.Endings
    tables: dict[str, pl.DataFrame]
    choices: Choices | None = None

    @classmethod
    def joined(cls, parts: Sequence[Batch]) -> Batch:
        def arrays(some: Sequence[Any]) -> list[Ints]:
            return list(map(np.concatenate, zip(*some, strict=True)))

        return cls(
            playouts.Endings(*arrays([part.endings for part in parts])),
            {name: stacked([part.tables[name] for part in parts]) for name in parts[0].tables},
            Choices(*arrays([part.choices for part in parts])) if parts[0].choices else None,
        )
