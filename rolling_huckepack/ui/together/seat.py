"""The board and the arena of a shared table, for one seat or for the projector."""

from typing import Any

from rolling_huckepack.classroom import learner
from rolling_huckepack.classroom.room import Room
from rolling_huckepack.core.language import _
from rolling_huckepack.tables.shared import SYMBOLS, SharedTable
from rolling_huckepack.ui.arena.widget import ArenaWidget
from rolling_huckepack.ui.board.widget import BoardWidget
from rolling_huckepack.ui.core.playing import GameWidget
from rolling_huckepack.ui.core.widget import View

_LOOKS = ("computer", "switch", "compare", "log")  # what onlookers may send too
_MOVES = ("act", "place", "new_game")


class _Seated(GameWidget[Any]):
    """Draws the shared table in place of one of its own."""

    def __init__(self, room: Room, shared: SharedTable, **options: Any) -> None:
        assert shared.table
        self._room, self._shared, who = room, shared, learner.current()
        self._me = who.id if who.id in shared.students else None
        self._seat = shared.symbol(who.id) if self._me else ""
        super().__init__(shared.table.source, **options)
        self._table = shared.table
        for thing in (room.seating, room.ordering):
            self.follow(thing, self._refresh_soon)

    def _keep_play(self, given: str | None) -> None:
        """Opens no record, since the room stores the table and each player's own rows."""

    def _names(self) -> dict[str, str]:
        """The names that are shown in place of the game's symbols."""
        room, names = self._room, {}
        for letter, symbol, seat in zip("ABCDEF", SYMBOLS, self._shared.seats, strict=False):
            person = seat.student or seat.left_by
            name = room.nicknames.get(person or "") if self._me or room.orders.names else None
            anonymous = (
                _("Robot {number}", number=letter) if person is None else _("Player {number}", number=letter)
            )
            names[symbol] = name or anonymous
        return names

    def _view(self) -> View:
        with self._room.lock:
            table, names = self._table, self._names()
            waits = table.actor not in (None, self._seat) and not table.computer_to_act
            seats = zip(SYMBOLS, self._shared.seats, strict=False)
            ready = [symbol for symbol, seat in seats if seat.again]
            own = {
                "waiting_for": names[table.actor] if table.actor and waits else "",
                "shared": {
                    "number": self._room.number_of(self._shared.id),
                    "ready": [names[symbol] for symbol in ready],
                    "awaited": [names[each] for each in self._shared.awaited if self._seat in ready],
                },
                "is_match": bool(self._me) and self._seat not in ready,
            }
            return super()._view() | own

    def _answer(self, intent: str, values: View) -> View:
        with self._room.lock:
            if self._room.tables.get(self._shared.id) is not self._shared:
                return {"ok": False, "error": _("This table has been closed.")}
            if intent not in (*_LOOKS, *_MOVES * (self._me in self._shared.students)):
                return {"ok": False, "error": _("That is not your seat.")}
            at = self._table.at
            answer = super()._answer(intent, values)
            try:
                if at != self._table.at:
                    self._room.keep_table(self._shared, self._me if intent in _MOVES else None)
            except ValueError as error:
                answer = {"ok": False, "error": str(error)}
            return answer

    def on_computer(self, at: int) -> None:
        self._shared.move_computer(at)

    def on_new_game(self, *_choices: object, **_named: object) -> None:
        with self._room.changing(self._shared):
            self._shared.ask_again(self._learner.id)


class _Board(_Seated, BoardWidget):
    pass


class _Arena(_Seated, ArenaWidget):
    pass


def seat_widget(room: Room, shared: SharedTable) -> GameWidget[Any]:
    return _Board(room, shared, hints="hidden") if shared.game == "huckepack" else _Arena(room, shared)
