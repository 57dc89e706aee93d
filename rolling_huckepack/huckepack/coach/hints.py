"""Advice in plain words."""

import math
from dataclasses import dataclass

from rolling_huckepack.core.errors import IllegalAction
from rolling_huckepack.core.language import _, decimal, ngettext, percent
from rolling_huckepack.huckepack import engines
from rolling_huckepack.huckepack.actions import ROLL, STOP, Action
from rolling_huckepack.huckepack.coach.advice import (
    CLICKED_EFFORT,
    EFFORT,
    Judge,
    Worth,
    best_first,
    running_game,
)
from rolling_huckepack.huckepack.game import Game
from rolling_huckepack.huckepack.match import Match
from rolling_huckepack.huckepack.solver.solution import CLICKED_POSITIONS
from rolling_huckepack.huckepack.strategies import tactics

FINALISTS = 3


@dataclass(frozen=True, slots=True)
class Hint:
    action: Action
    text: str
    exact: bool  # or else estimated from trial games
    other: Action | None = None  # the next best choice, if there is one

    def __str__(self) -> str:
        return self.text


def hint(game: Game | Match) -> Hint:
    """The best action with its reason. Where the one-roll rule of `stakes()` disagrees, the text says why."""
    game = running_game(game)
    if game.winner is not None:
        raise IllegalAction(_("The game is over."))
    judge = Judge(game.board, game.rules, game.state, CLICKED_POSITIONS)
    if len(judge.choices) == 1:  # needs no solver
        (action,) = judge.choices
        reason = (
            _("Nothing can go wrong with this roll.")
            if game.state.safe and action == ROLL
            else _("There is no other choice.")
        )
        return Hint(action, f"{told(game, action)} {reason}", exact=True)
    # A hint never waits for the compiler, but uses the compiled rules once they are there.
    thorough = judge.exact or engines.is_at_hand("play")
    (action, best), *rest = _ranked(judge, EFFORT if thorough else CLICKED_EFFORT)
    other = rest[0][0]
    worse = next((pair for pair in rest if _is_worse(game, pair[1], best)), None)
    is_clear = worse is not None and worse[0] == other
    parts = [told(game, action)]
    if worse:
        parts.append(_reason(game, action))
    if not is_clear:
        parts.append(_close_call(game, action, other, thorough=thorough))
    parts.append(_figures(game, best, worse))
    if not judge.exact and (thorough or is_clear):  # else the close call has said so
        parts.append(_("(Estimated from trial games.)"))
    return Hint(action, " ".join(filter(None, parts)), judge.exact, other)


def _ranked(judge: Judge, effort: int) -> list[tuple[Action, Worth]]:
    """The different choices, best first."""
    has_final = not judge.exact and len(judge.choices) > FINALISTS
    effort //= 1 + has_final
    ranked = list({judge.choice(action): worth for action, worth in judge.ranked(effort)}.items())
    if has_final:  # many choices get few trial games each, and one is first by luck
        finalists = [action for action, _worth in ranked[:FINALISTS]]
        ranked[:FINALISTS] = best_first(zip(finalists, judge.rate(finalists, effort, seed=1), strict=True))
    return ranked


def _is_worse(game: Game, worth: Worth, best: Worth) -> bool:
    """Beyond doubt, and by enough to show in the figures."""
    return worth.is_clearly_below(best) and _figure(game, worth, 1) != _figure(game, best, 1)


def told(game: Game, action: Action) -> str:
    """An action as a short sentence."""
    face = _face(game, action)
    match action.kind:
        case "roll":
            return _("Roll again.") if game.state.may_stop else _("Roll the dice.")
        case "stop":
            return _("Stop here.")
        case "move":
            return _("Step to {field}.", field=action.field)
        case "reroll":
            return _("Throw the {face} again.", face=face)
        case "plus_one":
            return _("Use plus one on the {face}.", face=face)
        case "reorder":
            order = ", ".join(map(str, action.order))
            return _(
                "Reorder the tower on {field}, from the bottom: {order}.", field=action.field, order=order
            )
    return _("Accept the miss.")


def _if_you(game: Game, action: Action) -> str:
    face = _face(game, action)
    match action.kind:
        case "roll":
            return _("if you roll again")
        case "stop":
            return _("if you stop")
        case "move":
            return _("if you step to {field}", field=action.field)
        case "reroll":
            return _("if you throw the {face} again", face=face)
        case "plus_one":
            return _("if you use plus one on the {face}", face=face)
        case "reorder":
            order = ", ".join(map(str, action.order))
            return _("if you stack the tower on {field} as {order}", field=action.field, order=order)
    return _("if you accept the miss")


def _face(game: Game, action: Action) -> int:
    return game.state.dice[action.die] if game.state.dice and action.die is not None else 0


def _is_risky(game: Game) -> bool:
    return game.state.may_stop and not game.state.safe


def _one_roll_rule(game: Game) -> Action:
    return ROLL if game.stakes().expected_gain > 0 else STOP


