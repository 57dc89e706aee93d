"""The cells of the desk's grid. Each is a state, and perhaps a text in place of that state's sign."""

from rolling_huckepack.classroom.standing import TopicProgress
from rolling_huckepack.core.language import N_, translated
from rolling_huckepack.work.marking import StepSummary

Cell = list[str]

_WORDS = {
    "right": N_("right"),
    "wrong": N_("not yet right"),
    "stuck": N_("stuck"),
    "shown": N_("saw the solution"),
    "done": N_("done"),
    "begun": N_("begun"),
    "unchecked": N_("unchecked"),
}


def of_step(summary: StepSummary | None, problem: str, *, is_public: bool) -> Cell:
    """A student's work in a step. A test's points are never public."""
    if summary is None:
        return ["damaged" if problem else "", ""]
    if summary.kind == "test":
        return [summary.state, "" if is_public or summary.state == "begun" else str(summary.points)]
    is_checked = all(each.checked for each in summary.answers)
    if any(each.topic for each in summary.answers):
        solved = f"{sum(bool(each.marked.right) for each in summary.answers)}/{len(summary.answers)}"
        return [summary.state if is_checked else "unchecked", str(summary.points or solved)]
    if summary.state == "right" and not is_checked:
        return ["unchecked", ""]
    return [summary.state, str(summary.rolls) if summary.kind == "game" else ""]


def of_topic(topic: TopicProgress | None) -> Cell:
    """A student's exercises in a topic, coloured by the third in which their share lies."""
    if topic is None:
        return ["", ""]
    state = ("stuck", "done", "right")[min(2, 3 * topic.at_once // topic.tried)]
    return [state, f"{topic.at_once}/{topic.tried}"]


def in_a_sheet(cell: Cell) -> int | str:
    """A cell as a number or in words."""
    state, text = cell
    return int(text) if text.isdecimal() else text or (state and translated(_WORDS.get(state, "?")))
