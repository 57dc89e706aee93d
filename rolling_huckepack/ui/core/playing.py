"""What the board and the arena share. The other half is widgets/core/playing.js."""

from collections.abc import Callable
from typing import Any, ClassVar

from rolling_huckepack.core import checks, files, saves, spreadsheets
from rolling_huckepack.core.errors import BadSave, IllegalAction
from rolling_huckepack.core.language import _
from rolling_huckepack.core.match import Series
from rolling_huckepack.ui.core.portfolio import FORMAT as WORK
from rolling_huckepack.ui.core.portfolio import portfolio
from rolling_huckepack.ui.core.widget import View, Widget, download


class GameWidget(Widget):
    """Shows a game or a match, and plays the computers' seats.

    `undo` is True, False, or "moves": then all but luck can be taken back. `fixed` keeps the seats and the
    board from game to game. `key` names the work in the browser's store.
    """

    _title: ClassVar[str]  # begins the names of downloads
    _tables: ClassVar[tuple[str, ...]]
    _fewest: ClassVar[int]

    def __init__(self, source: Any, *, undo: bool | str, fixed: bool, key: str | None) -> None:
        self._source = source
        self._undo = undo if isinstance(undo, bool) else checks.one_of("undo", undo, ("moves",))
        self._fixed = checks.flag("fixed", fixed)
        super().__init__(source, key=portfolio.free_key(self._title, source) if key is None else key)

    # What each game fills in

    def _actor(self) -> str | None:
        """The player who is to act, or None after the end."""
        raise NotImplementedError

    def _computer(self, level: str) -> Callable[[Any], Any]:
        raise NotImplementedError

    def _lucky(self, event: Any) -> bool:
        """Whether taking this event back would let the player act on a peek."""
        raise NotImplementedError

    def _fresh_ground(self) -> dict[str, Any]:
        """The argument of `new_game` that gives a new board or floe."""
        raise NotImplementedError

    def _from_saved(self, saved: Any) -> Any:
        """The game or match in a save."""
        raise NotImplementedError

    # What both have

    @property
    def _game(self) -> Any:
        return self._source.game if isinstance(self._source, Series) else self._source

    def _view(self) -> View:
        game, is_match = self._game, isinstance(self._source, Series)
        levels = {name: level if isinstance(level, str) else "own" for name, level in game._computers.items()}
        return {
            "at": self._source._revision,
            "game": len(self._source.games) if is_match else 1,
            "seats": [{"name": name, "level": levels.get(name, "human")} for name in game.players],
            "computer_to_act": self._actor() in game._computers,
            "may_undo": self._undo_count() > 0,
            "is_match": is_match,
            "fixed": self._fixed,
            "fewest": self._fewest,
            "tables": list(self._tables),
        }

    def _stale(self, at: int) -> bool:
        """A double click, or a second view, has got there first."""
        return bool(at != self._source._revision)

    def _humans_turn(self, at: int) -> bool:
        """Whether a click for position `at` is to be played."""
        if not self._stale(at) and self._actor() in self._game._computers:
            raise IllegalAction(_("Wait a moment: it is {name}'s turn.", name=self._actor()))
        return not self._stale(at)

    def on_act(self, at: int, action: str) -> None:
        if self._humans_turn(at):
            self._game.apply(action)

    def on_computer(self, at: int) -> None:
        seat = self._game._computers.get(self._actor())
        if seat is not None and not self._stale(at):
            strategy = self._computer(seat) if isinstance(seat, str) else seat
            # A copy, so that a strategy which fails half-way leaves the game as it was.
            self._game.apply(strategy(self._game.copy()))

    def on_undo(self, at: int) -> None:
        for _event in range(0 if self._stale(at) else self._undo_count()):
            self._game.undo()

    def _undo_count(self) -> int:
        """Back to before a human's last action; the computers would only play theirs again."""
        game = self._game
        if self._undo and len(game._computers) < len(game.players):
            for count, event in enumerate(reversed(game._events), start=1):
                if self._undo == "moves" and self._lucky(event):
                    break
                if event.player not in game._computers:
                    return count
        return 0

    def on_new_game(self, at: int | None = None, seats: Any = None, fresh: bool = False) -> None:
        if not isinstance(self._source, Series) or (at is not None and self._stale(at)):
            return
        changes = self._fresh_ground() if fresh and not self._fixed else {}
        if seats is not None and not self._fixed:
            changes |= self._seated(seats)
        self._source.new_game(**changes)  # type: ignore[attr-defined]

    def _seated(self, seats: list[dict[str, str]]) -> dict[str, Any]:
        own = [level for level in self._game._computers.values() if callable(level)]
        names, computers = [seat["name"].strip() for seat in seats], {}
        for name, seat in zip(names, seats, strict=True):
            if seat["level"] == "own" and own:
                kept = self._game._computers.get(name)
                computers[name] = kept if callable(kept) else own[0]
            elif seat["level"] != "human":
                computers[name] = seat["level"]
        same = tuple(names) == self._game.players
        return {"computers": computers} if same else {"players": names, "computers": computers}

    def on_table(self, name: str, dialect: str) -> dict[str, str]:
        table = getattr(self._source, checks.one_of("name", name, self._tables))
        return download(f"{self._title}-{name}.csv", spreadsheets.to_csv(table, dialect=dialect))

    def on_save(self) -> dict[str, str]:
        return download(f"{self._title}.json", saves.to_text(self._source._saved()).encode())

    def on_load(self, name: str, data: bytes) -> None:
        saved = saves.from_text(files.decode(data))
        if isinstance(saved, dict) and saved.get("format") == WORK:  # the other button's file will do too
            portfolio.restore(saved)
        else:
            self._restore(saved)
            portfolio.branch()

    def _keepsake(self) -> saves.Saved | None:
        games = self._source.games if isinstance(self._source, Series) else [self._source]
        played = any(event.player not in game._computers for game in games for event in game._events)
        return self._source._saved() if played else None

    def _restore(self, keepsake: saves.Saved) -> None:
        loaded = self._from_saved(keepsake)
        if isinstance(loaded, Series) and not isinstance(self._source, Series):
            raise BadSave(_("This save holds a whole match, but this cell shows a single game."))
        if isinstance(self._source, Series) and not isinstance(loaded, Series):
            self._source._append(loaded)
        else:
            self._source._become(loaded)
