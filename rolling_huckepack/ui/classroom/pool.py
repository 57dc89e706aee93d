"""The codes of a whole class. The other half is widgets/classroom/pool.js."""

from collections.abc import Callable

import polars as pl

from rolling_huckepack import classroom
from rolling_huckepack.classroom import course
from rolling_huckepack.classroom.codes.finding import find_codes
from rolling_huckepack.classroom.controls import PoolControl
from rolling_huckepack.core import checks, saves
from rolling_huckepack.core.language import _
from rolling_huckepack.learners import learner
from rolling_huckepack.ui.classroom.widget import ClassWidget
from rolling_huckepack.ui.core.widget import View, free_key

SHOWN = 50  # problems; the rest are counted


class PoolWidget(ClassWidget):
    """Where the teacher pastes the chat. It follows the pool's shared folder, if that has one.

    `pretend` makes the class that a visitor who has none can ask for; None leaves that button out. If the
    pool names no lesson, it shows the one that most of the latest codes are for, until another is chosen.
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
        self._control, self._folder_problem = PoolControl(pool), ""
        who = learner.current()
        self._chooses = self._follows = self._control.lesson is None and not who.in_class
        if who.in_class and self._control.lesson is None:
            self._control.turn_to(who.page)
        self._look()
        super().__init__(pool, key=free_key("pool", pool) if key is None else key)

    def _tables(self) -> dict[str, pl.DataFrame]:
        if self._learner.in_class:
            return {}
        pool, prefix = self._pool, "simulated" if self._pool.simulated else "class"
        tables = {name: getattr(pool, name) for name in ("students", "streaks", "decisions", "predictions")}
        counts = {"counts": pool.counts} if len(tables["students"]) else {}
        return {f"{prefix}-{name}": table for name, table in (counts | tables).items()}

    def _content(self) -> View:
        pool, problems = self._pool, self._pool.problems
        return {
            "codes": self._control.of_kinds(),
            "rolls": pool.counts["count"].sum(),
            "problems": problems[-SHOWN:],
            "left_out": len(problems),
            "simulated": pool.simulated,
            "may_clear": self._control.may_clear,
            "may_simulate": self._pretend is not None,
            "has_folder": self._control.has_folder,
            "lessons": [[name, course.label(name)] for name in self._control.lessons()]
            if self._chooses
            else [],
            "lesson": self._control.lesson,
            "folder_problem": self._folder_problem,
        }

    def on_add(self, text: str) -> dict[str, int]:
        self._not_for_students()
        findings = find_codes(text)
        if not findings:
            raise ValueError(_("There is no class code in this text. A code begins with Q."))
        damaged = sum(not finding.rows for finding in findings)
        return {"new": self._control.take(findings), "damaged": damaged}

    def on_look(self) -> None:
        """The browser asks every few seconds, since a kernel's updates from a thread never arrive."""
        self._look()

    def _look(self) -> None:
        try:
            self._pool.refresh()
            self._folder_problem = ""
        except ValueError as error:  # a network drive may come back
            self._folder_problem = str(error)
        if self._follows and (lessons := self._control.lessons()):
            self._control.turn_to(max(lessons, key=lessons.__getitem__))

    def _on_lesson(self, name: str) -> None:
        self._not_for_students()
        self._follows = False
        self._control.turn_to(checks.one_of("name", name, self._control.lessons()))

    def _not_for_students(self) -> None:
        if self._learner.in_class:
            raise ValueError(_("Only the teacher can do that."))

    def on_simulate(self) -> None:
        self._not_for_students()
        if self._pretend:
            self._control.pretend(self._pretend().codes)

    def on_clear(self) -> None:
        self._not_for_students()
        self._look()
        self._pool.clear()

    def _keepsake(self) -> saves.Saved | None:
        pasted = [finding.text for finding in self._control.pasted if finding.rows]
        cleared = {} if self._control.cleared is None else {"cleared": self._control.cleared}
        content = {"codes": list(dict.fromkeys(pasted)), **cleared}
        return saves.envelope(self._FORMAT, 1, content) if pasted or cleared else None

    def _resumes(self, keepsake: saves.Saved) -> bool:
        return keepsake.get("cleared") is not None and not keepsake["codes"]

    def _restore(self, keepsake: saves.Saved) -> None:
        self._not_for_students()
        saves.kind_of(keepsake, {self._FORMAT: 1})
        with saves.reading("codes"):
            codes = "\n".join(checks.instance("codes", keepsake["codes"], list))
            if (cleared := keepsake.get("cleared")) is not None:
                self._control.leave_aside(checks.instance("cleared", cleared, dict))
            self._pool.add(codes)
