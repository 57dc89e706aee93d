"""A game of Rolling Dice in words, for the arena's log and for screen readers."""

from itertools import chain, islice

from rolling_huckepack.core.language import _, isolated, ngettext
from rolling_huckepack.core.players import shown_name
from rolling_huckepack.rolling_dice import Game
from rolling_huckepack.rolling_dice.events import Event
from rolling_huckepack.rolling_dice.scoring import DieScore

LINES = 30
Line = tuple[str | None, str]  # with its colour


def latest(game: Game) -> list[Line]:
    """The last lines of the log, the newest first."""
    backwards = (line for event in reversed(game.history) for line in reversed(lines_of(event)))
    return list(islice(chain(backwards, [opening(game)]), LINES))


def opening(game: Game) -> Line:
    start = game.history[0].colour if game.history else game.colour
    return None, _("{name} begins. The target is {target}.", name=shown_name(start or ""), target=game.target)


def lines_of(event: Event) -> list[Line]:
    lines: list[Line] = [(event.colour, told(event))]
    for score in event.scoring.scores if event.scoring else ():
        parts = {
            "name": shown_name(score.colour),
            "sum": sum_of(score),
            "points": score.points,
            "field": score.field,
        }
        lines.append((score.colour, _("{name}: {sum} = {points}, now on {field}.", **parts)))
    return lines


def sum_of(line: DieScore) -> str:
    """The sum as one would say it: "3 + 5 + 3 + 1, net + 2"."""
    terms = [line.pips, *(pips for _colour, pips in line.behind)]
    zones = [_("net + {n}", n=n) if n >= 0 else _("hole − {n}", n=-n) for n in line.zones]
    text = ", ".join([" + ".join(map(str, terms)), *zones])
    return _("{sum}, but at least 0", sum=text) if sum(terms) + sum(line.zones) < 0 else text


def told(event: Event) -> str:
    name, settled = shown_name(event.colour), event.scoring.before if event.scoring else event.after
    if event.action.kind == "place":
        die = settled.lying[event.colour]
        return _("{name} puts the {pips} back at {mm} mm.", name=name, pips=die.pips, mm=die.distance)
    match event.outcome:
        case "choice":
            text = _("{name} may choose from {n} dice.", name=name, n=len(settled.offered))
        case "water":
            text = _("Splash! None of the dice of {name} is on the floe.", name=name)
        case "miss":
            text = _("A miss for {name}: no die on the floe is further or higher.", name=name)
        case "mishap":
            text = _("A mishap: {name} knocks the ringed die off the floe.", name=name)
        case _:
            die = settled.lying[event.colour]
            text = _("{name} keeps the {pips} at {mm} mm.", name=name, pips=die.pips, mm=die.distance)
    if event.outcome in ("water", "miss", "mishap"):
        text += " " + _("The {pips} goes onto an ice block.", pips=settled.blocks[-1][1])
    if event.landings and (
        sunk := [shown_name(c) for c in event.moved if c != event.colour and c not in settled.lying]
    ):
        one_or_more = ngettext(
            "The die of {names} is knocked off!",
            "The dice of {names} are knocked off!",
            len(sunk),
            names=", ".join(map(isolated, sunk)),
        )
        text += " " + one_or_more
    return text
