"""Built-in strategies at a table, in the form that `playouts.py` takes."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from rolling_huckepack.huckepack import engines
from rolling_huckepack.huckepack import rules as rulebook
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.course import Rules, lay_course, opening_position
from rolling_huckepack.huckepack.simulation import playouts
from rolling_huckepack.huckepack.solver import graph
from rolling_huckepack.huckepack.solver.solution import BestPlay, quick_duel
from rolling_huckepack.huckepack.strategies.built_in import Strategy
from rolling_huckepack.huckepack.strategies.cases import MOST_STEPS, Case, possible_cases
from rolling_huckepack.huckepack.strategies.computers import Planner
from rolling_huckepack.huckepack.strategies.forecast import Forecast, draw_forecast
from rolling_huckepack.huckepack.strategies.guide import draw_guide
from rolling_huckepack.huckepack.strategies.stop_rules import StopRule

_NO_BLOCKS = graph.Blocks(np.zeros(0, np.int64), np.zeros(0, np.uint32), np.zeros(1, np.int64))
SECONDS_A_ROLL, SECONDS_A_PLANNED_ROLL = 1e-5, 8e-5  # on the plain rules
TRIAL_GAMES, TRIAL_SECONDS, TRIAL_TURNS = 10, 0.01, 200


class Answered(StopRule):
    """A stop rule as it answered at the start of a run, whatever becomes of its function later."""

    def __init__(self, rule: StopRule, board: Board, rules: Rules, players: int) -> None:
        self._name, self._facts = rule._name, rule._facts
        self._table = rule._answers(possible_cases(board, rules, players, steps="steps" in rule._facts))

    def _rolls_on(self, case: Case) -> bool:
        return self._table[case if "steps" in self._facts else case._replace(steps=0)]

    def _bits(self, rows: int) -> Any:
        bits = np.zeros((37, 37, 2 * rows), np.uint32)
        if rolling := [case for case, rolls_on in self._table.items() if rolls_on]:
            hits, forward_hits, at_risk, steps = np.array(rolling).T
            marks = 1 << steps if "steps" in self._facts else np.array(2 ** (MOST_STEPS + 1) - 1)
            np.bitwise_or.at(bits, (hits, forward_hits, rows + at_risk), marks.astype(np.uint32))
        return bits


class Seating:
    """Asks the stop rules, once. `strategies` then holds their answers in their place."""

    def __init__(self, board: Board, rules: Rules, strategies: Sequence[Strategy]) -> None:
        self._board, self._rules = board, rules
        self._course = lay_course(board, rules, len(strategies))
        self.strategies = [self._seated(strategy, len(strategies)) for strategy in strategies]
        self._laid: dict[Any, tuple[Any, Any, playouts.Seats]] = {}  # by engine

    def _seated(self, strategy: Strategy, players: int) -> Strategy:
        if isinstance(strategy, StopRule):
            return Answered(strategy, self._board, self._rules, players)
        if isinstance(strategy, Planner):
            duel = quick_duel(self._board, self._rules, self._course, opening_position(self._course))
            return duel.strategy if duel else strategy
        return strategy

    @property
    def seconds_a_roll(self) -> float:
        plans = any(isinstance(strategy, Planner) for strategy in self.strategies)
        return SECONDS_A_PLANNED_ROLL if plans else SECONDS_A_ROLL

    def rolls_a_game(self, max_turns: int) -> float:
        """Roughly, from a few trial games. One that does not end soon is taken to last to the limit."""
        opening, turns = opening_position(self._course), min(max_turns, TRIAL_TURNS)
        played, rolls = 0, 0.0
        while played < TRIAL_GAMES and rolls * self.seconds_a_roll < TRIAL_SECONDS:
            trial, _rows = self.play(opening, 0, range(played, played + 1), np.array([turns]))
            stretch = max_turns / turns if trial.winners[0] == playouts.UNFINISHED else 1
            played, rolls = played + 1, rolls + int(trial.rolls[0]) * stretch
        return rolls / played

    def play(
        self,
        opening: rulebook.Position,
        seed: int,
        games: range,
        max_turns: Any,
        *,
        forced: int = playouts.FREE,
        log: Any = playouts.NO_LOG,
    ) -> tuple[playouts.Outcomes, int]:
        """The outcomes, and how many rows the log needs. `playouts.play_games` explains the arguments."""
        engine, outcomes = engines.current("play"), playouts.blank_outcomes(len(games))
        if engine not in self._laid:
            self._laid[engine] = self._lay(engine)
        laid, desk = self._laid[engine], engine.desk(opening)
        engine.play_games(*laid, desk, np.uint64(seed), games.start, forced, max_turns, outcomes, log)
        return outcomes, engine.logged(desk)

    def _lay(self, engine: Any) -> tuple[Any, Any, playouts.Seats]:
        players, rows = len(self.strategies), self._board.rows
        kinds, answers = (
            np.full(players, playouts.STOP_RULE),
            np.zeros((players, 37, 37, 2 * rows), np.uint32),
        )
        blocks, choices = _NO_BLOCKS, np.zeros(0, np.uint8)
        for seat, strategy in enumerate(self.strategies):
            if isinstance(strategy, Answered):
                answers[seat] = strategy._bits(rows)
            elif isinstance(strategy, BestPlay):
                kinds[seat], blocks, choices = (
                    playouts.BEST,
                    strategy._solution._blocks,
                    strategy._solution._choices,
                )
            else:
                kinds[seat] = playouts.PLANNER if isinstance(strategy, Planner) else playouts.MEDIUM
        forecast = (
            draw_forecast(self._board, self._rules)
            if playouts.PLANNER in kinds
            else Forecast([], [], [], [], [])
        )
        course, guide = self._course, draw_guide(self._board, self._rules)
        return (
            engine.record(course)[0],
            engine.record(guide)[0],
            playouts.Seats(kinds, answers, blocks, choices, engine.record(forecast)),
        )

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_laid": {}}
