"""Exact best play, alone and for two players with one piece each."""

import threading
from contextlib import nullcontext
from typing import TYPE_CHECKING, Any

import numpy as np
import polars as pl

from rolling_huckepack.core import checks, limits
from rolling_huckepack.core.language import _, decimal, percent
from rolling_huckepack.core.progress import Progress
from rolling_huckepack.core.queueing import give_way, long_job
from rolling_huckepack.core.single_flight import Shared, holding
from rolling_huckepack.huckepack import engines, packed
from rolling_huckepack.huckepack import rules as rulebook
from rolling_huckepack.huckepack.actions import Action
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.course import lay_course, opening_position
from rolling_huckepack.huckepack.dice import Dice, Weights, checked_dice, unless_fair
from rolling_huckepack.huckepack.rules import Rules
from rolling_huckepack.huckepack.solver import graph
from rolling_huckepack.huckepack.solver.counting import TooManyPositions, count_positions, refuse_past
from rolling_huckepack.huckepack.solver.iteration import Iteration, explore
from rolling_huckepack.huckepack.stakes import in_a_table, stakes_at
from rolling_huckepack.huckepack.strategies.built_in import BuiltIn
from rolling_huckepack.huckepack.strategies.guide import hits_by_numbers

if TYPE_CHECKING:
    from rolling_huckepack.huckepack.game import Game

MAX_POSITIONS = 500_000
CLICKED_POSITIONS = 200_000  # a click does not wait for a larger game to be solved
BULKY_POSITIONS = 20_000  # solving takes about a kilobyte for each, so larger games go one at a time

_solutions: Shared["Solution"] = Shared(most=128, room=200_000, weight=lambda solution: solution.positions)
_bulky = threading.Lock()

HELD = ("", "reroll", "plus_one", "reroll, plus_one")
_FOR_TWO = {"piece": pl.Int64, "other": pl.String, "other_abilities": pl.String, "riding": pl.Boolean}
_COLUMNS: dict[str, Any] = {
    **{"field": pl.String, "row": pl.Int64, "restart": pl.String, "abilities": pl.String, "used": pl.String},
    **_FOR_TWO,
    **{"chance": pl.Float64, "forward": pl.Float64, "at_risk": pl.Int64, "expected_gain": pl.Float64},
    **{"stop": pl.Float64, "roll": pl.Float64, "best": pl.String},
}


def solve(
    board: Board, players: int = 1, *, rules: Rules | None = None, dice: Dice | None = None
) -> "Solution":
    """Best play: alone for the fewest turns, or against one other player for the best chance to win.

    >>> round(solve(Board.from_text("7")).expected_turns, 8)
    6.0
    """
    checks.instance("board", board, Board)
    rules = checks.instance_or_default("rules", rules, Rules)
    course = lay_course(board, rules, checks.whole("players", players, 1, limits.PLAYERS))
    weights = unless_fair(checked_dice(dice))
    positions = count_positions(course, opening_position(course))
    if course.pieces > 2:
        raise TooManyPositions(
            _(
                "With {pieces} pieces this game has up to {n} positions. The solver takes one player, or two "
                "with rules=Rules(two_pieces=False). For other games use simulate or advise.",
                pieces=course.pieces,
                n=decimal(positions, 0),
            )
        )
    refuse_past(MAX_POSITIONS, positions)
    return solved(board, rules.ways, rules.doubles or players == 1, players, None, weights)


def solve_anew(board: Board, rules: Rules) -> "Solution":
    """Alone, and without pushing other solutions out of the cache."""
    course = lay_course(board, rules, 1)
    refuse_past(MAX_POSITIONS, count_positions(course, opening_position(course)))
    return Solution(board, rules, 1, None)


def quick_duel(
    board: Board, rules: Rules, course: rulebook.Course, now: rulebook.Position
) -> "Solution | None":
    """The solution of a game with two pieces, unless it is too large to wait for."""
    is_quick = course.pieces == 2 and count_positions(course, now) <= CLICKED_POSITIONS
    return solve(board, 2, rules=rules) if is_quick else None


def solved(
    board: Board,
    ways: tuple[str, ...],
    doubles: bool,
    players: int,
    root: int | None,
    dice: Weights | None = None,
) -> "Solution":
    """`root` is the key of a position that play from the start does not reach."""
    return _solutions.get(
        (board, ways, doubles, players, root, dice),
        lambda: Solution(board, Rules(ways=ways, doubles=doubles, two_pieces=False), players, root, dice),
    )


