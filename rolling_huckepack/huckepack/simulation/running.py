"""Many games between strategies: by one of the `engines` if all are built in, and else on real `Game`s."""

import math
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from rolling_huckepack.core import batches, checks, limits, results, seeds
from rolling_huckepack.core.language import _, decimal
from rolling_huckepack.core.queueing import aside, long_job
from rolling_huckepack.core.strategies import let_act, seated
from rolling_huckepack.huckepack import engines
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.course import Rules, lay_course, opening_position
from rolling_huckepack.huckepack.game import Game
from rolling_huckepack.huckepack.simulation import lockstep, logs, playouts
from rolling_huckepack.huckepack.simulation.seating import Seating
from rolling_huckepack.huckepack.solver.solution import BestPlay
from rolling_huckepack.huckepack.strategies.built_in import BuiltIn, Strategy
from rolling_huckepack.huckepack.strategies.computers import checked_strategy

MAX_GAMES = 100_000_000
MAX_RECORDED_GAMES = 1_000_000
MAX_TURNS = 1_000_000_000
MAX_KEPT_ROWS = 20_000_000
TABLES = ("turns", "decisions")


def simulate(
    board: Board,
    strategies: Mapping[str, Any],
    *,
    games: int = 10_000,
    seed: int | None = None,
    rules: Rules | None = None,
    max_turns: int = 1_000,
    executor: Executor | None = None,
    keep: Iterable[str] = (),
) -> "Results":
    """Let the named strategies play each other, taking turns to begin.

    `keep` names the tables to keep beside `games`: "turns" and "decisions". A game that is still going after
    `max_turns` turns is counted as unfinished.

    >>> results = simulate(Board.from_text("7"), {"alone": "easy"}, games=1000, seed=1)
    >>> 5.5 < results.games["turns"].mean() < 6.5
    True
    """
    plan = Plan(
        checks.instance("board", board, Board),
        checks.instance_or_default("rules", rules, Rules),
        seated(strategies, checked_strategy, fewest=1),
        seeds.checked_seed(seed),
        checks.whole("max_turns", max_turns, 1, MAX_TURNS),
        checks.some_of("keep", keep, TABLES),
    )
    for strategy in plan.strategies.values():
        if isinstance(strategy, BestPlay):
            strategy._solution._check_fits(plan.board, plan.rules, len(plan.strategies))
    is_built_in = all(isinstance(strategy, BuiltIn) for strategy in plan.strategies.values())
    games = checks.whole("games", games, 1, MAX_GAMES if is_built_in else MAX_RECORDED_GAMES)
    seating = Seating(plan.board, plan.rules, list(plan.strategies.values()))
    plan = plan._replace(strategies=dict(zip(plan.strategies, seating.strategies, strict=True)))
    kept = _KeptRows()
    if is_built_in:
        played = _BuiltIn(plan, seating).run(games, executor, kept)
    else:
        with aside():
            played = batches.run(_Recorded(plan), games, executor=executor, inspect=kept)
    return Results(plan, played)


class Plan(NamedTuple):
    board: Board
    rules: Rules
    strategies: dict[str, Strategy]
    seed: int
    max_turns: int
    keep: tuple[str, ...]

    def new_game(self, number: int) -> Game:
        names, seed = list(self.strategies), seeds.derive(self.seed, number)
        return Game(self.board, players=names, seed=seed, rules=self.rules, first=number % len(names))

    def play(self, number: int) -> Game:
        game = self.new_game(number)
        while not game.winner and game.turn <= self.max_turns:
            name = game.state.player
            let_act(self.strategies[name], game, name=name, number=number)
            if len(game._events) == limits.ACTIONS_IN_A_GAME:
                break
        return game


class Batch(NamedTuple):
    outcomes: playouts.Outcomes
    tables: dict[str, pl.DataFrame]
    scripts: list[str]  # each game's actions, where the strategies might not repeat them


