"""The tasks that a teacher sets at the desk, as plain data. docs/formats.md lists their fields."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, islice
from typing import Annotated, Any, TypedDict

from rolling_huckepack.classroom.codes import runs
from rolling_huckepack.core import checks, files, language, saves, typed
from rolling_huckepack.core.errors import BadSave
from rolling_huckepack.core.language import _
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.lab.events import ValueRange
from rolling_huckepack.questions.final_tests import FINAL_TESTS
from rolling_huckepack.questions.kinds import Amount, Chance, Choice, Question, Verdict, Written
from rolling_huckepack.questions.typed_numbers import stored_in
from rolling_huckepack.work import answering
from rolling_huckepack.work.outline import StepOutline
from rolling_huckepack.work.quizzes import QuizPlan
from rolling_huckepack.work.records import Answer, Prediction, QuizWork, Record

SetTask = Mapping[str, Any]  # with the fields of `Stored`

FORMAT, VERSION = "tasks", 1
QUESTIONS = ("choice", "chance", "amount", "written")
KINDS = (*QUESTIONS, "quiz", "test", "board", "lab")
LOST = "lost"  # the kind that keeps the number of a task that cannot be read
MOST_TASKS, MOST_WRITTEN, MOST_MINUTES = 1_000, 10, 600
LONGEST_TITLE, LONGEST_TEXT = 80, 2_000
_ONLY_FOR = {"final": "test", "written": "test", "minutes": "test", "board": "board", "model": "lab"}


class _Kind(TypedDict):
    kind: str


class _Title(TypedDict):
    title: str


class Content(_Kind, total=False):
    """What a task asks. It never changes under a task's number, so answers always meet their question."""

    prompt: str
    options: tuple[str, ...]
    right: Any  # an option's place, or a number as it was typed
    language: str
    vote: bool
    why: str  # the model answer to a question in words
    topics: tuple[str, ...]
    count: int
    level: Any  # one for all exercises, or one for each
    final: str
    written: Annotated[tuple[str, ...], range(MOST_WRITTEN + 1)]
    board: str
    model: str
    event: str


class Portable(Content, _Title, total=False):
    """What a file or a link holds of a task. The `tag` tells apart two that are otherwise the same."""

    due: str  # empty for homework that has no date yet
    minutes: Annotated[int, range(1, MOST_MINUTES + 1)]
    tag: str


class Stored(Portable, total=False):
    """A task in its class. `only`, `levels` and `extra` name students by their ids."""

    only: tuple[str, ...]
    levels: Mapping[str, Annotated[int, range(1, 4)]]
    extra: Mapping[str, Annotated[int, range(1, MOST_MINUTES + 1)]]
    closed: bool
    released: bool
    worth: tuple[Annotated[int, range(11)], ...]  # the points of each part of a test


def content(task: SetTask) -> SetTask:
    """The fields that say what a task asks."""
    return typed.read(Content, dict(task))


def checked(given: SetTask) -> SetTask:
    """The portable fields of a task. Raises a ValueError or a KeyError if it could not be shown."""
    task: SetTask = typed.read(Portable, given, "task")
    checks.whole("len(title)", len(task["title"]), 1, LONGEST_TITLE)
    texts = ("".join(task.get(name, "")) for name in ("prompt", "why", "options", "written"))
    if max(map(len, texts)) > LONGEST_TEXT:
        raise ValueError(_("A text has at most {n} characters.", n=LONGEST_TEXT))
    if task.get("due"):
        datetime.date.fromisoformat(task["due"])
    kind = checks.one_of("kind", task["kind"], KINDS)
    if foreign := [name for name, own in _ONLY_FOR.items() if name in task and kind != own]:
        raise ValueError(_("This kind of task has no {field}.", field=foreign[0]))
    if "final" in task:
        checks.one_of("final", task["final"], FINAL_TESTS)
    elif kind in ("quiz", "test"):
        for level in task["level"] if isinstance(task["level"], list) else [task["level"]]:
            checks.whole("level", level, 1, 3)
        plan(task)
    elif kind == "board":
        Board.from_text(task["board"])
    elif kind == "lab":
        runs.check_model(task["model"])
        if "event" in task:
            ValueRange.of(task["event"])
    else:
        question(task)
    return task


def short_title(text: str) -> str:
    """The text on one line, cut to the length of a title."""
    line = " ".join(text.split())
    return line if len(line) <= LONGEST_TITLE else line[: LONGEST_TITLE - 1] + "…"


