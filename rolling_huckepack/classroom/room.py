"""What a class of the app shares while it works: the teacher's orders, who is where, and its tables."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple, Protocol

from rolling_huckepack.classroom.outline import TOGETHER
from rolling_huckepack.core import checks, saves
from rolling_huckepack.core.language import _
from rolling_huckepack.core.watched import Watched, announce
from rolling_huckepack.huckepack import Board
from rolling_huckepack.tables.same_dice import SameDice
from rolling_huckepack.tables.shared import SYMBOLS, SharedTable

FORMAT = "class orders"
HIDDEN, VOTES, RESULT = range(3)  # how much of a question is revealed


@dataclass(frozen=True)
class Orders:
    paused: bool = False
    limits: Mapping[str, int] = field(default_factory=dict)  # the last open section, by page
    hidden: Sequence[str] = ()  # pages
    left_out: Sequence[str] = ()  # keys
    revealed: Mapping[str, int] = field(default_factory=dict)
    picked: Mapping[str, Sequence[str]] = field(default_factory=dict)  # whose written answers, by key
    summons: Mapping[str, Any] = field(default_factory=lambda: {"number": 0})
    tasks: Sequence[Mapping[str, Any]] = ()  # see lessons/setting.py
    shown: Mapping[str, str] = field(default_factory=dict)  # on the projector
    names: bool = False


class Place(NamedTuple):
    student: str
    page: str
    section: int


class Keeper(Protocol):
    """The store, as one class uses it."""

    def kept(self) -> dict[str, saves.Saved]: ...

    def keep(self, name: str, saved: saves.Saved | None) -> None: ...


class Room:
    """Any thread may call. A change is stored before `lock` lets another thread see it.

    Without a `register`, it only holds what a desk outside the app has revealed and picked.
    """

    def __init__(self, register: Any = None) -> None:
        self.register = register
        self.lock = threading.RLock()
        self.ordering, self.moving, self.seating, self.rolling = (Watched() for _each in range(4))
        self.nicknames: Mapping[str, str] = {}
        self._places: dict[object, Place] = {}
        self._keeper: Keeper | None = register
        self._load()

    @property
    def work(self) -> Any:
        return self.register.work

    def _load(self) -> None:
        kept = self._keeper.kept() if self._keeper else {}
        orders = kept.pop("orders", saves.envelope(FORMAT, 1, {"orders": {}}))
        saves.kind_of(orders, {FORMAT: 1})
        self.orders = Orders(**orders["orders"])
        self.same_dice = SameDice.from_saved(kept.pop("same dice")) if "same dice" in kept else None
        self.tables = {name: SharedTable.from_saved(saved) for name, saved in kept.items()}

    def _keep(self, name: str, saved: saves.Saved | None) -> None:
        if self._keeper:
            self._keeper.keep(name, saved)

    def order(self, **changes: Any) -> None:
        with self.lock:
            orders = replace(self.orders, **changes)
            self._keep("orders", saves.envelope(FORMAT, 1, {"orders": asdict(orders)}))
            self.orders = orders
        announce(self.ordering)

    def set_same_dice(self, game: SameDice) -> None:
        """Call it with the `lock` under which the last one was read."""
        if game != self.same_dice:
            self._keep("same dice", game.saved())
            self.same_dice = game
            announce(self.rolling)

    # Who is where

    def locate(self, screen: object, place: Place | None) -> None:
        with self.lock:
            if (before := self._places.get(screen)) == place:
                return
            self._places.pop(screen, None)
            if place:
                self._places[screen] = place
            if place and place.page == TOGETHER and (table := self.table_of(place.student)):
                with self.changing(table):
                    table.stand_in(SYMBOLS.index(table.symbol(place.student)), on=False)
        announce(self.moving)
        if TOGETHER in (before and before.page, place and place.page):
            announce(self.seating)

    def places(self, page: str | None = None) -> dict[str, Place]:
        """Where each student who is here has moved last, or those who have this `page` open."""
        here = list(self._places.values())
        here.sort(key=lambda place: bool(place.page))  # the start page is heard of only now and then
        return {place.student: place for place in here if page in (None, place.page)}

    # Tables

    @property
    def board(self) -> Board | None:
        """The one that the teacher has set last."""
        texts = [task["board"] for task in self.orders.tasks if "board" in task and not task.get("closed")]
        return Board.from_text(texts[-1]) if texts else None

    def table(self, id: str) -> SharedTable:
        if not isinstance(id, str) or id not in self.tables:
            raise ValueError(_("This table has been closed."))
        return self.tables[id]

    def table_of(self, student: str) -> SharedTable | None:
        return next((table for table in self.tables.values() if student in table.students), None)

    def keep_table(self, table: SharedTable) -> None:
        """With the `lock`. A table at which no student sits is closed."""
        try:
            self._keep(table.id, table.saved() if table.students else None)
        except ValueError:  # nobody may see what was not stored
            self._load()
            announce(self.seating)
            raise
        self.tables = {id: each for id, each in (self.tables | {table.id: table}).items() if each.students}

    @contextmanager
    def changing(self, table: SharedTable) -> Iterator[None]:
        """For a change of its seats."""
        with self.lock:
            yield
            self.keep_table(table)
        announce(self.seating)

    def open_table(self, game: str, students: list[str], *, start: bool = False) -> None:
        with self.changing(table := SharedTable(game, students)):
            if any(map(self.table_of, students)):
                raise ValueError(_("Leave your table first."))
            if start:
                if len(students) == 1:
                    table.add(None)
                table.start(self.board)

    def close_table(self, table: SharedTable) -> None:
        with self.changing(table):
            for seat in table.seats:
                seat.student = None

    def seat_in_groups(self, game: str, students: list[str], size: int) -> None:
        """As few tables as the size allows, as even as can be."""
        count = -(-len(students) // checks.whole("size", size, 2, len(SYMBOLS)))
        with self.lock:
            for student in students:
                self.unseat(student)
            for first in range(count):
                self.open_table(game, students[first::count], start=True)

    def unseat(self, student: str, *, heir: str | None = None) -> None:
        """The seat goes to the `heir`, if that has none."""
        with self.lock:
            if table := self.table_of(student):
                with self.changing(table):
                    place = SYMBOLS.index(table.symbol(student))
                    if heir and not self.table_of(heir):
                        table.seats[place].student = heir
                    else:
                        table.remove(place)
