"""The exact length of a game alone, under any strategy that goes by the position."""

import math
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import polars as pl

from rolling_huckepack import odds
from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _, decimal
from rolling_huckepack.core.progress import Progress
from rolling_huckepack.core.queueing import aside, give_way, long_job
from rolling_huckepack.huckepack import codes
from rolling_huckepack.huckepack import rules as rulebook
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.course import Rules, lay_course, opening_position
from rolling_huckepack.huckepack.game import Game
from rolling_huckepack.huckepack.solver import graph
from rolling_huckepack.huckepack.solver.counting import count_positions, refuse_past
from rolling_huckepack.huckepack.solver.solution import BestPlay, solve
from rolling_huckepack.huckepack.state import State, describe
from rolling_huckepack.huckepack.strategies import tactics
from rolling_huckepack.huckepack.strategies.built_in import BuiltIn, Strategy
from rolling_huckepack.huckepack.strategies.cases import MOST_STEPS, case_at, possible_cases
from rolling_huckepack.huckepack.strategies.computers import checked_strategy
from rolling_huckepack.huckepack.strategies.guide import draw_guide
from rolling_huckepack.huckepack.strategies.stop_rules import StopRule

MAX_POSITIONS = 50_000
MAX_TURNS = 10_000  # rows of the distribution
TAIL = 1e-12

Spot = tuple[int, int]  # a position before a roll: its key, and the turn's steps or BEGINNING
BEGINNING = -1
GOAL: Spot = (-1, BEGINNING)
Chain = dict[Spot, dict[Spot, float]]  # where each spot leads, and how likely
Choose = Callable[[rulebook.Position], int]


def evaluate(board: Board, strategy: Any, *, rules: Rules | None = None) -> "Evaluation":
    """How many turns a strategy takes alone, exactly.

    >>> from rolling_huckepack.huckepack import strategies
    >>> round(evaluate(Board.from_text("7 / 7"), strategies.threshold(1)).expected_turns, 8)
    12.0
    """
    checks.instance("board", board, Board)
    rules = checks.instance_or_default("rules", rules, Rules)
    strategy, course = checked_strategy("strategy", strategy), lay_course(board, rules, 1)
    refuse_past(MAX_POSITIONS, count_positions(course, opening_position(course)))
    guide = draw_guide(board, rules)
    if isinstance(strategy, StopRule):
        counts = "steps" in strategy._facts
        answers = strategy._answers(possible_cases(board, rules, 1, steps=counts))

        def by_the_rule(now: rulebook.Position) -> int:
            return codes.ROLL if now.safe or answers[case_at(course, now, guide)] else codes.STOP

        with long_job():
            chain = _chain(course, by_the_rule, _rolls_by_tactics(board, rules), counts)
    elif isinstance(strategy, BuiltIn):
        if isinstance(strategy, BestPlay):
            strategy._solution._check_fits(board, rules, 1)

        def built_in(now: rulebook.Position) -> int:
            return strategy._choose(board, rules, course, now)

        with long_job():
            chain = _chain(course, built_in, _Rolls(course, built_in), False)
    else:
        asking = _Asking(board, rules, strategy)
        with aside():
            chain = _chain(course, asking, _Rolls(course, asking), False)
            if asking.counts_steps:
                chain = _chain(course, asking, _Rolls(course, asking, counts=True), True)
    return Evaluation(board, rules, chain)


class Evaluation:
    """`expected_turns` is infinite if the strategy can go on for ever."""

    def __init__(self, board: Board, rules: Rules, chain: Chain) -> None:
        self._board, self._rules, self._chain = board, rules, chain
        self.expected_turns = _expected_turns(chain, lay_course(board, rules, 1))
        self._distribution: pl.DataFrame | None = None

    @property
    def cost(self) -> float:
        """How many turns more than best play it takes."""
        best = solve(self._board, rules=self._rules).expected_turns or 0.0
        return self.expected_turns - best if self.expected_turns > best + 1e-9 else 0.0

    @property
    def distribution(self) -> pl.DataFrame:
        """The `chance` that the game takes exactly so many `turns`, and the `cumulative` chance."""
        if self._distribution is None:  # before Python 3.12, cached_property has one lock for all instances
            self._distribution = self._distribute()
        return self._distribution.clone()

    def _distribute(self) -> pl.DataFrame:
        import numpy as np
        from scipy.sparse import coo_array, eye_array
        from scipy.sparse.linalg import splu

        spots = [*self._chain, GOAL]
        index = {spot: number for number, spot in enumerate(spots)}
        links = [
            (chance, index[to], index[spot])
            for spot in self._chain
            for to, chance in self._chain[spot].items()
        ]
        chances, targets, sources = zip(*links, strict=True)
        leads = coo_array((chances, (targets, sources)), shape=(len(spots),) * 2).tocsr()
        ends_turn = np.array([steps == BEGINNING for _key, steps in spots])
        visits = splu((eye_array(len(spots)) - leads.multiply(~ends_turn[:, None])).tocsc())
        standing, finished = np.zeros(len(spots)), list[float]()
        standing[0] = 1
        with long_job():
            while standing.sum() > TAIL and len(finished) < MAX_TURNS:
                give_way()
                standing = (leads @ visits.solve(standing)) * ends_turn
                finished.append(max(0.0, standing[-1]))
                standing[-1] = 0
        table = pl.DataFrame({"turns": range(1, len(finished) + 1), "chance": finished})
        return table.with_columns(cumulative=pl.col("chance").cum_sum())

    def __repr__(self) -> str:
        return _("Alone, this strategy takes {turns} turns on average.", turns=decimal(self.expected_turns))


