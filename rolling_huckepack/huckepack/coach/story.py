"""The story of a reviewed game for one player: the few actions at which their prospects swung most."""

from itertools import pairwise
from typing import NamedTuple

from rolling_huckepack.core.language import _
from rolling_huckepack.core.players import shown_name
from rolling_huckepack.core.rows import plain
from rolling_huckepack.huckepack.coach.reviewing import Review
from rolling_huckepack.huckepack.game import Game

SHOWN = 3
LEAST_CHANCE, LEAST_TURNS = 0.05, 0.3  # a smaller swing may be an estimate's error, and is no story


class Swing(NamedTuple):
    """A change in a player's chance to win or, alone, in the turns to expect for the whole game."""

    number: int  # of the action, from 1
    cause: str  # "dice", "own" for the player's choice, or "rival" for another's
    before: float
    after: float

    @property
    def size(self) -> float:
        return abs(self.after - self.before)


def swings(game: Game, found: Review, player: str) -> list[Swing]:
    """A player's swings, in order. Rolling on by mistake makes two: first the choice, and then the dice."""
    sign, all_swings = -1 if found.alone else 1, []
    rows = plain(found, "timeline").where(player=player).dicts()
    for (earlier, later), event in zip(pairwise(rows), game._events, strict=False):
        cause, part = ("own", "skill") if event.player == player else ("rival", "others")
        chosen = earlier["value"] + sign * (later[part] - earlier[part])
        if later[part] != earlier[part]:
            all_swings.append(Swing(later["number"], cause, earlier["value"], chosen))
        if event.action.kind in ("roll", "reroll"):
            all_swings.append(Swing(later["number"], "dice", chosen, later["value"]))
    return all_swings


def turning_points(all_swings: list[Swing], *, alone: bool) -> list[Swing]:
    """The largest swings that the player had no hand in."""
    least = LEAST_TURNS if alone else LEAST_CHANCE
    return _largest([swing for swing in all_swings if swing.cause != "own" and swing.size >= least])


def costliest(all_swings: list[Swing]) -> list[Swing]:
    """The largest swings by the player's own choices."""
    return _largest([swing for swing in all_swings if swing.cause == "own"])


def why_the_dice_mattered(game: Game, found: Review, number: int) -> str:
    """What the dice of this action did for the player who threw them, where a hit or a miss does not tell."""
    event = game.history[number - 1]
    before, after = (
        plain(found, "timeline").where(player=event.player).column("luck")[number - 1 : number + 1]
    )
    tower = event.before.towers.get(event.field, (event.piece,))
    carries_a_rival = any(
        game.owners[piece - 1] != event.player for piece in tower[tower.index(event.piece) :]
    )
    name, best = shown_name(event.player), "give_up" if event.ending else found._best[number].kind
    if after <= before:
        if event.hit and carries_a_rival:
            return _("A hit forces a step, and {name} carries a rival along.", name=name)
        return ""
    if best == "reorder":
        if event.hit:
            return _("The double lets {name} reorder a tower instead of stepping.", name=name)
        return _("These dice reach no field, but the double lets {name} reorder a tower.", name=name)
    if event.hit:
        return ""
    if best != "give_up":
        return _("These dice reach no field, but {name} can still change one with an ability.", name=name)
    if carries_a_rival:
        return _("Here a miss helps {name}, since a step would have carried a rival along.", name=name)
    return _("Here a miss leaves {name} better placed than a step would have.", name=name)


def _largest(some: list[Swing]) -> list[Swing]:
    largest = sorted(some, key=lambda swing: -swing.size)[:SHOWN]
    return [swing for swing in some if swing in largest]
