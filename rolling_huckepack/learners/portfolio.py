"""All of a learner's work, as one save. The other half is widgets/core/work.js.

Outside a class, the browser keeps a copy under the portfolio's tag, and offers it to a later kernel. It is
never brought back unasked: the next person at a school computer may be someone else.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from rolling_huckepack.core import checks, saves, seeds
from rolling_huckepack.core.errors import BadSave, for_players
from rolling_huckepack.core.language import _, quoted
from rolling_huckepack.core.watched import Watched
from rolling_huckepack.learners import keys

if TYPE_CHECKING:
    from rolling_huckepack.learners.learner import Learner

FORMAT, VERSION = "work", 1


class Keeper(Protocol):
    _followed: tuple[Watched, ...]

    def _keepsake(self) -> saves.Saved | None: ...

    def _restore(self, keepsake: saves.Saved) -> None: ...

    def _resumes(self, keepsake: saves.Saved) -> bool: ...


@dataclass
class _Place:
    key: str
    last: saves.Saved | None  # what a cell has scripted comes again by itself; only a change is work


class Portfolio:
    def __init__(self, owner: "Learner") -> None:
        self.tag = seeds.new_tag()
        self.settled = False  # the learner has taken or turned down the browser's offer
        self.cells: set[str] = set()  # the short ids of the notebook's cells, as far as they are known
        self.shelf: Callable[[str], dict[str, Any]] = (
            lambda _home: {}
        )  # a store's work for a lesson or notebook
        self._read: set[str] = set()
        self._owner = owner
        self._keepers: dict[Keeper, _Place] = {}
        self._touched: set[Keeper] = set()
        self._work: dict[str, Any] = {}
        self._changed: set[str] = set()
        self._unclaimed: set[str] = set()  # brought back before their cell has run
        self._earlier_tags: set[str] = set()
        self._afresh: set[str] = set()  # their cell has run again, so the earlier work is offered again

    # Widgets

    def free_key(self, notebook: str, kind: str, cell: keys.Cell | None, source: object) -> str:
        """A key that comes again when the cell runs again. Views of one `source` share it."""
        for keeper, place in self._keepers.items():
            if source in keeper._followed and place.key.startswith(f"{notebook}/{kind} "):
                return place.key
        return keys.make(notebook, kind, cell, self.live())

    def join(self, key: str, keeper: Keeper) -> None:
        """A new widget. It gets work that was brought back for it."""
        self._note(self._touched)
        if (home := keys.home(key)) not in self._read:
            self._read.add(home)
            stored = self.shelf(home)
            self._unclaimed |= stored.keys() - self._work.keys()
            self._work = stored | self._work
        earlier = keys.fitting(key, self._work.keys() - self._unclaimed - (self.live() - {key}), None)
        self._keepers[keeper] = _Place(key, first := keeper._keepsake())
        self.cells |= {cell} if (cell := keys.cell_of(key)) else set()
        if earlier is not None and self._work[earlier] == first:
            self._rename(earlier, key)
        elif earlier is not None and keeper._resumes(self._work[earlier]):
            self._rename(earlier, key)
            self._unclaimed.add(key)
        elif earlier is not None:
            self._put(earlier, None)
            self.branch()
            self._afresh.add(key)
        self._claim(key)

    def hand_back(self, key: str) -> None:
        """The work under this key is for the next widget that has it."""
        self._unclaimed |= {key} & self._work.keys()

    def touch(self, keeper: Keeper) -> None:
        """Its work may have changed."""
        if keeper in self._keepers:
            self._touched.add(keeper)

    def leave(self, keeper: Keeper) -> None:
        if keeper in self._keepers:
            self._note([keeper])
            del self._keepers[keeper]

    def sources(self) -> list[Watched]:
        return [thing for keeper in self._keepers for thing in keeper._followed]

    # The browser's copies

    def branch(self) -> None:
        """Go on under a new tag, so that the browser's copy of the work so far stays as it is."""
        self._earlier_tags.add(self.tag)
        self.tag = seeds.new_tag()

    def settle(self) -> None:
        self.settled, self._afresh = True, set()

    def offers(self, key: str, tag: str, kept: list[str]) -> bool:
        """Whether the widget of `key` asks about the copy with this `tag`, which holds the keys `kept`."""
        asking = key in self._afresh or not (self.settled or tag in self._earlier_tags)
        return asking and tag != self.tag and keys.fitting(key, kept, self.cells) is not None

    def could_use(self, kept: list[str]) -> bool:
        """Whether a copy is from this lesson or notebook."""
        live = self.live()
        homes = set(map(keys.home, live)) - {""}
        return any(keys.fitting(key, kept, self.cells) for key in live) or any(
            keys.home(key) in homes for key in kept
        )

    # Saving and bringing back

    def saved(self) -> saves.Saved:
        self._note(self._keepers)
        return saves.envelope(FORMAT, VERSION, {"learner": self._owner.id, "work": dict(self._work)})

    def changes(self) -> dict[str, saves.Saved | None]:
        """What a store must write since the last call: None for work that is gone."""
        self._note(self._touched)
        changed, self._changed = self._changed, set()
        return {key: self._work.get(key) for key in changed}

    def restore(self, saved: Any, tag: str | None = None) -> None:
        """Bring back every part that can be read, and name the first that cannot."""
        owner, work = opened(saved)
        if work and "" not in set(map(keys.home, work)) and not self.could_use(list(work)):
            names = ", ".join(map(quoted, sorted(set(map(keys.home, work)))[:3]))
            raise BadSave(_("This work is from {names}. Open that, and bring it back there.", names=names))
        self._note(self._touched)
        self._earlier_tags.add(self.tag)
        self.tag = tag or seeds.new_tag()
        self.settle()
        self._owner.become(owner or self._owner.id)
        for key, keepsake in work.items():
            self._put(key, keepsake)
        self._unclaimed |= work.keys() & self._work.keys()
        # A restored answer can open a gate, and so make further widgets, which `join` serves.
        problems = [self._claim(key) for key in dict.fromkeys(place.key for place in self._keepers.values())]
        if problem := next(filter(None, problems), None):
            raise BadSave(_("Some of the work could not be brought back. {cause}", cause=problem))

    def file_name(self) -> str:
        """Named after the lesson or notebook, so that a term's downloads can be told apart."""
        homes = (keys.home(place.key) for place in self._keepers.values())
        words = re.findall(r"[^\W_]+", next(filter(None, homes), "")[:60])
        return "-".join(["my-work", *words]) + ".json"

    def live(self) -> set[str]:
        return {place.key for place in self._keepers.values()}

    def _claim(self, key: str) -> str | None:
        """Hand waiting work to the widgets of this key, and say why if they cannot read it."""
        found = keys.fitting(key, self._unclaimed - (self.live() - {key}), self.cells)
        if found is None:
            return None
        self._unclaimed.remove(found)
        self._rename(found, key)
        keepers = [keeper for keeper, place in self._keepers.items() if place.key == key]
        keepsake = self._work[key]
        try:
            for keeper in keepers:
                keeper._restore(keepsake)
        except ValueError as error:
            self.branch()  # a later release may be able to read it
            return for_players(error)
        finally:
            for keeper in self._keepers.keys() & keepers:
                self._keepers[keeper].last = keeper._keepsake()
        # `join` must know it again, and JSON has made lists of its tuples.
        self._work[key] = keepers[0]._keepsake() or keepsake
        return None

    def _rename(self, old: str, new: str) -> None:
        if old != new:
            self._put(new, self._work[old])
            self._put(old, None)

    def _put(self, key: str, keepsake: saves.Saved | None) -> None:
        self._changed.add(key)
        if keepsake is None:
            self._work.pop(key, None)
            self._unclaimed.discard(key)
        else:
            self._work[key] = keepsake

    def _note(self, keepers: Iterable[Keeper]) -> None:
        for keeper in list(keepers):
            self._touched.discard(keeper)
            place = self._keepers.get(keeper)  # another page's thread may have touched it while it left
            if place and (keepsake := keeper._keepsake()) != place.last:
                place.last = keepsake
                self._put(place.key, keepsake)


def opened(saved: Any) -> tuple[str, dict[str, Any]]:
    """Whose work a save holds, or "", and that work by key."""
    saves.kind_of(saved, {FORMAT: VERSION})
    with saves.reading("work"):
        work = checks.instance("work", saved["work"], dict)
        saves.to_text(work).encode()  # an edited file may hold what could not be written again
        owner = checks.instance("learner", saved.get("learner", _player_of(work)), str)
        owner.encode()
    return owner, work


def _player_of(work: dict[str, Any]) -> Any:
    """Work that names no learner took its mark from the lesson's match."""
    played = (kept for key, kept in work.items() if key.endswith("/play") and isinstance(kept, dict))
    return next(played, {}).get("tag", "")