class _Rolls:
    """Where a roll leads once the dice have been used, remembered by position."""

    def __init__(self, course: rulebook.Course, choose: Choose, *, counts: bool = False) -> None:
        self._course, self._choose, self._counts = course, choose, counts
        self._known: dict[tuple[int, ...], dict[Spot, float]] = {}

    def __call__(self, key: int, steps: int, a: int = 0, b: int = 0) -> dict[Spot, float]:
        """The spots that follow, with 1 for their steps if the turn goes on."""
        name = key, steps * self._counts, a, b
        if name not in self._known:
            now, leads = opening_position(self._course), defaultdict[Spot, float](float)

            def set_up() -> rulebook.Position:
                graph.set_to(self._course, now, key)
                now.a, now.b, now.steps, now.may_stop = a, b, steps, False
                return now

            action = self._choose(set_up()) if a else codes.ROLL
            rerolls = codes.kind_of(action) == codes.REROLL
            luck = odds.ROLLS[::6] if rerolls else odds.ROLLS[:1] if a else odds.ROLLS
            for faces in luck:
                ending = codes.carry_out(self._course, set_up(), action, *faces)
                after = graph.key_of(self._course, now)
                if now.a:
                    for spot, chance in self(after, steps, now.a, now.b).items():
                        leads[spot] += chance / len(luck)
                else:
                    spot = GOAL if now.winner else (after, 1 if ending == rulebook.GOES_ON else BEGINNING)
                    leads[spot] += 1 / len(luck)
            self._known[name] = leads
        return self._known[name]


@lru_cache(maxsize=4)
def _rolls_by_tactics(board: Board, rules: Rules) -> _Rolls:
    """All stop rules use the dice alike, so a league's entries share this work."""
    course, guide = lay_course(board, rules, 1), draw_guide(board, rules)
    return _Rolls(course, lambda now: tactics.use_dice(course, now, guide))


def _chain(course: rulebook.Course, decide: Choose, rolls: _Rolls, counts: bool) -> Chain:
    """The game as a Markov chain, the opening first. Steps stay 0 unless the strategy `counts` them."""
    now = opening_position(course)
    chain: Chain = {}
    waiting = [(graph.key_of(course, now), BEGINNING)]
    with Progress() as progress:
        while waiting:
            give_way()
            key, steps = spot = waiting.pop()
            if spot in chain or spot == GOAL:
                continue
            graph.set_to(course, now, key)
            now.steps = max(steps, 0)
            if steps != BEGINNING and decide(now) == codes.STOP:
                rulebook.stop(course, now)
                chain[spot] = {(graph.key_of(course, now), BEGINNING): 1.0}
            else:
                more = min(now.steps + 1, MOST_STEPS) * counts
                leads = rolls(key, now.steps).items()
                chain[spot] = {
                    (to, BEGINNING if on == BEGINNING else more): chance for (to, on), chance in leads
                }
            waiting += chain[spot]
            progress.show(_("Following the strategy through every position"))
    return chain


@long_job()
def _expected_turns(chain: Chain, course: rulebook.Course) -> float:
    """By taking out one spot after another. Nothing is subtracted, so even a billion turns come out right."""
    leads = {spot: dict(targets) for spot, targets in chain.items()}
    turns = {spot: float(spot[1] == BEGINNING) for spot in chain}
    sources: defaultdict[Spot, set[Spot]] = defaultdict(set)
    for spot, targets in chain.items():
        for target in targets:
            sources[target].add(spot)
    opening, *others = chain
    now = opening_position(course)

    def lateness(spot: Spot) -> tuple[int, ...]:
        graph.set_to(course, now, spot[0])
        return course.row[now.restart], now.abilities[0], course.row[now.place[1]], now.used, spot[1]

    for spot in [*sorted(others, key=lateness, reverse=True), opening]:
        give_way()
        targets = leads.pop(spot)
        targets.pop(spot, None)
        if not (leaving := sum(targets.values())):
            return math.inf
        turns[spot] /= leaving
        for source in sorted(sources.pop(spot, set()) & leads.keys()):
            chance = leads[source].pop(spot)
            turns[source] += chance * turns[spot]
            for target, onward in targets.items():
                leads[source][target] = leads[source].get(target, 0.0) + chance * onward / leaving
                sources[target].add(source)
    return turns[opening]


class _Asking:
    """Asks a function of the game, and notes whether it ever looks at the turn's steps."""

    def __init__(self, board: Board, rules: Rules, strategy: Strategy) -> None:
        self._game, self._strategy = Game(board, players=1, rules=rules, seed=0), strategy
        self.counts_steps = False
        asking = self

        class Watching(State):
            __slots__ = ()

            def __getattribute__(self, name: str) -> Any:
                asking.counts_steps |= name == "steps" and asking._listening
                return super().__getattribute__(name)

        self._watching, self._listening = Watching, False

    def __call__(self, now: rulebook.Position) -> int:
        game = self._game
        state = describe(game.board, game._order, now)
        answers = {self._ask(state) for _time in range(4 if now.may_stop else 1)}
        if len(answers) > 1:
            raise ValueError(
                _(
                    "The strategy acts in two ways in the same position, so there is no exact answer. "
                    "Estimate it with simulate."
                )
            )
        return answers.pop()

    def _ask(self, state: State) -> int:
        game = self._game
        game._open_at(state)
        game._state = self._watching(*(getattr(state, part) for part in State.__slots__))
        self._listening = True
        action = self._strategy(game)
        self._listening = False
        game._open_at(state)
        return codes.as_code(game.board, game.apply(action).action)
