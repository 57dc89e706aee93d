"""A game's review as a story for each person who played. widgets/board/review.js has the types."""

from rolling_huckepack.core.language import _, decimal, ngettext, percent
from rolling_huckepack.core.players import shown_name
from rolling_huckepack.core.rows import plain
from rolling_huckepack.huckepack import Game, review
from rolling_huckepack.huckepack.actions import read_action
from rolling_huckepack.huckepack.coach import hints, story
from rolling_huckepack.huckepack.coach.reviewing import Review
from rolling_huckepack.huckepack.state import State
from rolling_huckepack.ui.board import log
from rolling_huckepack.ui.board.view import position_view
from rolling_huckepack.ui.core.widget import View

_PICTURED = "pieces", "piece", "winner", "restart", "safe", "steps"


def review_view(game: Game) -> View:
    found = review(game)
    people = [name for name in game.players if name not in game.computers] or game.players
    return {
        "alone": found.alone,
        "estimated": "" if found.exact else _estimated(found),
        "stories": [_story(game, found, name) for name in people],
    }


def _estimated(found: Review) -> str:
    return (
        hints.estimated(found.margin, alone=found.alone)
        + " "
        + _("A choice that loses less is no mistake here.")
    )


def _story(game: Game, found: Review, name: str) -> View:
    swings = story.swings(game, found, name)
    path = [round(value, 3) for value in plain(found, "timeline").where(player=name).column("value")]
    return {
        "name": shown_name(name),
        "opening": _opening(game, shown_name(name), path[0]),
        "path": path,
        "swings": [_card(game, found, swing) for swing in story.turning_points(swings, alone=found.alone)],
        "verdict": _verdict(plain(found, "decisions").where(player=name).column("cost")),
        "mistakes": [_card(game, found, swing) for swing in story.costliest(swings)],
    }


def _opening(game: Game, name: str, start: float) -> str:
    if len(game.players) == 1:
        turns = {"start": decimal(start, 1), "result": decimal(game.turn, 0)}
        return _("Best play needs {start} turns on average. This game: {result}.", **turns)
    began = _("{name} began with a chance to win of {chance}.", name=name, chance=percent(start))
    return began + " " + _("In the end, {name} won.", name=shown_name(game.winner)) if game.winner else began


def _verdict(costs: list[float]) -> str:
    choices, mistakes = len(costs), sum(cost > 0 for cost in costs)
    if not choices:
        return _("There was nothing to choose. The dice did it all.")
    if not mistakes:
        return ngettext(
            "There was {n} choice, and the coach finds no better one. Well played!",
            "There were {n} choices, and the coach finds no better one. Well played!",
            choices,
        )
    return _("Choices made: {choices}. The coach would change {n}.", choices=choices, n=mistakes)


def _card(game: Game, found: Review, swing: story.Swing) -> View:
    event = game.history[swing.number - 1]
    card = {"number": swing.number, "turn": event.turn, "cause": swing.cause, "why": "", "better": ""}
    card |= _figures(swing, alone=found.alone)
    if swing.cause == "dice":
        # What the dice led to is the next action, unless they ended the turn themselves.
        sequel = [] if event.ending else game.history[swing.number : swing.number + 1]
        return card | {
            "title": _("The dice of {name}", name=shown_name(event.player)),
            "text": " ".join(log.narrate(game, told) for told in (event, *sequel)),
            "why": story.why_the_dice_mattered(game, found, swing.number),
            "dice": list(event.dice or ()),
            "position": _pictured(_at(game, event.before if event.ending else event.after)),
        }
    then = _at(game, event.before)
    best = read_action(plain(found, "decisions").where(number=swing.number).column("best")[0])
    return card | {
        "title": _("A choice of {name}", name=shown_name(event.player)),
        "text": _("Played: {action}", action=hints.told(then, event.action)),
        "better": _("Better: {action}", action=hints.told(then, best)),
        "dice": list(event.before.dice or ()),
        "position": _pictured(then),
    }


def _figures(swing: story.Swing, *, alone: bool) -> View:
    """The prospects before and after a swing, with as few digits as tell them apart."""
    for places in range(3):
        before, after = (
            decimal(value, places + 1) if alone else percent(min(max(value, 0), 1), places)
            for value in (swing.before, swing.after)
        )
        if before != after:
            break
    return {"before": before, "after": after, "good": (swing.after > swing.before) != alone}


def _at(game: Game, state: State) -> Game:
    return Game.from_position(game.board, state, players=game.players, rules=game.rules)


def _pictured(game: Game) -> View:
    position = position_view(game)
    return {part: position[part] for part in _PICTURED}
