"""What is kept of one exercise, and how a teacher reads it. See docs/formats.md.

A record has `topic`, `level` and `seed`. From the first try on it also has the prompt, the solution and the
verdict, so it stays true if a later release draws other numbers from that seed.
"""

from dataclasses import dataclass
from typing import Any

from rolling_huckepack.core import checks, markdown, saves, seeds
from rolling_huckepack.core.language import _
from rolling_huckepack.learners import answering, keys
from rolling_huckepack.learners.exercises.topics import LEVELS, TOPICS, exercise
from rolling_huckepack.learners.questions import Amount, Verdict

Record = dict[str, Any]
MOST_EXERCISES = 30  # in a quiz; every level has at least so many different ones
CONTROLS = ("quiz", "practice")


@dataclass(frozen=True)
class Result:
    """`right` is about the last `answer`. The `prompt` is plain text, in the learner's language."""

    topic: str
    level: int
    prompt: str
    answer: str
    right: bool
    tries: int
    solution_shown: bool


def results(saved: Any) -> list[Result]:
    """A row for each exercise that was tried, in one step's stored work. Practice keeps its latest ten.

    Any work but that of an exit ticket, a quiz or practice gives none. Theirs raises a ValueError if damaged.
    """
    if not isinstance(saved, dict) or saved.get("control") not in CONTROLS:
        return []
    saves.kind_of(saved, {"lesson work": 1})
    with saves.reading("exercises"):
        work = checks.instance("work", saved["work"], dict)
        return [] if "open" in work else results_in(checked(work["exercises"]))  # the list of topics has none


def results_in(records: list[Record]) -> list[Result]:
    return [
        Result(
            **{name: record[name] for name in ("topic", "level", "prompt", "answer", "right", "tries")},
            solution_shown=record["done"] and not record["right"],
        )
        for record in records
        if "tries" in record
    ]


def seed_for(*names: object) -> int:
    return int(keys.short(repr(names)), 16)


def question(record: Record) -> Amount:
    made = exercise(record["topic"], level=record["level"], seed=record["seed"])
    if record.get("solution", str(made.right)) == str(made.right):
        return made
    return Amount(prompt=record["prompt"], right=record["solution"])


def attempt(record: Record, answer: Any) -> tuple[Record, Verdict]:
    """An exercise that is done keeps its answer."""
    asked = question(record)
    verdict = asked.check(answer := asked.kept(answer))
    if record.get("done"):
        return record, verdict
    told = {"prompt": markdown.plain(asked.prompt), "solution": str(asked.right), "answer": answer.strip()}
    tries = record.get("tries", 0) + 1
    return record | told | {"right": verdict.right, "tries": tries, "done": verdict.right}, verdict


def may_give_up(record: Record) -> bool:
    return bool(record.get("tries", 0) >= answering.TRIES_BEFORE_THE_SOLUTION)


def given_up(record: Record) -> Record:
    if not may_give_up(record):
        raise ValueError(_("Try it twice yourself first."))
    return record | {"done": True}


def checked(records: Any) -> list[Record]:
    """The clean form of stored records."""
    checks.whole("len(exercises)", len(checks.instance("exercises", records, list)), 1, MOST_EXERCISES)
    return [_checked(checks.instance("exercises", record, dict)) for record in records]


def _checked(record: Record) -> Record:
    clean = {
        "topic": checks.one_of("topic", record["topic"], TOPICS),
        "level": checks.whole("level", record["level"], 1, LEVELS),
        "seed": checks.whole("seed", record["seed"], 0, seeds.MASK >> 16),
    }
    if "tries" not in record:
        return clean
    texts = {name: checks.instance(name, record[name], str) for name in ("prompt", "solution", "answer")}
    Amount(prompt=texts["prompt"], right=texts["solution"]).read(texts["answer"])  # so that it can be shown
    right, done = (checks.flag(name, record[name]) for name in ("right", "done"))
    tries = checks.whole("tries", record["tries"], 1, 10**6)
    return clean | texts | {"right": right, "tries": tries, "done": done or right}
