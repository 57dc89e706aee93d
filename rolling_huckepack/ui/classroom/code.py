"""A student's class code. The other half is widgets/classroom/code.js."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rolling_huckepack import classroom, huckepack
from rolling_huckepack.classroom import course, folders, learner
from rolling_huckepack.classroom.real_dice.holder import table_of
from rolling_huckepack.core import files
from rolling_huckepack.core.rows import PlainTable, has_plain, plain
from rolling_huckepack.core.watched import Together, Watched
from rolling_huckepack.ui.classroom.widget import ClassWidget
from rolling_huckepack.ui.core.widget import View, explain, key_for
from rolling_huckepack.work import keys
from rolling_huckepack.work.keeping import Mirror, OpenWorkbook, Work
from rolling_huckepack.work.records import HandedInCodes, Record


class CodeWidget(ClassWidget):
    """A student's class code, to copy or to hand in.

    `make` gives the code of `source`, a game or a match, anew after every action. It may give several with
    blanks between, or "" while there is none. A finished code will do as `source` too. With a `folder`, or
    else with `classroom.shared_folder()`, there is a button to hand the code in. `key` names that among the
    kept work. A student of the app's class sees no code: theirs reaches the class by itself.
    """

    _kind = "code"

    def __init__(
        self,
        source: object,
        make: Callable[[Any], str] | None = None,
        *,
        folder: files.FilePath | None = None,
        key: str | None = None,
    ) -> None:
        self._source = source
        self._make: Callable[[Any], str] = make or (str if isinstance(source, str) else code_of_any_rolls)
        self._folder = classroom.shared_folder() if folder is None else folders.checked_folder(folder)
        code = self._make(source)  # a wrong argument belongs in the cell's own error
        who = learner.current()
        key = key_for("code", None, key)  # each of a source's codes is handed in by itself
        is_a_lessons = keys.home(key) in who.lessons
        self._work = self.claim(_HandedIn(who.book, key, code), resumes=is_a_lessons)
        followed = [source] if isinstance(source, Watched) else []
        # A lesson speaks for its widgets, and a source that is kept reaches the class by its own record.
        if who.in_class and not is_a_lessons and (make or source not in who.book.sources()):
            self.claim(OwnCodes(who.book, key, Together(*followed), lambda: self._make(source))).touch()
            who.book.store()
        super().__init__(*followed, work=self._work)

    def _content(self) -> View:
        if self._learner.in_class:
            return {"codes": [], "problem": "", "has_folder": False, "handed_in": []}
        try:
            code, problem = self._make(self._source), ""
        except Exception as error:  # it may be a student's own rule that fails
            code, problem = "", explain(error)
        return {
            "codes": code.split(),
            "problem": problem,
            "has_folder": self._folder not in (None, folders.IN_THE_APP),
            "handed_in": self._work.record.codes.split(),
        }

    def on_hand_in(self) -> None:
        if self._folder and (code := self._make(self._source)):
            classroom.hand_in(code, self._folder, lesson=lesson_of(self.work_key))
            self._work.put(HandedInCodes(codes=code))
            self.on_hand_in_all()


class _HandedIn(Work[HandedInCodes]):
    """What was handed in last."""

    def __init__(self, book: OpenWorkbook, key: str, first: str) -> None:
        self._first = first
        super().__init__(book, key, HandedInCodes)

    def resumes(self, record: Record) -> bool:
        """Whether the code is still the one that was handed in. A cell that ran again may have a new game."""
        return record == HandedInCodes(codes=self._first)


class OwnCodes(Mirror[HandedInCodes]):
    """Stores the codes that a notebook's own function makes, since the app's class cannot work them out."""

    def __init__(self, book: OpenWorkbook, key: str, source: Watched, make: Callable[[], str]) -> None:
        self._make = make
        super().__init__(book, key, HandedInCodes, source)

    def read_source(self) -> HandedInCodes | None:
        with suppress(Exception):  # if the function fails, the earlier codes stand
            return HandedInCodes(codes=self._make())
        return self.record

    def resumes(self, record: Record) -> bool:
        return True


def lesson_of(key: str) -> str:
    """The lesson of a key, or nothing for a plain notebook, which each student may have renamed."""
    return keys.home(key) if keys.home(key) in {*course.TITLES, *learner.current().lessons} else ""


def own_rolls(source: huckepack.Game | huckepack.Match) -> PlainTable:
    """The rolls that people have made, and not computers."""
    games = source.games if isinstance(source, huckepack.Match) else [source]
    rolls = ((game, row) for game in games for row in plain(game, "rolls").pick("player", "a", "b"))
    return table_of([(a, b) for game, (player, a, b) in rolls if player not in game.computers])


def code_of_any_rolls(source: Any) -> str:
    """The code of the people's rolls, or "" while there are none."""
    if isinstance(source, huckepack.Game | huckepack.Match):
        return classroom.rolls_code(rolls, student=source) if len(rolls := own_rolls(source)) else ""
    code = classroom.rolls_code(source)
    table = plain(source, "rolls") if has_plain(source, "rolls") else getattr(source, "rolls", source)
    return code if len(table) else ""
