"""The codes of a whole class. The other half is widgets/classroom/pool.js."""

from collections.abc import Callable

import polars as pl

from rolling_huckepack import classroom
from rolling_huckepack.classroom.codes.finding import find_codes
from rolling_huckepack.core import checks, saves
from rolling_huckepack.core.language import _
from rolling_huckepack.ui.classroom.widget import ClassWidget
from rolling_huckepack.ui.core.portfolio import portfolio
from rolling_huckepack.ui.core.widget import View

SHOWN = 50  # problems; the rest are counted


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
        super().__init__(pool, key=portfolio.free_key("pool", pool) if key is None else key)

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
