"""Quizzes and practice. The other half is widgets/lesson/exercises.js."""

from collections.abc import Sequence
from typing import Any

from rolling_huckepack.core import checks, files, language, markdown, saves
from rolling_huckepack.core.language import _, translated
from rolling_huckepack.core.watched import Watched, watch
from rolling_huckepack.learners import learner
from rolling_huckepack.learners.answering import FORMAT, VERSION
from rolling_huckepack.learners.exercises import records, topics
from rolling_huckepack.learners.exercises.practice import UP, Training
from rolling_huckepack.learners.exercises.quizzes import Plan, Sitting
from rolling_huckepack.learners.exercises.records import Record
from rolling_huckepack.learners.work import Gate, Work
from rolling_huckepack.printing.quizzes import quiz_sheets
from rolling_huckepack.ui.core.widget import View, download
from rolling_huckepack.ui.lesson.asking import _asked, _sketch
from rolling_huckepack.ui.lesson.control import WorkControl

ON_A_SHEET = 6  # exercises of a topic that is printed from practice


def own_work(key: str) -> Work:
    """All of a learner's widgets with this key share it."""
    return learner.current().exercises.setdefault(key, Work(key))


def _shown(record: Record) -> View:
    """As a self-check shows its question."""
    question, done = records.question(record), record.get("done", False)
    hint = question.check(record["answer"]).hint if "tries" in record else ""
    return _asked(question) | {
        "seed": record["seed"],
        "level": record["level"],
        "rule": topics.rule(record["topic"]),
        "sketch": _sketch(question, done),
        "answer": record.get("answer"),
        "marks": [],
        "tries": record.get("tries", 0),
        "done": done,
        "right": record.get("right", False),
        "hint": markdown.inline(hint),
        "may_show": records.may_give_up(record),
        "solution": markdown.inline(question.solution) if done else "",
        "why": question.why if done else "",
    }


class _Exercises(WorkControl):
    """An intent names its exercise by the seed, so that a late click cannot answer another."""

    def _open(self) -> Sequence[Record]:
        raise NotImplementedError

    def _put(self, place: int, record: Record) -> None:
        raise NotImplementedError

    def _sheets(self, versions: int, paper: str) -> bytes:
        raise NotImplementedError

    def _find(self, seed: int) -> tuple[int, Record]:
        self._pass_gate()
        for place, record in enumerate(self._open()):
            if record["seed"] == seed:
                return place, record
        raise ValueError(_("This exercise has changed meanwhile. Read it again."))

    def _on_check(self, seed: int, answer: Any) -> None:
        place, record = self._find(seed)
        self._put(place, records.attempt(record, answer)[0])

    def _on_show(self, seed: int) -> None:
        place, record = self._find(seed)
        self._put(place, records.given_up(record))

    def _on_sheets(self, versions: int, paper: str) -> dict[str, str]:
        if self._learner.in_class:
            raise ValueError(_("The sheets come with their key, so only the teacher prints them."))
        return download(f"{self._kind}_{language.chosen().code}.pdf", self._sheets(versions, paper))

    def _resumes(self, keepsake: saves.Saved) -> bool:
        return True


class Quiz(_Exercises):
    """A few exercises, with other numbers for each learner."""

    _kind = "quiz"

    def __init__(self, title: str, gate: Gate, sitting: Sitting) -> None:
        self._sitting = sitting
        super().__init__(title, gate, sitting.work)

    def worksheet(self, path: files.FilePath, *, versions: int = 2, paper: str = "a4") -> None:
        """Write a PDF with versions A, B and so on, each with a reminder of the rules, and then their key."""
        files.write_bytes(path, self._sheets(versions, paper))

    def _sheets(self, versions: int, paper: str) -> bytes:
        plan = self._sitting.plan
        # Not the numbers on the screen, or the key would answer those.
        seed = records.seed_for("paper", self._sitting.seed if plan.seed is None else plan.seed)
        return quiz_sheets(self._title, plan, seed, versions=versions, paper=paper)

    def _open(self) -> Sequence[Record]:
        return self._sitting.exercises

    def _put(self, place: int, record: Record) -> None:
        self._sitting.put(place, record)

    def _checked(self, data: dict[str, Any]) -> dict[str, Any]:
        return self._sitting.fitted(data)

    def _content(self) -> View:
        shown = [] if self._gate.waiting else list(map(_shown, self._open()))
        return {"exercises": shown, "prints": self._learner.teaches}


