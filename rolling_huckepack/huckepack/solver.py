"""Exact best play, alone and for two players with one piece each."""

import math
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, lru_cache
from itertools import count
from typing import TYPE_CHECKING, Any

import numpy as np
import polars as pl

from rolling_huckepack.core import checks, limits
from rolling_huckepack.core.language import _, decimal, percent
from rolling_huckepack.core.progress import Progress
from rolling_huckepack.huckepack import codes, graph
from rolling_huckepack.huckepack import rules as rulebook
from rolling_huckepack.huckepack.actions import Action
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.course import ABILITY_BITS, Rules, lay_course, opening_position
from rolling_huckepack.huckepack.guide import draw_guide
from rolling_huckepack.huckepack.stakes import stakes_at
from rolling_huckepack.huckepack.strategies import BuiltIn

if TYPE_CHECKING:
    from rolling_huckepack.huckepack.game import Game

MAX_POSITIONS = 500_000
CLICKED_POSITIONS = 200_000  # a click does not wait for a larger game to be solved
SETTLED = 1e-12  # the largest change in a last round; the error left is some hundred times that at worst


class TooManyPositions(ValueError):
    """A game that is too large for an exact answer."""


def solve(board: Board, players: int = 1, *, rules: Rules | None = None) -> "Solution":
    """Best play: alone for the fewest turns, or against one other player for the best chance to win.

    >>> round(solve(Board.from_text("7")).expected_turns, 8)
    6.0
    """
    checks.instance("board", board, Board)
    rules = Rules() if rules is None else checks.instance("rules", rules, Rules)
    course = lay_course(board, rules, checks.whole("players", players, 1, limits.PLAYERS))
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
    return solved(board, rules.ways, rules.doubles or players == 1, players, None)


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


def count_positions(course: rulebook.Course, now: rulebook.Position) -> int:
    """At most this many positions before a roll can follow from this one."""
    fields = sum(row < course.goal_row for row in course.row)
    checkpoints = course.mark.count(rulebook.CHECKPOINT)
    kinds = sum(
        bit in course.mark or any(held & bit for held in now.abilities) for bit in ABILITY_BITS.values()
    )
    # Each further piece goes onto a field, or under one of those before it.
    arrangements = math.prod(range(fields, fields + course.pieces))
    # An ability is missing, held or used. A safe roll comes with used ones only on a checkpoint.
    moments = arrangements * (3**kinds + 2**kinds) + arrangements * checkpoints * 3**kinds // fields
    return int(moments * 2 ** (kinds * (len(now.abilities) - 1)) * course.pieces * (checkpoints + 1))


def refuse_past(limit: int, positions: int) -> None:
    if positions > limit:
        raise TooManyPositions(
            _(
                "This game has up to {n} positions, and the limit for an exact answer is {limit}. "
                "Take a board with fewer fields, checkpoints or abilities, or estimate with simulate.",
                n=decimal(positions, 0),
                limit=decimal(limit, 0),
            )
        )


@lru_cache(maxsize=4)
def solved(board: Board, ways: tuple[str, ...], doubles: bool, players: int, root: int | None) -> "Solution":
    """`root` is the key of a position that play from the start does not reach."""
    return Solution(board, Rules(ways=ways, doubles=doubles, two_pieces=False), players, root)


