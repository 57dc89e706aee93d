"""A lesson's games. Unless it says otherwise, no roll can be taken back, and the odds come late."""

import inspect
from collections.abc import Callable, Mapping
from typing import TypeAlias

from rolling_huckepack import huckepack, rolling_dice, ui
from rolling_huckepack.classroom import learner
from rolling_huckepack.core import checks
from rolling_huckepack.core.displayed import widget_class
from rolling_huckepack.core.game import BaseGame
from rolling_huckepack.core.language import _, quoted
from rolling_huckepack.core.match import BaseMatch
from rolling_huckepack.lessons import showing
from rolling_huckepack.lessons.steps import Shown, Step, Steps
from rolling_huckepack.ui.core import cells
from rolling_huckepack.work.playing import Playing

# In quotes, so that only a lesson on the ice loads Rolling Dice.
Played: TypeAlias = "huckepack.Match | huckepack.Game | rolling_dice.Match | rolling_dice.Game"
Ground: TypeAlias = "Played | huckepack.Board | rolling_dice.Floe"
_HUCKEPACK = huckepack.Match, huckepack.Game


def match_on(ground: Ground, earlier: object) -> Played:
    """The match for a board or a floe. An `earlier` one on it goes on, so that a cell can run again."""
    if isinstance(ground, BaseGame | BaseMatch):
        return ground
    if isinstance(ground, huckepack.Board):
        if isinstance(earlier, huckepack.Match) and earlier.games[0].board == ground:
            return earlier
        return huckepack.Match(ground, players=1)
    if isinstance(ground, rolling_dice.Floe):
        if isinstance(earlier, rolling_dice.Match) and earlier.games[0].floe == ground:
            return earlier
        players = [_("Player {number}", number=1), "Robo", "Pixel"]
        return rolling_dice.Match(
            ground, players=players, computers={"Robo": "easy", "Pixel": "medium"}, first=0
        )
    raise ValueError(
        _("A lesson plays a board, a floe, a game or a match, not {value}.", value=quoted(ground))
    )


def check_options(match: Played, options: Mapping[str, object]) -> None:
    """Raises a ValueError for options that this match's widget would refuse."""
    for name in options:
        checks.one_of("play", name, list(inspect.signature(widget_class(match)).parameters)[1:])
    with learner.working(learner.Learner()):  # whose work nobody keeps
        cells.close(widget_class(match)(match, **options))


def board(
    match: Played,
    charts: showing.ChartsOf | bool | None,
    options: dict[str, object],
    steps: Steps,
    offers_odds: Callable[[], bool] | None,
) -> Shown:
    """The widget of a lesson's game, with its charts beside it."""
    hidden = {"odds": "hidden", "hints": "hidden"} if isinstance(match, _HUCKEPACK) else {}
    widget = widget_class(match)(match, **hidden | {"undo": "moves", "fixed": True} | options)

    def offer_odds() -> None:
        if hidden and offers_odds and offers_odds() and widget.odds == "hidden":
            widget.odds = "off"

    offer_odds()
    widget.follow(steps.opening, offer_odds)
    if not charts:
        return widget
    given = widget.charts if charts is True else charts
    return ui.beside(widget, showing.live_of(match, given, steps.opening))


def work_of(steps: Steps, match: object) -> Playing | None:
    """The stored games of the step that plays this match."""
    works = (step.work for step in steps if step.match is match)
    return next((work for work in works if isinstance(work, Playing)), None)


def picture(steps: Steps, step: Step) -> str:
    """The board or the position that a step asks about, as SVG, or nothing."""
    shown = step.paper() if callable(step.paper) and step.asks() else step.paper
    if isinstance(shown, huckepack.Game):
        return shown.state.to_svg()
    about = step.about and steps.find(step.about)
    if not isinstance(shown, huckepack.Board) and about and isinstance(about.match, _HUCKEPACK):
        shown = (about.match.games[0] if isinstance(about.match, huckepack.Match) else about.match).board
    return shown.to_svg() if isinstance(shown, huckepack.Board) else ""


def beside(steps: Steps, step: str) -> Shown:
    """What the app shows beside a step about this one. A board leaves the lesson's charts behind."""
    widget = steps.shown.get(step)
    if widget is None or steps[step].kind != "game" or steps[step].after or steps[step].with_charts:
        return widget
    return next(iter(getattr(widget, "children", ())), widget)