class Practice(_Exercises):
    """One exercise after another. With several topics, its own work is just which of them is open."""

    _kind = "practice"

    def __init__(self, names: Sequence[str]) -> None:
        who = learner.current()
        self._trainings = {name: Training(name, own_work(f"practice/{name}"), who) for name in names}
        self._alone = len(names) == 1
        works = [training.work for training in self._trainings.values()]
        self._keepers: list[_TopicKeeper] = []
        super().__init__(
            _("Practice"), Gate(), works[0] if self._alone else own_work("practice/topics"), *works
        )
        self._keepers = [] if self._alone else list(map(_TopicKeeper, self._trainings.values()))

    @property
    def _training(self) -> Training | None:
        return self._trainings.get(
            next(iter(self._trainings)) if self._alone else self._work.data.get("open", "")
        )

    def _at_hand(self) -> Training:
        if self._training is None:
            raise ValueError(_("Pick a topic first."))
        return self._training

    def _on_topic(self, topic: str | None) -> None:
        if not self._alone:
            self._work.replace(self._checked({"open": topic}))

    def _on_next(self, seed: int) -> None:
        if not self._find(seed)[1].get("done"):
            raise ValueError(_("Finish this exercise first."))
        self._at_hand().go_on()

    def _on_level(self, level: int) -> None:
        self._at_hand().go_on(checks.whole("level", level, 1, topics.LEVELS))

    def _open(self) -> Sequence[Record]:
        return self._at_hand().exercises[-1:]

    def _put(self, place: int, record: Record) -> None:
        self._at_hand().put(record)

    def _sheets(self, versions: int, paper: str) -> bytes:
        name = self._at_hand().topic
        plan, seed = Plan.of(name, ON_A_SHEET, None, None), records.seed_for("paper", self._open()[0]["seed"])
        return quiz_sheets(topics.title(name), plan, seed, versions=versions, paper=paper)

    def _done(self) -> bool:
        return bool(self._alone and self._at_hand().state["passed"])

    def _checked(self, data: dict[str, Any]) -> dict[str, Any]:
        if self._alone:
            return self._at_hand().checked(data)
        return {"open": data["open"] and checks.one_of("topic", data["open"], self._trainings)}

    def _content(self) -> View:
        if (training := self._training) is None:
            return {"topics": list(map(_standing, self._trainings.values()))}
        state = training.state
        return _standing(training) | {
            "title": topics.title(training.topic),
            "leaves": not self._alone,
            "exercise": _shown(training.exercises[-1]),
            "level": state["level"],
            "streak": training.run,
            "needed": UP,
            "prints": self._learner.teaches,
        }

    def close(self) -> None:
        for keeper in getattr(self, "_keepers", ()):
            keeper.close()
        self._keepers = []
        super().close()


def _standing(training: Training) -> View:
    state = training.state
    skills = [translated(level.skill) for level in topics.BY_NAME[training.topic].levels]
    names = {"topic": training.topic, "name": topics.title(training.topic)}
    return names | {"skills": skills, "passed": state["passed"], "solved": state["solved"]}


class _TopicKeeper:
    """Stores a topic's work under its own key, as a widget for that topic alone would."""

    _followed: tuple[Watched, ...] = ()

    def __init__(self, training: Training) -> None:
        self._training, self._portfolio = training, training.learner.portfolio
        self._unwatch = watch(training.work, lambda: self._portfolio.touch(self))
        self._portfolio.join(training.work.key, self)

    def _keepsake(self) -> saves.Saved | None:
        data = self._training.work.data
        return saves.envelope(FORMAT, VERSION, {"control": "practice", "work": data}) if data else None

    def _restore(self, keepsake: saves.Saved) -> None:
        saves.kind_of(keepsake, {FORMAT: VERSION})
        with saves.reading(topics.title(self._training.topic)):
            data = self._training.checked(checks.instance("work", keepsake["work"], dict))
        self._training.work.replace(data)

    def _resumes(self, keepsake: saves.Saved) -> bool:
        return True

    def close(self) -> None:
        self._unwatch()
        self._portfolio.leave(self)
