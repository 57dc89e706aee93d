"""The codes of a whole class. The other half is widgets/classroom/pool.js."""

import time
from collections import Counter
from collections.abc import Callable

from rolling_huckepack import classroom
from rolling_huckepack.classroom import course, learner
from rolling_huckepack.classroom.codes.finding import MOST_CODES, find_codes
from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _
from rolling_huckepack.core.rows import PlainTable, plain
from rolling_huckepack.ui.classroom.widget import ClassWidget
from rolling_huckepack.ui.core.widget import View, key_for
from rolling_huckepack.work.keeping import Mirror, OpenWorkbook
from rolling_huckepack.work.records import PastedCodes, Record

SHOWN = 50  # problems; the rest are counted


class _Pasted(Mirror[PastedCodes]):
    source: classroom.Pool

    def __init__(self, book: OpenWorkbook, key: str, pool: classroom.Pool) -> None:
        super().__init__(book, key, PastedCodes, pool)

    def read_source(self) -> PastedCodes | None:
        codes = tuple(dict.fromkeys(finding.text for finding in self.source.pasted if finding.rows))
        cleared = self.source.cleared
        return PastedCodes(codes=codes, cleared=cleared) if codes or cleared is not None else None

    def load(self, record: PastedCodes | None) -> None:
        if record:
            if record.cleared is not None:
                self.source.leave_aside(dict(record.cleared))
            self.source.add("\n".join(record.codes))

    def resumes(self, record: Record) -> bool:
        is_cleared = isinstance(record, PastedCodes) and record.cleared is not None and not record.codes
        return is_cleared or super().resumes(record)


class PoolWidget(ClassWidget):
    """Where the teacher pastes the chat. It follows the pool's shared folder, if that has one.

    `pretend` makes the class that a visitor who has none can ask for; None leaves that button out. If the
    pool names no lesson, it shows the one that most of the latest codes are for, until another is chosen.
    """

    _kind = "pool"

    def __init__(
        self,
        pool: classroom.Pool,
        *,
        pretend: Callable[[], classroom.Pool] | None = classroom.simulated_class,
        key: str | None = None,
    ) -> None:
        self._pool, self._pretend = checks.instance("pool", pool, classroom.Pool), pretend
        self._folder_problem = ""
        who = learner.current()
        self._chooses = self._follows = self._pool.lesson is None and not who.in_class
        if who.in_class and self._pool.lesson is None:
            self._pool.turn_to(who.page)
        self._look()
        key, self._is_live = key_for("pool", pool, key), who.room is not None and pool.has_folder
        kept = None if self._is_live or who.in_class else self.claim(_Pasted(who.book, key, pool))
        super().__init__(pool, work=kept)

    @property
    def _has_files(self) -> bool:
        return not self._is_live and bool(self._pool.codes or self._pool.problems)

    def _entered(self) -> dict[str, PastedCodes]:
        """What the teacher has pasted for this lesson. It counts in every view of the class."""
        records = self._learner.workbook.lesson(self._pool.lesson or "") if self._is_live else {}
        return {key: record for key, record in records.items() if isinstance(record, PastedCodes)}

    def _tables(self) -> dict[str, PlainTable]:
        if self._learner.in_class:
            return {}
        pool, prefix = self._pool, "simulated" if self._pool.simulated else "class"
        tables = {name: plain(pool, name) for name in ("students", "streaks", "decisions", "predictions")}
        counts = {"counts": plain(pool, "counts")} if len(tables["students"]) else {}
        return {f"{prefix}-{name}": table for name, table in (counts | tables).items()}

    def _tally(self) -> dict[str, int]:
        """How many students have given each kind of data. A lesson's `numbers` are results, and no votes."""
        kinds, who = self._pool.of_kinds(), self._learner
        outline = who.room.results.outline if who.room else who.unit
        unit = outline(self._pool.lesson or "") if "predictions" in kinds else None
        if not (unit and unit.contribute) or unit.takes_codes:  # its own codes may hold any votes
            return kinds
        votes = {name for step in unit.steps for name in step.votes}
        given = {(student, rows[0][0] in votes) for student, rows in self._pool.rows_of("predictions")}
        del kinds["predictions"]
        return kinds | Counter("predictions" if is_vote else "results" for _student, is_vote in given)

    def _content(self) -> View:
        pool, problems = self._pool, self._pool.problems
        return {
            "codes": self._tally(),
            "rolls": sum(plain(pool, "counts").column("count")),
            "problems": problems[-SHOWN:],
            "left_out": len(problems),
            "simulated": pool.simulated,
            "may_clear": bool(pool.pasted or pool.simulated or self._entered() or self._has_files),
            "may_simulate": self._pretend is not None,
            "has_folder": self._pool.has_folder,
            "lessons": [[name, course.label(name)] for name in self._pool.lessons()] if self._chooses else [],
            "lesson": self._pool.lesson,
            "folder_problem": self._folder_problem,
        }

    def on_add(self, text: str) -> dict[str, int]:
        self._not_for_students()
        findings = find_codes(text)
        if not findings:
            raise ValueError(_("There is no class code in this text. A code begins with Q."))
        damaged = sum(not finding.rows for finding in findings)
        if not self._is_live:
            return {"new": self._pool.take(findings), "damaged": damaged}
        entered, key = self._entered(), f"{self._pool.lesson or ''}/pasted codes"
        known = [code for record in entered.values() for code in record.codes]
        codes = tuple(dict.fromkeys([*known, *(finding.text for finding in findings if finding.rows)]))
        checks.whole("codes", len(codes), 0, MOST_CODES)
        self._learner.workbook.put(
            {**dict.fromkeys(entered), key: PastedCodes(codes=codes, time=time.time())}
        )
        self._pool.take([finding for finding in findings if not finding.rows])  # so that it names them
        self._look()
        return {"new": len(codes) - len(set(known)), "damaged": damaged}

    def on_look(self) -> None:
        """Reads the shared folder again. The browser asks, since a thread's updates never arrive."""
        self._look()

    def _look(self) -> None:
        try:
            self._pool.refresh()
            self._folder_problem = ""
        except ValueError as error:  # a network drive may come back
            self._folder_problem = str(error)
        if self._follows and (lessons := self._pool.lessons()):
            self._pool.turn_to(max(lessons, key=lessons.__getitem__))

    def on_lesson(self, name: str) -> None:
        self._not_for_students()
        self._follows = False
        self._pool.turn_to(checks.one_of("name", name, self._pool.lessons()))

    def _not_for_students(self) -> None:
        if self._learner.in_class:
            raise ValueError(_("Only the teacher can do that."))

    def on_simulate(self) -> None:
        self._not_for_students()
        if self._pretend:
            self._pool.pretend(self._pretend().codes)

    def on_clear(self) -> None:
        self._not_for_students()
        if entered := self._entered():
            self._learner.workbook.put(dict.fromkeys(entered))
        self._look()
        self._pool.clear()
