"""Which exercises a quiz or an exit ticket has, and a learner's work in them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rolling_huckepack.core import checks, seeds
from rolling_huckepack.learners.exercises import records
from rolling_huckepack.learners.exercises.drafting import Form
from rolling_huckepack.learners.exercises.records import MOST_EXERCISES, Record
from rolling_huckepack.learners.exercises.topics import LEVELS, TOPICS, forms, new_seed
from rolling_huckepack.learners.learner import Learner
from rolling_huckepack.learners.questions import Verdict
from rolling_huckepack.learners.work import Work


@dataclass(frozen=True)
class Plan:
    """The topic and the level of each exercise."""

    places: tuple[tuple[str, int], ...]
    seed: int | None = None
    fixed: Mapping[int, Form] = field(default_factory=dict, compare=False)  # by place

    @classmethod
    def of(
        cls, topics: Any, count: int | None, level: int | Sequence[int] | None, seed: int | None
    ) -> "Plan":
        """The topics take turns. Without a `level`, each round of them is harder than the last."""
        given = [topics] if isinstance(topics, str) else checks.listed("topics", topics)
        checks.whole("len(topics)", len(given), 1, MOST_EXERCISES)
        names = [checks.one_of("topics", name, TOPICS) for name in given]
        count = max(5, len(names)) if count is None else checks.whole("count", count, 1, MOST_EXERCISES)
        if level is None:
            rounds = max(LEVELS, -(-count // len(names)))
            level = [1 + place // len(names) * LEVELS // rounds for place in range(count)]
        levels = list(level) if isinstance(level, list | tuple) else [level] * count
        checks.whole("len(level)", len(levels), count, count)
        places = ((names[n % len(names)], checks.whole("level", levels[n], 1, LEVELS)) for n in range(count))
        return cls(tuple(places), None if seed is None else seeds.checked_seed(seed))

    def narrowed(self, kind: Any) -> "Plan":
        """For each place the number of one of its level's forms, from 1, or None for any."""
        kinds = checks.listed("kind", kind)
        checks.whole("len(kind)", len(kinds), len(self.places), len(self.places))
        fixed = {
            place: offered[checks.whole("kind", kinds[place], 1, len(offered)) - 1]
            for place, offered in enumerate(forms(*each) for each in self.places)
            if kinds[place] is not None
        }
        return replace(self, fixed=fixed)

    def drawn(self, seed: int, others: Sequence[Sequence[Record]] = ()) -> list[Record]:
        """No two are the same, and none is the same as in its place in the `others`."""
        found: list[Record] = []
        for place, (topic, level) in enumerate(self.places):
            rivals = [*found, *(other[place] for other in others)][-(MOST_EXERCISES - 1) :]
            taken = {records.question(record).prompt for record in rivals}
            own = new_seed(topic, level, seeds.derive(seed, place), taken, self.fixed.get(place))
            found.append({"topic": topic, "level": level, "seed": own})
        return found


@dataclass(frozen=True)
class Sitting:
    """One learner at one quiz. Their numbers are stored with the first try, and stay from then on."""

    plan: Plan
    work: Work
    learner: Learner

    @property
    def seed(self) -> int:
        # Nobody has told a script who its learner is, and it should repeat with its seed.
        who = self.learner.id if self.learner.known or self.plan.seed is None else ""
        return records.seed_for(who, self.work.key, self.plan.seed)

    @property
    def exercises(self) -> list[Record]:
        kept: list[Record] = self.work.data.get("exercises") or self.plan.drawn(self.seed)
        return kept

    def put(self, place: int, record: Record) -> None:
        exercises = [record if n == place else other for n, other in enumerate(self.exercises)]
        self.work.replace(self._data(exercises))

    def answer(self, answers: Any) -> Verdict:
        """A try at each exercise that has an answer other than None. The verdict is about those."""
        exercises, given = list(self.exercises), checks.listed("answer", answers)
        checks.whole("len(answer)", len(given), len(exercises), len(exercises))
        tried = {n: records.attempt(exercises[n], each) for n, each in enumerate(given) if each is not None}
        for place, (record, _verdict) in tried.items():
            self.put(place, record)
        wrong = (verdict for _record, verdict in tried.values() if not verdict.right)
        return next(wrong, Verdict(True if tried else None))

    def refit(self) -> None:
        """The quiz's cell has run again, perhaps with other topics."""
        if (data := self.fitted(self.work.data)) != self.work.data:
            self.work.replace(data)

    def fitted(self, data: dict[str, Any]) -> dict[str, Any]:
        """Stored work, for this plan. Where the teacher has changed the quiz, the new exercise stands."""
        kept = records.checked(data["exercises"]) if data and data["seed"] == self.plan.seed else []
        same = {
            n: each
            for n, each in enumerate(kept)
            if ((each["topic"], each["level"]),) == self.plan.places[n : n + 1]
        }
        if not same:
            return {}
        fresh = kept if len(same) == len(kept) == len(self.plan.places) else self.plan.drawn(self.seed)
        return self._data([same.get(place, record) for place, record in enumerate(fresh)])

    def _data(self, exercises: list[Record]) -> dict[str, Any]:
        done = all(record.get("done") for record in exercises)
        return {"seed": self.plan.seed, "exercises": exercises, "done": done}
