"""Quizzes and practice. The other half is widgets/lesson/exercises.js."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from rolling_huckepack.classroom import learner
from rolling_huckepack.core import checks, files, language, markdown
from rolling_huckepack.core.language import _, translated
from rolling_huckepack.printing.quizzes import Printout, quiz_sheets
from rolling_huckepack.questions.diagrams import Diagram
from rolling_huckepack.questions.exercises import topics
from rolling_huckepack.ui.core.widget import View, download
from rolling_huckepack.ui.lesson.asking import _asked, _sketch
from rolling_huckepack.ui.lesson.calculator import Calculating
from rolling_huckepack.ui.lesson.control import WorkControl
from rolling_huckepack.ui.lesson.diagrams import built
from rolling_huckepack.work import answering, exercises, practice
from rolling_huckepack.work.gates import Gate
from rolling_huckepack.work.keeping import Work
from rolling_huckepack.work.practice import UP, Training
from rolling_huckepack.work.quizzes import QuizPlan, Sitting
from rolling_huckepack.work.records import Exercise, LessonWork, PracticeWork, QuizWork

ON_A_SHEET = 6  # exercises of a topic that is printed from practice


R = TypeVar("R", bound=LessonWork)


def _shown(record: Exercise) -> View:
    """As a self-check shows its question."""
    question, answer, done = exercises.question(record), exercises.given(record), record.done
    hint = answering.verdict(question, answer, record.language).hint if record.tries else ""
    situation, own = topics.split(record.topic, question.prompt)
    view: View = _asked(question) | {
        "text": situation,
        "prompt": own,
        "label": markdown.plain(own),
        "part": topics.part_of(record.topic, record.seed),
        "seed": record.seed,
        "level": record.level,
        "rule": question.nudge if situation else topics.rule(record.topic),
        "sketch": _sketch(question, done),
        "answer": answer,
        "marks": [],
        "tries": record.tries,
        "done": done,
        "right": record.right,
        "hint": markdown.inline(hint),
        "may_show": answering.may_give_up(record.tries),
        "solution": markdown.inline(question.solution) if done else "",
        "why": question.why if done else "",
    }
    return view | built(question, answer, view) if isinstance(question, Diagram) else view


class _Exercises(Calculating, WorkControl[R]):
    """An intent names its exercise by the seed, so that a late click cannot answer another."""

    def _open(self) -> Sequence[Exercise]:
        raise NotImplementedError

    def _put(self, place: int, record: Exercise) -> None:
        raise NotImplementedError

    def _sheets(self, printout: Printout) -> bytes:
        raise NotImplementedError

    def _find(self, seed: int) -> tuple[int, Exercise]:
        self._pass_gate()
        for place, record in enumerate(self._open()):
            if record.seed == seed:
                return place, record
        raise ValueError(_("This exercise has changed meanwhile. Read it again."))

    def on_check(self, seed: int, answer: object) -> None:
        place, record = self._find(seed)
        self._put(place, exercises.attempt(record, answer)[0])

    def on_show(self, seed: int) -> None:
        place, record = self._find(seed)
        self._put(place, exercises.given_up(record))

    def on_sheets(
        self, versions: int, paper: str, reminders: bool = True, diagrams: bool = True
    ) -> dict[str, str]:
        if self._learner.in_class:
            raise ValueError(_("The sheets come with their key, so only the teacher prints them."))
        sheets = self._sheets(Printout(versions, paper, reminders, diagrams))
        return download(f"{self._kind}_{language.chosen().code}.pdf", sheets)


class Quiz(_Exercises[QuizWork]):
    """A few exercises, with other numbers for each learner."""

    _kind = "quiz"

    def __init__(self, title: str, gate: Gate, sitting: Sitting) -> None:
        self._sitting = sitting
        super().__init__(title, gate, sitting.work)

    def is_done(self) -> bool:
        return self._work.done and all(each.right for each in self._work.record.exercises)

    def worksheet(
        self,
        path: files.FilePath,
        *,
        versions: int = 2,
        paper: str = "a4",
        reminders: bool = True,
        diagrams: bool = True,
    ) -> None:
        """Write a PDF with versions A, B and so on, and then their key with a marking scheme."""
        files.write_bytes(path, self._sheets(Printout(versions, paper, reminders, diagrams)))

    def _sheets(self, printout: Printout) -> bytes:
        plan = self._sitting.plan
        # Not the numbers on the screen, or the key would answer those.
        seed = exercises.seed_for("paper", self._sitting.seed if plan.seed is None else plan.seed)
        return quiz_sheets(self._title, plan, seed, printout)

    def _open(self) -> Sequence[Exercise]:
        return self._sitting.exercises

    def _put(self, place: int, record: Exercise) -> None:
        self._sitting.put({place: record})

    def _content(self) -> View:
        shown = [] if self._gate.waiting else list(map(_shown, self._open()))
        return {"exercises": shown, "prints": self._learner.teaches}


class Practice(_Exercises[PracticeWork]):
    """One exercise after another. With several topics, its own work is just which of them is open."""

    _kind = "practice"

    def __init__(self, names: Sequence[str]) -> None:
        def work(name: str) -> Work[PracticeWork]:
            fit = partial(practice.fitted, name)
            return self.claim(
                Work(learner.current().book, f"practice/{name}", PracticeWork, fit), resumes=True
            )

        self._trainings, self._alone = {name: Training(name, work(name)) for name in names}, len(names) == 1
        works = [training.work for training in self._trainings.values()]
        super().__init__(_("Practice"), Gate(), works[0] if self._alone else work("topics"), *works)

    @property
    def _training(self) -> Training | None:
        return self._trainings.get(
            next(iter(self._trainings)) if self._alone else self._work.record.open or ""
        )

    def _notice(self) -> str:
        self._kept = self._training.work if self._training else self._work
        return super()._notice()

    def _at_hand(self) -> Training:
        if self._training is None:
            raise ValueError(_("Pick a topic first."))
        return self._training

    def on_topic(self, topic: str | None) -> None:
        if not self._alone:
            self._work.update(open=topic and checks.one_of("topic", topic, self._trainings))

    def on_next(self, seed: int) -> None:
        if not self._find(seed)[1].done:
            raise ValueError(_("Finish this exercise first."))
        self._at_hand().go_on()

    def on_level(self, level: int) -> None:
        self._at_hand().go_on(checks.whole("level", level, 1, topics.LEVELS))

    def _open(self) -> Sequence[Exercise]:
        return self._at_hand().exercises[-1:]

    def _put(self, place: int, record: Exercise) -> None:
        self._at_hand().put(record)

    def _sheets(self, printout: Printout) -> bytes:
        name = self._at_hand().topic
        plan = QuizPlan.of(name, topics.LEVELS if name == topics.EXAM else ON_A_SHEET, None, None)
        seed = exercises.seed_for("paper", self._open()[0].seed)
        return quiz_sheets(topics.title(name), plan, seed, printout)

    def is_done(self) -> bool:
        return bool(self._alone and self._at_hand().work.record.passed)

    def _content(self) -> View:
        if (training := self._training) is None:
            return {"topics": list(map(_standing, self._trainings.values()))}
        state = training.work.record
        return _standing(training) | {
            "title": topics.title(training.topic),
            "leaves": not self._alone,
            "exercise": _shown(training.exercises[-1]),
            "level": state.level,
            "streak": training.run,
            "needed": UP,
            "goes_on": training.goes_on,
            "prints": self._learner.teaches,
        }


def _standing(training: Training) -> View:
    state = training.work.record
    skills = [translated(level.skill) for level in topics.BY_NAME[training.topic].levels]
    names = {"topic": training.topic, "name": topics.title(training.topic)}
    return names | {"skills": skills, "passed": list(state.passed), "solved": state.solved}
