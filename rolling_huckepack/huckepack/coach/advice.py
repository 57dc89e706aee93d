"""What each action is worth in any position: from the solver where it reaches, and else from rollouts."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import polars as pl

from rolling_huckepack.core import batches, checks, intervals
from rolling_huckepack.core.queueing import long_job
from rolling_huckepack.huckepack import engines, packed, strategies
from rolling_huckepack.huckepack import rules as rulebook
from rolling_huckepack.huckepack.actions import Action
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.course import lay_course, one_piece_each
from rolling_huckepack.huckepack.game import Game
from rolling_huckepack.huckepack.legality import legal_actions
from rolling_huckepack.huckepack.match import Match
from rolling_huckepack.huckepack.rules import Rules
from rolling_huckepack.huckepack.simulation import playouts
from rolling_huckepack.huckepack.simulation.seating import SECONDS_A_ROLL, Seating
from rolling_huckepack.huckepack.solver import graph, solution
from rolling_huckepack.huckepack.solver.counting import count_positions
from rolling_huckepack.huckepack.state import State, set_up

EFFORT = 3_000_000  # rolls played in the rollouts of one piece of advice
CLICKED_EFFORT = 150_000  # few enough for the plain rules, so that a hint needs no compiler
FEWEST_ROLLOUTS, MOST_ROLLOUTS = 50, 100_000
TIE = 1e-9


class Worth(NamedTuple):
    """More is better: a chance to win or, alone, minus the turns after this one."""

    by_player: tuple[float, ...]  # in turn order
    value: float  # the active player's
    low: float
    high: float

    def shortfall(self, better: "Worth") -> float:
        return better.value - self.value if better.value > self.value + TIE else 0.0

    def is_clearly_below(self, other: "Worth") -> bool:
        return self.shortfall(other) > math.hypot(self.high - self.value, other.value - other.low)


def advise(game: Game | Match) -> pl.DataFrame:
    """A row per legal action, best first.

    `value` is the chance to win or, alone, the expected number of turns after this one, and `cost` what the
    action loses against the best. Unless `exact`, `low` and `high` bound the value's 95 % interval.

    >>> game = Game.from_position(Board.from_text("7 / 3"), players=1, towers={"a1": [1]}, steps=1)
    >>> advise(game).select("action", pl.col("value").round(2)).rows()
    [('stop', 6.0), ('roll', 6.76)]
    """
    game = running_game(game)
    judge = Judge(game.board, game.rules, game.state, solution.MAX_POSITIONS)
    ranked = judge.ranked() if game.winner is None else []
    rows = [
        (
            str(action),
            abs(worth.value),
            worth.shortfall(ranked[0][1]),
            *sorted(map(abs, worth[2:])),
            judge.exact,
        )
        for action, worth in ranked
    ]
    numbers = dict.fromkeys(("value", "cost", "low", "high"), pl.Float64)
    return pl.DataFrame(rows, schema={"action": pl.String, **numbers, "exact": pl.Boolean}, orient="row")


def running_game(source: Game | Match) -> Game:
    return source.game if isinstance(source, Match) else checks.instance("game", source, Game)


def best_first(rated: Iterable[tuple[Action, Worth]]) -> list[tuple[Action, Worth]]:
    """Of two ways to a sure win, the one that needs no further luck comes first."""
    return sorted(rated, key=lambda pair: (-pair[1].value, pair[0].kind == "reroll"))


class Judge:
    """Rates the actions of one position. It solves games of up to `limit` positions."""

    def __init__(self, board: Board, rules: Rules, state: State, limit: int) -> None:
        self._board, self._rules, self._state, self._players = board, rules, state, len(state.abilities)
        self._course = lay_course(board, rules, self._players)
        now = self._position()
        self._player = self._course.owner[now.piece]
        self.actions = legal_actions(board, self._course, now)
        self.choices = list(dict.fromkeys(map(self.choice, self.actions)))
        self.exact = self._course.pieces <= 2 and count_positions(self._course, now) <= limit

    def choice(self, action: Action) -> Action:
        """On a double it is all the same which die an ability changes."""
        dice = self._state.dice
        return replace(action, die=0) if action.die and dice and dice[0] == dice[1] else action

    def ranked(self, effort: int = EFFORT) -> list[tuple[Action, Worth]]:
        """Best first. Of equals, the one that best play would take comes first."""
        worth = dict(zip(self.choices, self.rate(self.choices, effort), strict=True))
        rated = best_first((action, worth[self.choice(action)]) for action in self.actions)
        if self.exact:
            now = self._position()
            chosen = packed.to_action(self._board, now, self._solution()._best_action(now))
            rated.sort(key=lambda pair: pair[0] != chosen)
        return rated

    def rate(self, actions: Sequence[Action], effort: int, seed: int = 0) -> list[Worth]:
        """The rollouts' dice come from `seed`, never from the game's: advice cannot peek."""
        if self.exact:
            return [self._solved(action) for action in actions]
        engines.prepare("play", effort * SECONDS_A_ROLL)
        with long_job():
            trial, _rows = _rollouts(self._board, self._rules, self._players).play(
                self._position(), seed, range(20), self._max_turns()
            )
            games = int(effort / (trial.rolls.mean() + 2) / len(actions))
            games = min(max(games, FEWEST_ROLLOUTS), MOST_ROLLOUTS)
            return [self._rolled_out(action, games, seed) for action in actions]

    def _position(self) -> rulebook.Position:
        return set_up(self._board, self._course, self._state, turn=1)

    def _solution(self) -> solution.Solution:
        rules = one_piece_each(self._rules)
        return solution.solve(self._board, self._players, rules=rules)._knowing(self._position())

    def _solved(self, action: Action) -> Worth:
        solution, now = self._solution(), self._position()
        base = graph.node_of(self._course, now, solution._blocks) // graph.NODES * graph.NODES
        if action.kind == "roll":
            node = base + graph.ROLLING
        elif action.kind == "reroll":
            node = base + graph.REROLLING + (now.a if action.die else now.b) - 1
        else:
            packed.carry_out(self._course, now, packed.from_action(self._board, action), 0, 0)
            node = graph.node_of(self._course, now, solution._blocks)
        values = tuple(solution._worth[:, node].tolist())
        return Worth(values, *[values[self._player]] * 3)

    def _rolled_out(self, action: Action, games: int, seed: int) -> Worth:
        now, forced = self._position(), packed.from_action(self._board, action)
        if action.order:  # a code cannot hold every order
            rulebook.reorder(now, self._board._index[str(action.field)], list(action.order))
            forced = playouts.FREE
        seating = _rollouts(self._board, self._rules, self._players)
        played = batches.run(  # in batches, so that compiled code takes over once it is there
            lambda some: seating.play(now, seed, some, self._max_turns(), forced=forced)[0],
            games,
            first_size=500,
        )
        outcomes = playouts.Outcomes(*map(np.concatenate, zip(*played, strict=True)))
        if self._players == 1:
            mean, half = (
                1 - float(outcomes.turns.mean()),
                intervals.Z * float(outcomes.turns.std()) / games**0.5,
            )
            return Worth((mean,), mean, mean - half, min(0.0, mean + half))
        # The seats take turns to begin, so turn them back.
        winners = ((outcomes.winners - np.arange(games)) % self._players)[outcomes.winners >= 0]
        wins = np.bincount(winners, minlength=self._players).tolist()
        shares = tuple(count / games for count in wins)
        return Worth(shares, shares[self._player], *intervals.wilson(wins[self._player], games))

    def _max_turns(self) -> object:
        return np.array([50 * (self._board.rows + 5) * self._course.pieces])


@lru_cache(maxsize=16)
def _rollouts(board: Board, rules: Rules, players: int) -> Seating:
    return Seating(board, rules, [strategies.computer("medium")] * players)
