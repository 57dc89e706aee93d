"""What the tables of both games share."""

from collections.abc import Mapping
from typing import Any

from rolling_huckepack.core import checks, saves
from rolling_huckepack.core.computers import Strategy
from rolling_huckepack.core.errors import IllegalAction
from rolling_huckepack.core.language import _
from rolling_huckepack.core.match import BaseMatch
from rolling_huckepack.core.players import shown_name
from rolling_huckepack.core.watched import announce, revision


class GameTable:
    """Takes the intents of a game's or a match's seats, and plays the computers' seats.

    Every intent names the position `at` which it was made, and a stale one is dropped: a double click, or a
    second device, has got there first. Without a `seat`, it comes from a device that holds all seats.

    `undo` is True, False, or "moves": then all but luck can be taken back. `fixed` keeps the seats and the
    ground from game to game.
    """

    def __init__(self, source: Any, *, undo: bool | str = True, fixed: bool = False) -> None:
        self.source = source
        self.undo_policy = undo if isinstance(undo, bool) else checks.one_of("undo", undo, ("moves",))
        self.fixed = checks.flag("fixed", fixed)
        self.stand_ins: set[str] = set()  # humans' seats that the computer plays meanwhile

    # What each game fills in

    @property
    def actor(self) -> str | None:
        """The player who is to act, or None after the end."""
        raise NotImplementedError

    def _computer(self, level: str) -> Strategy:
        raise NotImplementedError

    def _own(self, given: Strategy) -> Strategy:
        """What plays for a function that a user has given a seat."""
        return given

    def _lucky(self, event: Any) -> bool:
        """Whether taking this event back would let the player act on a peek."""
        raise NotImplementedError

    def _fresh_ground(self, code: str) -> Mapping[str, object]:
        """The argument of `new_game` that gives a new board or floe: the one of this code, or else any."""
        raise NotImplementedError

    def _wished_ground(self, length: str | None, fair_for: int | None) -> Mapping[str, object]:
        """The argument of `new_game` that gives a new board of this length, fair for so many players."""
        raise ValueError(_("Only a board can have a length or be fair."))

    # What both have

    @property
    def is_match(self) -> bool:
        return isinstance(self.source, BaseMatch)

    @property
    def games(self) -> tuple[Any, ...]:
        return self.source.games if self.is_match else (self.source,)

    @property
    def game(self) -> Any:
        return self.source.game if self.is_match else self.source

    @property
    def at(self) -> int:
        """The number of the position, which grows with every change."""
        return revision(self.source)

    @property
    def levels(self) -> dict[str, str]:
        """Who plays each seat: "human", a computer's level, or "own" for a strategy from a cell."""
        levels = {name: self._computers.get(name, "human") for name in self.game.players}
        return {name: level if isinstance(level, str) else "own" for name, level in levels.items()}

    @property
    def _computers(self) -> dict[str | None, str | Strategy]:
        return {**dict.fromkeys(self.stand_ins, "medium"), **self.game.computers}

    @property
    def computer_to_act(self) -> bool:
        return self.actor in self._computers

    def stand_in(self, names: set[str]) -> None:
        """Lets the computer play the seats of these players."""
        if names != self.stand_ins:
            self.stand_ins = names
            announce(self.source)

    def admits(self, at: int, seat: str | None = None) -> bool:
        """Whether a human's action for position `at` is to be played. Raises if it is out of turn."""
        if at != self.at:
            return False
        if self.computer_to_act or (self.actor is not None and seat not in (None, self.actor)):
            raise IllegalAction(_("Wait a moment: it is {name}'s turn.", name=shown_name(self.actor or "")))
        return True

    def act(self, at: int, action: str, seat: str | None = None) -> None:
        if self.admits(at, seat):
            self.game.apply(action)

    def move_computer(self, at: int) -> None:
        if self.computer_to_act and at == self.at:
            level = self._computers[self.actor]
            strategy = self._computer(level) if isinstance(level, str) else self._own(level)
            # A copy, so that a strategy which fails half-way leaves the game as it was.
            self.game.apply(strategy(self.game.copy()))

    def undo(self, at: int) -> None:
        for _event in range(self.undo_count() if at == self.at else 0):
            self.game.undo()

    def undo_count(self) -> int:
        """How many events lead back to before a human's last action, or 0 if that cannot be undone."""
        game = self.game
        if self.undo_policy and len(game.computers) < len(game.players):
            for count, event in enumerate(reversed(game.history), start=1):
                if self.undo_policy == "moves" and self._lucky(event):
                    break
                if event.player not in game.computers:
                    return count
        return 0

    def new_game(
        self,
        at: int | None = None,
        seats: list[dict[str, str]] | None = None,
        *,
        fresh: bool = False,
        code: str = "",
        length: str | None = None,
        fair: bool = False,
    ) -> None:
        """Begins a match's next game, perhaps with other `seats` or on another board or floe."""
        if not self.is_match or at not in (None, self.at):
            return
        code = checks.instance("code", code, str).strip()
        if (length is not None or checks.flag("fair", fair)) and not (code or self.fixed):
            changes = self._wished_ground(length, len(seats or self.game.players) if fair else None)
        else:
            changes = self._fresh_ground(code) if (fresh or code) and not self.fixed else {}
        if seats is not None and not self.fixed:
            changes = {**changes, **self._seated(seats)}
        self.source.new_game(**changes)

    def _seated(self, seats: list[dict[str, str]]) -> dict[str, object]:
        own = [level for level in self.game.computers.values() if callable(level)]
        names, computers = [seat["name"].strip() for seat in seats], {}
        for name, seat in zip(names, seats, strict=True):
            if seat["level"] == "own" and own:
                kept = self.game.computers.get(name)
                computers[name] = kept if callable(kept) else own[0]
            elif seat["level"] != "human":
                computers[name] = seat["level"]
        same = tuple(names) == self.game.players
        return {"computers": computers} if same else {"players": names, "computers": computers}

    def saved(self) -> saves.Saved:
        saved: saves.Saved = self.source.saved()
        return saved

    @property
    def played(self) -> bool:
        """Whether a human has acted here, or begun a further game."""
        return len(self.games) > 1 or any(
            event.player not in self.game.computers for event in self.game.history
        )
