"""The widgets that carry data from a student to the class. The other half is widgets/classroom/.

A folder is only ever named by the notebook or the server: the browser sends no path.
"""

from collections.abc import Callable
from typing import Any, ClassVar

import polars as pl

from rolling_huckepack import classroom
from rolling_huckepack.classroom import folders
from rolling_huckepack.classroom.finding import find_codes
from rolling_huckepack.classroom.real_dice import rolls_in_file
from rolling_huckepack.core import checks, files, saves, spreadsheets
from rolling_huckepack.core.language import _
from rolling_huckepack.core.watched import Watched
from rolling_huckepack.ui.widget import View, Widget, bundle, download, explain

SHOWN = 50  # problems; the rest are counted


class ClassWidget(Widget):
    """One of the widgets of the bundle, with tables to download."""

    _esm = bundle("classroom.js")
    _css = bundle("classroom.css")
    _kind: ClassVar[str]

    def _content(self) -> View:
        raise NotImplementedError

    def _tables(self) -> dict[str, pl.DataFrame]:
        return {}

    def _view(self) -> View:
        content = self._content()
        tables = [name for name, table in self._tables().items() if len(table)]
        return {"kind": self._kind, "tables": tables} | content

    def on_table(self, name: str, dialect: str) -> dict[str, str]:
        table = self._tables()[checks.one_of("name", name, self._tables())]
        csv = spreadsheets.to_csv(table, dialect=dialect)
        return download(f"{name}.csv", csv)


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


class PoolWidget(ClassWidget):
    """Where the teacher pastes the chat. It follows the pool's shared folder, if that has one.

    `pretend` makes the class that a visitor who has none can ask for; None leaves that button out.
    """

    _kind = "pool"
    _FORMAT = "class pool"

    def __init__(
        self,
        pool: classroom.Pool,
        *,
        pretend: Callable[[], classroom.Pool] | None = classroom.simulated_class,
        key: str | None = None,
    ) -> None:
        self._pool, self._pretend = checks.instance("pool", pool, classroom.Pool), pretend
        self._folder_problem = ""
        self._look()
        super().__init__(pool, key=key)

    def _tables(self) -> dict[str, pl.DataFrame]:
        pool, prefix = self._pool, "simulated" if self._pool.simulated else "class"
        tables = {name: getattr(pool, name) for name in ("students", "streaks", "decisions", "predictions")}
        counts = {"counts": pool.counts} if len(tables["students"]) else {}
        return {f"{prefix}-{name}": table for name, table in (counts | tables).items()}

    def _content(self) -> View:
        pool, problems = self._pool, self._pool.problems
        return {
            "codes": pool._of_kinds(),
            "rolls": pool.counts["count"].sum(),
            "problems": problems[-SHOWN:],
            "left_out": len(problems),
            "simulated": pool.simulated,
            "may_simulate": self._pretend is not None,
            "has_folder": pool._folder is not None,
            "folder_problem": self._folder_problem,
        }

    def on_add(self, text: str) -> dict[str, int]:
        findings = find_codes(text)
        if not findings:
            raise ValueError(_("There is no class code in this text. A code begins with Q."))
        damaged = sum(not finding.rows for finding in findings)
        return {"new": self._pool._take(findings), "damaged": damaged}

    def on_look(self) -> None:
        """The browser asks every few seconds, since updates from a thread never arrive."""
        self._look()

    def _look(self) -> None:
        try:
            self._pool.refresh()
            self._folder_problem = ""
        except ValueError as error:  # a network drive may come back
            self._folder_problem = str(error)

    def on_simulate(self) -> None:
        if self._pretend:
            self._pool._pretend(self._pretend().codes)

    def on_clear(self) -> None:
        self._look()
        self._pool.clear()

    def _keepsake(self) -> saves.Saved | None:
        pasted = [finding.text for finding in self._pool._pasted if finding.rows]
        return saves.envelope(self._FORMAT, 1, {"codes": list(dict.fromkeys(pasted))}) if pasted else None

    def _restore(self, keepsake: saves.Saved) -> None:
        saves.kind_of(keepsake, {self._FORMAT: 1})
        with saves.reading("codes"):
            self._pool.add("\n".join(checks.instance("codes", keepsake["codes"], list)))


class DiceWidget(ClassWidget):
    """Where a student pastes or uploads the rolls of real dice."""

    _kind = "dice"
    _FORMAT = "real dice"
    _KEPT_ROLLS = 50_000  # a browser's store is small, and so many rolls came from a file

    def __init__(self, dice: classroom.RealDice, *, key: str | None = None) -> None:
        self._dice = checks.instance("dice", dice, classroom.RealDice)
        super().__init__(dice, key=key)

    def _tables(self) -> dict[str, pl.DataFrame]:
        return {"real-dice": self._dice.rolls}

    def _content(self) -> View:
        rolls = self._dice.rolls
        first, last = rolls.head(4).rows(), rolls.slice(4).tail(2).rows()
        return {"rolls": len(rolls), "first": list(map(list, first)), "last": list(map(list, last))}

    def on_paste(self, text: str) -> None:
        self._dice._hold(classroom.parse_rolls(text))

    def on_upload(self, name: str, data: bytes = b"") -> None:
        self._dice._hold(rolls_in_file(checks.instance("data", data, bytes)))

    def _keepsake(self) -> saves.Saved | None:
        if not 0 < len(rolls := self._dice.rolls) <= self._KEPT_ROLLS:
            return None
        pairs = " ".join(f"{a}{b}" for a, b in rolls.iter_rows())
        return saves.envelope(self._FORMAT, 1, {"tag": self._dice._tag, "rolls": pairs})

    def _restore(self, keepsake: saves.Saved) -> None:
        saves.kind_of(keepsake, {self._FORMAT: 1})
        with saves.reading("rolls"):
            rolls = classroom.parse_rolls("a,b\n" + "\n".join(map(",".join, keepsake["rolls"].split())))
            self._dice._tag = checks.instance("tag", keepsake["tag"], str)
        self._dice._hold(rolls)
