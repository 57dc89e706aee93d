"""All of a student's work in this kernel, as one save. The other half is widgets/core/work.js.

The browser keeps a copy under the portfolio's tag, and offers it to a later kernel. It is never brought back
unasked: the next person at a school computer may be someone else.
"""

import os
import re
from pathlib import PureWindowsPath
from typing import Any, Protocol

from rolling_huckepack.core import checks, saves, seeds
from rolling_huckepack.core.errors import BadSave, quoted
from rolling_huckepack.core.language import _
from rolling_huckepack.core.watched import Watched

FORMAT, VERSION = "work", 1


class Keeper(Protocol):
    _followed: tuple[Watched, ...]

    def _keepsake(self) -> saves.Saved | None: ...

    def _restore(self, keepsake: saves.Saved) -> None: ...


class Portfolio:
    def __init__(self) -> None:
        self.tag = seeds.new_tag()
        self.settled = False  # the student has taken or turned down the browser's offer
        self._keepers: dict[Keeper, tuple[str, saves.Saved | None]] = {}  # each with its key and first state
        self._work: dict[str, Any] = {}
        self._unclaimed: set[str] = set()  # brought back before their cell has run

    def join(self, key: str, keeper: Keeper) -> None:
        """A new widget. It gets work that was brought back for it."""
        for other, (its_key, _first) in list(self._keepers.items()):
            if its_key == key:
                self._note(other)
        first = keeper._keepsake()
        self._keepers[keeper] = key, first
        if key in self._unclaimed:
            self._hand_over(key, keeper)
        elif key in self._work and self._work[key] != first:
            del self._work[key]  # its cell has begun afresh, so the earlier work is offered again
            self.branch()
            self.settled = False

    def branch(self) -> None:
        """Go on under a new tag, so that the browser's copy of the work so far stays as it is."""
        self.tag = seeds.new_tag()

    def leave(self, keeper: Keeper) -> None:
        if keeper in self._keepers:
            self._note(keeper)
            del self._keepers[keeper]

    def saved(self) -> saves.Saved:
        for keeper in list(self._keepers):
            self._note(keeper)
        return saves.envelope(FORMAT, VERSION, {"work": dict(self._work)})

    def restore(self, saved: Any, tag: str | None = None) -> None:
        """Bring back every part that can be read, and name the first that cannot."""
        saves.kind_of(saved, {FORMAT: VERSION})
        with saves.reading("work"):
            work = checks.instance("work", saved["work"], dict)
            saves.to_text(work).encode()  # an edited file may hold what could not be written again
        self.tag, self.settled = tag or seeds.new_tag(), True
        self._work |= work
        self._unclaimed |= work.keys()
        # A restored answer can open a gate, and so make further widgets, which `join` serves.
        problems = [
            self._hand_over(key, keeper)
            for keeper, (key, _first) in list(self._keepers.items())
            if key in work
        ]
        if problem := next(filter(None, problems), None):
            raise BadSave(_("Some of the work could not be brought back. {cause}", cause=problem))
        theirs, ours = set(map(_home, work)), {_home(key) for key, _first in self._keepers.values()}
        if "" not in theirs and theirs and not theirs & ours:
            names = ", ".join(map(quoted, sorted(theirs)[:3]))
            raise BadSave(
                _("This work is from {names}. Open that notebook, and bring it back there.", names=names)
            )

    def _hand_over(self, key: str, keeper: Keeper) -> str | None:
        try:
            keeper._restore(self._work[key])
        except ValueError as error:
            self.branch()  # a later release may be able to read it
            return str(error)
        finally:
            self._unclaimed.discard(key)
        return None

    def _note(self, keeper: Keeper) -> None:
        key, first = self._keepers[keeper]
        keepsake = keeper._keepsake()
        # What a cell has scripted comes again by itself; only what came after is work.
        if keepsake is not None and (keepsake != first or key in self._work):
            self._work[key] = keepsake

    def free_key(self, title: str, source: object) -> str:
        """A key that comes again when the notebook runs from the top. Views of one `source` share it."""
        taken = {key: keeper for keeper, (key, _first) in self._keepers.items()}
        keys = [f"{_notebook()}/{title} {number}" for number in range(1, len(taken) + 2)]
        return next((key for key in keys if key in taken and source in taken[key]._followed), None) or next(
            key for key in keys if key not in taken
        )

    def file_name(self) -> str:
        """Named after the lesson or notebook, so that a term's downloads can be told apart."""
        homes = (_home(key) for key, _first in self._keepers.values())
        words = re.findall(r"[^\W_]+", next(filter(None, homes), "")[:60])
        return "-".join(["my-work", *words]) + ".json"


def _notebook() -> str:
    return PureWindowsPath(os.environ.get("JPY_SESSION_NAME", "")).stem  # which takes either slash


def _home(key: str) -> str:
    """The lesson or notebook that a key begins with, if it names one."""
    return key.rpartition("/")[0]


portfolio = Portfolio()
