"""A table whose seats are on different devices."""

import copy
import time
from dataclasses import asdict, dataclass
from typing import Self

from rolling_huckepack import huckepack, rolling_dice
from rolling_huckepack.core import checks, saves, seeds, typed
from rolling_huckepack.core.language import _
from rolling_huckepack.core.rows import plain
from rolling_huckepack.tables.huckepack import HuckepackTable
from rolling_huckepack.tables.table import GameTable

FORMAT = "shared table"
# The game knows its players only by these, so that a nickname can be changed, hidden or deleted.
SYMBOLS = "①②③④⑤⑥"
GAMES = {"huckepack": "Huckepack", "rolling_dice": "Rolling Dice"}
_OWN_TABLES = {"huckepack": ("rolls", "decisions"), "rolling_dice": ("landings",)}


@dataclass
class SharedSeat:
    student: str | None  # None is the computer's
    stand_in: bool = False
    left_by: str | None = None  # who has left it during this game; "" if that is not known any more
    again: bool = False  # its student has asked for the next game


class SharedTable:
    """The seats of a game across devices. It has a `table` from the start of play."""

    def __init__(self, game: str, students: list[str]) -> None:
        self.id = f"{int(time.time())}-{seeds.new_tag()[:8]}"  # so that ids sort by age
        self.game = checks.one_of("game", game, GAMES)
        self.seats = [SharedSeat(student) for student in students]
        self.table: GameTable | None = None
        self._stood_in: dict[str, list[int]] = {name: [] for name in _OWN_TABLES[game]}  # rows

    @property
    def students(self) -> list[str]:
        return [seat.student for seat in self.seats if seat.student]

    def place(self, student: str) -> int:
        return [seat.student for seat in self.seats].index(student)

    def symbol(self, student: str) -> str:
        return SYMBOLS[self.place(student)]

    def add(self, student: str | None) -> None:
        if self.table:
            raise ValueError(_("This game has begun."))
        if len(self.seats) == len(SYMBOLS):
            raise ValueError(_("This table is full."))
        self.seats.append(SharedSeat(student))

    def remove(self, place: int) -> None:
        """Frees a seat. Once play has begun the computer takes it, under the old name until the next game."""
        if self.table:
            self.seats[place] = SharedSeat(None, left_by=self.seats[place].student)
            self.stand_in(place, on=True)
        else:
            del self.seats[place]

    def start(self, board: huckepack.Board | None) -> None:
        """Begins the match, unless it has begun."""
        if self.table:
            return
        if len(self.seats) < 2:
            raise ValueError(_("Wait for a second player, or add the computer."))
        players = list(SYMBOLS[: len(self.seats)])
        computers = {
            name: "medium" for name, seat in zip(players, self.seats, strict=True) if not seat.student
        }
        if self.game == "huckepack":
            self._lay(huckepack.Match(board, players=players, computers=computers))
        else:
            self._lay(rolling_dice.Match(players=players, computers=computers))

    def _lay(self, match: "huckepack.Match | rolling_dice.Match") -> None:
        from rolling_huckepack.tables.rolling_dice import RollingDiceTable  # which loads NumPy

        kind = HuckepackTable if self.game == "huckepack" else RollingDiceTable
        self.table = kind(match, undo=False, fixed=True)
        self._tell_stand_ins()

    def stand_in(self, place: int, *, on: bool) -> None:
        """Lets the computer play a seat for its student, or gives the seat back."""
        self.seats[place].stand_in = on and self.table is not None
        self._tell_stand_ins()
        self._begin_if_all_agree()

    def ask_again(self, student: str) -> None:
        """Notes that a student wants the next game, once this one is over."""
        if self.table and self.table.actor is None:
            self.seats[self.place(student)].again = True
            self._begin_if_all_agree()

    @property
    def awaited(self) -> list[str]:
        """The symbols of the players who have yet to ask for the next game."""
        seats = zip(SYMBOLS, self.seats, strict=False)
        return [symbol for symbol, seat in seats if seat.student and not (seat.again or seat.stand_in)]

    def _begin_if_all_agree(self) -> None:
        if self.table and any(seat.again for seat in self.seats) and not self.awaited:
            self.seats = [SharedSeat(seat.student, seat.stand_in) for seat in self.seats]
            self.table.new_game()

    def _tell_stand_ins(self) -> None:
        if self.table:
            self.table.stand_in({SYMBOLS[place] for place, seat in enumerate(self.seats) if seat.stand_in})

    def move_computer(self, at: int) -> None:
        """Plays a computer's move. Those of a stand-in are noted, since they are nobody's own work."""
        assert self.table
        source, noted = self.table.source, self._stood_in if self.table.actor in self.table.stand_ins else {}
        before = {name: len(plain(source, name)) for name in noted}
        self.table.move_computer(at)
        for name, rows in noted.items():
            rows += range(before[name], len(plain(source, name)))

    def own(self, student: str) -> dict[str, tuple[dict[str, object], ...]]:
        """One player's rows of the match's tables, once there are any."""
        assert self.table
        tables, symbol = {}, self.symbol(student)
        for name, stood_in in self._stood_in.items():
            rows, others = enumerate(plain(self.table.source, name).dicts()), set(stood_in)
            tables[name] = tuple(row for n, row in rows if row["player"] == symbol and n not in others)
        return {name: rows for name, rows in tables.items() if rows}

    def saved(self) -> saves.Saved:
        content = {"id": self.id, "game": self.game, "seats": list(map(asdict, self.seats))}
        play = {"match": self.table and self.table.saved(), "stood_in": copy.deepcopy(self._stood_in)}
        return saves.envelope(FORMAT, 2, content | play)

    @classmethod
    def from_saved(cls, saved: saves.Saved) -> Self:
        saves.kind_of(saved, {FORMAT: 2})
        shared = cls(saved["game"], [])
        shared.id, shared._stood_in = saved["id"], saved["stood_in"]
        shared.seats = [typed.read(SharedSeat, seat) for seat in saved["seats"]]
        for seat in shared.seats if saved["version"] == 1 else ():
            seat.left_by = "" if seat.stand_in and not seat.student else None
        if saved["match"]:
            game = huckepack if shared.game == "huckepack" else rolling_dice
            shared._lay(game.match.from_saved(saved["match"]))
        return shared
