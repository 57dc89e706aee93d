"""Exact best play: alone, and for two players with one or two pieces each."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from typing import TYPE_CHECKING

from rolling_huckepack.core import checks, limits
from rolling_huckepack.core.arrays import Floats, Indices
from rolling_huckepack.core.language import _, decimal, percent
from rolling_huckepack.core.progress import Progress
from rolling_huckepack.core.queueing import long_job
from rolling_huckepack.core.rows import PlainTable
from rolling_huckepack.core.single_flight import SharedCache, holding
from rolling_huckepack.huckepack import engines, rules as rulebook
from rolling_huckepack.huckepack.actions import Action
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.dice import Dice, Weights, checked_dice, unless_fair
from rolling_huckepack.huckepack.rules import Rules
from rolling_huckepack.huckepack.solver import four_piece_table
from rolling_huckepack.huckepack.solver.counting import TooManyPositions, count_positions, refuse_past
from rolling_huckepack.huckepack.solver.few_pieces import FewPieces
from rolling_huckepack.huckepack.solver.four_pieces import FourPieces
from rolling_huckepack.huckepack.solver.search import Queries
from rolling_huckepack.huckepack.solver.setting import Setting, setting_of
from rolling_huckepack.huckepack.strategies.built_in import BuiltIn
from rolling_huckepack.huckepack.track import lay_track, opening_position

if TYPE_CHECKING:
    import polars as pl

    from rolling_huckepack.huckepack.game import Game

MAX_POSITIONS = 500_000
CLICKED_POSITIONS = 200_000  # a click does not wait for a larger game to be solved
BULKY_POSITIONS = 20_000  # solving takes about a kilobyte for each, so larger games go one at a time
# Likewise with two pieces each. Memory goes by the fields rather than by the marks, so they have a limit too.
MAX_OF_FOUR, CLICKED_OF_FOUR, MOST_FIELDS_OF_FOUR = 13_000_000, 400_000, 18

_solutions: SharedCache[Solution] = SharedCache(
    most=128, room=200_000, weight=lambda solution: solution._values.weight
)
_bulky = threading.Lock()


def solve(
    board: Board, players: int = 1, *, rules: Rules | None = None, dice: Dice | None = None
) -> Solution:
    """Best play: alone for the fewest turns, or against one other player for the best chance to win.

    >>> round(solve(Board.from_text("7")).expected_turns, 8)
    6.0
    """
    checks.instance("board", board, Board)
    rules = checks.instance_or_default("rules", rules, Rules)
    track = lay_track(board, rules, checks.whole("players", players, 1, limits.PLAYERS))
    weights = unless_fair(checked_dice(dice))
    if players > 2:
        raise TooManyPositions(
            _(
                "The solver takes one player or two, not {n}. For other games use simulate or advise.",
                n=players,
            )
        )
    refuse_past(most_positions(track), count_positions(track, opening_position(track)))
    # Switches that make no difference here must not make a second solution.
    rules = replace(rules, doubles=rules.doubles or players == 1, two_pieces=track.pieces == 4)
    return solved(board, rules, players, weights, None)


def most_positions(track: rulebook.Track, *, clicked: bool = False) -> int:
    """The largest game of this kind that the solver takes, or that a click waits for."""
    if max(track.owner) > 1:
        return 0
    if track.pieces <= 2:
        return CLICKED_POSITIONS if clicked else MAX_POSITIONS
    is_wide = sum(0 < row < track.goal_row for row in track.row) > MOST_FIELDS_OF_FOUR
    return CLICKED_OF_FOUR if clicked or is_wide else MAX_OF_FOUR


def solve_anew(board: Board, rules: Rules) -> Solution:
    """Solve a board for one player, without pushing other solutions out of the cache."""
    track = lay_track(board, rules, 1)
    refuse_past(MAX_POSITIONS, count_positions(track, opening_position(track)))
    return Solution(board, rules, 1, None)


def quick_duel(board: Board, rules: Rules, track: rulebook.Track, now: rulebook.Position) -> Solution | None:
    """The solution of a game with two pieces, unless it is too large to wait for."""
    is_quick = track.pieces == 2 and count_positions(track, now) <= CLICKED_POSITIONS
    return solve(board, 2, rules=rules) if is_quick else None


def solved(board: Board, rules: Rules, players: int, dice: Weights | None, root: int | None) -> Solution:
    """The cached solution. `root` stands for a position that play from the start does not reach."""
    return _solutions.get(
        (board, rules, players, dice, root), lambda: Solution(board, rules, players, root, dice)
    )


class Solution:
    """A solved game. A game that never ends counts as won by nobody."""

    def __init__(
        self, board: Board, rules: Rules, players: int, root: int | None, dice: Weights | None = None
    ) -> None:
        self.board, self.rules, self.players, self.dice, self._root = board, rules, players, dice, root
        self._track = track = lay_track(board, rules, players)
        is_bulky = count_positions(track, opening_position(track)) > (
            BULKY_POSITIONS if track.pieces <= 2 else CLICKED_OF_FOUR
        )
        with (
            holding(_bulky) if is_bulky else nullcontext(),
            long_job(),
            engines.one_job(),
            Progress() as progress,
        ):
            solver = FewPieces if track.pieces <= 2 else FourPieces
            self._values: FewPieces | FourPieces = solver(
                setting_of(board, rules, players, dice), root, progress
            )
        self._table: SharedCache[pl.DataFrame] = SharedCache(most=1)
        self._rows: SharedCache[PlainTable] = SharedCache(most=1)

    @property
    def positions(self) -> int:
        """How many positions before a roll were solved."""
        return self._values.positions

    @property
    def expected_turns(self) -> float | None:
        """The least expected number of turns alone, infinite if the goal may stay out of reach."""
        return -self._values.opening[0] if self.players == 1 else None

    @property
    def win_chance(self) -> float | None:
        """The chance to win that the first of two players can make sure of, whatever the second does."""
        return self._values.opening[0] if self.players == 2 else None

    @property
    def stall_chance(self) -> float | None:
        """The chance that neither of two players can make sure of, because the other could stall."""
        if self.players == 1:
            return None
        left = 1 - sum(self._values.opening)
        return left if left > 1e-9 else 0.0

    @property
    def strategy(self) -> BestPlay:
        """The strategy that plays this way, in either seat."""
        return BestPlay(self)

    @property
    def table(self) -> pl.DataFrame:
        """A row per position before a risky roll: the worth of `stop` and of `roll`, and which is `best`.

        Alone, the worth is the expected number of turns after this one. For two it is the chance to win.
        `visits` is how often a game of best play meets the position, on average.
        """
        return self._table.get(None, self._tabulate).clone()

    @property
    def plain_table(self) -> PlainTable:
        """The rows of `table`. Not for two pieces each, where they would be millions."""
        assert isinstance(self._values, FewPieces)
        return self._rows.get(None, long_job()(self._values.table))

    @long_job()
    def _tabulate(self) -> pl.DataFrame:
        values = self._values
        return values.table().frame() if isinstance(values, FewPieces) else four_piece_table.table_of(values)

    def _rate(self, now: rulebook.Position, actions: Sequence[int]) -> Floats:
        """What each action is worth to each player: a chance to win or, alone, minus the turns left."""
        return self._knowing(now)._values.rate(now, actions)

    def _best_action(self, now: rulebook.Position) -> int:
        return self._knowing(now)._values.best_action(now)

    def _knowing(self, now: rulebook.Position) -> Solution:
        """This solution or, for a position set up by hand that it lacks, one from there on."""
        if (root := self._values.root_for(now)) is None:
            return self
        refuse_past(most_positions(self._track), count_positions(self._track, now))
        return solved(self.board, self.rules, self.players, self.dice, root)

    def _check_fits(self, board: Board, rules: Rules, players: int) -> None:
        if players == self.players == 1:  # alone, there is nothing to reorder
            rules = replace(rules, doubles=self.rules.doubles)
        if board != self.board or lay_track(board, rules, players) != self._track:
            raise ValueError(
                _(
                    "This best play was solved for another board, other rules or another number of pieces. "
                    "Give solve the same ones, or take strategies.computer('hard')."
                )
            )

    def __reduce__(self) -> tuple[object, ...]:
        return solved, (self.board, self.rules, self.players, self.dice, self._root)

    def __repr__(self) -> str:
        first = self._values.opening[0]
        if self.players == 1:
            return _("Best play alone takes {turns} turns on average.", turns=decimal(-first))
        return _("With best play, the first player's chance to win is {chance}.", chance=percent(first, 2))


class BestPlay(BuiltIn):
    """The strategy of a solution."""

    def __init__(self, solution: Solution, *, is_recorded: bool = False) -> None:
        self._solution = solution
        self.is_recorded = is_recorded or solution.dice is not None or solution._track.pieces > 2

    def __call__(self, game: Game) -> Action:
        self._solution._check_fits(game.board, game.rules, len(game.players))
        return super().__call__(game)

    def _choose(self, board: Board, rules: Rules, track: rulebook.Track, now: rulebook.Position) -> int:
        return self._solution._best_action(now)

    def _pick_all(self, setting: Setting, queries: Queries) -> Indices:
        return self._solution._values.pick_all(queries)

    def __repr__(self) -> str:
        return "<best play>"
