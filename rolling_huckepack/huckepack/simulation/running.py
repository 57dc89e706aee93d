"""Many games between strategies: by one of the `engines`, or with a function of the game on real `Game`s."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from rolling_huckepack.core import batches, checks, seeds
from rolling_huckepack.core.arrays import Ints
from rolling_huckepack.core.language import _, decimal
from rolling_huckepack.core.progress import Progress
from rolling_huckepack.core.queueing import aside, long_job
from rolling_huckepack.core.results import numbered, stacked
from rolling_huckepack.core.strategies import seated
from rolling_huckepack.huckepack import engines
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.dice import Dice, checked_dice
from rolling_huckepack.huckepack.rules import Position, Rules
from rolling_huckepack.huckepack.simulation import asking, lockstep, logs, playouts, starting
from rolling_huckepack.huckepack.simulation.plans import (
    MAX_BOARDS,
    MAX_GAMES,
    MAX_TURNS,
    TABLES,
    SimulationPlan,
)
from rolling_huckepack.huckepack.simulation.records import Batch, Choices, seat_of
from rolling_huckepack.huckepack.simulation.results import Results
from rolling_huckepack.huckepack.simulation.seating import Seating
from rolling_huckepack.huckepack.solver.solution import BestPlay
from rolling_huckepack.huckepack.state import State
from rolling_huckepack.huckepack.strategies.built_in import BuiltIn, Strategy, is_recorded
from rolling_huckepack.huckepack.strategies.computers import checked_strategy, computer
from rolling_huckepack.huckepack.strategies.preferring import Prefer

if TYPE_CHECKING:
    import polars as pl

MAX_ASKED_GAMES = 10_000_000
MAX_RECORDED_GAMES = 1_000_000
MAX_KEPT_ROWS = 20_000_000


def simulate(
    board: Board | Iterable[Board],
    strategies: Mapping[str, object],  # of `AnyStrategy`, which mypy does not infer for a mixed dict
    *,
    games: int = 10_000,
    seed: int | None = None,
    rules: Rules | None = None,
    seating: str = "all",
    dice: Dice | None = None,
    start: State | None = None,
    max_turns: int = 1_000,
    executor: Executor | None = None,
    keep: Iterable[str] = (),
) -> Results:
    """Let the named strategies play so many `games` on a board, or on each of a list of boards.

    The games go through all turn orders; with `seating="fixed"`, only who begins changes. `keep` names the
    tables to keep beside `games`: "turns" and "decisions". A game that is still going after `max_turns` turns
    is counted as unfinished.

    With `start`, a game's `state`, all games begin there. Strategies that bear the names of its players keep
    those players' pieces; strategies with other names go through all places.

    >>> results = simulate(Board.from_text("7"), {"alone": "easy"}, games=1000, seed=1)
    >>> 5.5 < results.games["turns"].mean() < 6.5
    True
    """
    boards, seed = checked_boards(board), seeds.checked_seed(seed)
    named = seated(strategies, checked_strategy, fewest=1)
    way, most = _way_to_play(named.values())
    rules = checks.instance_or_default("rules", rules, Rules)
    start = starting.checked_start(start, boards, rules, len(named))
    plan = SimulationPlan(
        boards,
        not isinstance(board, Board),
        checks.whole("games", games, 1, most // len(boards)),
        tuple(named),
        seating,
        starting.orders_from(start, tuple(named), seating, seed),
        rules,
        checked_dice(dice),
        seed,
        checks.whole("max_turns", max_turns, 1, MAX_TURNS),
        checks.some_of("keep", keep, TABLES),
        start,
    )
    for best in (strategy for strategy in named.values() if isinstance(strategy, BestPlay)):
        for one in boards:
            best._solution._check_fits(one, plan.rules, len(named))
    kept, seatings, played = _KeptRows(), [], []
    with engines.one_job(), Progress() as progress:
        for index in range(len(boards)):
            run = way(plan, index, list(named.values()))
            played += run.play_all(executor, kept)
            seatings.append(run.seating.strategies)
            if (done := index + 1) < len(boards):
                progress.show(
                    _("{done} of {boards} boards", done=done, boards=len(boards)), done / len(boards)
                )
    seats = list(map(seat_of, named.values(), zip(*seatings, strict=True)))
    return Results(plan, seats, Batch.joined(played))


def checked_boards(given: object) -> tuple[Board, ...]:
    is_list = isinstance(given, Iterable) and not isinstance(given, str | bytes | Board)
    boards = list(islice(given, MAX_BOARDS + 1)) if is_list else [given]  # type: ignore[call-overload]
    checks.whole("boards", len(boards), 1, MAX_BOARDS)
    return tuple(checks.instance("board", board, Board) for board in boards)


def _way_to_play(strategies: Iterable[Strategy]) -> tuple[type[_Run], int]:
    """The kind of run that can play these strategies, and the most games that it takes."""
    own = [strategy for strategy in strategies if is_recorded(strategy)]
    if not own:
        return _BuiltIn, MAX_GAMES
    if all(isinstance(strategy, Prefer | BuiltIn) for strategy in own):
        return _Asked, MAX_ASKED_GAMES
    return _Recorded, MAX_RECORDED_GAMES


class _Run:
    """The games on one board. Called with some of them, counted from 0, it plays those."""

    def __init__(self, plan: SimulationPlan, index: int, strategies: Sequence[Strategy]) -> None:
        self._board, self._first_game = plan.boards[index], index * plan.games
        self._boards_left = len(plan.boards) - index
        # A worker needs only this board.
        self._plan = plan._replace(boards=(self._board,) * len(plan.boards))
        self.seating = Seating(
            self._board,
            plan.rules,
            strategies,
            orders=plan.orders_by_piece,
            dice=plan.dice,
            opening=plan.opening(self._board),
        )

    def play_all(self, executor: Executor | None, kept: _KeptRows) -> list[Batch]:
        raise NotImplementedError

    def __call__(self, games: range) -> Batch:
        return self._play(range(self._first_game + games.start, self._first_game + games.stop))

    def _play(self, games: range) -> Batch:
        raise NotImplementedError


class _Recorded(_Run):
    """A run on real `Game`s, for functions of the game."""

    def play_all(self, executor: Executor | None, kept: _KeptRows) -> list[Batch]:
        with aside():
            return batches.run(self, self._plan.games, executor=executor, inspect=kept)

    def _play(self, games: range) -> Batch:
        rows, picks = [], []
        tables: dict[str, list[pl.DataFrame]] = {name: [] for name in self._plan.keep}
        for number in games:
            game, outcome, picked = self._plan.play(number, self.seating.strategies)
            rows.append((*outcome, len(picked)))
            picks += picked
            for name, kept in tables.items():
                kept.append(numbered(getattr(game, name), number))
        winners, turns, rolls, counts = np.array(rows).T
        joined = {name: stacked(kept, rechunk=True) for name, kept in tables.items()}
        endings = playouts.Endings(winners.astype(np.int8), turns, rolls)
        return Batch(endings, joined, Choices(counts, np.array(picks, np.uint16)))


class _BuiltIn(_Run):
    """A run by one of the engines, for built-in strategies."""

    _purpose: engines.Purpose = "play"
    _lockstep: lockstep.Lockstep | None = None
    _is_compiled, _is_for_threads = False, True

    def play_all(self, executor: Executor | None, kept: _KeptRows) -> list[Batch]:
        games, self._max_turns = self._plan.games, np.array([self._plan.max_turns])
        if not engines.is_compiled(self._purpose):
            with long_job():
                engines.prepare(
                    self._purpose, self._plan_plainly(is_here=executor is None) * self._boards_left
                )
        self._is_compiled = engines.is_compiled(self._purpose)
        if executor is None and not self._is_compiled:
            with long_job():
                return batches.run(self, games, smallest=self._smallest(), inspect=kept)
        with aside():
            return batches.run(
                self,
                games,
                executor=executor,
                threads=self._is_for_threads,
                first_size=500,
                smallest=self._smallest(),
                halt=self._halt,
                inspect=kept,
            )

    def _plan_plainly(self, *, is_here: bool) -> float:
        """Choose the quicker way without numba. Returns the seconds that it would take."""
        plan, seating = self._plan, self.seating
        rolls = plan.games * seating.rolls_a_game(plan.max_turns)
        together = lockstep.Lockstep(self._board, plan.rules, seating.strategies)
        is_bare = is_here and not (plan.keep or plan.dice or plan.start)
        if is_bare and plan.games >= lockstep.FEWEST_GAMES and together.lookups() < rolls:
            self._lockstep = together
            return together.lookups() * seating.seconds_a_roll + rolls * lockstep.SECONDS_A_ROLL
        return rolls * seating.seconds_a_roll

    def _smallest(self) -> int:
        return lockstep.BATCH if self._lockstep and not self._is_compiled else 1

    def _halt(self) -> None:
        self._max_turns[0] = 0

    def _play(self, games: range) -> Batch:
        plan = self._plan
        if self._is_compiled:
            engines.prepare(self._purpose, math.inf)  # in a worker, from the cache that this process has left
        if self._lockstep and not engines.is_compiled(self._purpose):
            return Batch(self._lockstep.play(plan.seed, games, plan.max_turns), {})
        opening = plan.opening(self._board)
        room = 200 * len(games) + 1 if plan.keep else 0
        while True:
            log = np.empty((room, len(playouts.LOG)), np.int32)
            endings, actions, choices = self._play_logged(opening, games, log)
            if not plan.keep or actions <= room:
                break
            _KeptRows.check(actions // 3)
            room = actions
        names = [[plan.names[seat] for seat in order] for order in plan.orders_by_piece] if plan.keep else []
        return Batch(endings, logs.tables(log[:actions], plan.keep, self._board, names), choices)

    def _play_logged(
        self, opening: Position, games: range, log: Ints
    ) -> tuple[playouts.Endings, int, Choices | None]:
        return *self.seating.play(opening, self._plan.seed, games, self._max_turns, log=log), None


class _Asked(_BuiltIn):
    """A run in which many games wait in step for a `prefer` or the expert."""

    _purpose = "ask"
    _is_for_threads = False  # scoring holds the interpreter, and may be a user's function

    def _plan_plainly(self, *, is_here: bool) -> float:
        plan = self._plan
        stand_ins = Seating(self._board, plan.rules, [computer("easy")] * len(plan.names), dice=plan.dice)
        return plan.games * stand_ins.rolls_a_game(plan.max_turns) * asking.seconds_a_roll(self.seating)

    def _smallest(self) -> int:
        return asking.BATCH if self._is_compiled else asking.PLAIN_BATCH

    def _play(self, games: range) -> Batch:
        parts, play = range(0, len(games), asking.BATCH), super()._play
        return Batch.joined([play(games[start : start + asking.BATCH]) for start in parts])

    def _play_logged(
        self, opening: Position, games: range, log: Ints
    ) -> tuple[playouts.Endings, int, Choices | None]:
        plan = self._plan
        if self._is_compiled and asking.judging(self.seating):
            engines.prepare("judge", math.inf)
        return asking.play(self.seating, plan.names, opening, plan.seed, games, self._max_turns, log)


class _KeptRows:
    """Counts the rows of the kept tables, and refuses too many."""

    def __init__(self) -> None:
        self._rows = 0

    def __call__(self, batch: Batch) -> None:
        self._rows += sum(map(len, batch.tables.values()))
        self.check(self._rows)

    @staticmethod
    def check(rows: int) -> None:
        if rows > MAX_KEPT_ROWS:
            raise ValueError(
                _(
                    "The kept tables would pass {n} rows. Play fewer games, or keep less.",
                    n=decimal(MAX_KEPT_ROWS, 0),
                )
            )
