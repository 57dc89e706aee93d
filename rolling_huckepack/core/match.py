"""A series of games whose data adds up."""

from collections.abc import Callable
from typing import Any, ClassVar, Generic, Self, TypeVar

from rolling_huckepack.core import checks, files, limits, saves, seeds
from rolling_huckepack.core.computers import Computers, warn_of_unsaved
from rolling_huckepack.core.displayed import Displayed
from rolling_huckepack.core.game import BaseGame
from rolling_huckepack.core.language import _
from rolling_huckepack.core.rows import PlainTable, Row, plain, public_table
from rolling_huckepack.core.watched import Watched

G = TypeVar("G", bound=BaseGame)


def of_all_games(name: str) -> public_table:
    """A match's table that holds its games' tables of this name."""
    return public_table(lambda match: match._table(name))


class BaseMatch(Watched, Displayed, Generic[G]):
    """The part of `Match` that is the same for both games."""

    _format: ClassVar[str]
    _version: ClassVar[int] = 1

    def __init__(self, game: G, seed: int) -> None:
        self._adopt([game], seed, seeds.new_tag())

    def _adopt(self, games: list[G], seed: int, tag: str) -> None:
        self._games, self._seed, self._tag = games, seed, tag
        self._stacked: dict[str, tuple[list[int], list[Row]]] = {}
        self._written: dict[int, tuple[int, saves.Saved]] = {}
        for game in games:
            game._watch(self._changed)

    @property
    def game(self) -> G:
        """The running game."""
        return self._games[-1]

    @property
    def games(self) -> tuple[G, ...]:
        """Every game so far, the running one last."""
        return tuple(self._games)

    @property
    def tag(self) -> str:
        """A random text that tells this match from another student's with the same seed."""
        return self._tag

    def _begin(self, make: Callable[..., G], changes: dict[str, object]) -> G:
        """Begin the next game like the running one, but for `changes`."""
        setup = self.game._setup() | {"seed": seeds.derive(self._seed, len(self._games))}
        if "players" in changes:  # these name the old seats
            setup |= {"first": None, "computers": None}
        for name in changes:
            checks.one_of("new_game", name, setup)
        return self._append(make(**setup | changes))

    def _append(self, game: G) -> G:
        if len(self._games) >= limits.GAMES_IN_A_MATCH:
            raise ValueError(_("A match holds at most {n} games.", n=limits.GAMES_IN_A_MATCH))
        game._watch(self._changed)
        self._games.append(game)
        self._changed()
        return game

    def _table(self, name: str) -> PlainTable:
        """The games' tables of this name, one below the other, numbered in the column `game`."""

        def numbered(index: int) -> list[Row]:
            return [(index + 1, *row) for row in plain(self._games[index], name).rows]

        # Earlier games seldom change, so their rows are numbered once.
        revisions = [game._revision for game in self._games[:-1]]
        if name not in self._stacked or self._stacked[name][0] != revisions:
            self._stacked[name] = revisions, [row for at in range(len(revisions)) for row in numbered(at)]
        columns = {"game": int, **plain(self.game, name).columns}
        return PlainTable(columns, self._stacked[name][1] + numbered(len(revisions)))

    def save(self, path: files.FilePath) -> None:
        """Write all games to a file, which `load` reads."""
        saves.write(path, self.saved())
        warn_of_unsaved(self.game.computers)

    def seat_computers(self, computers: Computers | None) -> Self:
        """Give these seats to computers, in the running game and so in those that follow."""
        self.game.seat_computers(computers)
        return self

    def saved(self) -> saves.Saved:
        for index, game in enumerate(self._games):  # work is kept after every click
            if index not in self._written or self._written[index][0] != game._revision:
                self._written[index] = game._revision, game.saved()
        games = [kept[1] for kept in self._written.values()]
        content = {"seed": self._seed, "tag": self._tag, "games": games}
        return saves.envelope(self._format, self._version, content)

    @classmethod
    def _from_saved(cls, saved: saves.Saved, read_game: Callable[[saves.Saved], G]) -> Self:
        saves.kind_of(saved, {cls._format: cls._version})
        with saves.reading("games"):
            games = checks.instance("games", saved["games"], list)
            checks.whole("games", len(games), 1, limits.GAMES_IN_A_MATCH)
            seed = checks.whole("seed", saved["seed"], 0, seeds.MASK)
            tag = seeds.saved_tag(saved["tag"])
        match = cls.__new__(cls)
        match._adopt(list(map(read_game, games)), seed, tag)
        return match

    def take_over(self, other: Self | G) -> None:
        """Become another match, or go on with a single game, so that the notebook's variable stays valid."""
        if not isinstance(other, BaseMatch):
            self._append(other)
            return
        self._adopt(list(other._games), other._seed, other._tag)
        self._changed()

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._adopt(list(state["_games"]), state["_seed"], state["_tag"])