class Solution:
    """A solved game. A game that never ends counts as won by nobody."""

    def __init__(
        self, board: Board, rules: Rules, players: int, root: int | None, dice: Weights | None = None
    ) -> None:
        self.board, self.rules, self.players, self._root = board, rules, players, root
        self.dice = dice
        self._course = course = lay_course(board, rules, players)
        now, hits = opening_position(course), hits_by_numbers(rules.ways)
        if root is not None:
            graph.set_to(course, now, root)
        positions = count_positions(course, now)
        room = holding(_bulky) if positions > BULKY_POSITIONS else nullcontext()
        with room, long_job(), engines.one_job(), Progress() as progress:
            self._blocks, edges = explore(course, now, dice, positions, progress)
            iteration = Iteration(course, self._blocks, edges, progress)
            reachable = (
                all(hits[1 << number - 1] for number in course.number[1:]) and self._blocks.faces.all()
            )
            self._worth = iteration.chances(2) if players == 2 else iteration.turns(sure_to_arrive=reachable)
        self._choices = iteration.choices
        self._table: Shared[pl.DataFrame] = Shared(most=1)
        reached = np.zeros((len(self._blocks.keys), graph.NODES), bool)
        reached.reshape(-1)[edges.target] = True
        self._risky = np.flatnonzero(reached[:, graph.DECIDING] & (graph.safe_of(self._blocks.keys) == 0))
        self._with_dice = int(reached[1:, graph.IN_HAND : graph.ROLLING].sum())

    @property
    def positions(self) -> int:
        """How many positions before a roll were solved."""
        return int(np.count_nonzero(self._blocks.keys & graph.MIRRORED == 0)) - 1

    @property
    def expected_turns(self) -> float | None:
        """Alone: the least expected number of turns, infinite if the goal may stay out of reach."""
        return -self._opening_worth(0) if self.players == 1 else None

    @property
    def win_chance(self) -> float | None:
        """For two: the chance to win that the first player can make sure of, whatever the second does."""
        return self._opening_worth(0) if self.players == 2 else None

    @property
    def stall_chance(self) -> float | None:
        """For two: the chance that neither can make sure of, because the other could stall for ever."""
        if self.players == 1:
            return None
        left = 1 - self._opening_worth(0) - self._opening_worth(1)
        return left if left > 1e-9 else 0.0

    @property
    def strategy(self) -> "BestPlay":
        """Plays this way, in either seat."""
        return BestPlay(self)

    @property
    def table(self) -> pl.DataFrame:
        """A row per position before a risky roll: the worth of `stop` and of `roll`, and which is `best`.

        Alone, the worth is the expected number of turns after this one. For two it is the chance to win.
        """
        return self._table.get(None, self._tabulate).clone()

    @long_job()
    def _tabulate(self) -> pl.DataFrame:
        columns = {name: kind for name, kind in _COLUMNS.items() if self.players == 2 or name not in _FOR_TWO}
        now = opening_position(self._course)
        table = pl.DataFrame([self._row(now, block) for block in self._risky.tolist()], schema=columns)
        return table.sort("row", "field", maintain_order=True)

    def _row(self, now: rulebook.Position, block: int) -> dict[str, Any]:
        give_way()
        course, names = self._course, self.board._names
        graph.set_to(course, now, int(self._blocks.keys[block]))
        piece, other = now.piece, course.pieces + 1 - now.piece
        row = {
            "field": names[now.place[piece]],
            "row": course.row[now.place[piece]],
            "restart": names[now.restart],
            "abilities": HELD[now.abilities[piece - 1]],
            "used": HELD[now.used],
            "piece": piece,
            "other": names[now.place[other]],
            "other_abilities": HELD[now.abilities[other - 1]],
            "riding": now.under[piece] == other,
            **in_a_table(stakes_at(course, now, self.rules.ways)),
        }
        rulebook.stop(course, now)
        stop = self._worth[piece - 1, graph.node_of(course, now, self._blocks)]
        roll = self._worth[piece - 1, graph.NODES * block + graph.ROLLING]
        return row | {"stop": abs(stop), "roll": abs(roll), "best": "stop" if stop > roll + 1e-10 else "roll"}

    def _opening_worth(self, player: int) -> float:
        return float(self._worth[player, graph.NODES + graph.BEGINNING])

    def _best_action(self, now: rulebook.Position) -> int:
        return graph.best_action(self._course, now, [0] * packed.MOST_CHOICES, self._blocks, self._choices)

    def _knowing(self, now: rulebook.Position) -> "Solution":
        """This solution or, for a position set up by hand that it lacks, one from there on."""
        if graph.node_of(self._course, now, self._blocks) != graph.MISSING:
            return self
        refuse_past(MAX_POSITIONS, count_positions(self._course, now))
        return solved(
            self.board,
            self.rules.ways,
            self.rules.doubles,
            self.players,
            graph.key_of(self._course, now),
            self.dice,
        )

    def _check_fits(self, board: Board, rules: Rules, players: int) -> None:
        if players == self.players == 1:  # alone, there is nothing to reorder
            rules = Rules(ways=rules.ways)
        if board != self.board or lay_course(board, rules, players) != self._course:
            raise ValueError(
                _(
                    "This best play was solved for another board, other rules or another number of pieces. "
                    "Give solve the same ones, or take strategies.computer('hard')."
                )
            )

    def __reduce__(self) -> tuple[Any, ...]:
        return solved, (self.board, self.rules.ways, self.rules.doubles, self.players, self._root, self.dice)

    def __repr__(self) -> str:
        if self.players == 1:
            return _(
                "Best play alone takes {turns} turns on average.", turns=decimal(-self._opening_worth(0))
            )
        return _(
            "With best play, the first player's chance to win is {chance}.",
            chance=percent(self._opening_worth(0), 2),
        )


class BestPlay(BuiltIn):
    def __init__(self, solution: Solution) -> None:
        self._solution = solution
        self.is_recorded = solution.dice is not None

    def __call__(self, game: "Game") -> Action:
        self._solution._check_fits(game.board, game.rules, len(game.players))
        return super().__call__(game)

    def _choose(self, board: Board, rules: Rules, course: rulebook.Course, now: rulebook.Position) -> int:
        return self._solution._knowing(now)._best_action(now)

    def __repr__(self) -> str:
        return "<best play>"
