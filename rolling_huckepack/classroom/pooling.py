"""A class's data, added up from its codes or from the results of a class of the app."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from rolling_huckepack import odds
from rolling_huckepack.classroom import folders, learner
from rolling_huckepack.classroom.codes.contents import rolls_code
from rolling_huckepack.classroom.codes.finding import MOST_CODES, Finding, find_codes
from rolling_huckepack.classroom.codes.form import Mark, mark
from rolling_huckepack.classroom.counting import by_topic
from rolling_huckepack.classroom.real_dice.holder import RealDice
from rolling_huckepack.classroom.results import LATEST, ClassWork
from rolling_huckepack.classroom.shares import SharedRows, rolls_part
from rolling_huckepack.core import checks, files
from rolling_huckepack.core.displayed import Displayed
from rolling_huckepack.core.language import N_, _, decimal, quoted
from rolling_huckepack.core.rows import PlainTable, Row, plain, public_table
from rolling_huckepack.core.watched import Watched

COLUMNS: dict[str, dict[str, type]] = {
    "rolls": {"a": int, "b": int, "count": int},
    "streaks": {"number": int, "misses": int, "rolls": int, "hits": int},
    "predictions": {"question": str, "value": float},
    "decisions": {"field": str, "chance": float, "forward": float, "at_risk": int}
    | {"expected_gain": float, "rolled": int, "stopped": int},
}

Files = dict[str, tuple[folders.Stamp, list[Finding]]]


DAMAGED = N_("{place}: {code} is damaged, and left out. Ask for it again.")
TWICE = N_("{place}: {code} is given twice, and counts once.")
NEWER = N_("{place}: {code} is from a newer release, and left out. Update Rolling Huckepack.")


@dataclass
class _Sorted:
    """What counts, by kind, student and topic; and what does not, with its file and the reason."""

    held: dict[tuple[str, str, str], tuple[str, list[Row]]] = field(default_factory=dict)  # with its code
    left_out: list[tuple[str, Finding, str]] = field(default_factory=list)

    def hold(self, student: str, part: SharedRows, code: str = "") -> None:
        for topic, rows in by_topic(*part).items():
            known = self.held.get(key := (part.kind, student, topic))
            if not known or _play(part.kind, rows) >= _play(part.kind, known[1]):
                self.held[key] = code, rows


class Pool(Watched, Displayed):
    """A class's data. As the last line of a cell it is the projector view, into which the chat is pasted.

    In its tables a student is a mark such as #K7M2Q: the five characters after the first two of their codes.
    With a `lesson`, what the shared `folder` holds for other lessons is left aside.
    """

    _widget = "classroom.views:projector"

    def __init__(self, *, folder: files.FilePath | None = None, lesson: str | None = None) -> None:
        self.pasted: list[Finding] = []
        self._folder = None if folder is None else folders.checked_folder(folder)
        self.lesson = None if lesson is None else checks.instance("lesson", lesson, str)
        room = learner.current().room if self._folder == folders.IN_THE_APP else None
        self._results = room.results if room else None
        self._shares: list[tuple[str, list[SharedRows]]] = []
        self._entered: dict[str | None, list[tuple[str, list[SharedRows]]]] = {}  # real dice, by lesson
        self._files: Files = {}
        self.cleared: dict[str, str] | None = None  # the files that counted when it was last begun anew
        self._unreadable: dict[str, str] = {}
        self._pretended: list[Finding] = []
        self._sorted = _Sorted()

    @classmethod
    def of_work(cls, results: ClassWork, lesson: str | None) -> Self:
        """The data of one lesson in a class's work, as of each `refresh`."""
        pool = cls(lesson=lesson)
        pool._results = results
        return pool

    # Taking codes in

    def add(self, text: str) -> int:
        """Take the codes in a text, and say how many are new. A grown chat may be pasted whole again."""
        return self.take(find_codes(text))

    def take(self, findings: list[Finding]) -> int:
        """Takes what was found in a text, and says how many codes are new."""
        known = {finding.text for finding in self.pasted}
        fresh = [finding for finding in findings if finding.text not in known]
        if len(self.pasted) + len(fresh) > MOST_CODES:
            raise ValueError(_("These are more than {n} codes.", n=decimal(MOST_CODES, 0)))
        self.pasted += fresh
        self._sort()
        return len({finding.text for finding in fresh if finding.rows})

    def enter(self, lesson: str | None, dice: RealDice) -> None:
        """Counts real dice in one lesson, in place of those that were entered for it before."""
        if self._folder and lesson and not self._results:  # there the students' charts find them too
            folders.hand_in(
                rolls_code(plain(dice, "rolls"), student=f"real dice of {lesson}"),
                self._folder,
                lesson=lesson,
            )
            self.refresh()
        elif not self._results:  # a class of the app finds them in its teacher's workbook
            groups = enumerate(rolls for _name, rolls in dice.groups)
            self._entered[lesson or None] = [
                (mark(f"{dice.tag} {n}"), [rolls_part(rolls)]) for n, rolls in groups
            ]
            self._sort()

    def refresh(self) -> None:
        """Read what has changed in the shared folder, if there is one."""
        if self._results:
            lessons = self.lessons() if self.lesson is None else [self.lesson]
            if (shares := [each for name in lessons for each in self._results.shares(name)]) != self._shares:
                self._shares = shares
                self._sort()
        elif self._folder:
            self._take_files(*self._read_folder(self._folder))

    def _take_files(self, read: Files, unreadable: dict[str, str]) -> None:
        before = list(self._real()), self.lessons(), self._unreadable
        self._files, self._unreadable = read, unreadable
        if before != (list(self._real()), self.lessons(), unreadable):
            self._sort()

    def _read_folder(self, folder: Path) -> tuple[Files, dict[str, str]]:
        read, unreadable = {}, {}
        for name, stamp in folders.stamps(folder).items():
            if name in self._files and self._files[name][0] == stamp:
                read[name] = self._files[name]
                continue
            try:
                is_cleared = (self.cleared or {}).get(name) == str(stamp[:2])
                read[name] = stamp, [] if is_cleared else find_codes(folders.text_of(folder / name, stamp))
            except ValueError as error:
                unreadable[name] = str(error)
        return read, unreadable

    def lessons(self) -> dict[str, int]:
        """The lessons that the folder has codes for, each with the number of its latest files."""
        if self._results:
            return self._results.lessons()
        lessons = [folders.lesson_of(name) for name, (_stamp, findings) in self._files.items() if findings]
        return dict.fromkeys(sorted(lessons), 0) | Counter(lessons[-LATEST:])

    def turn_to(self, lesson: str | None) -> None:
        """Counts another lesson from now on."""
        if lesson != self.lesson:
            self.lesson = lesson
            self.refresh() if self._results else self._sort()

    def clear(self) -> None:
        """Begin anew. The shared folder keeps its files, but only those handed in from now on count."""
        self.pasted, self._pretended = [], []
        self.leave_aside({name: str(stamp[:2]) for name, (stamp, _findings) in self._files.items()})

    def leave_aside(self, cleared: dict[str, str]) -> None:
        """Stops counting these files, until they change."""
        self.cleared, self._pretended = cleared, []
        self._files = {
            name: (stamp, [] if cleared.get(name) == str(stamp[:2]) else findings)
            for name, (stamp, findings) in self._files.items()
        }
        self._sort()

    def pretend(self, codes: list[str]) -> None:
        """Holds the codes of a simulated class, until a real code comes."""
        self._pretended = find_codes("\n".join(codes))
        self._sort()

    def _real(self) -> Iterator[tuple[str, Finding]]:
        yield from (("", finding) for finding in self.pasted)
        for name, (_stamp, findings) in self._files.items():
            # In a folder, a file that names no lesson may be anyone's, or from an earlier release.
            lesson = folders.lesson_of(name)
            if self.lesson in (None, lesson) or not lesson:
                yield from ((name, finding) for finding in findings)

    def _uncoded(self) -> list[tuple[str, list[SharedRows]]]:
        return self._shares + self._entered.get(self.lesson or None, [])

    def _sort(self) -> None:
        if self._uncoded() or any(finding.rows for _file, finding in self._real()):
            self._pretended = []  # the two are never mixed
        result, seen = _Sorted(), set()
        for student, parts in self._uncoded():
            for part in parts:
                result.hold(student, part)
        for file, finding in [*self._real(), *(("", finding) for finding in self._pretended)]:
            code = finding.code
            if code in seen and folders.lesson_of(file):  # the same work in two lessons is nobody's slip
                continue
            if code is None or code.kind is None or code in seen:
                result.left_out.append((file, finding, TWICE if code in seen else NEWER if code else DAMAGED))
                continue
            seen.add(code)
            result.hold(code.student, SharedRows(code.kind, list(finding.rows)), finding.text)
        self._sorted = result
        self._changed()

    # What it holds

    @property
    def has_folder(self) -> bool:
        return self._folder is not None

    @property
    def simulated(self) -> bool:
        """Whether a computer made this class up. The first real code takes its place."""
        return bool(self._pretended)

    @property
    def problems(self) -> list[str]:
        """What was left out, and why."""
        return [
            _(reason, place=file or _("Line {number}", number=finding.line), code=quoted(finding.text))
            for file, finding, reason in self._sorted.left_out
        ] + list(self._unreadable.values())

    @property
    def codes(self) -> list[str]:
        """The codes that count, the latest last."""
        counting = {code for code, _rows in self._sorted.held.values()}
        in_order = self._pretended or [finding for _file, finding in self._real()]
        shared = [part.code(Mark(student)) for student, parts in self._uncoded() for part in parts]
        return [*shared, *dict.fromkeys(finding.text for finding in in_order if finding.text in counting)]

    @public_table
    def counts(self) -> PlainTable:
        """36 rows: a, b, and the `count` of the whole class."""
        totals = [0] * len(odds.ROLLS)
        for _student, rows in self.rows_of("rolls"):
            totals = [total + count for total, (_a, _b, count) in zip(totals, rows, strict=True)]
        rows = [(*roll, total) for roll, total in zip(odds.ROLLS, totals, strict=True)]
        return PlainTable(COLUMNS["rolls"], rows)

    @public_table
    def students(self) -> PlainTable:
        """36 rows for each student, in the order of handing in: student, a, b, count."""
        return self._table("rolls")

    @public_table
    def streaks(self) -> PlainTable:
        """Per student and `number`: the `rolls` after at least 0 to 5 `misses` in a row, and their `hits`."""
        return self._table("streaks")

    @public_table
    def predictions(self) -> PlainTable:
        """A row for each student and `question`, with the `value` that they predicted."""
        return self._table("predictions")

    @public_table
    def decisions(self) -> PlainTable:
        """Per student, field and stakes: how often they `rolled`, and how often they `stopped`."""
        return self._table("decisions")

    def of_kinds(self) -> dict[str, int]:
        """How many students have handed in each kind of code."""
        return dict(Counter(kind for kind, _student in dict.fromkeys(key[:2] for key in self._sorted.held)))

    def rows_of(self, kind: str) -> list[tuple[str, list[Row]]]:
        """Each student's mark with their rows of one kind."""
        return [(key[1], rows) for key, (_code, rows) in self._sorted.held.items() if key[0] == kind]

    def _table(self, kind: str) -> PlainTable:
        rows = [(student, *row) for student, rows in self.rows_of(kind) for row in rows]
        return PlainTable({"student": str} | COLUMNS[kind], rows)

    def __repr__(self) -> str:
        made_up = "simulated, " if self.simulated else ""
        return f"<Pool: {made_up}{len(self.codes)} codes, {len(self.problems)} left out>"


def _play(kind: str, rows: list[Row]) -> int:
    """How much play a code holds. That tells the later of two, in whatever order a chat lists them."""
    match kind:
        case "rolls":
            return sum(row[-1] for row in rows)
        case "streaks" | "runs":
            return int(rows[0][2])
        case "decisions":
            return sum(row[-2] + row[-1] for row in rows)
    return 0


def pool(text: str = "") -> Pool:
    """The class's data from the codes in a text, such as a whole chat.

    >>> import polars as pl
    >>> from rolling_huckepack.classroom import rolls_code
    >>> code = rolls_code(pl.DataFrame({"a": [2, 2], "b": [3, 3]}))
    >>> pool(f"Here is mine: {code.lower()}, bye!").counts.filter(pl.col("count") > 0).rows()
    [(2, 3, 2)]
    """
    pooled = Pool()
    pooled.add(text)
    return pooled


def pool_folder(path: files.FilePath, *, lesson: str | None = None) -> Pool:
    """The class's data from the .txt files of a shared folder. Displayed, it follows the folder live."""
    pooled = Pool(folder=folders.checked_folder(path), lesson=lesson)
    pooled.refresh()
    return pooled
