"""A game of Rolling Dice as the arena draws it. widgets/arena/view.js has the types.

Colours are numbered by seat, from 1.
"""

import base64
from dataclasses import asdict
from itertools import groupby

import numpy as np

from rolling_huckepack.core.language import _
from rolling_huckepack.core.players import shown_name
from rolling_huckepack.rolling_dice import Game, Landing, aiming
from rolling_huckepack.rolling_dice.box import LENGTH, WIDTH, in_box
from rolling_huckepack.rolling_dice.events import Event
from rolling_huckepack.rolling_dice.poses import pose_of
from rolling_huckepack.rolling_dice.rules import QUALIFYING, movable
from rolling_huckepack.rolling_dice.scoring import DieScore
from rolling_huckepack.rolling_dice.state import State
from rolling_huckepack.ui.arena import log
from rolling_huckepack.ui.core.widget import View

FILM_SCALE = (20, 20, 20, 30000, 30000, 30000, 30000)  # a pose as 16-bit numbers


def arena_view(game: Game) -> View:
    state = game.state
    return {
        "floe": {"outline": list(map(list, game.floe.outline)), "zones": list(map(asdict, game.floe.zones))},
        "colours": list(map(shown_name, game.colours)),
        "target": game.target,
        "rules": asdict(game.rules),
        "actions": len(game.history),
        "phase": state.phase,
        "colour": _seat(game, state.colour or _leader(game)),
        "winner": state.winner and shown_name(state.winner),
        "in_hand": state.in_hand,
        "knocks": any(colour != state.thrower for colour in movable(game.setting, state)),
        "loose_die": _loose_die(game) if state.phase == "place" else None,
        "position": _position(game, state),
        "last": _last(game, game.history[-1]) if game.history else None,
        "log": _lines(game, log.latest(game)),
    }


def whole_log(game: Game) -> list[View]:
    """The whole log, with a chapter for each round."""
    chapters = [("", [log.opening(game)])]
    for number, events in groupby(game.history, lambda event: event.before.round):
        lines = [line for event in events for line in log.lines_of(event)]
        chapters.append((_("Round {n}", n=number), lines))
    return [{"heading": heading, "lines": _lines(game, lines)} for heading, lines in chapters]


def _lines(game: Game, lines: list[log.Line]) -> list[View]:
    return [{"colour": _seat(game, colour), "text": text} for colour, text in lines]


def _seat(game: Game, colour: str | None) -> int:
    return 0 if colour is None else game.colours.index(colour) + 1


def _leader(game: Game) -> str:
    own = [colour for colour, player in game.setting.owners.items() if player == game.winner]
    return max(own, key=game.scores.__getitem__)


def _die(game: Game, colour: str, die: Landing) -> View:
    pose = [round(part, 4) for part in pose_of(die)]
    return {"colour": _seat(game, colour), "pips": die.pips, "pose": pose, "distance": die.distance}


def _position(game: Game, state: State) -> View:
    return {
        "round": state.round,
        "start": _seat(game, state.start),
        "dice": [_die(game, colour, die) for colour, die in state.lying.items()],
        "blocks": [_die(game, colour, Landing(pips)) for colour, pips in state.blocks],
        "scores": list(state.scores.values()),
    }


def _loose_die(game: Game) -> View:
    """The die to put back, held over a free spot for those who play by keyboard."""
    colour, pips = game.state.knocked[0]
    return _die(
        game, colour, Landing(pips, aiming.nearest_spot(game.floe, game.state, (WIDTH / 2, LENGTH / 2)))
    )


def _last(game: Game, event: Event) -> View:
    scoring = event.scoring
    return {
        "kind": event.action.kind,
        "colour": _seat(game, event.colour),
        "text": log.told(event),
        "before": _position(game, event.before),
        "settled": _position(game, scoring.before if scoring else event.after),
        "throw": None if event.action.kind == "place" else _throw(game, event),
        "scoring": [_score(game, line) for line in scoring.scores] if scoring else None,
    }


def _throw(game: Game, last: Event) -> View:
    """The throw that the last action made or settled: every die in the box, and what becomes of it."""
    event = last if last.landings else game.history[-2]
    tumble = game.last_tumble
    tracks = (*range(len(event.landings)), *tumble.loose) if tumble else ()

    def entry(colour: str, die: Landing, source: int | str) -> View:
        track = tracks.index(source) if source in tracks else None
        zones = game.floe.zones_under(die) if game.floe.holds(die) else ()
        view = _die(game, colour, die) | {"track": track, "bonus": sum(zone.points for zone in zones)}
        if not (die.flat and die.at and in_box(die.at)):  # only the film knows how it lies
            view["pose"] = tumble.film[-1, track].round(4).tolist() if tumble and track is not None else None
        return view

    dice = []
    pips = [die.pips for die in event.landings]
    blocked = pips.index(max(pips)) if event.outcome == "water" else None
    for index, (die, verdict) in enumerate(zip(event.landings, event.verdicts, strict=True)):
        kept = verdict in QUALIFYING and last.action.index in (None, index)
        fate = "stays" if kept else "block" if index == blocked else "leaves"
        dice.append(entry(event.colour, die, index) | {"index": index, "verdict": verdict, "fate": fate})
    for colour, was in event.before.lying.items():
        die = event.moved.get(colour, was)
        sunk = not game.floe.holds(die)
        fate = "leaves" if sunk or colour == event.colour else "stays"
        if colour == event.colour and event.outcome in ("miss", "mishap"):
            fate = "block"
        verdict = ("water" if die.flat else "cocked") if sunk else ""
        dice.append(entry(colour, die, colour) | {"index": None, "verdict": verdict, "fate": fate})
    return {"outcome": event.outcome, "dice": dice, "film": _film(game)}


def _film(game: Game) -> View | None:
    if (tumble := game.last_tumble) is None:
        return None
    from rolling_huckepack.rolling_dice.physics import FRAME

    film = tumble.film
    packed = np.clip((film * FILM_SCALE).round(), -32767, 32767).astype("<i2").tobytes()
    return {
        "poses": base64.b64encode(packed).decode("ascii"),
        "scale": list(FILM_SCALE),
        "frames": film.shape[0],
        "tracks": film.shape[1],
        "seconds": (film.shape[0] - 1) * FRAME,
    }


def _score(game: Game, line: DieScore) -> View:
    return {
        "colour": _seat(game, line.colour),
        "behind": [_seat(game, colour) for colour, _pips in line.behind],
        "sum": log.sum_of(line),
        "points": line.points,
        "origin": line.origin,
        "field": line.field,
    }
