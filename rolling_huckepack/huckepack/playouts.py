"""Whole games between built-in strategies. These functions run only compiled; see `compiled.py`."""

from typing import Any, NamedTuple

import numpy as np

from rolling_huckepack.core import seeds
from rolling_huckepack.huckepack import codes, graph, lookahead, rules, tactics
from rolling_huckepack.huckepack.cases import MOST_STEPS
from rolling_huckepack.huckepack.guide import Guide
from rolling_huckepack.huckepack.rules import NOBODY, Course, Position

STOP_RULE, MEDIUM, PLANNER, BEST = range(4)
UNFINISHED = -1
LOG = ("game", "turn", "piece", "field", "risky", "hits", "forward_hits", "at_risk", "kind", "ending", "row")

_GOLDEN, _DERIVED = np.uint64(seeds.GOLDEN), np.uint64(seeds.DERIVED)


class Seats(NamedTuple):
    """The strategies, as NumPy arrays."""

    kinds: Any
    answers: Any  # by seat, hits, forward hits and goal row + rows at risk: bit n says to roll after n steps
    blocks: graph.Blocks  # of the solved game, if a seat plays it
    choices: Any


class Desk(NamedTuple):
    """What one thread works on: records of one element each."""

    opening: Any
    now: Any
    spare: Any
    notes: Any


class Outcomes(NamedTuple):
    """By game."""

    winners: Any
    turns: Any
    rolls: Any


def draw(seed: Any, index: int) -> Any:
    """`seeds.draw` in machine words, which wrap round by themselves."""
    bits = seed + np.uint64(index + 1) * _GOLDEN
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return bits ^ bits >> np.uint64(31)


def two_dice(seed: Any, index: int) -> tuple[Any, Any]:
    bits = draw(seed, index)
    high, low = np.int64(bits >> np.uint64(32)), np.int64(bits & np.uint64(0xFFFFFFFF))
    return (high * 6 >> 32) + 1, (low * 6 >> 32) + 1


def rolls_on(course: Course, now: Position, guide: Guide, answers: Any, seat: int) -> bool:
    here = now.place[now.piece]
    hits = guide.hits[rules.numbers_around(course, now, here)]
    forward_hits = guide.hits[rules.numbers_ahead(course, now, here)]
    by_steps = answers[seat, hits, forward_hits, course.goal_row + rules.rows_at_risk(course, now)]
    return bool(by_steps >> min(now.steps, MOST_STEPS) & 1)


def choose(course: Course, now: Position, guide: Guide, seats: Seats, seat: int, desk: Desk) -> int:
    if seats.kinds[seat] == PLANNER:
        return lookahead.plan(course, now, guide, desk.notes[0], desk.spare[0])
    if seats.kinds[seat] == BEST:
        return graph.best_action(course, now, desk.notes[0].actions, seats.blocks, seats.choices)
    if not rules.may_roll(now):
        return tactics.use_dice(course, now, guide)
    if now.safe or not now.may_stop:
        return codes.ROLL
    if seats.kinds[seat] == MEDIUM:
        return codes.ROLL if tactics.dares(course, now, guide) else codes.STOP
    return codes.ROLL if rolls_on(course, now, guide, seats.answers, seat) else codes.STOP


def note_before(course: Course, now: Position, guide: Guide, row: Any, game: int, action: int) -> None:
    here = now.place[now.piece]
    row[0], row[1], row[2], row[3], row[4] = game, now.turn, now.piece, here, now.may_stop and not now.safe
    row[5] = guide.hits[rules.numbers_around(course, now, here)]
    row[6] = guide.hits[rules.numbers_ahead(course, now, here)]
    row[7], row[8] = rules.rows_at_risk(course, now), codes.kind_of(action)


def play_games(
    course: Course,
    guide: Guide,
    seats: Seats,
    desk: Desk,
    seed: Any,
    first_game: int,
    forced: int,
    max_turns: Any,
    outcomes: Outcomes,
    log: Any,
) -> int:
    """Play a game from the desk's opening for each place in `outcomes`. Returns the number of actions.

    `forced`, unless negative, is every game's first action. Each action gets a row of `log`, while there is
    room. `max_turns` has one element, which another thread may lower to end the games early.
    """
    now, players, actions = desk.now[0], len(seats.kinds), 0
    for index in range(len(outcomes.winners)):
        game = first_game + index
        dice, first = draw(seed ^ _DERIVED, game), game % players
        codes.copy_position(course, desk.opening[0], now)
        draws, rolls, action = 0, 0, forced
        while now.winner == NOBODY and now.turn <= max_turns[0]:
            piece = now.piece
            if action < 0:
                action = choose(course, now, guide, seats, seat_of(course, piece, first, players), desk)
            if actions < len(log):
                note_before(course, now, guide, log[actions], game, action)
            a, b = two_dice(dice, draws)
            ending = codes.carry_out(course, now, action, a, b)
            if actions < len(log):
                log[actions, 9], log[actions, 10] = ending, course.row[now.place[piece]]
            rolls += action == codes.ROLL
            draws += action == codes.ROLL or codes.kind_of(action) == codes.REROLL
            actions, action = actions + 1, -1
        finished = now.winner != NOBODY
        outcomes.winners[index] = seat_of(course, now.winner, first, players) if finished else UNFINISHED
        outcomes.turns[index], outcomes.rolls[index] = now.turn - (not finished), rolls
    return actions


def seat_of(course: Course, piece: int, first: int, players: int) -> int:
    seat = course.owner[piece] + first
    return seat - players if seat >= players else seat
