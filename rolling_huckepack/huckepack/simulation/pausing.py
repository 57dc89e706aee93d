"""Games that pause whenever a seat must be asked. Either of the `engines` runs these functions."""

from typing import Any, NamedTuple

from rolling_huckepack.huckepack import options, packed
from rolling_huckepack.huckepack.rules import NOBODY, Course, Position
from rolling_huckepack.huckepack.simulation import playouts
from rolling_huckepack.huckepack.simulation.playouts import FREE, Desk, Outcomes, Seats, Tally
from rolling_huckepack.huckepack.solver import spots
from rolling_huckepack.huckepack.strategies import tactics
from rolling_huckepack.huckepack.strategies.guide import Guide


class Paused(NamedTuple):
    """By slot. Each holds one game after another."""

    positions: Any  # records
    tallies: Any
    games: Any  # counted from the batch's first
    answers: Any  # the action to go on with, or FREE before the game has begun


class Questions(NamedTuple):
    """What the games that were played on are waiting for, as NumPy arrays."""

    seats: Any  # by game, in the order in which they were played on
    counts: Any  # of their options, or 0 if the game is over
    actions: Any  # by option, game after game
    facts: Any  # by fact and option
    legal: Any  # room to list one game's options


def play_on(
    course: Course,
    guide: Guide,
    seats: Seats,
    desk: Desk,
    seed: Any,
    first_game: int,
    max_turns: Any,
    paused: Paused,
    going: Any,
    questions: Questions,
    outcomes: Outcomes,
    log: Any,
) -> int:
    """Play the `going` slots up to their next question, while there is room. Returns how many that was."""
    option = 0
    for served in range(len(going)):
        if option + packed.MOST_LEGAL > len(questions.actions):
            return served
        slot = going[served]
        now, tally = paused.positions[slot], paused.tallies[slot]
        index, answer = paused.games[slot], paused.answers[slot]
        if answer == FREE:
            packed.copy_position(course, desk.opening[0], now)
            playouts.begin(tally, seed, first_game + index)
        tally.logged = desk.tally[0].logged
        count = up_to_a_question(
            course, now, guide, seats, desk, tally, answer, max_turns, questions.legal, log
        )
        desk.tally[0].logged = tally.logged
        questions.counts[served] = count
        questions.seats[served] = seats.orders[tally.game % len(seats.orders), course.owner[now.piece]]
        if count == 0:
            playouts.note_outcome(course, now, seats, tally, outcomes, index)
        for place in range(count):
            action = questions.actions[option] = questions.legal[place]
            options.foresee(course, now, desk.spare[0], guide.hits, action, questions.facts, option)
            option += 1
    return len(going)


def answer_all(course: Course, guide: Guide, seats: Seats, desk: Desk, rows: Any, actions: Any) -> None:
    """What the seats do in each of some spots, with the first seat as the first player."""
    now = desk.now[0]
    for index in range(len(actions)):
        spots.read(course, now, rows, index)
        seat = course.owner[now.piece]
        if seats.kinds[seat] > playouts.MEDIUM:
            actions[index] = playouts.thought_out(course, now, seats, desk, seat)
        elif now.a != 0:
            actions[index] = tactics.use_dice(course, now, guide)
        else:
            rolls = now.safe or playouts.rolls_on(course, now, guide, seats, seat)
            actions[index] = packed.ROLL if rolls else packed.STOP


def up_to_a_question(
    course: Course,
    now: Position,
    guide: Guide,
    seats: Seats,
    desk: Desk,
    tally: Tally,
    action: int,
    max_turns: Any,
    legal: Any,
    log: Any,
) -> int:
    """Returns how many options there are to choose from, or 0 once the game is over."""
    order = tally.game % len(seats.orders)
    while now.winner == NOBODY and now.turn <= max_turns[0]:
        seat = seats.orders[order, course.owner[now.piece]]
        if seats.kinds[seat] <= playouts.MEDIUM:
            playouts.turn_by_tactics(course, now, guide, seats, seat, tally, log)
            continue
        if seats.kinds[seat] != playouts.ASKED:
            action = playouts.thought_out(course, now, seats, desk, seat)
        elif action == FREE:
            count = packed.list_legal(course, now, legal, True)
            if count > 1:
                return count
            action = legal[0]
        playouts.act(course, now, guide, tally, log, action)
        action = FREE
    return 0
