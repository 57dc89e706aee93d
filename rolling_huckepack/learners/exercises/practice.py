"""One exercise after another, at a level that follows the learner's answers."""

from dataclasses import dataclass
from typing import Any

from rolling_huckepack.core import checks
from rolling_huckepack.learners.exercises import records
from rolling_huckepack.learners.exercises.records import Record
from rolling_huckepack.learners.exercises.topics import LEVELS, new_seed
from rolling_huckepack.learners.learner import Learner
from rolling_huckepack.learners.work import Work

UP, DOWN = 3, 2  # exercises in a row that were, or were not, right at the first try
KEPT = 10  # of the exercises that were tried; the earlier ones are only counted


@dataclass(frozen=True)
class Training:
    """One learner at one topic. The last of the work's `exercises` is the one at hand."""

    topic: str
    work: Work
    learner: Learner

    @property
    def state(self) -> dict[str, Any]:
        """`level` is that of the next exercise, and `streak` counts towards UP or, below 0, towards DOWN."""
        return {"level": 1, "streak": 0, "passed": [], "tried": 0, "solved": 0} | self.work.data

    @property
    def exercises(self) -> list[Record]:
        first = {"topic": self.topic, "level": 1, "seed": records.seed_for(self.learner.id, self.topic)}
        return self.work.data.get("exercises") or [first]

    @property
    def run(self) -> int:
        """How many in a row were right at the first try. It is full while a new star is shown."""
        record, streak = self.exercises[-1], self.state["streak"]
        return UP if record.get("right") and record["tries"] == 1 and not streak else int(max(streak, 0))

    def put(self, record: Record) -> None:
        """The exercise at hand after a try, or with its solution shown."""
        state, (*earlier, before) = self.state, self.exercises
        if record == before:
            return
        if "tries" not in before:
            state["tried"] += 1
            state["streak"] = max(state["streak"], 0) + 1 if record["right"] else min(state["streak"], 0) - 1
        state["solved"] += record["right"]
        if state["streak"] >= UP:
            passed = sorted({*state["passed"], record["level"]})
            state |= {"passed": passed, "level": min(record["level"] + 1, LEVELS), "streak": 0}
        elif record["done"] and (state["streak"] <= -DOWN or not record["right"]):
            state |= {"level": max(record["level"] - 1, 1), "streak": 0}
        self.work.replace(state | {"exercises": [*earlier, record][-KEPT:]})

    def go_on(self, level: int | None = None) -> None:
        """To the next exercise, or to one of a `level` that the learner has picked."""
        state, exercises = self.state, self.exercises
        if level is not None and checks.whole("level", level, 1, LEVELS) != state["level"]:
            state |= {"level": level, "streak": 0}
        taken = {records.question(record).prompt for record in exercises}
        seed = new_seed(self.topic, state["level"], exercises[-1]["seed"], taken)
        following = {"topic": self.topic, "level": state["level"], "seed": seed}
        self.work.replace(
            state | {"exercises": [*(each for each in exercises if "tries" in each), following]}
        )

    def checked(self, data: dict[str, Any]) -> dict[str, Any]:
        exercises = records.checked(data["exercises"])[-KEPT - 1 :]
        for record in exercises:
            checks.one_of("topic", record["topic"], [self.topic])
        passed = {checks.whole("passed", each, 1, LEVELS) for each in checks.listed("passed", data["passed"])}
        return {
            "level": checks.whole("level", data["level"], 1, LEVELS),
            "streak": checks.whole("streak", data["streak"], -(10**9), UP - 1),
            "passed": sorted(passed),
            **{name: checks.whole(name, data[name], 0, 10**9) for name in ("tried", "solved")},
            "exercises": exercises,
        }
