"""What the board and the arena share. The other half is widgets/core/playing.js."""

from typing import Any, ClassVar, Generic, TypeVar

from rolling_huckepack.core import checks, files, saves, spreadsheets
from rolling_huckepack.core.language import _
from rolling_huckepack.learners import notebook
from rolling_huckepack.learners.portfolio import FORMAT as WORK
from rolling_huckepack.tables.table import Table
from rolling_huckepack.ui.core.switches import Switches
from rolling_huckepack.ui.core.widget import View, Widget, download, free_key

T = TypeVar("T", bound=Table)

LOGGED_ACTIONS = 5000  # only a script plays more


class GameWidget(Widget, Generic[T]):
    """Draws a table, and passes the intents of all its seats on. `key` names the play among the kept work."""

    _title: ClassVar[str]  # begins the names of downloads
    _tables: ClassVar[tuple[str, ...]]
    _switches: Switches
    _fewest: ClassVar[int]
    _seat: str | None = None  # at a shared table, the one for which this device acts

    def __init__(self, table: T, key: str | None) -> None:
        self._table, self._source = table, table.source
        super().__init__(table.source, key=free_key(self._title, table.source) if key is None else key)
        self._report()

    def _report(self) -> None:
        """Let the class have what is played here."""

    @property
    def _game(self) -> Any:
        return self._table.game

    def _view(self) -> View:
        table = self._table
        return {
            "at": table.at,
            "game": len(table.games),
            "seats": [{"name": name, "level": level} for name, level in table.levels.items()],
            "levels": list(table.game.levels),
            "computer_to_act": table.computer_to_act,
            "may_undo": table.undo_count() > 0,
            "is_match": table.is_match,
            "fixed": table.fixed,
            "fewest": self._fewest,
            "tables": list(self._tables),
            "switches": self._switches.all(),
        }

    def _done(self) -> bool:
        return self._table.played

    def on_act(self, at: int, action: str) -> None:
        self._table.act(at, action, self._seat)

    def on_computer(self, at: int) -> None:
        self._table.move_computer(at)

    def on_undo(self, at: int) -> None:
        self._table.undo(at)

    def on_new_game(
        self,
        at: int | None = None,
        seats: Any = None,
        fresh: bool = False,
        code: str = "",
        length: str | None = None,
        fair: bool = False,
    ) -> None:
        self._table.new_game(at, seats, fresh=fresh, code=code, length=length, fair=fair)

    def on_switch(self, name: str) -> None:
        self._switches.turn(name)
        self._refresh_soon()

    def _on_log(self) -> list[View]:
        if len(self._game.history) > LOGGED_ACTIONS:
            raise ValueError(_("This game is too long to read here. Download its table of events instead."))
        return self._whole_log()

    def _whole_log(self) -> list[View]:
        """Chapters, each with a heading and lines."""
        raise NotImplementedError

    def on_table(self, name: str, dialect: str) -> dict[str, str]:
        table = getattr(self._source, checks.one_of("name", name, self._tables))
        return download(f"{self._title}-{name}.csv", spreadsheets.to_csv(table, dialect=dialect))

    def on_save(self) -> dict[str, str]:
        return download(f"{self._title}.json", saves.to_text(self._saved()).encode())

    def on_load(self, name: str, data: bytes) -> None:
        saved, portfolio = notebook.unwrapped(saves.from_text(files.decode(data))), self._learner.portfolio
        if isinstance(saved, dict) and saved.get("format") == WORK:  # the other button's file will do too
            portfolio.restore(saved)
        else:
            self._restore(saved)
            portfolio.branch()
            portfolio.settle()

    def _saved(self) -> saves.Saved:
        turned = self._switches.turned
        return self._table.saved() | ({"switches": dict(turned)} if turned else {})

    def _keepsake(self) -> saves.Saved | None:
        return self._saved() if self._table.played or self._switches.turned else None

    def _restore(self, keepsake: saves.Saved) -> None:
        self._table.restore(keepsake)
        self._switches.restore(keepsake.get("switches"))
        self._refresh_soon()
