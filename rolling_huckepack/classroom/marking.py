"""What one stored piece of work says: how far it is, its answers, and its rolls."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import polars as pl

from rolling_huckepack.classroom.outline import Task
from rolling_huckepack.core import checks, saves
from rolling_huckepack.huckepack.events import SCHEMAS
from rolling_huckepack.huckepack.match import from_saved
from rolling_huckepack.learners import answering, exercises
from rolling_huckepack.learners.answering import Marked
from rolling_huckepack.tables.shared import SEAT_FORMAT

ANSWERS = {
    "step": pl.String,
    "answer": pl.String,
    "right": pl.Boolean,
    "tries": pl.Int64,
    "solution_shown": pl.Boolean,
}
ROLLS: dict[str, Any] = {"game": pl.Int64, **SCHEMAS["rolls"]}
_GAMES = ("huckepack game", "huckepack match", "rolling dice game", "rolling dice match")
_NO_TASKS = ("class pool", "handed in", "real dice")


class Answer(NamedTuple):
    marked: Marked
    tries: int = 1
    solution_shown: bool = False
    topic: str = ""  # of an exercise
    level: int = 0


class Piece(NamedTuple):
    """`state` is "begun", "done", "right", "wrong", "stuck" or "shown". `rolls` counts a game's."""

    kind: str
    state: str
    answers: Sequence[Answer] = ()
    rolls: int = 0


def tried(saved: Any, task: Task | None) -> tuple[Piece | None, str]:
    """What the work says, or why it cannot be read. Neither, for what is no task, such as a pasted chat."""
    try:
        return None if saved is None else _read(saved, task), ""
    except ValueError as error:
        return None, str(error)


def _read(saved: Any, task: Task | None) -> Piece | None:
    with saves.reading("work"):
        if saved["format"] in _GAMES:
            actions = (each for game in saved.get("games", [saved]) for each in game["actions"])
            return Piece("game", "done", rolls=sum(map(_is_luck, actions)))
        if saved["format"] == SEAT_FORMAT:
            return Piece("game", "done", rolls=checks.whole("count", saved["count"], 0, 10**9))
        if saved["format"] in _NO_TASKS:
            return None
        saves.kind_of(saved, {answering.FORMAT: answering.VERSION})
        data, kind = saved["work"], saved["control"]
        if results := exercises.results(saved):
            return Piece(kind, _overall(answers := list(map(_exercise, results)), data.get("done")), answers)
        if not ("answer" in data or "answers" in data):
            return Piece(kind, "done" if data.get("done") else "begun")
        tries, parts = checks.whole("tries", data.get("tries", 1), 1, 10**6), _marked(saved, task)
        gave_up = kind != "prediction" and bool(data.get("done"))
        answers = [Answer(each, tries, gave_up and each.right is False) for each in parts]
        return Piece(kind, "done" if kind == "prediction" else _state(answers[0]), answers)


def _exercise(result: exercises.Result) -> Answer:
    mistakes = [] if result.right else [(result.answer, "")]
    marked = Marked(result.prompt, result.answer, result.right, mistakes)
    return Answer(marked, result.tries, result.solution_shown, result.topic, result.level)


def _overall(answers: list[Answer], done: Any) -> str:
    states = set(map(_state, answers))
    return next(
        (state for state in ("stuck", "wrong", "shown") if state in states), "right" if done else "done"
    )


def _is_luck(action: Any) -> bool:
    text = action["action"] if isinstance(action, dict) else action
    return bool(text.startswith(("roll", "throw")))


def _marked(saved: saves.Saved, task: Task | None) -> list[Marked]:
    """The reader's own question marks anew. Only a step that a teacher wrote brings its marking along."""
    if task and task.questions and not (task.is_ours and "marked" in saved):
        return answering.marked(task.questions, saved["work"])
    if "marked" not in saved:
        given = saved["work"].get("answers") or [saved["work"]["answer"]]
        return [Marked("", str(answer), None, []) for answer in given]
    return [
        Marked(
            checks.instance("prompt", each["prompt"], str),
            checks.instance("answer", each["answer"], str),
            None if each["right"] is None else checks.flag("right", each["right"]),
            [(str(said), str(hint)) for said, hint in each["mistakes"]],
        )
        for each in saved["marked"]
    ]


def _state(answer: Answer) -> str:
    if answer.marked.right is not False:
        return "right" if answer.marked.right else "done"
    if answer.solution_shown:
        return "shown"
    return "stuck" if answer.tries >= answering.TRIES_BEFORE_THE_SOLUTION else "wrong"


def rolls(saved: Any) -> pl.DataFrame | None:
    """Those of Huckepack, with the columns of a match's."""
    with saves.reading("rolls"):
        if saved["format"] == SEAT_FORMAT:
            saves.kind_of(saved, {SEAT_FORMAT: 1})
            try:
                return pl.DataFrame(saved["tables"].get("rolls", []), schema=ROLLS)
            except pl.exceptions.PolarsError as error:
                raise ValueError(str(error).partition("\n")[0]) from None
        if saved["format"] not in _GAMES[:2]:
            return None
    played = from_saved(saved).rolls
    return (played if "game" in played.columns else played.with_columns(game=1)).select(*ROLLS).cast(ROLLS)  # type: ignore[arg-type]


def progress(saved: Any) -> tuple[bool, int, int]:
    """Tells the later of two states of the same work, whatever the clocks said."""
    data = saved.get("work") if isinstance(saved, dict) else None
    if not isinstance(data, dict):
        return False, 0, len(str(saved))
    return bool(data.get("done")), data["tries"] if type(data.get("tries")) is int else 0, len(str(saved))
