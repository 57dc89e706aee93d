"""Records tries at a drawn exercise, and marks a stored one anew. See docs/formats.md."""

import json
from dataclasses import replace

from rolling_huckepack.core import checks, language, markdown, saves
from rolling_huckepack.core.language import _
from rolling_huckepack.questions.diagrams import Diagram, Tree
from rolling_huckepack.questions.exercises.drafting import Drawn
from rolling_huckepack.questions.exercises.topics import TOPICS, exercise
from rolling_huckepack.questions.kinds import Amount, Verdict
from rolling_huckepack.work import answering, keys
from rolling_huckepack.work.records import Exercise


def seed_for(*names: object) -> int:
    """A seed that follows from these names."""
    return int(keys.short(repr(names)), 16)


def _drawn(record: Exercise) -> Drawn:
    return exercise(record.topic, level=record.level, seed=record.seed)


def _as_text(asked: Drawn, answer: object) -> str:
    """An answer as a record holds it: a number as it was typed, and anything else as JSON."""
    return str(answer).strip() if isinstance(asked, Amount) else json.dumps(answer, ensure_ascii=False)


def _key(asked: Drawn) -> str:
    """The solution, in the same form in every language."""
    if not isinstance(asked, Diagram):
        return str(asked.right)
    return " ".join(map(str, asked.right.values() if isinstance(asked, Tree) else asked.right))


def given(record: Exercise) -> object:
    """The last answer, in the form that its question checks, or None."""
    if not record.tries:
        return None
    return record.answer if isinstance(question(record), Amount) else saves.from_text(record.answer)


def said(record: Exercise) -> str:
    """The last answer in words."""
    return (
        record.answer
        if isinstance(asked := question(record), Amount)
        else markdown.plain(asked.said(given(record)))
    )


def can_be_drawn(record: Exercise) -> bool:
    """Whether the seed still gives the stored exercise. A later release may draw other numbers from it."""
    if record.solution in ("", _key(_drawn(record))):
        return True
    for code in language.LANGUAGES:
        with language.speaking(language.Language(code)):
            if markdown.plain(_drawn(record).prompt) == record.prompt:
                return True
    return False


def question(record: Exercise) -> Drawn:
    """The exercise's question, or its stored words if the seed no longer gives it."""
    return _drawn(record) if can_be_drawn(record) else Amount(prompt=record.prompt, right=record.solution)


def attempt(record: Exercise, answer: object) -> tuple[Exercise, Verdict]:
    """The record after one more try. An exercise that is done keeps its answer."""
    asked = question(record)
    verdict = asked.check(answer := asked.kept(answer))
    if record.done:
        return record, verdict
    right, prompt, code = bool(verdict.right), markdown.plain(asked.prompt), language.chosen().code
    tries = record.tries + (right or not answering.is_repeated(given(record), answer))
    tried = replace(record, prompt=prompt, answer=_as_text(asked, answer), language=code, tries=tries)
    return _closed(replace(tried, right=True)) if right else tried, verdict


def given_up(record: Exercise) -> Exercise:
    """The record with its solution shown. Raises before the second try."""
    if not answering.may_give_up(record.tries):
        raise ValueError(_("Try it twice yourself first."))
    return _closed(record)


def _closed(record: Exercise) -> Exercise:
    return replace(record, done=True, solution=_key(question(record)))


def fitted(record: Exercise) -> Exercise:
    """A stored exercise, marked anew if it can be drawn. An open one loses its solution."""
    checks.one_of("topic", record.topic, TOPICS)
    if not record.tries:
        return Exercise(topic=record.topic, level=record.level, seed=record.seed)
    if not can_be_drawn(record):
        checks.instance("question", question(record), Amount).read(record.answer)  # so that it can be shown
        return replace(record, done=record.done or record.right)
    right = bool(answering.verdict(_drawn(record), given(record), record.language, solved=record.right).right)
    record = replace(record, right=right, solution="")
    return _closed(record) if right or record.done else record
