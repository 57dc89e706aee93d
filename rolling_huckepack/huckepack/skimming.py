"""The rolls and decisions in a game's save, read many times faster than by loading the game.

A class plays on a few boards, so the same action in the same position comes up again and again. The rules
judge it once, and what came of it is remembered.
"""

import json
from functools import lru_cache

from rolling_huckepack.core import checks, limits, seeds
from rolling_huckepack.core.rows import Row, plain
from rolling_huckepack.core.saves import Saved
from rolling_huckepack.huckepack import packed, rules as rulebook, saving
from rolling_huckepack.huckepack.actions import Action, read_action
from rolling_huckepack.huckepack.dice import loaded_throw
from rolling_huckepack.huckepack.events import decision_row, roll_row
from rolling_huckepack.huckepack.game import Game
from rolling_huckepack.huckepack.snapshots import Numbers, numbers_of, position_of
from rolling_huckepack.huckepack.track import opening_roll

Luck = tuple[int, int, int]  # the seed's luck: the first die that was thrown, its face, and the other's or 0


def peoples_rows(saved: Saved, name: str) -> list[Row]:
    """The rows of a game's `rolls` or `decisions` that no computer made. Raises as loading the save does."""
    try:
        return _skimmed(saved, name)
    except (ValueError, TypeError, LookupError):  # it is damaged or edited, and loading tells which
        game = Game._from_saved(saved)
        return [row for row in plain(game, name).rows if row[1] not in game.computers]


def _skimmed(saved: Saved, name: str) -> list[Row]:
    """The rows of a save whose actions are legal, and worded as `saving` does. Any other raises."""
    seed, texts = checks.whole("seed", saved["seed"], 0, seeds.MASK), saved["actions"]
    if type(texts) is not list or len(texts) > limits.ACTIONS_IN_A_GAME or type(saved["tag"]) is not str:
        raise ValueError
    first = opening_roll(len(saved["players"]), seed)[0] if saved["first"] is None else saved["first"]
    game, now = _opening(json.dumps(saved | {"actions": [], "seed": 0, "tag": "", "first": first}))
    rows, cuts, turn, draws = [], game._cuts, 1, 0
    for text in texts:
        now, ended, drawn, row = _step(game, now, text, name)
        if drawn:
            a, b = loaded_throw(cuts, seed, draws, drawn[0]) if cuts else seeds.two_dice(seed, draws)
            if a != drawn[1] or drawn[2] not in (b, 0):
                raise ValueError
            draws += 1
        if row:
            rows.append((turn, *row))
        turn += ended
    return rows


@lru_cache(maxsize=256)
def _opening(setup: str) -> tuple[Game, Numbers]:
    """A game that stands for all with this set-up, and is never played."""
    game = Game._from_saved(json.loads(setup))
    return game, _uncounted(game._snapshot.position())


@lru_cache(maxsize=2**15)  # about 15 MB
def _step(game: Game, before: Numbers, text: str, name: str) -> tuple[Numbers, int, Luck | None, Row | None]:
    """The next position, the turns that have ended, the luck, and a person's row without its turn."""
    now, row = position_of(game._scene, before), None
    action, a, b, drawn = _read(text)
    actions, numbers = game._actions.at(game._track, now)
    number = numbers[actions.index(action)]
    if name == "rolls" and number == packed.ROLL:
        row = roll_row(game._scene, now, a, b)
    elif name == "decisions" and rulebook.is_risky(now):
        row = decision_row(game._scene, now, number == packed.ROLL)
    packed.carry_out(game._track, now, number, a, b)
    ended = now.turn
    return _uncounted(now), ended, drawn, row[1:] if row and row[1] not in game.computers else None


def _uncounted(now: rulebook.Position) -> Numbers:
    now.turn = now.steps = 0  # no rule reads them
    return numbers_of(now)


@lru_cache(maxsize=1024)
def _read(text: str) -> tuple[Action, int, int, Luck | None]:
    """A saved action, with the faces that it has thrown."""
    words, sign, luck = str.partition(text, ":" if ":" in text else "=")
    action, faces = read_action(words), [checks.whole("dice", int(face), 1, 6) for face in luck.split()]
    if len(faces) != saving.THROWN.get(action.kind, 0):
        raise ValueError
    if text != saving.action_text(action, (faces[0], faces[-1]) if faces else None, sign == ":"):
        raise ValueError
    a, b = [*faces, 0, 0][:2]
    return action, a, b, (action.die or 0, a, b) if sign == "=" else None
