"""New boards: drafts of an outline with gaps, marks and numbers, until one plays as it should."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from random import Random

from rolling_huckepack.core import checks, seeds
from rolling_huckepack.core.language import _
from rolling_huckepack.core.queueing import give_way, long_job
from rolling_huckepack.huckepack import engines
from rolling_huckepack.huckepack.board import BadBoard, Board
from rolling_huckepack.huckepack.board_text import MAX_LANES, MAX_ROWS
from rolling_huckepack.huckepack.rules import Rules
from rolling_huckepack.huckepack.solver.solution import solve_anew
from rolling_huckepack.huckepack.strategies.forecast import guess

# A board of small numbers has no decisions: rolling on is nearly always right.
HARD_SHARES = {None: 0.48, "easy": 0.25, "medium": 0.45, "hard": 0.65}
HARD_NUMBERS = (7, 7, 7, 8, 8, 8, 9, 9, 10, 10, 11, 12)
MARKED_NUMBERS = (4, 5, 6, 6, 7, 8)  # a prize takes some luck, but not too much

TURNS_PER_ROW = {None: (1.0, 1.65), "easy": (0.5, 0.9), "medium": (1.15, 1.5), "hard": (1.9, 2.6)}
STOP_SHARE = (0.31, 0.7)  # as guessed, with room for the guess to be wrong


def generate(
    rows: int,
    lanes: int,
    checkpoints: int | None,
    abilities: int | None,
    difficulty: str | None,
    seed: int | None,
) -> Board:
    rows, lanes = checks.whole("rows", rows, 1, MAX_ROWS), checks.whole("lanes", lanes, 1, MAX_LANES)
    checkpoints = (
        (rows + 2) // 7 if checkpoints is None else checks.whole("checkpoints", checkpoints, 0, MAX_ROWS)
    )
    abilities = min(2, rows // 3) if abilities is None else checks.whole("abilities", abilities, 0, MAX_ROWS)
    if checkpoints + abilities > (rows - 1) * lanes:
        raise ValueError(
            _("{n} checkpoints and abilities do not fit below the goal row.", n=checkpoints + abilities)
        )
    if difficulty is not None:
        checks.one_of("difficulty", difficulty, ("easy", "medium", "hard"))
    drafts = _drafts(
        Random(seeds.checked_seed(seed)), rows, lanes, checkpoints, abilities, HARD_SHARES[difficulty]
    )
    tries = min(60, 6000 // (rows * lanes * (checkpoints + 1)))  # a large board is slow to judge
    if difficulty is not None:
        return _first_fitting(islice(drafts, max(tries, 3)), partial(_measured_misfit, difficulty))
    return _first_fitting(islice(drafts, tries), _guessed_misfit) if tries > 1 else next(drafts)


@long_job()
@engines.one_job()
def _first_fitting(drafts: Iterator[Board], misfit: Callable[[Board], float]) -> Board:
    """Or else the nearest: a board of one lane, say, is never easy."""
    misfits = {}
    for board in drafts:
        give_way()
        misfits[board] = misfit(board)
        if not misfits[board]:
            break
    return min(misfits, key=misfits.__getitem__)


def _measured_misfit(difficulty: str, board: Board) -> float:
    turns = solve_anew(board, Rules()).expected_turns or math.inf
    return _outside(turns / board.rows, *TURNS_PER_ROW[difficulty])


def _guessed_misfit(board: Board) -> float:
    turns, stop_share = guess(board)
    return _outside(turns / board.rows, *TURNS_PER_ROW[None]) + 10 * _outside(stop_share, *STOP_SHARE)


def _outside(value: float, low: float, high: float) -> float:
    return max(low - value, value - high, 0.0)


def _drafts(
    random: Random, rows: int, lanes: int, checkpoints: int, abilities: int, hard_share: float
) -> Iterator[Board]:
    while True:
        widths = _outline(random, rows, lanes)
        if sum(widths[:-1]) < checkpoints + abilities:
            widths = [lanes] * rows
        for _draft in range(12):  # an outline gets several tries, or only the narrow ones would be chosen
            cells = [[str(random.randint(1, 6)) for _lane in range(width)] for width in widths]
            _mark(random, cells, checkpoints, abilities)
            _cut_gaps(random, cells)
            _number(random, cells, hard_share + random.uniform(-0.07, 0.07))
            yield _board(cells)


def _outline(random: Random, rows: int, lanes: int) -> list[int]:
    """The width of each row. It swings between wide and narrow, mostly by one, which makes a honeycomb."""
    narrowest, wide = min(lanes, 2), max(min(lanes, 2), lanes - 2)
    widths, aim = [random.randint(wide, lanes)], random.randint(narrowest, lanes)
    while len(widths) < rows:
        width = widths[-1]
        if len(widths) >= rows - 2 and width > wide:  # the board narrows towards the goal
            aim = narrowest
        elif width == aim:
            bottleneck = 1 if random.random() < 0.3 else narrowest
            widest = lanes if random.random() < 0.65 else min(lanes, wide + 1)
            aim = random.randint(bottleneck, max(bottleneck, width - 1)) if width > wide else widest
        straight = width == aim or random.random() < 0.12
        widths.append(width if straight else width + (1 if aim > width else -1))
    return widths


def _mark(random: Random, cells: list[list[str]], checkpoints: int, abilities: int) -> None:
    """Checkpoints divide the way evenly. So do abilities, but for the last rows, where they come too late."""
    free = [(row, lane) for row in range(len(cells) - 1) for lane in range(len(cells[row]))]
    random.shuffle(free)
    wanted = [("c", 0.9 * (number + 1) / (checkpoints + 1)) for number in range(checkpoints)]
    kinds = random.sample("rp", 2)
    wanted += [
        (kinds[number % 2], 0.1 + 0.7 * (number + random.random()) / abilities) for number in range(abilities)
    ]
    for mark, share in wanted:
        height = share * (len(cells) - 1) + random.uniform(-0.8, 0.3)
        row, lane = free.pop(min((abs(row - height), index) for index, (row, _lane) in enumerate(free))[1])
        cells[row][lane] = f"{random.choice(MARKED_NUMBERS)}{mark}"


def _cut_gaps(random: Random, cells: list[list[str]]) -> None:
    """Holes inside wide rows, each kept only if every field around it still lies on a way to the goal."""
    for row in range(1, len(cells) - 1):
        for lane in range(1, len(cells[row]) - 1):
            cell = cells[row][lane]
            if cell.isdigit() and "." not in cells[row][lane - 1 : lane + 2] and random.random() < 0.22:
                cells[row][lane] = "."
                if not _passable(cells[row - 1 : row + 2]):
                    cells[row][lane] = cell


def _passable(cells: list[list[str]]) -> bool:
    try:
        board = _board([[cell.rstrip("crp") for cell in row] for row in cells])
    except BadBoard:
        return False
    entered, frontier = {"start"}, ["start"]
    while frontier:
        found = set(board.neighbours(frontier.pop())) - entered
        entered |= found
        frontier += found
    return entered == set(board._names)


def _number(random: Random, cells: list[list[str]], hard_share: float) -> None:
    """Deal out the hard numbers. Each row keeps a small one, and next-door fields differ."""
    plain = [
        (row, lane) for row in range(len(cells)) for lane, cell in enumerate(cells[row]) if cell.isdigit()
    ]
    random.shuffle(plain)
    hard = round(hard_share * len(plain))
    for row, lane in plain:
        beside = {cell.rstrip("crp") for cell in cells[row][max(0, lane - 1) : lane + 2]}
        small = sum(cell.isdigit() and int(cell) <= 6 for cell in cells[row])
        numbers = HARD_NUMBERS if hard and small > 1 else range(1, 7)
        hard -= numbers is HARD_NUMBERS
        cells[row][lane] = str(random.choice([number for number in numbers if str(number) not in beside]))


def _board(cells: list[list[str]]) -> Board:
    return Board.from_text("\n".join(" ".join(row) for row in reversed(cells)))
