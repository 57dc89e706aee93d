"""What a new board should be like, and drafts that are steered towards that."""

import math
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.board_text import MAX_ROWS
from rolling_huckepack.huckepack.design.drafts import drafts
from rolling_huckepack.huckepack.rules import Rules
from rolling_huckepack.huckepack.strategies import forecast

# A board of small numbers has no decisions: rolling on is nearly always right.
HARD_SHARES = {None: 0.48, "easy": 0.25, "medium": 0.45, "hard": 0.65}
TURNS_PER_ROW = {None: (1.0, 1.65), "easy": (0.5, 0.9), "medium": (1.15, 1.5), "hard": (1.9, 2.6)}
STOP_SHARE = (0.31, 0.7)  # as guessed, with room for the guess to be wrong
USUAL_ROWS = 8
LEEWAY, FAIR_LEEWAY = 0.05, 0.1  # by this share the turns may be off
GUESS_MISSES_BY = 0.05

_guess = lru_cache(maxsize=4)(forecast.guess)


@dataclass(frozen=True)
class Wishes:
    """The arguments of `Board.generate` that describe the board."""

    rows: int | None
    lanes: int
    checkpoints: int | None
    abilities: int | None
    difficulty: str | None
    turns: float | None
    is_fair: bool

    def marks(self, rows: int) -> tuple[int, int]:
        """The numbers of checkpoints and abilities on a board of so many rows."""
        return (
            (rows + 2) // 7 if self.checkpoints is None else self.checkpoints,
            # With fewer abilities, far more drafts are fair.
            min(2, rows // (5 if self.is_fair else 3)) if self.abilities is None else self.abilities,
        )

    def has_room(self, rows: int) -> bool:
        return sum(self.marks(rows)) <= (rows - 1) * self.lanes


class Search:
    """Makes drafts and judges them. A misfit says how far a board is from the wishes, and is 0 if it fits."""

    def __init__(self, wishes: Wishes, random: Random) -> None:
        self.wishes, self.random = wishes, random
        per_row = sum(TURNS_PER_ROW[wishes.difficulty]) / 2
        self._size = wishes.rows or (wishes.turns / per_row if wishes.turns else USUAL_ROWS)
        self._hard_share = HARD_SHARES[wishes.difficulty]
        self._errors: list[float] = []  # of the quick guess, as logarithms

    def draft(self) -> Board:
        """A new board. If its length is off, the next one gets other rows, or else other numbers."""
        wishes, wanted = self.wishes, int(self._size + self.random.random())
        rows = next(rows for rows in range(min(wanted, MAX_ROWS), MAX_ROWS + 1) if wishes.has_room(rows))
        board = next(drafts(self.random, rows, wishes.lanes, *wishes.marks(rows), self._hard_share))
        if wishes.turns:
            too_short = min(max(math.log(wishes.turns / self._guessed_turns(board)), -1), 1)
            if wishes.rows or wishes.difficulty:
                self._hard_share = min(max(self._hard_share + 0.1 * too_short, 0.07), 1)
            else:
                self._size = min(max(self._size * (1 + 0.1 * too_short), 1), MAX_ROWS)
        return board

    def misfit(self, board: Board) -> float:
        """How far a board is from the wishes. A length or a difficulty is measured by the solver."""
        if not (self.wishes.turns or self.wishes.difficulty):
            return self.guessed_misfit(board)
        from rolling_huckepack.huckepack.solver.solution import solve_anew  # which loads NumPy

        turns = solve_anew(board, Rules()).expected_turns or math.inf
        if self.wishes.turns:
            self._errors.append(math.log(turns / _guess(board).turns))
        return self._misfit_of(turns, board.rows)

    def guessed_misfit(self, board: Board) -> float:
        """A quick estimate of `misfit`, which as a rule errs on the low side."""
        if self.wishes.turns or self.wishes.difficulty:
            return max(self._misfit_of(self._guessed_turns(board), board.rows) - GUESS_MISSES_BY, 0)
        return _outside(_guess(board).turns / board.rows, *TURNS_PER_ROW[None]) + 10 * dullness(board)

    def _guessed_turns(self, board: Board) -> float:
        return _guess(board).turns * math.exp(sum(self._errors) / (len(self._errors) + 1))

    def _misfit_of(self, turns: float, rows: int) -> float:
        wishes, leeway = self.wishes, FAIR_LEEWAY if self.wishes.is_fair else LEEWAY
        length = _outside(turns / wishes.turns, 1 - leeway, 1 + leeway) if wishes.turns else 0
        return length + (
            _outside(turns / rows, *TURNS_PER_ROW[wishes.difficulty]) if wishes.difficulty else 0
        )


def dullness(board: Board) -> float:
    """How far the board is from having real decisions, by a quick guess."""
    return _outside(_guess(board).stop_share, *STOP_SHARE)


def _outside(value: float, low: float, high: float) -> float:
    return max(low - value, value - high, 0.0)
