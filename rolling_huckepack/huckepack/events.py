"""What happened in a game, and the tables that follow from it."""

from collections.abc import Iterator, Sequence
from typing import Any

import polars as pl

from rolling_huckepack.huckepack.actions import ROLL, Action
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.moments import Moment
from rolling_huckepack.huckepack.stakes import Stakes, in_a_table
from rolling_huckepack.huckepack.state import State


class Event:
    """One action with its luck, and what came of it."""

    # A frozen dataclass would take longer to make than the action to play.
    __slots__ = ("_action", "_after", "_before", "_dice", "_ending", "_real", "_turn")

    def __init__(
        self,
        turn: int,
        action: Action,
        dice: tuple[int, int] | None,
        real: bool,
        ending: str | None,
        before: Moment,
        after: Moment,
    ) -> None:
        self._turn, self._action, self._dice = turn, action, dice
        self._real, self._ending = real, ending
        self._before, self._after = before, after

    @property
    def turn(self) -> int:
        return self._turn

    @property
    def action(self) -> Action:
        return self._action

    @property
    def dice(self) -> tuple[int, int] | None:
        """As a roll or an ability left them."""
        return self._dice

    @property
    def real(self) -> bool:
        """Whether the luck came from outside, not from the seed."""
        return self._real

    @property
    def ending(self) -> str | None:
        """If the turn is over: stop, miss, fall or goal."""
        return self._ending

    @property
    def before(self) -> State:
        return self._before.state()

    @property
    def after(self) -> State:
        return self._after.state()

    @property
    def stakes(self) -> Stakes:
        """Before the action."""
        return self._before.stakes()

    @property
    def hit(self) -> bool:
        """Whether the new dice allow a step."""
        return self.dice is not None and self._after.may_step()

    @property
    def player(self) -> str:
        return self.before.player

    @property
    def piece(self) -> int:
        return self.before.piece

    @property
    def field(self) -> str:
        """Where the piece stood."""
        return self.before.field_of(self.piece)

    def _parts(self) -> tuple[Any, ...]:
        return tuple(getattr(self, name) for name in self.__slots__)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self._parts())

    def __repr__(self) -> str:
        parts = f"turn {self.turn}", self.player, self.action, self.dice, self.ending
        return f"<{', '.join(str(part) for part in parts if part is not None)}>"


def _schema(**columns: type) -> pl.Schema:
    types = {int: pl.Int64(), float: pl.Float64(), bool: pl.Boolean(), str: pl.String()}
    return pl.Schema({name: types[kind] for name, kind in columns.items()})


SCHEMAS = {
    "rolls": _schema(
        turn=int, player=str, piece=int, field=str, a=int, b=int, safe=bool, chance=float, hit=bool
    ),
    "decisions": _schema(
        turn=int,
        player=str,
        piece=int,
        field=str,
        chance=float,
        forward=float,
        at_risk=int,
        expected_gain=float,
        rolled=bool,
    ),
    "turns": _schema(turn=int, player=str, piece=int, rolls=int, steps=int, gain=int, ending=str),
    "events": _schema(turn=int, player=str, piece=int, action=str, a=int, b=int, ending=str),
    "race": _schema(turn=int, player=str, piece=int, row=int),
}
_ACTIONS = _schema(
    turn=int, player=str, piece=int, rolls=bool, steps=bool, from_row=int, to_row=int, ending=str
)


def sum_up_turns(actions: pl.DataFrame) -> pl.DataFrame:
    """From a row per action of whole turns, which says whether it `rolls` or `steps`, to a row per turn."""
    counts, ends = pl.col("rolls", "steps"), pl.col("ending").is_not_null()
    began = pl.when(ends.shift(fill_value=True)).then("from_row").forward_fill()
    return (
        actions.with_columns(counts.cum_sum(), gain=pl.col("to_row") - began)
        .filter(ends)
        .with_columns(counts - counts.shift(fill_value=0))
    )


class Tables:
    """A game's tables. Each grows by the rows of the new events only, so that long games stay quick."""

    def __init__(self, board: Board, owners: Sequence[str], opening: State) -> None:
        self._board, self._owners, self._opening = board, owners, opening
        self._built: dict[str, tuple[int, pl.DataFrame]] = {}

    def forget_after(self, count: int) -> None:
        self._built = {name: built for name, built in self._built.items() if built[0] <= count}

    def table(self, name: str, events: Sequence[Event]) -> pl.DataFrame:
        if name not in self._built:
            opening = list(self._standings(0, self._opening)) if name == "race" else []
            self._built[name] = 0, pl.DataFrame(opening, schema=SCHEMAS[name], orient="row")
        done, table = self._built[name]
        rows_of = getattr(self, f"_{name}")
        if rows := [row for index in range(done, len(events)) for row in rows_of(events, index)]:
            new = pl.DataFrame(rows, schema=_ACTIONS if name == "turns" else SCHEMAS[name], orient="row")
            new = sum_up_turns(new).select(*SCHEMAS[name]).cast(SCHEMAS[name]) if name == "turns" else new
            table = pl.concat([table, new], rechunk=True)
        self._built[name] = len(events), table
        return table.clone()  # polars has a few methods that work in place

    def _rolls(self, events: Sequence[Event], index: int) -> Iterator[tuple[Any, ...]]:
        event = events[index]
        if event.action == ROLL and event.dice:
            yield (
                *_who(event),
                event.field,
                *event.dice,
                event.before.safe,
                float(event.stakes.chance),
                event.hit,
            )

    def _decisions(self, events: Sequence[Event], index: int) -> Iterator[tuple[Any, ...]]:
        event = events[index]
        if event._before.is_risky():
            yield *_who(event), event.field, *in_a_table(event.stakes).values(), event.action == ROLL

    def _turns(self, events: Sequence[Event], index: int) -> Iterator[tuple[Any, ...]]:
        """A finished turn's actions, for `sum_up_turns`."""
        if events[first := index].ending:
            while first and not events[first - 1].ending:
                first -= 1
            for event in events[first : index + 1]:
                rows = map(self._board.row_of, (event.field, event.after.field_of(event.piece)))
                yield *_who(event), event.action == ROLL, event.action.kind == "move", *rows, event.ending

    def _events(self, events: Sequence[Event], index: int) -> Iterator[tuple[Any, ...]]:
        event = events[index]
        yield *_who(event), str(event.action), *(event.dice or (None, None)), event.ending

    def _race(self, events: Sequence[Event], index: int) -> Iterator[tuple[Any, ...]]:
        if events[index].ending:
            yield from self._standings(events[index].turn, events[index].after)

    def _standings(self, turn: int, state: State) -> Iterator[tuple[Any, ...]]:
        for piece, owner in enumerate(self._owners, start=1):
            yield turn, owner, piece, self._board.row_of(state.field_of(piece))


def _who(event: Event) -> tuple[int, str, int]:
    return event.turn, event.player, event.piece
