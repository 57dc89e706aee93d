"""Games that pause whenever a seat must be asked. Either of the `engines` runs these functions."""

from collections.abc import Sequence
from typing import NamedTuple

from rolling_huckepack.core.arrays import Ints
from rolling_huckepack.huckepack import options, packed
from rolling_huckepack.huckepack.rules import NOBODY, Position, Track
from rolling_huckepack.huckepack.simulation import playouts
from rolling_huckepack.huckepack.simulation.playouts import FREE, Counters, Endings, Scratch, Seats
from rolling_huckepack.huckepack.solver import spots
from rolling_huckepack.huckepack.strategies import tactics
from rolling_huckepack.huckepack.strategies.guide import Guide


class Paused(NamedTuple):
    """The games that wait, by slot. Each slot holds one game after another."""

    positions: Sequence[Position]
    counters: Sequence[Counters]
    games: Ints  # counted from the batch's first
    answers: Ints  # the action to go on with, or FREE before the game has begun


class Pending(NamedTuple):
    """What the games that were played on are waiting for, as NumPy arrays."""

    seats: Ints  # by game, in the order in which they were played on
    counts: Ints  # of their options, or 0 if the game is over
    actions: Ints  # by option, game after game
    facts: Ints  # by fact and option
    legal: Ints  # room to list one game's options


def play_on(
    track: Track,
    guide: Guide,
    seats: Seats,
    scratch: Scratch,
    seed: int,
    first_game: int,
    max_turns: Ints,
    paused: Paused,
    going: Ints,
    pending: Pending,
    endings: Endings,
    log: Ints,
) -> int:
    """Play the `going` slots up to their next query, while there is room. Returns how many that was."""
    option = 0
    for served in range(len(going)):
        if option + packed.MOST_LEGAL > len(pending.actions):
            return served
        slot = going[served]
        now, counters = paused.positions[slot], paused.counters[slot]
        index, answer = paused.games[slot], paused.answers[slot]
        if answer == FREE:
            packed.copy_position(track, scratch.opening[0], now)
            playouts.begin(counters, seed, first_game + index)
        counters.logged = scratch.counters[0].logged
        count = up_to_a_query(
            track, now, guide, seats, scratch, counters, answer, max_turns, pending.legal, log
        )
        scratch.counters[0].logged = counters.logged
        pending.counts[served] = count
        pending.seats[served] = seats.orders[counters.game % len(seats.orders), track.owner[now.piece]]
        if count == 0:
            playouts.note_outcome(track, now, seats, counters, endings, index)
        for place in range(count):
            action = pending.actions[option] = pending.legal[place]
            options.foresee(track, now, scratch.spare[0], guide.hits, action, pending.facts, option)
            option += 1
    return len(going)


def answer_all(
    track: Track, guide: Guide, seats: Seats, scratch: Scratch, rows: spots.Spots, actions: Ints
) -> None:
    """Write what the seats do in each of some spots, with the first seat as the first player."""
    now = scratch.now[0]
    for index in range(len(actions)):
        spots.read(track, now, rows, index)
        seat = track.owner[now.piece]
        if seats.kinds[seat] > playouts.MEDIUM:
            actions[index] = playouts.thought_out(track, now, seats, scratch, seat)
        elif now.a != 0:
            actions[index] = tactics.use_dice(track, now, guide)
        else:
            rolls = now.safe or playouts.rolls_on(track, now, guide, seats, seat)
            actions[index] = packed.ROLL if rolls else packed.STOP


def up_to_a_query(
    track: Track,
    now: Position,
    guide: Guide,
    seats: Seats,
    scratch: Scratch,
    counters: Counters,
    action: int,
    max_turns: Ints,
    legal: Ints,
    log: Ints,
) -> int:
    """Play on until a seat must be asked. Returns its number of options, or 0 once the game is over."""
    order = counters.game % len(seats.orders)
    while now.winner == NOBODY and now.turn <= max_turns[0]:
        seat = seats.orders[order, track.owner[now.piece]]
        if seats.kinds[seat] <= playouts.MEDIUM:
            playouts.turn_by_tactics(track, now, guide, seats, seat, counters, log)
            continue
        if seats.kinds[seat] != playouts.ASKED:
            action = playouts.thought_out(track, now, seats, scratch, seat)
        elif action == FREE:
            count = packed.list_legal(track, now, legal, True)
            if count > 1:
                return count
            action = legal[0]
        playouts.act(track, now, guide, counters, log, action)
        action = FREE
    return 0
