"""Keeps a game or a match in the workbook while it is played."""

from dataclasses import replace
from typing import Any

from rolling_huckepack.core import saves
from rolling_huckepack.core.computers import strategies_for
from rolling_huckepack.core.errors import BadSave
from rolling_huckepack.core.game import BaseGame
from rolling_huckepack.core.language import _
from rolling_huckepack.core.match import BaseMatch
from rolling_huckepack.tables.table import GameTable
from rolling_huckepack.work import games
from rolling_huckepack.work.keeping import Mirror, OpenWorkbook
from rolling_huckepack.work.records import MATCH_OF, Games, each_once


class Playing(Mirror[Games]):
    """The record of a game or a match, with the `switches` that its player has turned."""

    source: BaseGame | BaseMatch[Any]

    def __init__(
        self, book: OpenWorkbook, key: str, source: BaseGame | BaseMatch[Any], *, is_a_step: bool = False
    ) -> None:
        self.is_a_step = is_a_step
        self.switches: dict[str, str] = {}
        self._table, self.opening = GameTable(source), Games.from_saved(source.saved())
        self._computers = self._table.game.computers  # the cell's, whose strategies no record holds
        self._unshown: tuple[saves.Saved, ...] = ()  # the record's earlier games
        super().__init__(book, key, Games, source)

    @property
    def done(self) -> bool:
        return self._table.played

    def read_source(self) -> Games | None:
        if not (self._table.played or self.switches or self._unshown):
            return None
        if isinstance(self.passed_over, Games):
            self._unshown = tuple(self.passed_over.every)
        saved = self.source.saved()
        record = Games(
            games=(saved,), earlier=self._unshown, switches=dict(self.switches), known=self.record.known
        )
        if isinstance(self.source, BaseMatch):
            return replace(record, games=tuple(saved.pop("games")), match=saved)
        return record

    def load(self, record: Games | None) -> None:
        shown = record or self.opening
        if shown.games[-1]["format"] != self.opening.games[0]["format"]:
            raise BadSave(_("This save is from another game or page. Open it there."))
        if isinstance(self.source, BaseMatch):
            shown = replace(shown, match=shown.match or self.opening.match)
        else:
            shown = replace(
                shown, games=shown.games[-1:], match=None, earlier=shown.earlier + shown.games[:-1]
            )
        loaded: Any = games.replayed(shown.saved())
        loaded.seat_computers(strategies_for(shown.games[-1]["computers"], self._computers))
        self._unshown = shown.earlier
        self.switches.clear()
        self.switches |= shown.switches
        self.source.take_over(loaded)

    def resumes(self, record: object) -> bool:
        return isinstance(record, Games) and self.source.saved().items() <= record.saved().items()

    def checked(self, saved: saves.Saved) -> Games:
        """The record of a saved game or match. Raises a BadSave unless it can be played here."""
        own = self.opening.games[0]["format"]
        if saves.kind_of(saved, {own: 2, MATCH_OF[own]: 1}) != own and not isinstance(self.source, BaseMatch):
            raise BadSave(_("This save holds a whole match, but this cell shows a single game."))
        games.replayed(saved)
        return Games.from_saved(saved | {"earlier": [], "time": 0})

    def show(self, saved: Games) -> None:
        """Goes on with a saved game or match. The games that it replaces stay in the record."""
        self.store()
        before = self.record.every
        if saved.match is None and isinstance(self.source, BaseMatch):
            now = Games.from_saved(self.source.saved())
            saved = replace(saved, games=now.games + saved.games, match=now.match)
        kept = each_once([*saved.games, *before])
        earlier = tuple(game for game in kept if game["actions"] and game not in saved.games)
        self.load(replace(saved, earlier=earlier))
