"""A position as it was once. Most are never looked at again, so they are put into words only when asked."""

from itertools import islice
from typing import Any

from rolling_huckepack.huckepack import rules as rulebook
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.stakes import Stakes, stakes_at
from rolling_huckepack.huckepack.state import State, describe

Scene = tuple[Board, tuple[str, ...], rulebook.Course, tuple[str, ...]]  # with the turn order and the ways


class Moment:
    __slots__ = ("_numbers", "_scene", "_stakes", "_state")

    def __init__(self, scene: Scene, now: rulebook.Position) -> None:
        self._scene = scene
        # One tuple of plain numbers, which the garbage collector soon leaves alone.
        self._numbers: tuple[Any, ...] = (
            *now.place, *now.under, *now.abilities,
            now.piece, now.turn, now.restart, now.a, now.b,
            now.safe, now.may_stop, now.used, now.steps, now.winner,
        )  # fmt: skip
        self._state: State | None = None
        self._stakes: Stakes | None = None

    def position(self) -> rulebook.Position:
        """A new one, to play on."""
        course, numbers = self._scene[2], iter(self._numbers)
        counts = course.pieces + 1, course.pieces + 1, len(self._scene[1])
        place, under, abilities = [list(islice(numbers, count)) for count in counts]
        top = [rulebook.NOBODY] * len(course.row)
        for piece, field in enumerate(place):
            if field != rulebook.START and piece not in under:
                top[field] = piece
        hand = [rulebook.NOBODY] * course.pieces
        return rulebook.Position(top, place, under, hand, abilities, *numbers)

    def state(self, now: rulebook.Position | None = None) -> State:
        """`now` is this very position, if it is at hand."""
        if self._state is None:
            self._state = describe(*self._scene[:2], now or self.position())
        return self._state

    def stakes(self, now: rulebook.Position | None = None) -> Stakes:
        if self._stakes is None:
            self._stakes = stakes_at(self._scene[2], now or self.position(), self._scene[3])
        return self._stakes

    def may_step(self) -> bool:
        return rulebook.may_step(self._scene[2], self.position())

    def is_risky(self) -> bool:
        return rulebook.is_risky(self.position())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Moment) and (self.state(), self.stakes()) == (other.state(), other.stakes())

    def __hash__(self) -> int:
        return hash(self.state())
