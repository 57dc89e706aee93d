"""A position of Huckepack as the board draws it, with what is legal, since the browser holds no rule."""

from functools import lru_cache
from itertools import groupby

from rolling_huckepack import odds
from rolling_huckepack.core.language import _
from rolling_huckepack.core.players import shown_name
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.dice import unless_fair
from rolling_huckepack.huckepack.events import Event
from rolling_huckepack.huckepack.game import Game
from rolling_huckepack.huckepack.track import reach_bits
from rolling_huckepack.ui.board import log
from rolling_huckepack.ui.core.widget import View

LOG_LINES = 10


def position_view(game: Game) -> View:
    state, legal = game.state, game.legal_actions()
    return {
        "board": _drawing(game.board),
        "rules": {"ways": list(game.rules.ways), "doubles": game.rules.doubles},
        "pieces": [_piece(game, piece) for piece in range(1, len(game.owners) + 1)],
        "players": [_player(game, name) for name in state.abilities],
        "piece": state.piece,
        "turn": game.turn,
        "winner": game.winning_piece,
        "restart": state.restart,
        "safe": state.safe,
        "at_risk": game.stakes().at_risk,
        "in_hand": state.dice is not None,
        "dice": _last_dice(game),
        "legal": [str(action) for action in legal if action.kind not in ("move", "reorder")],
        "steps": [_step(game, str(action.field)) for action in legal if action.kind == "move"],
        "towers": {
            action.field: list(state.towers[action.field])
            for action in legal
            if action.kind == "reorder" and action.field
        },
        "last": _last(game),
        "log": _log(game),
    }


def odds_view(game: Game) -> View:
    """The numbers next to the piece, and which of the 36 rolls reach one."""
    around = game.numbers_around()
    reach = reach_bits(game.rules.ways)
    return {
        "numbers": [number for number in odds.NUMBERS if around >> number - 1 & 1],
        "loaded": unless_fair(game.dice) is not None,
        "hits": [reach[7 * a + b] & around != 0 for a, b in odds.ROLLS],
    }


@lru_cache(maxsize=8)
def _drawing(board: Board) -> View:
    fields = [
        {
            "name": field.name,
            "row": field.row,
            "x": field.x,
            "number": field.number,
            "mark": field.mark,
            "neighbours": list(board.neighbours(field.name)),
        }
        for field in board.fields_by_name.values()
    ]
    return {"text": board.to_text(), "rows": board.rows, "fields": fields}


def _piece(game: Game, piece: int) -> View:
    field, owner = game.state.field_of(piece), game.owners[piece - 1]
    level = game.state.towers.get(field, (piece,)).index(piece)
    return {
        "number": piece,
        "owner": shown_name(owner),
        "colour": _colour(game, owner),
        "field": field,
        "level": level,
    }


def _colour(game: Game, name: str) -> int:
    """A player's colour. It follows the seat, so it stays from game to game."""
    return game.players.index(name) + 1


def _player(game: Game, name: str) -> View:
    active, held = name == game.state.player, game.state.abilities[name]
    return {
        "name": shown_name(name),
        "colour": _colour(game, name),
        "computer": name in game.computers,
        "abilities": [
            {"name": ability, "used": active and ability in game.state.used}
            for ability in odds.ABILITIES
            if ability in held
        ],
    }


def _step(game: Game, field: str) -> View:
    number = game.shown_number(field)
    low, high = sorted(game.state.dice or (0, 0))
    sums = {
        "single": f"{number}",
        "sum": f"{high} + {low} = {number}",
        "difference": f"{high} − {low} = {number}",
        "product": f"{high} × {low} = {number}",
    }
    way = next(way for way in game.rules.ways if number in odds.reachable(low, high, ways=way))
    return {"field": field, "number": number, "way": way, "sum": sums[way]}


def _last_dice(game: Game) -> View | None:
    """The latest roll and what it reaches. It stays in sight after it is used."""
    dice = game.state.dice or next((event.dice for event in reversed(game.history) if event.dice), None)
    return dice and {"faces": list(dice), "reach": sorted(odds.reachable(*dice, ways=game.rules.ways))}


def _last(game: Game) -> View | None:
    """The latest action, which the browser animates."""
    if not game.history:
        return None
    event = game.history[-1]
    return {
        "count": len(game.history),
        "kind": event.action.kind,
        "die": event.action.die,
        "ending": event.ending,
        "player": shown_name(event.player),
    }


def _log(game: Game) -> list[View]:
    """The last lines of the log, the newest first."""
    lines = [_line(game, event) for event in reversed(game.history[-LOG_LINES:])]
    return [*lines, {"colour": 0, "text": log.opening(game)}][:LOG_LINES]


def whole_log(game: Game) -> list[View]:
    """The whole log, with a chapter for each turn."""
    return [{"heading": "", "lines": [{"colour": 0, "text": log.opening(game)}]}] + [
        {"heading": _("Turn {n}", n=turn), "lines": [_line(game, event) for event in events]}
        for turn, events in groupby(game.history, lambda event: event.turn)
    ]


def _line(game: Game, event: Event) -> View:
    return {"colour": _colour(game, event.player), "text": log.narrate(game, event)}
