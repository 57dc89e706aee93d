"""Games with `prefer` strategies or the expert, all in step: each seat answers for all games in one call."""

from collections.abc import Sequence
from itertools import count

import numpy as np

from rolling_huckepack.core.arrays import Indices, Ints
from rolling_huckepack.core.language import _, quoted
from rolling_huckepack.core.queueing import aside
from rolling_huckepack.huckepack import engines, options, packed
from rolling_huckepack.huckepack.rules import Position
from rolling_huckepack.huckepack.simulation import pausing, playouts
from rolling_huckepack.huckepack.simulation.records import Choices
from rolling_huckepack.huckepack.simulation.seating import Seating
from rolling_huckepack.huckepack.solver.search import Queries
from rolling_huckepack.huckepack.solver.spots import WIDTH
from rolling_huckepack.huckepack.strategies.built_in import BuiltIn
from rolling_huckepack.huckepack.strategies.preferring import Prefer

SLOTS = 4096  # games in step: polars needs many rows to pay, and each game takes 3 kB
BATCH, PLAIN_BATCH = 50_000, 500  # the last games of a batch take many steps, for few rows
SECONDS_TO_ASK, SECONDS_TO_JUDGE = 6e-5, 3e-4  # for each roll, on the plain rules


def seconds_a_roll(seating: Seating) -> float:
    asked = sum(isinstance(strategy, Prefer) for strategy in seating.strategies)
    seconds = SECONDS_TO_ASK * asked + SECONDS_TO_JUDGE * len(judging(seating))
    return seating.seconds_a_roll + seconds / len(seating.strategies)


def judging(seating: Seating) -> dict[int, BuiltIn]:
    """The seats of our own strategies that must be asked."""
    seats = enumerate(seating.strategies)
    return {
        seat: strategy for seat, strategy in seats if isinstance(strategy, BuiltIn) and strategy.is_recorded
    }


def play(
    seating: Seating,
    names: Sequence[str],
    opening: Position,
    seed: int,
    games: range,
    max_turns: Ints,
    log: Ints,
) -> tuple[playouts.Endings, int, Choices]:
    """Play at most BATCH games in step, with the results of `Seating.play`. The log mixes their rows."""
    engine, slots = engines.current("ask"), min(len(games), SLOTS)
    laid, scratch = seating.laid(engine), engine.scratch(opening, seating.counters())
    endings, room = playouts.blank_endings(len(games)), 3 * slots + packed.MOST_LEGAL
    records = engine.records(opening, slots), engine.records(seating.counters(), slots)
    paused = pausing.Paused(*records, np.arange(slots), np.full(slots, playouts.FREE))
    pending = pausing.Pending(
        seats=np.zeros(slots, np.int64),
        counts=np.zeros(slots, np.int64),
        actions=np.zeros(room, np.int64),
        facts=np.zeros((options.FACTS, room), np.int32),
        legal=np.zeros(packed.MOST_LEGAL, np.int64),
    )
    going, begun, askers, picks = np.arange(slots), slots, [], []
    for step in count(1):
        served = engine.play_on(
            *laid, scratch, np.uint64(seed), games.start, max_turns, paused, going, pending, endings, log
        )
        waits = pending.counts[:served] > 0
        asking, counts, seats = (part[:served][waits] for part in (going, pending.counts, pending.seats))
        counts = counts.astype(np.intp)  # which has only 32 bits in a browser
        with aside():
            picked = _picks(seating, names, pending.facts, counts, seats, checking=step.bit_count() <= 2)
        for seat, strategy in judging(seating).items():
            if (own := seats == seat).any():
                spots = np.zeros((own.sum(), WIDTH), np.int16)
                engine.write_all(laid[0], paused.positions, asking[own].astype(np.int64), spots.ravel())
                actions = pending.actions[: counts.sum()][own.repeat(counts)]
                picked[own] = strategy._pick_all(seating.setting, Queries(spots, counts[own], actions))
        paused.answers[asking] = pending.actions[counts.cumsum() - counts + picked]
        askers.append(paused.games[asking].astype(np.uint16))
        picks.append(picked.astype(np.uint16))
        freed = going[:served][~waits][: len(games) - begun]
        paused.games[freed], paused.answers[freed] = begun + np.arange(len(freed)), playouts.FREE
        going, begun = np.concatenate([going[served:], asking, freed]), begun + len(freed)
        if not len(going):
            break
    by_game = np.concatenate(askers)
    in_order = np.concatenate(picks)[by_game.argsort(kind="stable")]
    return endings, engine.logged(scratch), Choices(np.bincount(by_game, minlength=len(games)), in_order)


def _picks(
    seating: Seating, names: Sequence[str], facts: Ints, counts: Indices, seats: Ints, *, checking: bool
) -> Indices:
    """For each waiting game of a `prefer` seat, the place of the option that it picks."""
    picks, facts = np.zeros_like(counts), facts[:, : counts.sum()]
    for seat, strategy in enumerate(seating.strategies):
        if isinstance(strategy, Prefer) and (own := seats == seat).any():
            some = facts if own.all() else facts[:, own.repeat(counts)]
            try:
                picks[own] = strategy._pick_all(some, counts[own], checking=checking)
            except Exception as error:
                error.add_note(_("This happened to {name}.", name=quoted(names[seat])))
                raise
    return picks
