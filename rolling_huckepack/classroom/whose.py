"""Which handed-in files are one student's, and what each student is called.

A file names the browser profile that it was made in, which two students may share, and perhaps a nickname.
Beyond that, a student's name is what tells their path from the others'.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product

from rolling_huckepack.classroom import course
from rolling_huckepack.classroom.codes.form import mark
from rolling_huckepack.core.language import _
from rolling_huckepack.work import keys
from rolling_huckepack.work.outline import StepOutline
from rolling_huckepack.work.records import Games, LessonWork, Record

SMALLEST_CLASS = 3  # one student may well have done a lesson both at school and at home
_WORD = re.compile(r"[^\s_/.,()-]+")
_NAME = re.compile(r"[^\W\d_]{2}|[^\W\x00-\x7f]")  # more than a number or an initial
# What a browser, JupyterLab or a mail program adds to a name.
_ADDED = re.compile(r"(\.(json|ipynb|txt|zip)| ?\(\d+\)|-Copy\d+)+(?=/|$)", re.IGNORECASE)
_OUR_NAMES = "my-work", "start", "practice", "learner", "rolling_dice", "write_a_lesson", *course.TITLES


@dataclass(frozen=True, eq=False)
class Submission:
    """One student's work from one place. A store also knows the `steps` of their teacher's tasks."""

    place: str
    learner: str
    nickname: str
    work: Mapping[str, Record]
    teaches: bool = False
    steps: Mapping[str, StepOutline] = field(default_factory=dict)
    titles: Mapping[str, str] = field(default_factory=dict)  # of those tasks, by lesson

    @cached_property
    def path(self) -> str:
        """Its place, without the names that we have given."""
        steps = (key for key, record in self.work.items() if isinstance(record, LessonWork))
        names = [*_OUR_NAMES, *{keys.home(key) for key in steps if not keys.cell_of(key)} - {""}]
        spelled = ("[-_ ]".join(map(re.escape, _WORD.findall(name))) for name in sorted(names, key=len)[::-1])
        ours = "|".join([*filter(None, spelled), r"Untitled\d*", mark(self.learner)[1:]])
        path = _ADDED.sub("", unicodedata.normalize("NFC", self.place))
        return (
            ""
            if self.place.endswith(".sqlite")
            else re.sub(rf"(?<![^\W_])(\d\d_)?({ours})(?![^\W_])", "", path)
        )

    @cached_property
    def tags(self) -> set[str]:
        return {game["tag"] for each in self.work.values() if isinstance(each, Games) for game in each.every}

    def shares_work_with(self, other: "Submission") -> bool:
        is_in_both = (other.work.get(key) == record for key, record in self.work.items())
        return bool(self.tags & other.tags) or any(is_in_both)


Words = Mapping[Submission, set[str]]


def students(submissions: Sequence[Submission]) -> tuple[dict[str, tuple[str, list[Submission]]], list[str]]:
    """Each student's name and files, by an id. Then notes on whatever had to be decided."""
    by_learner: dict[str, list[Submission]] = {}
    for submission in submissions:
        by_learner.setdefault(submission.learner or submission.place, []).append(submission)
    paths = _below_the_class(submissions)
    users = Counter(word for own in by_learner.values() for word in _words(*map(paths.__getitem__, own)))
    in_all = _shared(map(_words, paths.values()))
    words = {submission: _words(path) - in_all for submission, path in paths.items()}
    telling = {submission: {word for word in own if users[word] == 1} for submission, own in words.items()}
    groups, notes = dict[str, list[Submission]](), list[str]()
    for id, own in by_learner.items():
        parted = _parted(own, words, telling, notes)
        groups |= {f"{id} {group[0].place}" if len(parted) > 1 else id: group for group in parted}
    shared = _shared(_words(*map(paths.__getitem__, group)) for group in groups.values())
    named = {id: _name(group, _own_path(group, paths, telling), shared) for id, group in groups.items()}
    return {id: (named[id] or mark(id), group) for id, group in groups.items()}, notes


