"""Built-in strategies at a table, in the form that `playouts.py` takes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from types import ModuleType

import numpy as np

from rolling_huckepack.core.arrays import Ints
from rolling_huckepack.core.seatings import Order, turn_orders
from rolling_huckepack.huckepack import engines, rules as rulebook
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.dice import Weights, cuts_of, unless_fair
from rolling_huckepack.huckepack.rules import Rules
from rolling_huckepack.huckepack.simulation import playouts
from rolling_huckepack.huckepack.solver import graph
from rolling_huckepack.huckepack.solver.few_pieces import FewPieces
from rolling_huckepack.huckepack.solver.setting import setting_of
from rolling_huckepack.huckepack.solver.solution import BestPlay, quick_duel
from rolling_huckepack.huckepack.solver.spots import Spots
from rolling_huckepack.huckepack.strategies.built_in import Strategy, is_recorded
from rolling_huckepack.huckepack.strategies.cases import FACTS, MOST_STEPS, Case, case_at, possible_cases
from rolling_huckepack.huckepack.strategies.expert import Expert
from rolling_huckepack.huckepack.strategies.forecast import Forecast, draw_forecast
from rolling_huckepack.huckepack.strategies.guide import Guide, draw_guide
from rolling_huckepack.huckepack.strategies.planner import Planner
from rolling_huckepack.huckepack.strategies.stop_rules import StopRule
from rolling_huckepack.huckepack.track import lay_track, opening_position

_NO_BLOCKS = graph.Blocks(np.zeros(0, np.int64), np.zeros(0, np.uint32), np.zeros(1, np.int64), np.zeros(0))
SECONDS_A_ROLL, SECONDS_A_PLANNED_ROLL = 1e-5, 8e-5  # on the plain rules
AFTER_ANY_STEPS = 2 ** (MOST_STEPS + 1) - 1
TRIAL_GAMES, TRIAL_SECONDS, TRIAL_TURNS = 10, 0.01, 200

Laid = tuple[rulebook.Track, Guide, playouts.Seats]  # as one engine takes them


class Answered(StopRule):
    """A stop rule as it answered at the start of a run, whatever becomes of its function later."""

    def __init__(self, rolls: Mapping[tuple[int, int, int], int]) -> None:
        """Take the answers by hits, forward hits and rows at risk: bit n says to roll after n steps."""
        self._name, self.rolls = "as answered", rolls
        self._facts = FACTS if set(rolls.values()) - {AFTER_ANY_STEPS} else FACTS[:-1]

    @classmethod
    def by(cls, rule: StopRule, board: Board, rules: Rules, opening: rulebook.Position) -> "Answered":
        counts, rolls = "steps" in rule._facts, defaultdict[tuple[int, int, int], int](int)
        for case, rolls_on in rule._answers(_cases_from(opening, board, rules, steps=counts)).items():
            if rolls_on:
                rolls[case[:3]] |= 1 << case.steps if counts else AFTER_ANY_STEPS
        return cls(dict(rolls))

    def _rolls_on(self, case: Case) -> bool:
        return bool(self.rolls.get(case[:3], 0) >> case.steps & 1)

    def _bits(self, rows: int) -> Ints:
        bits = np.zeros((37, 37, 2 * rows), np.uint32)
        for (hits, forward_hits, at_risk), by_steps in self.rolls.items():
            bits[hits, forward_hits, rows + at_risk] = by_steps
        return bits


def _cases_from(opening: rulebook.Position, board: Board, rules: Rules, *, steps: bool) -> list[Case]:
    """The possible cases, with those that only a position set up by hand can bring."""
    players = len(opening.abilities)
    track = lay_track(board, rules, players)
    if track.row[opening.place[opening.piece]] < track.row[opening.restart]:
        players = max(players, 2)  # in play, only others leave a piece behind the restart point
    first = [case_at(track, opening, draw_guide(board, rules))] if rulebook.is_risky(opening) else []
    return possible_cases(board, rules, players, steps=steps) + first


class Seating:
    """Plays games between strategies. It asks stop rules once, and puts their answers in `strategies`."""

    def __init__(
        self,
        board: Board,
        rules: Rules,
        strategies: Sequence[Strategy],
        *,
        orders: Sequence[Order] | None = None,
        dice: Weights | None = None,
        opening: rulebook.Position | None = None,
    ) -> None:
        self._board, self._rules, self._cuts = board, rules, cuts_of(dice)
        self._orders = orders or turn_orders(len(strategies))
        self._track = lay_track(board, rules, len(strategies))
        self.setting = setting_of(board, rules, len(strategies), unless_fair(dice))
        self._opening = opening or opening_position(self._track)
        self.strategies = list(map(self._seated, strategies))
        self._laid: dict[ModuleType, Laid] = {}  # by engine

    def _seated(self, strategy: Strategy) -> Strategy:
        if isinstance(strategy, StopRule):
            return Answered.by(strategy, self._board, self._rules, self._opening)
        if isinstance(strategy, Expert):
            return strategy.best_play(self.setting, self._opening) or strategy
        if isinstance(strategy, Planner):
            duel = quick_duel(self._board, self._rules, self._track, self._opening)
            strategy = duel.strategy if duel else strategy
        if isinstance(strategy, BestPlay):
            return BestPlay(strategy._solution._knowing(self._opening), is_recorded=strategy.is_recorded)
        return strategy

    @property
    def seconds_a_roll(self) -> float:
        plans = any(isinstance(strategy, Planner) for strategy in self.strategies)
        return SECONDS_A_PLANNED_ROLL if plans else SECONDS_A_ROLL

    def rolls_a_game(self, max_turns: int) -> float:
        """Estimate a game's rolls from a few trials. One that does not end soon counts up to the limit."""
        opening, turns = self._opening, min(max_turns, TRIAL_TURNS)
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
        max_turns: Ints,
        *,
        log: Ints = playouts.NO_LOG,
    ) -> tuple[playouts.Endings, int]:
        """Play games by `playouts.play_games`. Returns the endings, and how many rows the log needs."""
        engine, endings = engines.current("play"), playouts.blank_endings(len(games))
        laid, scratch = self.laid(engine), engine.scratch(opening, self.counters())
        engine.play_games(*laid, scratch, np.uint64(seed), games.start, max_turns, endings, log)
        return endings, engine.logged(scratch)

    def answer_all(self, spots: Spots) -> Ints:
        """What the seats do in each spot, with the first seat as the first player."""
        engine, actions = engines.current("answer"), np.zeros(len(spots), np.int64)
        scratch = engine.scratch(opening_position(self._track))
        engine.answer_all(*self.laid(engine), scratch, spots.ravel(), actions)
        return actions

    def counters(self) -> playouts.Counters:
        return playouts.Counters(is_loaded=bool(self._cuts), cuts=self._cuts)

    def laid(self, engine: ModuleType) -> Laid:
        """The track, the guide and the seats, as this engine takes them."""
        if engine not in self._laid:
            self._laid[engine] = self._lay(engine)
        return self._laid[engine]

    def _lay(self, engine: ModuleType) -> Laid:
        players, rows = len(self.strategies), self._board.rows
        kinds = np.full(players, playouts.STOP_RULE)
        answers = np.zeros((players, 37, 37, 2 * rows), np.uint32)
        blocks, choices = _NO_BLOCKS, np.zeros(0, np.uint8)
        for seat, strategy in enumerate(self.strategies):
            if isinstance(strategy, Answered):
                answers[seat] = strategy._bits(rows)
            elif is_recorded(strategy):
                kinds[seat] = playouts.ASKED
            elif isinstance(strategy, BestPlay) and isinstance(
                solved := strategy._solution._values, FewPieces
            ):
                kinds[seat], blocks, choices = playouts.BEST, solved.blocks, solved.choices
            else:
                kinds[seat] = playouts.PLANNER if isinstance(strategy, Planner) else playouts.MEDIUM
        forecast = (
            draw_forecast(self._board, self._rules)
            if playouts.PLANNER in kinds
            else Forecast([], [], [], [], [])
        )
        track, guide = self._track, draw_guide(self._board, self._rules)
        return (
            engine.record(track)[0],
            engine.record(guide)[0],
            playouts.Seats(
                kinds, np.array(self._orders, np.uint8), answers, blocks, choices, engine.record(forecast)
            ),
        )

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_laid": {}}
