"""Whole games between built-in strategies. Either of the `engines` runs these functions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

import numpy as np

from rolling_huckepack.core import seeds
from rolling_huckepack.core.arrays import Ints
from rolling_huckepack.huckepack import dice, packed, rules
from rolling_huckepack.huckepack.rules import GOES_ON, NOBODY, Position, Track
from rolling_huckepack.huckepack.solver import graph
from rolling_huckepack.huckepack.strategies import lookahead, tactics
from rolling_huckepack.huckepack.strategies.cases import MOST_STEPS
from rolling_huckepack.huckepack.strategies.forecast import Forecast
from rolling_huckepack.huckepack.strategies.guide import Guide

STOP_RULE, MEDIUM, PLANNER, BEST, ASKED = range(5)
UNFINISHED = FREE = -1
# Loaded dice can make a turn endless. After so many rolls in one, the game gets a winner who is no piece.
MOST_ROLLS_IN_A_TURN, ENDLESS = 1_000, 255
LOG = ("game", "turn", "piece", "field", "risky", "hits", "forward_hits", "at_risk", "kind", "ending", "row")
NO_LOG = np.zeros((0, len(LOG)), np.int32)

Seed = Annotated[int, "64 bits"]  # a record's other whole numbers have 32


class Seats(NamedTuple):
    """The strategies, as NumPy arrays."""

    kinds: Ints
    orders: Ints  # the seat, by game modulo their number and by place in the turn order
    answers: Ints  # by seat, hits, forward hits and goal row + rows at risk: bit n says to roll after n steps
    blocks: graph.Blocks  # of the solved game, if a seat plays it
    choices: Ints
    forecast: Sequence[Forecast]  # a record, for the hard computer


@dataclass(slots=True)
class Counters:
    """What a thread counts beside the position, while it plays one game after another."""

    seed: Seed = 0  # of the running game
    game: int = 0
    draws: int = 0
    rolls: int = 0
    logged: int = 0  # actions of all games, if a log is kept
    is_loaded: bool = False
    cuts: list[int] = field(default_factory=list)  # of loaded dice
    turn: int = 0  # the last one in which they were rolled,
    rolls_before: int = 0  # and the rolls before it


class Scratch(NamedTuple):
    """What one thread works on: records of one element each."""

    opening: Sequence[Position]
    now: Sequence[Position]
    spare: Sequence[Position]
    notes: Sequence[lookahead.Notes]
    counters: Sequence[Counters]


class Endings(NamedTuple):
    """How the games ended, by game."""

    winners: Ints
    turns: Ints
    rolls: Ints


def blank_endings(games: int) -> Endings:
    return Endings(np.zeros(games, np.int8), np.zeros(games, np.int32), np.zeros(games, np.uint32))


def rolls_on(track: Track, now: Position, guide: Guide, seats: Seats, seat: int) -> bool:
    if seats.kinds[seat] == MEDIUM:
        return tactics.dares(track, now, guide)
    here = now.place[now.piece]
    hits = guide.hits[rules.numbers_around(track, now, here)]
    forward_hits = guide.hits[rules.numbers_ahead(track, now, here)]
    by_steps = seats.answers[seat, hits, forward_hits, track.goal_row + rules.rows_at_risk(track, now)]
    return bool(by_steps >> min(now.steps, MOST_STEPS) & 1)


def act(track: Track, now: Position, guide: Guide, counters: Counters, log: Ints, action: int) -> int:
    """Play an action with the game's next dice. It gets a row of the log, while there is room."""
    piece, row = now.piece, counters.logged
    a = b = 0
    if action == packed.ROLL or packed.kind_of(action) == packed.REROLL:
        if not counters.is_loaded:
            a, b = seeds.two_dice(counters.seed, counters.draws)
        elif action == packed.ROLL and is_endless(now, counters):
            now.winner = ENDLESS
            return rules.GOAL
        else:
            a, b = dice.loaded_throw(counters.cuts, counters.seed, counters.draws, packed.detail_of(action))
        counters.draws += 1
        counters.rolls += action == packed.ROLL
    if row < len(log):
        note_before(track, now, guide, log, row, counters.game, action)
    ending = packed.carry_out(track, now, action, a, b)
    if len(log) > 0:
        counters.logged += 1
        if row < len(log):
            log[row, 9], log[row, 10] = ending, track.row[now.place[piece]]
    return ending