class Results(results.Results):
    """The games of a simulation. `summary`, `versus` and `unfinished` sum them up."""

    def __init__(self, plan: Plan, played: list[Batch]) -> None:
        winners, turns, rolls = map(np.concatenate, zip(*(batch.outcomes for batch in played), strict=True))
        super().__init__(list(plan.strategies), plan.seed, winners, {"turns": turns, "rolls": rolls})
        self._plan = plan
        self._tables = {name: pl.concat(batch.tables[name] for batch in played) for name in plan.keep}
        self._scripts = [script for batch in played for script in batch.scripts]

    @property
    def turns(self) -> pl.DataFrame:
        """The `turns` of all games, with a column `game`. Needs `keep="turns"`."""
        return self._kept("turns")

    @property
    def decisions(self) -> pl.DataFrame:
        """The `decisions` of all games, with a column `game`. Needs `keep="decisions"`."""
        return self._kept("decisions")

    def replay(self, game: int) -> Game:
        """That very game, action for action."""
        number = checks.whole("game", game, 0, len(self._winners) - 1)
        replayed = self._plan.new_game(number) if self._scripts else self._plan.play(number)
        for action in self._scripts[number].split(";") if self._scripts else ():
            replayed.apply(action)
        replayed._replayed_at = replayed.state
        return replayed


class _BuiltIn:
    def __init__(self, plan: Plan, seating: Seating) -> None:
        self._plan, self._seating = plan, seating
        self._max_turns = np.array([plan.max_turns])
        self._lockstep: lockstep.Lockstep | None = None
        self._is_compiled = False

    def run(self, games: int, executor: Executor | None, kept: "_KeptRows") -> list[Batch]:
        if not engines.is_compiled("play"):
            with long_job():
                engines.prepare("play", self._plan_plainly(games, is_here=executor is None))
        self._is_compiled = engines.is_compiled("play")
        if executor is None and not self._is_compiled:
            with long_job():
                return batches.run(
                    self, games, smallest=lockstep.BATCH if self._lockstep else 1, inspect=kept
                )
        with aside():
            return batches.run(
                self, games, executor=executor, threads=True, first_size=500, halt=self._halt, inspect=kept
            )

    def _plan_plainly(self, games: int, *, is_here: bool) -> float:
        """Choose the quicker way without numba. Returns the seconds that it would take."""
        plan, seating = self._plan, self._seating
        rolls = games * seating.rolls_a_game(plan.max_turns)
        together = lockstep.Lockstep(plan.board, plan.rules, seating.strategies)
        if is_here and not plan.keep and games >= lockstep.FEWEST_GAMES and together.lookups() < rolls:
            self._lockstep = together
            return together.lookups() * seating.seconds_a_roll + rolls * lockstep.SECONDS_A_ROLL
        return rolls * seating.seconds_a_roll

    def _halt(self) -> None:
        self._max_turns[0] = 0

    def __call__(self, games: range) -> Batch:
        plan = self._plan
        if self._is_compiled:
            engines.prepare("play", math.inf)  # in a worker, from the cache that this process has left
        if self._lockstep and not engines.is_compiled("play"):
            return Batch(self._lockstep.play(plan.seed, games, plan.max_turns), {}, [])
        opening = opening_position(lay_course(plan.board, plan.rules, len(plan.strategies)))
        room = 200 * len(games) + 1 if plan.keep else 0
        while True:
            log = np.empty((room, len(playouts.LOG)), np.int32)
            outcomes, actions = self._seating.play(opening, plan.seed, games, self._max_turns, log=log)
            if not plan.keep or actions <= room:
                break
            _KeptRows.check(actions // 3)
            room = actions
        tables = logs.tables(log[:actions], plan.keep, plan.board, list(plan.strategies))
        return Batch(outcomes, tables, [])


class _Recorded:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan

    def __call__(self, games: range) -> Batch:
        rows, scripts = [], []
        tables: dict[str, list[pl.DataFrame]] = {name: [] for name in self._plan.keep}
        for number in games:
            game = self._plan.play(number)
            actions = [str(event.action) for event in game._events]
            seat = game.players.index(game.winner) if game.winner else results.UNFINISHED
            rows.append((seat, min(game.turn, self._plan.max_turns), actions.count("roll")))
            scripts.append(";".join(actions))
            for name, kept in tables.items():
                kept.append(getattr(game, name).select(pl.lit(number, pl.Int64).alias("game"), pl.all()))
        winners, turns, rolls = np.array(rows).T
        joined = {name: pl.concat(kept, rechunk=True) for name, kept in tables.items()}
        return Batch(playouts.Outcomes(winners.astype(np.int8), turns, rolls), joined, scripts)


class _KeptRows:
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
