"""Questions that are answered by building something: a two-way table, or a tree.

>>> coin = Tree(prompt="Toss a coin.", right={"heads": "1/2", "tails": "1/2"})
>>> coin.check({"tails": "50 %", "heads": 0.5}).right
True
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import Any

from rolling_huckepack import odds
from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _, decimal, fraction, ngettext, quoted
from rolling_huckepack.questions.kinds import (
    Amount,
    Chance,
    Question,
    Verdict,
    _exact,
    _mapping,
    _rolls,
    _text,
)

MOST_HEADINGS, MOST_STAGES, MOST_NAMES, MOST_BRANCHES, LONGEST_NAME, LONGEST_LABEL = 3, 3, 8, 40, 40, 60

Path = tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Diagram(Question):
    """A question that is answered with many taps, and whose unfinished `draft` is kept too."""

    _widget = "lesson.diagrams:diagram"

    def draft(self, answer: object) -> Sequence[object]:
        """The form in which an answer, finished or not, is stored. It is the same in every language."""
        raise NotImplementedError

    @property
    def blank(self) -> Sequence[object]:
        return []

    @property
    def finished(self) -> Sequence[object]:
        """The draft that is right."""
        raise NotImplementedError

    def kept(self, answer: object) -> Sequence[object]:
        return self.draft(answer)

    @property
    def solution(self) -> str:
        return self.said(self.finished)


@dataclass(frozen=True, kw_only=True)
class Sorting(Diagram):
    """Asks to sort the 36 outcomes into a table. `rows` and `columns` map each heading to its outcomes.

    An answer gives a box for each of `odds.ROLLS`. Boxes count from 0, row by row. `hints` maps an outcome
    to what helps if it lies in a wrong box.
    """

    rows: Mapping[str, Collection[tuple[int, int]]]
    columns: Mapping[str, Collection[tuple[int, int]]]
    hints: Mapping[tuple[int, int], str] = field(default_factory=dict)
    right: tuple[int, ...] = field(init=False, default=())

    def _cleaned(self) -> dict[str, object]:
        rows, columns = _split("rows", self.rows), _split("columns", self.columns)
        for roll, hint in _mapping("hints", self.hints).items():
            _rolls("hints", [roll])
            _text("hints", hint)
        right = tuple(_place(roll, rows) * len(columns) + _place(roll, columns) for roll in odds.ROLLS)
        return {"rows": rows, "columns": columns, "right": right}

    @property
    def blank(self) -> list[int | None]:
        return [None] * len(odds.ROLLS)

    @property
    def finished(self) -> list[int | None]:
        return list(self.right)

    def draft(self, answer: object) -> list[int | None]:
        boxes, last = checks.listed("answer", answer), len(self.rows) * len(self.columns) - 1
        checks.whole("len(answer)", len(boxes), len(odds.ROLLS), len(odds.ROLLS))
        return [None if box is None else checks.whole("answer", box, 0, last) for box in boxes]

    def _misplaced(self, boxes: list[int | None]) -> list[int]:
        return [place for place, box in enumerate(boxes) if box != self.right[place]]

    def check(self, answer: object) -> Verdict:
        if unsorted := (boxes := self.draft(answer)).count(None):
            raise ValueError(
                ngettext("{n} outcome has no box yet.", "{n} outcomes have no box yet.", unsorted)
            )
        if not (wrong := self._misplaced(boxes)):
            return Verdict(True)
        place = next((place for place in wrong if odds.ROLLS[place] in self.hints), wrong[0])
        (a, b), (row, column) = odds.ROLLS[place], divmod(boxes[place] or 0, len(self.columns))
        in_its_row = row == self.right[place] // len(self.columns)
        heading = list(self.columns)[column] if in_its_row else list(self.rows)[row]
        words = [
            ngettext("{n} lies in a wrong box.", "{n} lie in a wrong box.", len(wrong)),
            _("Red {a} with blue {b} does not fit “{name}”.", a=a, b=b, name=_literal(heading)),
            self.hints.get((a, b), self.nudge),
        ]
        return self.wrong(" ".join(words).strip())

    @property
    def solution(self) -> str:
        boxes = enumerate(product(self.rows, self.columns))
        return "; ".join(f"{_literal(', '.join(names))}: {self.right.count(box)}" for box, names in boxes)

    def said(self, answer: object) -> str:
        """The counts in an answer's boxes, row by row."""
        boxes, width = self.draft(answer), len(self.columns)
        counts = " / ".join(
            ", ".join(str(boxes.count(row * width + column)) for column in range(width))
            for row in range(len(self.rows))
        )
        if wrong := len(self._misplaced(boxes)):
            return f"{counts}. {ngettext('{n} lies in a wrong box.', '{n} lie in a wrong box.', wrong)}"
        return counts


