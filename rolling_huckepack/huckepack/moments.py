"""A position as it was once. Most are never looked at again, so they are put into words only when asked."""

from operator import attrgetter

from rolling_huckepack.huckepack import rules as rulebook
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.stakes import Stakes, stakes_at
from rolling_huckepack.huckepack.state import State, describe

Scene = tuple[Board, tuple[str, ...], rulebook.Course, tuple[str, ...]]  # with the turn order and the ways

_numbers = attrgetter("piece", "turn", "restart", "a", "b", "safe", "may_stop", "used", "steps", "winner")


class Moment:
    __slots__ = ("_abilities", "_numbers", "_place", "_scene", "_stakes", "_state", "_under")

    def __init__(self, scene: Scene, now: rulebook.Position) -> None:
        self._scene, self._numbers = scene, _numbers(now)
        self._place, self._under, self._abilities = now.place[:], now.under[:], now.abilities[:]
        self._state: State | None = None
        self._stakes: Stakes | None = None

    def position(self) -> rulebook.Position:
        """A new one, to play on."""
        course, place, under = self._scene[2], self._place, self._under
        top = [rulebook.NOBODY] * len(course.row)
        for piece, field in enumerate(place):
            if field != rulebook.START and piece not in under:
                top[field] = piece
        hand = [rulebook.NOBODY] * course.pieces
        return rulebook.Position(top, place[:], under[:], hand, self._abilities[:], *self._numbers)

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

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Moment) and (self.state(), self.stakes()) == (other.state(), other.stakes())

    def __hash__(self) -> int:
        return hash(self.state())
