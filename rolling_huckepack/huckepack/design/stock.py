"""Fair boards that were found beforehand, since the search takes too long for a click.

`python -m rolling_huckepack.huckepack.design.stock` finds them anew, which takes about a quarter of an hour.
"""

import json
import random
from collections.abc import Iterator
from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from rolling_huckepack.core import limits
from rolling_huckepack.huckepack.board import Board

FILE = Path(__file__).with_name("stock.jsonl")
LENGTHS = {"short": 8, "medium": 12, "long": 18}  # in turns alone
PLAYERS = range(2, limits.PLAYERS + 1)
FEWEST = 2  # boards for each length and number of players


class Stocked(NamedTuple):
    length: str
    fair_for: list[int]
    text: str


@cache
def stocked() -> list[Stocked]:
    return [Stocked(*json.loads(line)) for line in FILE.read_text(encoding="utf-8").splitlines()]


def fair_board(length: str | None, players: int, *, other_than: Board) -> Board:
    """One of the boards of this length, or of any, that are fair for so many players."""
    fitting = (one for one in stocked() if length in (None, one.length) and players in one.fair_for)
    return random.choice([board for one in fitting if (board := Board.from_text(one.text)) != other_than])


def find(length: str) -> Iterator[Stocked]:
    """New boards of a length. Each is also tried for the other numbers of players."""
    from rolling_huckepack.huckepack.design.fairness import judge  # which loads the simulation

    def suits(board: Board, players: int) -> bool:
        return judge(board, players, "medium", 0).is_fair and judge(board, players, "hard", 0).worst < 1.2

    found, seeds = list[Stocked](), count()
    for players in reversed(PLAYERS):
        while sum(players in one.fair_for for one in found) < FEWEST:
            board = Board.generate(turns=LENGTHS[length], fair_for=players, seed=next(seeds))
            fair_for = [other for other in PLAYERS if other == players or suits(board, other)]
            found.append(Stocked(length, fair_for, " / ".join(board.to_text().splitlines())))
            yield found[-1]


if __name__ == "__main__":
    FILE.write_text("".join(json.dumps(one) + "\n" for length in LENGTHS for one in find(length)), "utf-8")