@dataclass(frozen=True, kw_only=True)
class TwoWay(Diagram):
    """Asks to fill in a table of two rows and two columns, with totals. `right` has the four inner cells.

    They are chances if they add up to 1, and else counts. An answer has eight texts, row by row, since the
    total of all is given. `hints` maps a place among these to its usual wrong numbers, each with what helps.
    """

    rows: Sequence[str]
    columns: Sequence[str]
    right: tuple[Fraction, Fraction, Fraction, Fraction]
    hints: Mapping[int, Mapping[Fraction | int, str]] = field(default_factory=dict)

    @property
    def total(self) -> str:
        return decimal(sum(self.right), 0)

    @cached_property
    def _cells(self) -> list[Amount]:
        """The eight cells, each as a question of its own."""
        (a, b, c, d), kind = self.right, Chance if sum(self.right) == 1 else Amount
        return [
            kind(prompt="", right=n, hints=self.hints.get(place, {}), of=None, nudge=self.nudge)
            for place, n in enumerate((a, b, a + b, c, d, c + d, a + c, b + d))
        ]

    @property
    def blank(self) -> list[str]:
        return [""] * len(self._cells)

    @property
    def finished(self) -> list[str]:
        return [Amount._written(cell, cell.right) for cell in self._cells]

    def draft(self, answer: object) -> list[str]:
        cells = checks.listed("answer", answer)
        checks.whole("len(answer)", len(cells), len(self._cells), len(self._cells))
        return [_label(question.kept(cell)) for question, cell in zip(self._cells, cells, strict=True)]

    def check(self, answer: object) -> Verdict:
        names = product([*self.rows, _("In all")], [*self.columns, _("In all")])
        wrong = []
        for question, cell, name in zip(self._cells, self.draft(answer), map(", ".join, names), strict=False):
            try:
                verdict = question.check(cell)
            except ValueError as error:
                raise ValueError(f"{name}: {error}") from None
            wrong += [] if verdict.right else [f"**{_literal(name)}:** {verdict.hint}"]
        return self.wrong(wrong[0]) if wrong else Verdict(True)

    def said(self, answer: object) -> str:
        cells = [*self.draft(answer), self.total]
        return " / ".join("; ".join(cells[start : start + 3]) for start in (0, 3, 6))


