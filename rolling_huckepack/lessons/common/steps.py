"""The kinds of step, as decorators for a lesson's methods."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import ipywidgets

from rolling_huckepack.classroom.answers import Question
from rolling_huckepack.core.language import N_


@dataclass(frozen=True)
class Step:
    """`make` takes the lesson. All but games wait for the last prediction above them, and for `after`."""

    kind: str
    make: Callable[..., Any]
    title: str = ""
    after: tuple[str, ...] = ()


def _decorator(kind: str, title: str, after: str | tuple[str, ...]) -> Callable[[Callable[..., Any]], Step]:
    return partial(Step, kind, title=title, after=(after,) if isinstance(after, str) else after)


def game(make: Callable[[Any], ipywidgets.Widget]) -> Step:
    """A board or an arena, which can always be played."""
    return Step("game", make)


def prediction(make: Callable[[Any], Sequence[Question]]) -> Step:
    return Step("prediction", make, N_("Your prediction"))


def result(*, after: str | tuple[str, ...] = ()) -> Step:
    """The last prediction above, beside what is true."""
    return _decorator("result", N_("Back to your prediction"), after)(lambda _lesson: None)


def question(make: Callable[[Any], Question]) -> Step:
    return Step("question", make)


def follow_up(after: str) -> Callable[[Callable[[Any], Question]], Step]:
    """A question that makes sense only after another step."""
    return _decorator("question", "", after)


def explanation(title: str, *, after: str | tuple[str, ...] = ()) -> Callable[[Callable[[Any], str]], Step]:
    return _decorator("explanation", title, after)


def exhibit(title: str, *, after: str | tuple[str, ...] = ()) -> Callable[[Callable[[Any], Any]], Step]:
    """Any widget that holds no work. It is made only when its gate opens."""
    return _decorator("exhibit", title, after)


def activity(title: str, *, after: str | tuple[str, ...] = ()) -> Callable[[Callable[..., Any]], Step]:
    """A control that holds work. `make` also takes the title, the gate and the work."""
    return _decorator("activity", title, after)
