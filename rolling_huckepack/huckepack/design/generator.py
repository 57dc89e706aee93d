"""New boards: one draft after another, until one has the length, difficulty and fairness that are wished."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from rolling_huckepack.core import checks, limits, seeds
from rolling_huckepack.core.language import _, decimal
from rolling_huckepack.core.queueing import give_way, long_job
from rolling_huckepack.huckepack import engines
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.board_text import MAX_LANES, MAX_ROWS
from rolling_huckepack.huckepack.design.drafts import drafts
from rolling_huckepack.huckepack.design.wishes import HARD_SHARES, USUAL_ROWS, Search, Wishes, dullness

FEWEST_TURNS, MOST_TURNS = 2, 40
MOST_DRAFTS, CHOOSY_DRAFTS = 400, 40  # for a length. The first few must also have real decisions
MOST_FAIR_ROWS = 40


def generate(
    *,
    rows: int | None,
    lanes: int,
    checkpoints: int | None,
    abilities: int | None,
    difficulty: str | None,
    turns: float | None,
    fair_for: int | None,
    seed: int | None,
) -> Board:
    wishes = Wishes(
        None if rows is None else checks.whole("rows", rows, 1, MAX_ROWS),
        checks.whole("lanes", lanes, 1, MAX_LANES),
        None if checkpoints is None else checks.whole("checkpoints", checkpoints, 0, MAX_ROWS),
        None if abilities is None else checks.whole("abilities", abilities, 0, MAX_ROWS),
        None if difficulty is None else checks.one_of("difficulty", difficulty, ("easy", "medium", "hard")),
        None if turns is None else checks.number("turns", turns, FEWEST_TURNS, MOST_TURNS),
        is_fair=fair_for is not None,
    )
    most_rows = wishes.rows or (MAX_ROWS if wishes.turns else USUAL_ROWS)
    if not wishes.has_room(most_rows):
        raise ValueError(
            _("{n} checkpoints and abilities do not fit below the goal row.", n=sum(wishes.marks(most_rows)))
        )
    search = Search(wishes, Random(seeds.checked_seed(seed)))
    if fair_for is None:
        return _fitting(search)
    if (wishes.rows or 0) > MOST_FAIR_ROWS:
        raise ValueError(_("fair_for takes boards of at most {n} rows.", n=MOST_FAIR_ROWS))
    from rolling_huckepack.huckepack.design.fair_boards import fair_board  # which loads the simulation

    return fair_board(search, checks.whole("fair_for", fair_for, 2, limits.PLAYERS), _fitting(search))


def _fitting(search: Search) -> Board:
    wishes = search.wishes
    if wishes.turns:
        return _of_length(search, wishes.turns)
    rows = wishes.rows or USUAL_ROWS
    checkpoints, abilities = wishes.marks(rows)
    some = drafts(search.random, rows, wishes.lanes, checkpoints, abilities, HARD_SHARES[wishes.difficulty])
    tries = min(60, 6000 // (rows * wishes.lanes * (checkpoints + 1)))  # a large board is slow to judge
    if wishes.difficulty is not None:
        return _first_fitting(islice(some, max(tries, 3)), search.misfit)
    return _first_fitting(islice(some, tries), search.misfit) if tries > 1 else next(some)


@long_job()
@engines.one_job()
def _first_fitting(boards: Iterator[Board], misfit: Callable[[Board], float]) -> Board:
    """The first board that fits, or else the nearest: a board of one lane, say, is never easy."""
    misfits = {}
    for board in boards:
        give_way()
        misfits[board] = misfit(board)
        if not misfits[board]:
            break
    return min(misfits, key=misfits.__getitem__)


@long_job()
@engines.one_job()
def _of_length(search: Search, turns: float) -> Board:
    for number in range(MOST_DRAFTS):
        give_way()
        board = search.draft()
        is_dull = number < CHOOSY_DRAFTS and not search.wishes.difficulty and dullness(board)
        # The solver is also asked now and then, since the guess learns from it.
        if (number % 40 == 39 or not (is_dull or search.guessed_misfit(board))) and not search.misfit(board):
            return board
    raise ValueError(
        _(
            "No board of about {turns} turns was found. Leave out rows, lanes, marks or difficulty, or ask "
            "for another length.",
            turns=decimal(turns, 1),
        )
    )
