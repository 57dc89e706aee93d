"""A student's class code. The other half is widgets/classroom/code.js."""

from collections.abc import Callable
from typing import Any

from rolling_huckepack import classroom
from rolling_huckepack.classroom import course, folders
from rolling_huckepack.core import checks, files, saves
from rolling_huckepack.core.watched import Watched
from rolling_huckepack.learners import keys, learner
from rolling_huckepack.ui.classroom.widget import ClassWidget
from rolling_huckepack.ui.core.widget import View, explain, free_key


class CodeWidget(ClassWidget):
    """A student's class code, to copy or to hand in.

    `make` gives the code of `source`, a game or a match, anew after every action. It may give several with
    blanks between, or "" while there is none. A finished code will do as `source` too. With a `folder`, or
    else with `classroom.shared_folder()`, there is a button to hand the code in. `key` names that among the
    kept work. A student of the app's class sees no code: theirs reaches the class by itself.
    """

    _kind = "code"
    _FORMAT = "handed in"

    def __init__(
        self,
        source: Any,
        make: Callable[[Any], str] | None = None,
        *,
        folder: files.FilePath | None = None,
        key: str | None = None,
    ) -> None:
        self._source = source
        self._make: Callable[[Any], str] = make or (str if isinstance(source, str) else code_of_any_rolls)
        self._folder = classroom.shared_folder() if folder is None else folders.checked_folder(folder)
        self._handed_in = ""
        self._first_code = self._make(source)  # a wrong argument belongs in the cell's own error
        followed = [source] if isinstance(source, Watched) else []
        # Two codes of one source are handed in each by itself, so they share no key.
        super().__init__(*followed, key=free_key("code", None) if key is None else key)
        self._learner.report(self.work_key, lambda: self._make(source), *followed)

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
            "handed_in": self._handed_in.split(),
        }

    def on_hand_in(self) -> None:
        if self._folder and (code := self._make(self._source)):
            classroom.hand_in(code, self._folder, lesson=lesson_of(self.work_key))
            self._on_hand_in_all()
            self._handed_in = code
            self._refresh_soon()

    def _keepsake(self) -> saves.Saved | None:
        return saves.envelope(self._FORMAT, 1, {"codes": self._handed_in}) if self._handed_in else None

    def _resumes(self, keepsake: saves.Saved) -> bool:
        # A lesson keeps its game. Any other cell may have begun a new one, which nobody has handed in.
        same = saves.envelope(self._FORMAT, 1, {"codes": self._first_code})
        return keys.home(self.work_key) in self._learner.lessons or keepsake == same

    def _restore(self, keepsake: saves.Saved) -> None:
        saves.kind_of(keepsake, {self._FORMAT: 1})
        with saves.reading("codes"):
            self._handed_in = checks.instance("codes", keepsake["codes"], str)
        self._refresh_soon()


def lesson_of(key: str) -> str:
    """A notebook's name will not do in a shared folder: each student may have renamed their copy."""
    return keys.home(key) if keys.home(key) in {*course.TITLES, *learner.current().lessons} else ""


def code_of_any_rolls(source: Any) -> str:
    code = classroom.rolls_code(source)
    return code if len(getattr(source, "rolls", source)) else ""
