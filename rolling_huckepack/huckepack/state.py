"""A position in the players' words, and its translation to and from the rules' numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, field as part

from rolling_huckepack.core.displayed import Drawn
from rolling_huckepack.core.frozen import FrozenMap
from rolling_huckepack.huckepack import rules as rulebook
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.track import ABILITY_BITS, opening_position

_ABILITY_SETS = tuple(
    frozenset(name for name, bit in ABILITY_BITS.items() if bits & bit) for bits in range(4)
)


@dataclass(frozen=True, slots=True)
class State(Drawn):
    """The whole position."""

    player: str  # whose turn it is
    piece: int
    towers: Mapping[str, tuple[int, ...]]  # by field, bottom first; pieces on the start are absent
    restart: str
    dice: tuple[int, int] | None
    safe: bool  # the roll in hand, or else the next one
    may_stop: bool
    abilities: Mapping[str, frozenset[str]]  # by player, in turn order
    used: frozenset[str]  # in this turn
    steps: int  # in this turn
    drawn_on: tuple[Board, int] = part(compare=False, repr=False)  # with the number of pieces

    def field_of(self, piece: int) -> str:
        """Where a piece stands: a field's name, or "start"."""
        return next((field for field, tower in self.towers.items() if piece in tower), "start")


def tower_on(now: rulebook.Position, field: int) -> tuple[int, ...]:
    tower: tuple[int, ...] = ()
    piece = now.top[field]
    while piece != rulebook.NOBODY:
        tower, piece = (piece, *tower), now.under[piece]
    return tower


def describe(board: Board, order: tuple[str, ...], now: rulebook.Position) -> State:
    """A position as a `State`. `order` names the players in turn order."""
    occupied = sorted(set(now.place) - {rulebook.START})
    return State(
        player=order[(now.piece - 1) % len(order)],
        piece=now.piece,
        towers=FrozenMap({board._names[field]: tower_on(now, field) for field in occupied}),
        restart=board._names[now.restart],
        dice=(now.a, now.b) if now.a else None,
        safe=now.safe,
        may_stop=now.may_stop,
        abilities=FrozenMap(
            {name: _ABILITY_SETS[bits] for name, bits in zip(order, now.abilities, strict=True)}
        ),
        used=_ABILITY_SETS[now.used],
        steps=now.steps,
        drawn_on=(board, len(now.hand)),
    )


def set_up(board: Board, track: rulebook.Track, state: State, turn: int) -> rulebook.Position:
    """A `State` as a position for the rules."""
    now = opening_position(track)
    for field, tower in state.towers.items():
        for piece in tower:
            rulebook.put_on_top(now, piece, board._index[field])
        if board.row_of(field) == board.rows:
            now.winner = tower[-1]
    now.abilities = [_ABILITY_SETS.index(held) for held in state.abilities.values()]
    now.piece, now.turn, now.restart = state.piece, turn, board._index[state.restart]
    now.a, now.b = state.dice or (0, 0)
    now.safe, now.may_stop = state.safe, state.may_stop
    now.used, now.steps = _ABILITY_SETS.index(state.used), state.steps
    return now