def levels_in_turn(levels: Mapping[str, int], count: int) -> list[int]:
    """The level of each exercise, when topics with these levels take turns."""
    return list(islice(cycle(levels.values()), count))


def to_file(tasks: Iterable[SetTask]) -> bytes:
    """A file for another class. It holds no date and nothing about a student."""
    undated = ({**task, "due": ""} if "due" in task else dict(task) for task in tasks)
    saved = saves.envelope(FORMAT, VERSION, {"tasks": [typed.read(Portable, task) for task in undated]})
    return saves.to_text(saved).encode()


def from_file(data: bytes) -> list[SetTask]:
    """The tasks in such a file. One that is wrong is named, and then none is taken."""
    saved, found = saves.from_text(files.decode(data)), []
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise BadSave(_("This is no file of tasks. A colleague downloads one under “Set a task”."))
    saves.kind_of(saved, {FORMAT: VERSION})
    listed = checks.instance("tasks", saved.get("tasks"), list)
    checks.whole("len(tasks)", len(listed), 1, MOST_TASKS)
    for number, given in enumerate(listed, start=1):
        try:
            with saves.reading("tasks"):
                found.append(checked(given))
        except ValueError as error:
            raise BadSave(_("Task {n} cannot be used. {cause}", n=number, cause=error)) from None
    return found


# For some students only


def is_for(task: SetTask, student: str) -> bool:
    """Whether a task was set for this student. One for the whole class is also for latecomers."""
    return "only" not in task or student in task["only"]


def as_seen_by(task: SetTask, student: str) -> SetTask:
    """The task without what concerns other students."""
    own = {name: task.get(name, {}).get(student) for name in ("levels", "extra")}
    return {**task, **own, "only": is_for(task, student)}


def without(task: SetTask, student: str, heir: str | None) -> SetTask:
    """The task after a student has been removed, or merged into an `heir`, whose own settings come first."""
    changed = dict(task)
    if student in task.get("only", ()):
        ids = (heir if id == student else id for id in task["only"])
        changed["only"] = list(dict.fromkeys(filter(None, ids)))
    for name in ("levels", "extra"):
        if student in task.get(name, {}):
            others = {id: value for id, value in task[name].items() if id != student}
            changed[name] = ({heir: task[name][student]} if heir else {}) | others
    return changed


class _OwnLevel(QuizPlan):
    """A plan under which a quiz that was begun keeps the level at which it was begun."""

    def fitted(self, record: QuizWork) -> QuizWork:
        begun = tuple((each.topic, each.level) for each in record.exercises)
        is_ours = [topic for topic, _level in begun] == [topic for topic, _level in self.places]
        return QuizPlan.fitted(replace(self, places=begun) if is_ours else self, record)


def plan(task: SetTask, student: str = "") -> QuizPlan:
    """The exercises of a quiz, at this student's level."""
    level = task.get("levels", {}).get(student, task["level"])
    return _OwnLevel.of(task["topics"], task["count"], level, None)


# Questions


@dataclass(frozen=True, kw_only=True)
class _Poll(Choice):
    """A choice in which no option is right."""

    def check(self, answer: object) -> Verdict:
        self.kept(answer)
        return Verdict(None)

    @property
    def solution(self) -> str:
        return ""


def question(task: SetTask) -> Question:
    """What a task asks that is one of the `QUESTIONS`."""
    prompt, right = task["prompt"], task.get("right")
    if task["kind"] == "choice":
        return (_Poll if right is None else Choice)(prompt=prompt, options=task["options"], right=right or 0)
    if task["kind"] == "written":
        return Written(prompt=prompt, why=task.get("why", ""))
    with stored_in(task.get("language") or language.chosen().code):
        if task["kind"] == "chance":
            return Chance(prompt=prompt, right=right, of=None)
        return Amount(prompt=prompt, right=right)


def by_key(tasks: Sequence[SetTask]) -> dict[str, StepOutline]:
    """The questions among a class's tasks, for a reader who runs no page."""
    found = {}
    for number, task in enumerate(tasks, start=1):
        if task["kind"] in QUESTIONS:
            key, asked = f"task-{number}/question", question(task)
            kind, fit = ("prediction", _fitted_vote) if task.get("vote") else ("question", _fitted_answer)
            found[key] = StepOutline(key, task["title"], kind, [asked], fit=partial(fit, asked))
    return found


def _fitted_vote(asked: Question, record: Record) -> Record:
    return answering.fitted_prediction([asked], checks.instance("work", record, Prediction))


def _fitted_answer(asked: Question, record: Record) -> Record:
    return answering.fitted_answer(asked, checks.instance("work", record, Answer))