def _close_call(game: Game, action: Action, other: Action, *, thorough: bool) -> str:
    if_you = _if_you(game, other)
    if not thorough:
        return _("A few trial games cannot tell whether you do as well {if_you}.", if_you=if_you)
    if _is_risky(game) and action != _one_roll_rule(game):
        return _("Counting rows says the opposite, and you do about as well {if_you}.", if_you=if_you)
    return _("It is a close call: you do about as well {if_you}.", if_you=if_you)


def _reason(game: Game, action: Action) -> str:
    if _is_risky(game):
        if action == _one_roll_rule(game):
            return _what_is_at_stake(game)
        return _why_roll_after_all(game) if action == ROLL else _why_stop_after_all(game)
    if action == ROLL:
        return _("Nothing can go wrong with this roll.")
    if action.kind == "move":
        return _why_there(game, str(action.field))
    if action.kind in ("reroll", "plus_one") and action.die is not None:
        return _what_the_ability_gives(game, action.kind, action.die)
    if action.kind == "give_up" and game.state.safe:
        return _("This roll is safe, so you stay where you are.")
    if action.kind == "reorder" and game.owners[action.order[-1] - 1] == game.state.player:
        return _("On top, you ride along for free.")
    return ""


def _what_is_at_stake(game: Game) -> str:
    stakes = game.stakes()
    hits = _("{hits} of the 36 rolls hit.", hits=round(36 * stakes.chance))
    if stakes.at_risk > 0:
        fall = ngettext("A fall would cost {n} row.", "A fall would cost {n} rows.", stakes.at_risk)
    else:
        fall = _("A fall would even take you forward.") if stakes.at_risk else _("A fall would cost no rows.")
    return f"{hits} {fall}"


def _what_the_ability_gives(game: Game, kind: str, die: int) -> str:
    if kind == "reroll":
        hits = sum(game.copy().reroll(die, face=face).hit for face in range(1, 7))
        return ngettext("{n} of the 6 faces allows a step.", "{n} of the 6 faces allow a step.", hits)
    (raised := game.copy()).plus_one(die)
    fields = [str(action.field) for action in raised.legal_actions() if action.kind == "move"]
    return _("The dice then reach {fields}.", fields=", ".join(fields)) if fields else ""


def _why_roll_after_all(game: Game) -> str:
    state = game.state
    if state.abilities[state.player] - state.used:
        return _("Counting rows says stop, but that forgets your ability, which can rescue a miss.")
    if tactics.carries_a_rival(game._course, game._now):
        return _("Counting rows says stop, but a fall would take your rival down with you.")
    if _rival_row(game) >= max(game.board.rows - 2, _row(game, state.piece)):
        return _("Counting rows says stop, but a rival is near the goal, so you have no time to wait.")
    return _(
        "Counting rows says stop, but what matters is turns. Stopping uses up a whole turn, "
        "and on average a fall loses you less than that."
    )


def _why_stop_after_all(game: Game) -> str:
    state = game.state
    if game._now.under[state.piece]:
        return _(
            "Counting rows says roll, but here you ride on another piece, which will carry you for free."
        )
    if tactics.carries_a_rival(game._course, game._now):
        return _("Counting rows says roll, but every step would carry your rival forward too.")
    if game.stakes().at_risk <= 0:
        return _("Counting rows says roll, but fields differ too, and this one is a good place to wait.")
    if 0 <= _rival_row(game) < _row(game, state.piece):
        return _("Counting rows says roll, but you are in the lead, and a fall would throw that away.")
    return _("Counting rows says roll, but not all rows are alike. The ones behind you are slow to win back.")


def _why_there(game: Game, name: str) -> str:
    field, state = game.board._fields[name], game.state
    if field.row == game.board.rows:
        return "" if tactics.carries_a_rival(game._course, game._now) else _("That wins the game!")
    if field.mark == "checkpoint":
        return _("It is a checkpoint, so your next roll is safe.")
    if field.mark and field.mark not in state.abilities[state.player]:
        return _("You get a new ability there.")
    return _("You land on another piece, which can carry you.") if name in state.towers else ""


def _figure(game: Game, worth: Worth, places: int) -> str:
    return decimal(-worth.value) if len(game.players) == 1 else percent(worth.value, places)


def _figures(game: Game, best: Worth, worse: tuple[Action, Worth] | None) -> str:
    alone = len(game.players) == 1
    if best.value == -math.inf:
        return _("From here, the goal may stay out of reach for ever.")
    if worse is None:
        figure = _figure(game, best, 0)
        if alone:
            return _("Turns still needed, on average: {best}.", best=figure)
        return _("Your chance to win: {best}.", best=figure)
    other, worth = worse
    places = int(best.value - worth.value < 0.02)
    values = {"best": _figure(game, best, places), "if_you": _if_you(game, other)}
    if worth.value == -math.inf:
        return _("The goal may stay out of reach for ever {if_you}.", **values)
    values["other"] = _figure(game, worth, places)
    if alone:
        return _("Turns still needed, on average: {best}, against {other} {if_you}.", **values)
    return _("Your chance to win: {best}, against {other} {if_you}.", **values)


def _row(game: Game, piece: int) -> int:
    return game._course.row[game._now.place[piece]]


def _rival_row(game: Game) -> int:
    rivals = (piece for piece, owner in enumerate(game.owners, start=1) if owner != game.state.player)
    return max((_row(game, piece) for piece in rivals), default=-1)
