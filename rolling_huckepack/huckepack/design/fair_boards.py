"""The search for a board on which no place in the turn order is favoured."""

import math
from collections.abc import Iterator
from itertools import islice
from operator import itemgetter

from rolling_huckepack.core.language import _
from rolling_huckepack.core.progress import Progress
from rolling_huckepack.core.queueing import give_way, long_job
from rolling_huckepack.huckepack import engines
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.design.drafts import renumbered
from rolling_huckepack.huckepack.design.fairness import judge, tilt
from rolling_huckepack.huckepack.design.wishes import Search

MOST_FAIR_DRAFTS, FINALISTS = 5000, 12
PARENTS, PROMISING = 5, 0.35  # how many of the fairest drafts are varied, and the tilt that is worth a test


@long_job()
@engines.one_job()
def fair_board(search: Search, players: int, usual: Board) -> Board:
    """A board that is fair between medium computers, and between hard ones too or as nearly as is found.

    It fits the other wishes no worse than the `usual` one.
    """
    engines.prepare("play", math.inf)
    worst = {}
    with Progress() as progress:
        for board in islice(_fair_for_medium(search, players, usual, progress), FINALISTS):
            is_fair, worst[board] = judge(board, players, "hard", search.random.getrandbits(64))
            if is_fair:
                return board
    if not worst:
        raise ValueError(
            _(
                "No board that is fair for {n} players was found. In a short game it matters too much who "
                "begins: ask for more turns or rows.",
                n=players,
            )
        )
    return min(worst, key=worst.__getitem__)


def _fair_for_medium(search: Search, players: int, usual: Board, progress: Progress) -> Iterator[Board]:
    """Yield boards that are fair between medium computers, more and more by varying the best drafts."""
    random, allowed = search.random, search.misfit(usual)
    tilts: dict[Board, float] = {}
    for number in range(MOST_FAIR_DRAFTS):
        progress.show(_("Looking for a fair board"))
        give_way()
        if tilts and random.random() < min(number / 600, 0.7):
            board = renumbered(random, renumbered(random, random.choice(list(tilts))))
        else:
            board = search.draft()
        if search.guessed_misfit(board) > allowed:
            continue
        bar, seed = max(tilts.values()) if len(tilts) == PARENTS else math.inf, random.getrandbits(64)
        found = tilt(board, players, seed, to_beat=bar)
        if found >= bar or search.misfit(board) > allowed:
            continue
        if found > PROMISING:
            tilts = dict(sorted((tilts | {board: found}).items(), key=itemgetter(1))[:PARENTS])
        elif judge(board, players, "medium", seed).is_fair:
            yield board
