"""What the board and the arena share. The other half is widgets/core/playing.js."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from rolling_huckepack.classroom import learner, taking_home
from rolling_huckepack.core import checks, players, saves, spreadsheets
from rolling_huckepack.core.language import _
from rolling_huckepack.core.rows import plain
from rolling_huckepack.tables.table import GameTable
from rolling_huckepack.ui.core.switches import Switches
from rolling_huckepack.ui.core.widget import View, Widget, download, key_for
from rolling_huckepack.work import files as work_files
from rolling_huckepack.work.playing import Playing

T = TypeVar("T", bound=GameTable)

LOGGED_ACTIONS = 5000  # only a script plays more


class GameWidget(Widget, Generic[T]):
    """Draws a table, and passes the intents of all its seats on. `key` names the play among the kept work."""

    _title: ClassVar[str]  # begins the names of downloads
    _tables: ClassVar[tuple[str, ...]]
    _switches: Switches
    _fewest: ClassVar[int]
    _seat: str | None = None  # at a shared table, the one for which this device acts
    _done_when: Callable[[Any], bool] | None = None

    def __init__(self, table: T, key: str | None) -> None:
        self._table, self._source = table, table.source
        self._playing = self._keep_play(key)
        super().__init__(table.source, work=self._playing)

    def _keep_play(self, given: str | None) -> Playing | None:
        """Opens the record of the games, or finds the one that a lesson has open."""
        book, key = learner.current().book, key_for(self._title, self._source, given)
        steps = (work for work in book.works if isinstance(work, Playing) and work.is_a_step)
        playing = next((work for work in steps if (work.key, work.source) == (key, self._source)), None)
        playing = playing or self.claim(Playing(book, key, self._source))
        self._switches.turned = playing.switches
        return playing

    @property
    def _game(self) -> Any:
        return self._table.game

    def _position(self) -> View:
        """The part of the view that only this kind of game has."""
        raise NotImplementedError

    def _names(self) -> Mapping[str, str]:
        """The names that are shown in place of the game's own."""
        return players.own_seat(self._source, self._learner.nickname)

    def _view(self) -> View:
        with players.showing(self._source, self._names()):
            return self._table_view() | self._position()

    def _table_view(self) -> View:
        table = self._table
        return {
            "at": table.at,
            "game": len(table.games),
            "seats": [
                {"name": players.shown_name(name), "level": level} for name, level in table.levels.items()
            ],
            "levels": list(table.game.levels),
            "computer_to_act": table.computer_to_act,
            "may_undo": table.undo_count() > 0,
            "is_match": table.is_match,
            "fixed": table.fixed,
            "fewest": self._fewest,
            "tables": list(self._tables),
            "switches": self._switches.all(),
        }

    def _answer(self, intent: str, values: View) -> View:
        with players.showing(self._source, self._names()):
            return super()._answer(intent, values)

    def is_done(self) -> bool:
        if self._done_when:
            return self._done_when(self._source)
        return any(game.winner for game in self._table.games)

    def on_act(self, at: int, action: str) -> None:
        self._table.act(at, action, self._seat)

    def on_computer(self, at: int) -> None:
        self._table.move_computer(at)

    def on_undo(self, at: int) -> None:
        self._table.undo(at)

    def on_new_game(
        self,
        at: int | None = None,
        seats: list[View] | None = None,
        fresh: bool = False,
        code: str = "",
        length: str | None = None,
        fair: bool = False,
    ) -> None:
        stored = {shown: name for name, shown in self._names().items()}
        seats = seats and [seat | {"name": stored.get(seat["name"], seat["name"])} for seat in seats]
        self._table.new_game(at, seats, fresh=fresh, code=code, length=length, fair=fair)

    def on_switch(self, name: str) -> None:
        self._switches.turn(name)
        if self._playing:
            self._playing.touch()
        self._refresh_soon()

    def on_log(self) -> list[View]:
        if len(self._game.history) > LOGGED_ACTIONS:
            raise ValueError(_("This game is too long to read here. Download its table of events instead."))
        return self._whole_log()

    def _whole_log(self) -> list[View]:
        """The log as chapters, each with a heading and lines."""
        raise NotImplementedError

    def on_table(self, name: str, dialect: str) -> dict[str, str]:
        table = plain(self._source, checks.one_of("name", name, self._tables))
        csv = spreadsheets.to_csv(table.columns, table.rows, dialect=dialect)
        return download(f"{self._title}-{name}.csv", csv)

    def on_save(self) -> dict[str, str]:
        turned = {"switches": self._switches.turned} if self._switches.turned else {}
        return download(f"{self._title}.json", saves.to_text(self._table.saved() | turned).encode())

    def on_load(self, name: str, data: bytes) -> str:
        """Goes on with a saved game. The file of "Download my work" will do too."""
        saved, who = work_files.content(data), self._learner
        if isinstance(saved, dict) and saved.get("format") == work_files.FORMAT:
            return self.on_restore_work(data)
        if self._playing:
            record = self._playing.checked(saved)
            if who.in_class:
                taking_home.bring_back(
                    who, work_files.WorkFile("", "", {self.work_key: record}), goes_on=True
                )
            else:
                self._playing.show(record)
                who.book.brought_back({}, None)
        return ""