def is_endless(now: Position, counters: Counters) -> bool:
    if counters.turn != now.turn:
        counters.turn, counters.rolls_before = now.turn, counters.rolls
    return counters.rolls >= counters.rolls_before + MOST_ROLLS_IN_A_TURN


def note_before(
    track: Track, now: Position, guide: Guide, log: Ints, row: int, game: int, action: int
) -> None:
    here = now.place[now.piece]
    log[row, 0], log[row, 1], log[row, 2], log[row, 3] = game, now.turn, now.piece, here
    log[row, 4] = rules.is_risky(now)
    log[row, 5] = guide.hits[rules.numbers_around(track, now, here)]
    log[row, 6] = guide.hits[rules.numbers_ahead(track, now, here)]
    log[row, 7], log[row, 8] = rules.rows_at_risk(track, now), packed.kind_of(action)


def turn_by_tactics(
    track: Track, now: Position, guide: Guide, seats: Seats, seat: int, counters: Counters, log: Ints
) -> None:
    """Play a turn as `strategies.ByTactics` does. Naming each action lets the compiler drop the others."""
    while True:
        if rules.may_roll(now):
            if rules.is_risky(now) and not rolls_on(track, now, guide, seats, seat):
                act(track, now, guide, counters, log, packed.STOP)
                return
            if act(track, now, guide, counters, log, packed.ROLL) != GOES_ON:
                return
        if act(track, now, guide, counters, log, tactics.use_dice(track, now, guide)) != GOES_ON:
            return


def thought_out(track: Track, now: Position, seats: Seats, scratch: Scratch, seat: int) -> int:
    """The action of the hard computer or of best play."""
    if seats.kinds[seat] == PLANNER:
        return lookahead.plan(track, now, seats.forecast[0], scratch.notes[0], scratch.spare[0])
    return graph.best_action(track, now, scratch.notes[0].actions, seats.blocks, seats.choices)


def play_games(
    track: Track,
    guide: Guide,
    seats: Seats,
    scratch: Scratch,
    seed: Seed,
    first_game: int,
    max_turns: Ints,
    endings: Endings,
    log: Ints,
) -> None:
    """Play a game from `scratch.opening` for each place in `endings`.

    `max_turns` has one element, which another thread may lower to end the games early.
    """
    now, counters = scratch.now[0], scratch.counters[0]
    for index in range(len(endings.winners)):
        begin(counters, seed, first_game + index)
        packed.copy_position(track, scratch.opening[0], now)
        order = counters.game % len(seats.orders)
        while now.winner == NOBODY and now.turn <= max_turns[0]:
            seat = seats.orders[order, track.owner[now.piece]]
            if seats.kinds[seat] <= MEDIUM:
                turn_by_tactics(track, now, guide, seats, seat, counters, log)
            else:
                act(track, now, guide, counters, log, thought_out(track, now, seats, scratch, seat))
        note_outcome(track, now, seats, counters, endings, index)


def begin(counters: Counters, seed: Seed, game: int) -> None:
    counters.game, counters.seed = game, seeds.derive(seed, game)
    counters.draws = counters.rolls = counters.turn = 0


def note_outcome(
    track: Track, now: Position, seats: Seats, counters: Counters, endings: Endings, index: int
) -> None:
    finished = now.winner != NOBODY and now.winner != ENDLESS
    order = counters.game % len(seats.orders)
    endings.winners[index] = seats.orders[order, track.owner[now.winner]] if finished else UNFINISHED
    endings.turns[index], endings.rolls[index] = now.turn - (not finished), counters.rolls
