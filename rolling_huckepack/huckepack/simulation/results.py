"""What `simulate` gives back. It holds none of the user's code, so it can be pickled and saved."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

import numpy as np

from rolling_huckepack.core import checks, files, limits, results
from rolling_huckepack.core.arrays import Flags
from rolling_huckepack.core.intervals import Difference as Difference  # what `versus` gives
from rolling_huckepack.core.language import _
from rolling_huckepack.core.rows import PlainTable, public_table
from rolling_huckepack.huckepack.actions import Action
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.dice import Weights
from rolling_huckepack.huckepack.game import Game
from rolling_huckepack.huckepack.rules import Rules
from rolling_huckepack.huckepack.simulation import storing
from rolling_huckepack.huckepack.simulation.plans import SimulationPlan
from rolling_huckepack.huckepack.simulation.records import BEST, RECORDED, Batch, Seat
from rolling_huckepack.huckepack.solver.solution import solve
from rolling_huckepack.huckepack.state import State
from rolling_huckepack.huckepack.strategies.built_in import Strategy
from rolling_huckepack.huckepack.strategies.computers import computer

if TYPE_CHECKING:
    import polars as pl


class Results(results.BaseResults):
    """The games of a simulation. `summary`, `versus` and `unfinished` sum them up."""

    def __init__(self, plan: SimulationPlan, seats: Sequence[Seat], played: Batch) -> None:
        winners, turns, rolls = played.endings
        counts = {"turns": turns, "rolls": rolls}
        if plan.is_listed:
            counts["board"] = np.arange(len(plan.boards), dtype=np.uint16).repeat(plan.games)
        super().__init__(plan.names, plan.seed, winners, counts, plan.orders)
        self._plan, self._seats, self._played, self._tables = plan, seats, played, played.tables

    @property
    def boards(self) -> tuple[Board, ...]:
        """The boards, in the order in which the tables' column `board` counts them."""
        return self._plan.boards

    @property
    def rules(self) -> Rules:
        return self._plan.rules

    @property
    def dice(self) -> Weights | None:
        """The weights, if the dice were loaded."""
        return self._plan.dice

    @property
    def start(self) -> State | None:
        """The position from which the games began, if one was given."""
        return self._plan.start

    @public_table
    def by_board(self) -> PlainTable:
        """As `summary`, for each strategy and `board`, from 0, with the `games` on it."""
        winners = self._winners.reshape(len(self.boards), -1)
        wins = np.array([np.count_nonzero(winners == seat, axis=1) for seat in range(len(self._names))])
        return self._shares("board", np.full_like(wins, self._plan.games), wins)

    @property
    def turns(self) -> pl.DataFrame:
        """The `turns` of all games, with a column `game`. Needs `keep="turns"`."""
        return self._kept("turns")

    @property
    def decisions(self) -> pl.DataFrame:
        """The `decisions` of all games, with a column `game`. Needs `keep="decisions"`."""
        return self._kept("decisions")

    def save(self, path: files.FilePath) -> None:
        """Write the table `games` as Parquet, with the boards, the rules, the seed and all that was kept."""
        storing.write(path, self.games, self._plan, self._seats, self._played)

    @classmethod
    def load(cls, path: files.FilePath) -> Self:
        """The results that `save` wrote."""
        return cls(*storing.read(path))

    def replay(self, game: int) -> Game:
        """The game with this number, played again action for action."""
        plan, number = self._plan, checks.whole("game", game, 0, len(self._winners) - 1)
        board, picks = number // plan.games, []
        if choices := self._played.choices:
            picks = choices.picks[choices.counts[:number].sum() :][: choices.counts[number]].tolist()
        coming = iter(picks)

        def as_recorded(now: Game) -> Action:
            legal = now.legal_actions()
            return legal[next(coming, 0) % len(legal) if len(legal) > 1 else 0]

        def strategy(seat: Seat) -> Strategy:
            if seat == BEST:
                return solve(plan.boards[board], len(plan.names), rules=plan.rules).strategy
            return as_recorded if seat == RECORDED else computer(seat) if isinstance(seat, str) else seat

        again = plan.play(number, list(map(strategy, self._seats)))
        is_cut_short = len(again.game._events) == limits.ACTIONS_IN_A_GAME
        outcome = tuple(column[number] for column in self._played.endings)
        if (again.outcome, again.picks) != (outcome, picks) and not is_cut_short:
            raise ValueError(
                _(
                    "Game {n} no longer goes as it did. A computer player has changed since these results "
                    "were saved, or the file has.",
                    n=number,
                )
            )
        return again.game._as_replay()

    def _won_by(self, seat: int) -> Flags:
        """For each game, whether this seat won it."""
        return np.equal(self._winners, seat)
