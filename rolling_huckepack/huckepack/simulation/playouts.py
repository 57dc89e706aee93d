"""Whole games between built-in strategies. Either of the `engines` runs these functions."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from rolling_huckepack.core import seeds
from rolling_huckepack.huckepack import dice, packed, rules
from rolling_huckepack.huckepack.rules import GOES_ON, NOBODY, Course, Position
from rolling_huckepack.huckepack.solver import graph
from rolling_huckepack.huckepack.strategies import lookahead, tactics
from rolling_huckepack.huckepack.strategies.cases import MOST_STEPS
from rolling_huckepack.huckepack.strategies.guide import Guide

STOP_RULE, MEDIUM, PLANNER, BEST, ASKED = range(5)
UNFINISHED = FREE = -1
# Loaded dice can make a turn endless. After so many rolls in one, the game gets a winner who is no piece.
MOST_ROLLS_IN_A_TURN, ENDLESS = 1_000, 255
LOG = ("game", "turn", "piece", "field", "risky", "hits", "forward_hits", "at_risk", "kind", "ending", "row")
NO_LOG = np.zeros((0, len(LOG)), np.int32)


class Seats(NamedTuple):
    """The strategies, as NumPy arrays."""

    kinds: Any
    orders: Any  # the seat, by game modulo their number and by place in the turn order
    answers: Any  # by seat, hits, forward hits and goal row + rows at risk: bit n says to roll after n steps
    blocks: graph.Blocks  # of the solved game, if a seat plays it
    choices: Any
    forecast: Any  # a record, for the hard computer


@dataclass(slots=True)
class Tally:
    seed: Any = 0  # of the running game
    game: int = 0
    draws: int = 0
    rolls: int = 0
    logged: int = 0  # actions of all games, if a log is kept
    is_loaded: bool = False
    cuts: list[int] = field(default_factory=list)  # of loaded dice
    turn: int = 0  # the last one in which they were rolled,
    rolls_before: int = 0  # and the rolls before it


class Desk(NamedTuple):
    """What one thread works on: records of one element each."""

    opening: Any
    now: Any
    spare: Any
    notes: Any
    tally: Any


class Outcomes(NamedTuple):
    """By game."""

    winners: Any
    turns: Any
    rolls: Any


def blank_outcomes(games: int) -> Outcomes:
    return Outcomes(*(np.zeros(games, kind) for kind in (np.int8, np.int32, np.uint32)))


def rolls_on(course: Course, now: Position, guide: Guide, seats: Seats, seat: int) -> bool:
    if seats.kinds[seat] == MEDIUM:
        return tactics.dares(course, now, guide)
    here = now.place[now.piece]
    hits = guide.hits[rules.numbers_around(course, now, here)]
    forward_hits = guide.hits[rules.numbers_ahead(course, now, here)]
    by_steps = seats.answers[seat, hits, forward_hits, course.goal_row + rules.rows_at_risk(course, now)]
    return bool(by_steps >> min(now.steps, MOST_STEPS) & 1)


def act(course: Course, now: Position, guide: Guide, tally: Tally, log: Any, action: int) -> int:
    """Play an action with the game's next dice. It gets a row of the log, while there is room."""
    piece, row = now.piece, tally.logged
    a = b = 0
    if action == packed.ROLL or packed.kind_of(action) == packed.REROLL:
        if not tally.is_loaded:
            a, b = seeds.two_dice(tally.seed, tally.draws)
        elif action == packed.ROLL and is_endless(now, tally):
            now.winner = ENDLESS
            return rules.GOAL
        else:
            a, b = dice.loaded_throw(tally.cuts, tally.seed, tally.draws, packed.detail_of(action))
        tally.draws += 1
        tally.rolls += action == packed.ROLL
    if row < len(log):
        note_before(course, now, guide, log, row, tally.game, action)
    ending = packed.carry_out(course, now, action, a, b)
    if len(log) > 0:
        tally.logged += 1
        if row < len(log):
            log[row, 9], log[row, 10] = ending, course.row[now.place[piece]]
    return ending


def is_endless(now: Position, tally: Tally) -> bool:
    if tally.turn != now.turn:
        tally.turn, tally.rolls_before = now.turn, tally.rolls
    return tally.rolls >= tally.rolls_before + MOST_ROLLS_IN_A_TURN


def note_before(
    course: Course, now: Position, guide: Guide, log: Any, row: int, game: int, action: int
) -> None:
    here = now.place[now.piece]
    log[row, 0], log[row, 1], log[row, 2], log[row, 3] = game, now.turn, now.piece, here
    log[row, 4] = rules.is_risky(now)
    log[row, 5] = guide.hits[rules.numbers_around(course, now, here)]
    log[row, 6] = guide.hits[rules.numbers_ahead(course, now, here)]
    log[row, 7], log[row, 8] = rules.rows_at_risk(course, now), packed.kind_of(action)


def turn_by_tactics(
    course: Course, now: Position, guide: Guide, seats: Seats, seat: int, tally: Tally, log: Any
) -> None:
    """As `strategies.ByTactics` plays. Naming each action outright lets the compiler drop the others."""
    while True:
        if rules.may_roll(now):
            if rules.is_risky(now) and not rolls_on(course, now, guide, seats, seat):
                act(course, now, guide, tally, log, packed.STOP)
                return
            if act(course, now, guide, tally, log, packed.ROLL) != GOES_ON:
                return
        if act(course, now, guide, tally, log, tactics.use_dice(course, now, guide)) != GOES_ON:
            return


def thought_out(course: Course, now: Position, seats: Seats, desk: Desk, seat: int) -> int:
    """The action of the hard computer or of best play."""
    if seats.kinds[seat] == PLANNER:
        return lookahead.plan(course, now, seats.forecast[0], desk.notes[0], desk.spare[0])
    return graph.best_action(course, now, desk.notes[0].actions, seats.blocks, seats.choices)


def play_games(
    course: Course,
    guide: Guide,
    seats: Seats,
    desk: Desk,
    seed: Any,
    first_game: int,
    max_turns: Any,
    outcomes: Outcomes,
    log: Any,
) -> None:
    """Play a game from the desk's opening for each place in `outcomes`.

    `max_turns` has one element, which another thread may lower to end the games early.
    """
    now, tally = desk.now[0], desk.tally[0]
    for index in range(len(outcomes.winners)):
        begin(tally, seed, first_game + index)
        packed.copy_position(course, desk.opening[0], now)
        order = tally.game % len(seats.orders)
        while now.winner == NOBODY and now.turn <= max_turns[0]:
            seat = seats.orders[order, course.owner[now.piece]]
            if seats.kinds[seat] <= MEDIUM:
                turn_by_tactics(course, now, guide, seats, seat, tally, log)
            else:
                act(course, now, guide, tally, log, thought_out(course, now, seats, desk, seat))
        note_outcome(course, now, seats, tally, outcomes, index)


def begin(tally: Tally, seed: Any, game: int) -> None:
    tally.game, tally.seed = game, seeds.derive(seed, game)
    tally.draws = tally.rolls = tally.turn = 0


def note_outcome(
    course: Course, now: Position, seats: Seats, tally: Tally, outcomes: Outcomes, index: int
) -> None:
    finished = now.winner != NOBODY and now.winner != ENDLESS
    order = tally.game % len(seats.orders)
    outcomes.winners[index] = seats.orders[order, course.owner[now.winner]] if finished else UNFINISHED
    outcomes.turns[index], outcomes.rolls[index] = now.turn - (not finished), tally.rolls
