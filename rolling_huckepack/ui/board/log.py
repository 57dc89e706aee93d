"""What happened on the board, in plain words."""

from rolling_huckepack.core.language import N_, _, ngettext
from rolling_huckepack.huckepack.board import START
from rolling_huckepack.huckepack.events import Event
from rolling_huckepack.huckepack.game import Game

ABILITY_NAMES = {"reroll": N_("Reroll"), "plus_one": N_("Plus one")}


def opening(game: Game) -> str:
    begins = _("{name} begins.", name=game._opening.player)
    rounds = (
        ", ".join(f"{game.players[seat]} {face}" for seat, face in rolled.items())
        for rolled in game._opening_rolls
    )
    rolls = "; ".join(rounds)
    return _("Opening roll: {rolls}.", rolls=rolls) + " " + begins if rolls else begins


def narrate(game: Game, event: Event) -> str:
    sentences = [_action(event)]
    if event.action.kind == "move":
        sentences += _arrival(game, event)
    elif event.ending == "miss":
        sentences.append(_("A miss, but a safe one."))
    elif event.ending == "fall":
        sentences.append(_fall(game, event))
    return " ".join(sentences)


def _action(event: Event) -> str:
    name, (a, b) = event.player, event.dice or (0, 0)
    match event.action.kind:
        case "roll":
            return _("{name} rolls {a} and {b}.", name=name, a=a, b=b)
        case "reroll":
            return _("{name} rerolls a die: now {a} and {b}.", name=name, a=a, b=b)
        case "plus_one":
            return _("{name} raises a die: now {a} and {b}.", name=name, a=a, b=b)
        case "move":
            return _("{name} steps to {field}.", name=name, field=event.action.field)
        case "reorder":
            return _("{name} reorders the tower on {field}.", name=name, field=event.action.field)
        case "stop":
            return _("{name} stops.", name=name)
    return _("{name} passes.", name=name)


def _arrival(game: Game, event: Event) -> list[str]:
    field = str(event.action.field)
    tower, news = event.after.towers[field], []
    level = tower.index(event.piece)
    if riders := len(tower) - level - 1:
        news.append(ngettext("{n} piece rides along.", "{n} pieces ride along.", riders))
    if level:
        news.append(_("Piggyback on {name}!", name=game.owners[tower[level - 1] - 1]))
    for ability in event.after.abilities[event.player] - event.before.abilities[event.player]:
        news.append(_("New ability: {ability}.", ability=_(ABILITY_NAMES[ability])))
    if event.ending == "goal":
        news.append(_("{name} wins!", name=game.owners[tower[-1] - 1]))
    elif event.after.safe:
        news.append(_("A checkpoint: the next roll is safe."))
    return news


def _fall(game: Game, event: Event) -> str:
    restart = event.after.restart
    if restart == START:
        return _("A miss! Back to the start.")
    if game.board._row(restart) > game.board._row(event.field):
        return _("A miss, and a lucky fall forward to {field}!", field=restart)
    return _("A miss! A fall to the checkpoint {field}.", field=restart)
