"""What happened on the board, in plain words."""

from rolling_huckepack.core.language import N_, _, isolated, ngettext
from rolling_huckepack.core.players import shown_name
from rolling_huckepack.huckepack.board import START
from rolling_huckepack.huckepack.events import Event
from rolling_huckepack.huckepack.game import Game

ABILITY_NAMES = {"reroll": N_("Reroll"), "plus_one": N_("Plus one")}


def opening(game: Game) -> str:
    begins = _("{name} begins.", name=shown_name(game.opening_state.player))
    rounds = (
        ", ".join(f"{isolated(shown_name(game.players[seat]))} {face}" for seat, face in rolled.items())
        for rolled in game.opening_rolls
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
        sentences += _fall(game, event)
    elif event.action.kind == "reorder":
        sentences.append(_on_top(game, event.action.order))
    return " ".join(sentences)


def _action(event: Event) -> str:
    name, (a, b) = shown_name(event.player), event.dice or (0, 0)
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
    if riders := _riders(event):
        names = _called(game, *riders)
        news.append(ngettext("{names} rides along.", "{names} ride along.", len(riders), names=names))
    if level:
        news.append(_("Piggyback on {name}!", name=_called(game, tower[level - 1])))
    for ability in event.after.abilities[event.player] - event.before.abilities[event.player]:
        news.append(_("New ability: {ability}.", ability=_(ABILITY_NAMES[ability])))
    if event.ending == "goal":
        news.append(_("{name} wins!", name=shown_name(game.owners[tower[-1] - 1])))
    elif event.after.safe:
        news.append(_("A checkpoint: the next roll is safe."))
    if event.after.restart != event.before.restart:
        news.append(_("From now on, everyone falls to {field}.", field=field))
    return news


def _fall(game: Game, event: Event) -> list[str]:
    restart, riders = event.after.restart, _riders(event)
    if restart == START:
        news = [_("A miss! Back to the start.")]
    elif game.board.row_of(restart) > game.board.row_of(event.field):
        news = [_("A miss, and a lucky fall forward to {field}!", field=restart)]
    else:
        news = [_("A miss! A fall to the checkpoint {field}.", field=restart)]
    if riders:
        names = _called(game, *riders)
        news.append(ngettext("{names} falls too.", "{names} fall too.", len(riders), names=names))
    tower = event.after.towers.get(restart, ())
    if riders and tower:
        news.append(_("The tower turns over."))
    if len(tower) > 1:
        news.append(_on_top(game, tower))
    return news


def _riders(event: Event) -> tuple[int, ...]:
    tower = event.before.towers.get(event.field, (event.piece,))
    return tower[tower.index(event.piece) + 1 :]


def _on_top(game: Game, tower: tuple[int, ...]) -> str:
    return _("{name} is now on top.", name=_called(game, tower[-1]))


def _called(game: Game, *pieces: int) -> str:
    """Names pieces by their owners, and by their numbers too where a player has two."""
    form = "{} ({})" if len(game.owners) > len(game.players) else "{}"
    return ", ".join(form.format(isolated(shown_name(game.owners[piece - 1])), piece) for piece in pieces)
