"""Any two strategies as the players of a chain with two pieces each."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import numpy as np

from rolling_huckepack.core.arrays import Ints
from rolling_huckepack.core.queueing import aside, give_way, long_job
from rolling_huckepack.huckepack import engines
from rolling_huckepack.huckepack.simulation.seating import Seating
from rolling_huckepack.huckepack.solver import spots as columns
from rolling_huckepack.huckepack.solver.choosers import FAR, Choose, Chooser, CountsSteps, choosers
from rolling_huckepack.huckepack.solver.counting import TooManySteps, count_positions, refuse_past
from rolling_huckepack.huckepack.solver.crowded_chains import (
    ByAsking,
    ByWorth,
    Player,
    SpotChain,
    chain_between,
)
from rolling_huckepack.huckepack.solver.four_pieces import FourPieces
from rolling_huckepack.huckepack.solver.setting import Setting
from rolling_huckepack.huckepack.solver.solution import BestPlay, most_positions
from rolling_huckepack.huckepack.solver.spots import BEGINS, GROUP, Spots
from rolling_huckepack.huckepack.strategies.built_in import BuiltIn, Strategy
from rolling_huckepack.huckepack.strategies.computers import computer
from rolling_huckepack.huckepack.strategies.expert import Expert
from rolling_huckepack.huckepack.track import opening_position

SECONDS_A_POSITION = 2e-4  # on the plain rules


def chain_of(setting: Setting, strategies: Sequence[Strategy]) -> SpotChain:
    track, opening = setting.track, opening_position(setting.track)
    # A user's code is asked position by position, and on a larger board the expert would search.
    is_quick = all(isinstance(one, BuiltIn) and not isinstance(one, Expert) for one in strategies)
    refuse_past(most_positions(track, clicked=not is_quick), positions := count_positions(track, opening))
    strategies = [
        one.best_play(setting, opening) or one if isinstance(one, Expert) else one for one in strategies
    ]
    with aside():
        seats = choosers(setting.board, setting.rules, setting.dice, strategies)
    compiled = [
        one if isinstance(one, BuiltIn) and not one.is_recorded else computer("medium") for one in strategies
    ]
    seating = Seating(setting.board, setting.rules, compiled)

    def player(strategy: Strategy, seat: Chooser) -> Player:
        if isinstance(strategy, BestPlay) and isinstance(values := strategy._solution._values, FourPieces):
            return ByWorth(values)
        if strategy in compiled:
            return ByAsking(setting, seating.answer_all, seating.answer_all, seat.most_steps, False)
        decide, use_dice = (partial(_asked, setting, choose) for choose in (seat.decide, seat.use_dice))
        return ByAsking(setting, decide, use_dice, seat.most_steps, seat.sees_dice)

    with long_job() if all(seat.is_ours for seat in seats) else aside():
        for purpose in ("judge", "answer"):
            engines.prepare(purpose, positions * SECONDS_A_POSITION)
        while True:
            for seat in seats:
                seat.check()
            try:
                chain = chain_between(setting, list(map(player, strategies, seats)))
                break
            except CountsSteps as found:
                found.args[0].count_steps()
        for index, seat in enumerate(seats):
            seat.check()
            if seat.may_count_on and _counts_on(
                setting, chain.spots[setting.movers(chain.spots) == index], seat
            ):
                raise TooManySteps
    return chain


def _asked(setting: Setting, choose: Choose, spots: Spots) -> Ints:
    now, rows, actions = opening_position(setting.track), spots.ravel().data, []
    for index in range(len(spots)):
        give_way()
        columns.read(setting.track, now, rows, index)
        actions.append(choose(now))
    return np.array(actions)


def _counts_on(setting: Setting, spots: Spots, seat: Chooser) -> bool:
    """Whether the strategy stops otherwise after more steps than were counted."""
    last = spots[(spots[:, GROUP] == seat.most_steps) & (spots[:, BEGINS] == 0)]
    usual = _asked(setting, seat.decide, last)
    with suppress(Exception):  # a table of positions may lack these
        for steps in (*range(seat.most_steps + 1, seat.most_steps + 5), FAR):
            last[:, GROUP] = steps
            if (_asked(setting, seat.decide, last) != usual).any():
                return True
        return False
    return True