def _below_the_class(submissions: Sequence[Submission]) -> dict[Submission, str]:
    """The paths without those folders and zip files in which a class has handed in one lesson."""
    learners: dict[tuple[tuple[str, ...], str], set[str]] = {}
    for submission in submissions:
        parts = tuple(submission.place.split("/"))
        for depth, lesson in product(range(1, len(parts)), set(map(keys.home, submission.work))):
            learners.setdefault((parts[:depth], lesson), set()).add(submission.learner)
    enough = min(SMALLEST_CLASS, max(2, len({submission.learner for submission in submissions})))
    of_classes = {folder for (folder, _lesson), ids in learners.items() if len(ids) >= enough}

    def own(submission: Submission) -> str:
        places, names = tuple(submission.place.split("/")), enumerate(submission.path.split("/"), start=1)
        return "/".join(name for depth, name in names if places[:depth] not in of_classes)

    return {submission: own(submission) for submission in submissions}


def _parted(
    submissions: list[Submission], words: Words, telling: Words, notes: list[str]
) -> list[list[Submission]]:
    """One profile's files by student. Two students' files have other names, and no work in common.

    Of the `words` in a path, those are `telling` that no other profile's paths have.
    """

    def names(one: Submission, other: Submission) -> tuple[set[str], set[str]]:
        if one.nickname and other.nickname:
            return _words(one.nickname), _words(other.nickname)
        return telling[one], telling[other]

    groups: list[list[Submission]] = []
    for submission in sorted(
        submissions, key=lambda submission: not (submission.nickname or telling[submission])
    ):
        same = [group for group in groups if any(map(submission.shares_work_with, group))]
        same = same or [group for group in groups if not _are_apart(*names(submission, group[0]))]
        if not same:
            if groups:
                text = _(
                    "{place} and {other} are from one browser, and count as two students.",
                    place=submission.place,
                    other=groups[0][0].place,
                )
                notes.append(text)
            groups.append([submission])
            continue
        first = same[0][0]
        differs = any(first.work.get(key, record) != record for key, record in submission.work.items())
        is_doubtful = not all(
            a <= b or b <= a for a, b in (names(submission, first), (telling[submission], telling[first]))
        )
        is_doubtful |= _are_apart(words[submission], words[first])
        if submission.place != first.place and (differs or is_doubtful or len(same) > 1):
            text = _(
                "{place} is from the same student as {other}. Their work is merged.",
                place=submission.place,
                other=first.place,
            )
            notes.append(text)
        same[0].append(submission)
    return groups


def _words(*texts: str) -> set[str]:
    return set(_WORD.findall(" ".join(texts).casefold()))


def _shared(paths: Iterable[set[str]]) -> set[str]:
    """The words that all of several paths have."""
    return set.intersection(*named) if len(named := list(filter(None, paths))) > 1 else set()


def _are_apart(one: set[str], other: set[str]) -> bool:
    """Whether two names have no word in common. "week1" and "week2" have."""
    ours, theirs = ({re.sub(r"\d", "", word) for word in words} - {""} for words in (one, other))
    return bool(ours and theirs) and ours.isdisjoint(theirs)


def _own_path(group: list[Submission], paths: Mapping[Submission, str], telling: Words) -> str:
    """The first path, without what changes from one of the student's files to the next."""
    first, *others = [submission for submission in group if _words(paths[submission])] or group
    kept = _words(paths[first])
    for other in others:
        if telling[other] and not _are_apart(telling[first], telling[other]):
            kept = kept & _words(paths[other]) or kept
    return _without(paths[first], _words(paths[first]) - kept)


def _without(path: str, words: set[str]) -> str:
    left = _WORD.sub(lambda word: "" if word[0].casefold() in words else word[0], path)
    parts = (part.strip("-.,") for part in re.split(r"[\s_/]+|-{2,}", left.replace("()", "")))
    return " ".join(dict.fromkeys(filter(None, parts)))


def _name(group: list[Submission], path: str, shared: set[str]) -> str:
    short = _without(path, shared)
    nicknames = (submission.nickname for submission in group)
    return next(filter(None, nicknames), "") or (short if _NAME.search(short) else path)