@dataclass(frozen=True, kw_only=True)
class Tree(Diagram):
    """Asks to build a tree and to label it. `right` maps each path, a tuple of names, to its last chance.

    With a `total`, the branches bear counts out of so many cases instead. `hints` maps a path to its usual
    wrong labels, each with what helps. An answer has the form of `right`.
    """

    right: Mapping[Any, Any]
    hints: Mapping[Any, Mapping[Any, str]] = field(default_factory=dict)
    total: int | None = None

    def _cleaned(self) -> dict[str, object]:
        whole = 1 if self.total is None else checks.whole("total", self.total, 1, 10**9)
        right = {_path(path): _exact("right", n) for path, n in _mapping("right", self.right).items()}
        checks.whole("len(right)", len(right), 2, MOST_BRANCHES)
        checks.whole("names", len({name for path in right for name in path}), 2, MOST_NAMES)
        hints = {_path(path): wrong for path, wrong in _mapping("hints", self.hints).items()}
        for path in (*hints, *(path[:-1] for path in right if path[1:])):
            if path not in right:
                raise ValueError(_("The tree has no branch {path}.", path=quoted(_arrows(path))))
        for fork in {path[:-1] for path in right}:
            wanted = right[fork] if fork and self.total else whole
            if sum(n for path, n in right.items() if path[:-1] == fork) != wanted:
                raise ValueError(self._sum_of(fork, wanted))
        return {"right": right, "hints": hints}

    def __post_init__(self) -> None:
        super().__post_init__()
        self._labels  # noqa: B018 (a mistake in the hints is named now)

    @cached_property
    def _labels(self) -> dict[Path, Amount]:
        """The branches' labels, each as a question of its own."""
        return {
            path: Chance(prompt="", right=n, hints=self.hints.get(path, {}), of=None, nudge=self.nudge)
            if self.total is None
            else Amount(
                prompt="", right=n, hints=self.hints.get(path, {}), low=0, high=self.total, nudge=self.nudge
            )
            for path, n in self.right.items()
        }

    @property
    def names(self) -> list[str]:
        """What a branch can be called."""
        return list(dict.fromkeys(name for path in self.right for name in path))

    @property
    def stages(self) -> int:
        return max(map(len, self.right))

    @property
    def finished(self) -> list[Any]:
        return self.draft({path: fraction(n) for path, n in self.right.items()})

    def draft(self, answer: object) -> list[Any]:
        """Pairs of a path, as places among the names, and the text of its label."""
        names, labels = self.names, dict[tuple[int, ...], str]()
        if isinstance(answer, Mapping):
            answer = [
                ([names.index(checks.one_of("answer", name, names)) for name in _path(path)], str(label))
                for path, label in answer.items()
            ]
        if len(branches := checks.listed("answer", answer)) > MOST_BRANCHES:
            raise ValueError(_("A tree has at most {n} branches.", n=MOST_BRANCHES))
        for branch in (checks.listed("answer", branch) for branch in branches):
            checks.whole("len(branch)", len(branch), 2, 2)
            path = tuple(checks.whole("path", n, 0, len(names) - 1) for n in checks.listed("path", branch[0]))
            checks.whole("len(path)", len(path), 1, self.stages)
            labels[path] = _label(branch[1])
        for path in labels:
            if path[1:] and path[:-1] not in labels:
                missing = _arrows(tuple(names[n] for n in path[:-1]))
                raise ValueError(_("The tree has no branch {path}.", path=quoted(missing)))
        return [[list(path), label] for path, label in sorted(labels.items())]

    def _built(self, answer: object) -> dict[Path, str]:
        """The labels of an answer by their paths, stage by stage."""
        branches = sorted(self.draft(answer), key=lambda branch: len(branch[0]))
        return {tuple(self.names[n] for n in path): label.strip() for path, label in branches}

    def check(self, answer: object) -> Verdict:
        if not (built := self._built(answer)):
            raise ValueError(_("Add some branches first."))
        if flaw := self._flaw(built):
            return self.wrong(flaw)
        verdicts = {}
        for path, label in built.items():
            try:
                verdicts[path] = self._labels[path].check(label)
            except ValueError as error:
                cause = error if label else _("This branch still needs its number.")
                raise ValueError(f"{_arrows(path)}: {cause}") from None
        if (path := next((path for path in built if not verdicts[path].right), ())) == ():
            return Verdict(True)
        hint = self._slip(path, built[path]) or verdicts[path].hint
        return self.wrong(f"**{_literal(_arrows(path))}:** {hint}")

    def _flaw(self, built: Mapping[Path, str]) -> str:
        """What is wrong with the branches, whatever their labels."""
        for path in sorted([*built, *self.right], key=len):
            name, fork = _literal(path[-1]), _literal(_arrows(path[:-1]))
            if path not in self.right and fork:
                return _("“{name}” cannot follow “{fork}” here.", name=name, fork=fork)
            if path not in self.right:
                return _("This tree does not begin with “{name}”. What comes first?", name=name)
            if path not in built and fork:
                return _("A branch is missing after “{fork}”. What can happen there?", fork=fork)
            if path not in built:
                return _("A branch is missing at the start. What else can happen?")
        return ""

    def _slip(self, path: Path, label: str) -> str:
        """The hint for a usual mistake in any tree, unless the teacher has written one for this label."""
        typed, whole = self._labels[path].read(label), Fraction(1)
        if any(typed.means(wrong) for wrong in self._labels[path].hints):
            return ""
        if self.total:
            return _("This tree counts cases. Write how many.") if 0 < typed.value < 1 else ""
        for stage in range(len(path)):
            whole *= self.right[path[: stage + 1]]
        if path[1:] and typed.means(whole):
            return _("That is the chance of the whole path. A branch gets the chance of its own step alone.")
        return ""

    def _sum_of(self, fork: Path, wanted: Fraction | int) -> str:
        place = _arrows(fork) or _("Start")
        return _("The branches after “{fork}” must add up to {n}.", fork=place, n=decimal(wanted, 0))

    def said(self, answer: object) -> str:
        built = self._built(answer)

        def after(fork: Path) -> str:
            return "; ".join(
                f"{path[-1]} {label or '?'}" + (f" ({rest})" if (rest := after(path)) else "")
                for path, label in built.items()
                if path[:-1] == fork
            )

        return after(())


def _name(name: str, given: object) -> str:
    checks.whole(f"len({name})", len(checks.instance(name, given, str).strip()), 1, LONGEST_NAME)
    return str(given)


def _label(given: object) -> str:
    checks.whole("len(label)", len(checks.instance("label", given, str)), 0, LONGEST_LABEL)
    return str(given).encode(errors="replace").decode()  # half an emoji could not be saved


def _path(given: object) -> Path:
    names = [given] if isinstance(given, str) else checks.listed("path", given)
    checks.whole("len(path)", len(names), 1, MOST_STAGES)
    return tuple(_name("name", name) for name in names)


def _literal(name: str) -> str:
    """A name escaped for Markdown."""
    return re.sub(r"[\\`*_\[\]$~]", r"\\\g<0>", name)


def _arrows(path: Path) -> str:
    return " → ".join(path)


def _split(name: str, given: object) -> dict[str, frozenset[tuple[int, int]]]:
    checks.whole(f"len({name})", len(headings := _mapping(name, given)), 2, MOST_HEADINGS)
    parts = {_name(name, heading): _rolls(name, rolls) for heading, rolls in headings.items()}
    if sorted(roll for rolls in parts.values() for roll in rolls) != sorted(odds.ROLLS):
        raise ValueError(_("Each of the 36 outcomes must be in exactly one of the {name}.", name=name))
    return parts


def _place(roll: tuple[int, int], parts: Mapping[str, frozenset[tuple[int, int]]]) -> int:
    return next(place for place, rolls in enumerate(parts.values()) if roll in rolls)
