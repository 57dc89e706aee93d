"""The part of `Game` that is the same for both games: the seats, the seed, and the frame of a save."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Self

from rolling_huckepack.core import checks, files, limits, saves, seeds
from rolling_huckepack.core.computers import (
    LEVELS,
    Computers,
    Strategy,
    checked_computers,
    saved_computers,
    warn_of_unsaved,
)
from rolling_huckepack.core.displayed import Displayed
from rolling_huckepack.core.errors import IllegalAction
from rolling_huckepack.core.language import _
from rolling_huckepack.core.lending import ASIDE, Loan
from rolling_huckepack.core.players import Known, player_names
from rolling_huckepack.core.watched import Watched


class BaseGame(Watched, Displayed):
    """What a game of either kind has: players, a seed, computers, copies and saves."""

    _events: list[Any]
    levels: ClassVar[tuple[str, ...]] = LEVELS  # of the computer players
    _first: int  # the seat that began
    _draws: int  # how much of the seed's luck is used up
    _loan: Loan | None = None  # while a strategy has this game, or the one that it was copied from

    def __init__(
        self,
        players: int | Iterable[str],
        *,
        fewest: int,
        seed: int | None,
        first: int | None,
        computers: Computers | None,
    ) -> None:
        self._players = player_names(players, fewest=fewest)
        self._seed = seeds.checked_seed(seed)
        self._computers = checked_computers(computers, self._players, self.levels)
        self._chosen_first = (
            None if first is None else checks.whole("first", first, 0, len(self._players) - 1)
        )
        self._tag = seeds.new_tag()

    @property
    def players(self) -> tuple[str, ...]:
        """The names, in seating order."""
        return self._players

    @property
    def seed(self) -> int:
        return self._seed

    @property
    def history(self) -> Sequence[Any]:
        """The events so far, in the game's own list, since copying it would slow a long game."""
        return self._events

    @property
    def computers(self) -> Mapping[str, str | Strategy]:
        """The level or strategy of each seat that a computer plays, by the player's name."""
        return self._computers

    @property
    def tag(self) -> str:
        """A random text that tells this game from another student's with the same seed."""
        return self._tag

    def copy(self, *, seed: int | None = None) -> Self:
        """An independent game with the same past, and the same luck to come unless `seed` gives other luck.

        Within a strategy, each copy has luck of its own.
        """
        twin = self._twin()
        if self._loan is not None and self._loan.is_open:
            twin._loan = self._loan
            seed = self._loan.next_seed() if seed is None else seed
        if seed is not None:
            twin._reseed(seeds.checked_seed(seed))
        return twin

    def apply(self, action: Any) -> object:
        raise NotImplementedError

    def _twin(self) -> Self:
        raise NotImplementedError

    def _reseed(self, seed: int) -> None:
        self._seed, self._draws = seed, self._draws % ASIDE
        self._chosen_first = self._first  # the new seed might have chosen another

    def __copy__(self) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        # Pickles and deep copies are copies too.
        return object.__new__, (type(self),), self.copy().__getstate__()

    def save(self, path: files.FilePath) -> None:
        """Write the game to a file, which `load` reads."""
        saves.write(path, self.saved())
        warn_of_unsaved(self._computers)

    def seat_computers(self, computers: Computers | None) -> Self:
        """Give these seats to computers, such as the strategies that a save cannot hold."""
        given = checked_computers(computers, self._players, self.levels)
        self._computers = checked_computers({**self._computers, **given}, self._players, self.levels)
        self._changed()
        return self

    def saved(self) -> saves.Saved:
        raise NotImplementedError

    def _setup(self) -> dict[str, Any]:
        """The arguments, all but the seed, that set up another game like this one."""
        return {"players": self._players, "first": self._chosen_first, "computers": self._computers}

    def _check_room(self) -> None:
        if len(self._events) >= limits.ACTIONS_IN_A_GAME:
            raise IllegalAction(_("A game holds at most {n} actions.", n=limits.ACTIONS_IN_A_GAME))

    def take_over(self, other: Self) -> None:
        """Become a copy of another game, so that the notebook's variable for this one stays valid."""
        vars(self).update(other.copy().__getstate__(), _revision=self._revision)
        self._changed()

    def _saved_seats(self) -> saves.Saved:
        return {
            "players": list(self._players),
            "computers": saved_computers(self._computers),
            "seed": self._seed,
            "first": self._chosen_first,
            "tag": self._tag,
        }

    @classmethod
    def _from_saved_seats(cls, saved: saves.Saved, **own: Any) -> Self:
        """The game before its first action. `own` are the arguments that only this game has."""
        game = cls(
            players=Known(checks.instance("players", saved["players"], list)),
            seed=checks.whole("seed", saved["seed"], 0, seeds.MASK),
            first=saved["first"],
            computers=saved["computers"],
            **own,
        )
        game._tag = seeds.saved_tag(saved["tag"])
        return game

    def _replay(self, saved: saves.Saved, play: Callable[[Self, Any], None]) -> Self:
        """Play a save's actions one by one. An error names the action that does not fit."""
        with saves.reading(_("set-up")):
            actions = checks.instance("actions", saved["actions"], list)
            checks.whole("actions", len(actions), 0, limits.ACTIONS_IN_A_GAME)
        for number, entry in enumerate(actions, start=1):
            with saves.reading(_("action {number}", number=number)):
                play(self, entry)
        return self
