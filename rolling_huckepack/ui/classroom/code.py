"""A student's class code. The other half is widgets/classroom/code.js."""

from collections.abc import Callable
from typing import Any

from rolling_huckepack import classroom
from rolling_huckepack.classroom import folders
from rolling_huckepack.core import files
from rolling_huckepack.core.watched import Watched
from rolling_huckepack.ui.classroom.widget import ClassWidget
from rolling_huckepack.ui.core.widget import View, explain


class CodeWidget(ClassWidget):
    """A student's class code, to copy or to hand in.

    `make` gives the code of `source`, a game or a match, anew after every action. It may give several with
    blanks between, or "" while there is none. A finished code will do as `source` too. With a `folder`, or
    else with `classroom.shared_folder()`, there is a button to hand the code in.
    """

    _kind = "code"

    def __init__(
        self, source: Any, make: Callable[[Any], str] | None = None, *, folder: files.FilePath | None = None
    ) -> None:
        self._source = source
        self._make: Callable[[Any], str] = make or (str if isinstance(source, str) else _code_of_any_rolls)
        self._folder = classroom.shared_folder() if folder is None else folders.checked_folder(folder)
        self._handed_in = ""
        self._make(source)  # a wrong argument belongs in the cell's own error
        super().__init__(*([source] if isinstance(source, Watched) else []))

    def _content(self) -> View:
        try:
            code, problem = self._make(self._source), ""
        except Exception as error:  # it may be a student's own rule that fails
            code, problem = "", explain(error)
        return {
            "codes": code.split(),
            "problem": problem,
            "has_folder": self._folder is not None,
            "handed_in": self._handed_in.split(),
        }

    def on_hand_in(self) -> None:
        if self._folder and (code := self._make(self._source)):
            classroom.hand_in(code, self._folder)
            self._handed_in = code


def _code_of_any_rolls(source: Any) -> str:
    code = classroom.rolls_code(source)
    return code if len(getattr(source, "rolls", source)) else ""