class Solution:
    """A solved game. A game that never ends counts as won by nobody."""

    def __init__(self, board: Board, rules: Rules, players: int, root: int | None) -> None:
        self.board, self.rules, self.players, self._root = board, rules, players, root
        self._course = lay_course(board, rules, players)
        with Progress() as progress:
            edges = self._explore(progress)
            self._settle(edges, progress)
        reached = np.zeros((len(self._blocks.keys), graph.NODES), bool)
        reached.reshape(-1)[edges.target[: edges.first[-1]]] = True
        self._risky = np.flatnonzero(reached[:, graph.DECIDING] & (self._blocks.keys & 1 == 0))
        self._with_dice = int(reached[1:, graph.IN_HAND : graph.ROLLING].sum())

    @property
    def positions(self) -> int:
        """How many positions before a roll were solved."""
        return len(self._blocks.keys) - 1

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
        return self._table.clone()

    @cached_property
    def _table(self) -> pl.DataFrame:
        course, names, now = self._course, self.board._names, opening_position(self._course)
        held = ["", "reroll", "plus_one", "reroll, plus_one"]
        rows = []
        for block in self._risky.tolist():
            graph.set_to(course, now, int(self._blocks.keys[block]))
            piece, other, stakes = (
                now.piece,
                course.pieces + 1 - now.piece,
                stakes_at(course, now, self.rules.ways),
            )
            here, worth = now.place[piece], self._worth[piece - 1]
            row = [
                names[here],
                course.row[here],
                names[now.restart],
                held[now.abilities[piece - 1]],
                held[now.used],
            ]
            if self.players == 2:
                row += [
                    piece,
                    names[now.place[other]],
                    held[now.abilities[other - 1]],
                    now.under[piece] == other,
                ]
            row += [float(stakes.chance), float(stakes.forward), stakes.at_risk, float(stakes.expected_gain)]
            rulebook.stop(course, now)
            stop, roll = (
                worth[graph.node_of(course, now, self._blocks)],
                worth[graph.NODES * block + graph.ROLLING],
            )
            rows.append((*row, abs(stop), abs(roll), "stop" if stop > roll + 1e-10 else "roll"))
        text, whole, real = pl.String, pl.Int64, pl.Float64
        schema: dict[str, Any] = {
            "field": text,
            "row": whole,
            "restart": text,
            "abilities": text,
            "used": text,
        }
        if self.players == 2:
            schema |= {"piece": whole, "other": text, "other_abilities": text, "riding": pl.Boolean}
        schema |= {"chance": real, "forward": real, "at_risk": whole, "expected_gain": real}
        schema |= {"stop": real, "roll": real, "best": text}
        return pl.DataFrame(rows, schema=schema, orient="row").sort("row", "field", maintain_order=True)

    def _explore(self, progress: Progress) -> graph.Edges:
        from rolling_huckepack.huckepack import compiled

        course, now = self._course, opening_position(self._course)
        if self._root is not None:
            graph.set_to(course, now, self._root)
        room = count_positions(course, now) + 2
        slots = next(n for n in count(2 * room + 1, 2) if all(n % d for d in range(3, math.isqrt(n) + 1, 2)))
        blocks = graph.Blocks(np.zeros(room, np.int64), np.zeros(slots, np.uint32), np.ones(1, np.int64))
        graph.enter(course, now, blocks)
        first, target = np.zeros(graph.NODES * room + 1, np.uint32), np.zeros(0, np.uint32)
        laid, desk, block = compiled.record(course)[0], compiled.desk(now), 1
        while block < blocks.count[0]:
            target.resize(len(target) + min(100 * room + graph.MOST_EDGES, 2_000_000), refcheck=False)
            scratch = desk.now[0], desk.spare[0], desk.notes["actions"][0]
            block = compiled.explore(laid, *scratch, blocks, graph.Edges(first, target), block)
            progress.show(_("Finding every position"), block / room / 4)
        self._blocks = blocks._replace(keys=blocks.keys[:block].copy())
        return graph.Edges(first[: graph.NODES * block + 1], target)

    def _settle(self, edges: graph.Edges, progress: Progress) -> None:
        nodes = graph.NODES * len(self._blocks.keys)
        self._choices, self._worth = np.zeros(nodes, np.uint8), np.zeros((self.players, nodes))
        hits = draw_guide(self.board, self.rules).hits
        if self.players == 2 or not all(hits[1 << number - 1] for number in self._course.number[1:]):
            np.fill_diagonal(self._worth[:, :2], 1.0)
            self._iterate(edges, 0.0, progress)
        else:
            self._worth[:] = 1
        if self.players == 1:  # where the goal is not sure, turns would add up for ever
            doomed = self._worth < 1 - 1e-7
            self._worth[:] = np.where(doomed, -np.inf, 0.0)
            self._iterate(edges, -1.0, progress)

    def _iterate(self, edges: graph.Edges, turn: float, progress: Progress) -> None:
        from rolling_huckepack.huckepack import compiled

        def sweep(player: int) -> float:
            return float(
                compiled.sweep(self._blocks, edges, layer, player, turn, self._worth[player], self._choices)
            )

        done, layer = 0, np.zeros(0, np.int64)
        sweep(0)  # a first compile speaks from this thread
        with ThreadPoolExecutor(self.players) as pool:
            for layer in self._layers():
                each = pool.map if self.players == 2 and len(layer) > 500 else map
                while max(each(sweep, range(self.players))) > SETTLED:
                    progress.show(_("Working out best play"), 0.25 + 0.75 * done / self.positions)
                done += len(layer)

    def _layers(self) -> list[Any]:
        """The blocks, in groups that play never returns to: abilities are kept, and the restart never sinks.

        The last group comes first, and in each group the blocks nearest to the goal.
        """
        keys, row = self._blocks.keys[1:], np.array(self._course.row)
        parts = [keys >> 17 + 16 * piece for piece in range(self.players)]
        layer = row[keys >> 5 & 4095]
        for part in parts:
            layer = layer << 2 | part & 3
        order = np.lexsort((keys >> 1 & 3, sum(row[part >> 4 & 4095] for part in parts), layer))[::-1]
        return np.split(order + 1, np.flatnonzero(np.diff(layer[order])) + 1)

    def _opening_worth(self, player: int) -> float:
        return float(self._worth[player, graph.NODES + graph.BEGINNING])

    def _best_action(self, now: rulebook.Position) -> int:
        return graph.best_action(self._course, now, [0] * codes.MOST_ACTIONS, self._blocks, self._choices)

    def _knowing(self, now: rulebook.Position) -> "Solution":
        """This solution or, for a position set up by hand that it lacks, one from there on."""
        if graph.node_of(self._course, now, self._blocks) != graph.MISSING:
            return self
        refuse_past(MAX_POSITIONS, count_positions(self._course, now))
        return solved(
            self.board, self.rules.ways, self.rules.doubles, self.players, graph.key_of(self._course, now)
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
        return solved, (self.board, self.rules.ways, self.rules.doubles, self.players, self._root)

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

    def __call__(self, game: "Game") -> Action:
        self._solution._check_fits(game.board, game.rules, len(game.players))
        return super().__call__(game)

    def _choose(self, board: Board, rules: Rules, course: rulebook.Course, now: rulebook.Position) -> int:
        return self._solution._knowing(now)._best_action(now)

    def __repr__(self) -> str:
        return "<best play>"
