"""Advice in plain words."""

from dataclasses import dataclass

from rolling_huckepack.core.errors import IllegalAction
from rolling_huckepack.core.language import _, decimal, ngettext, percent
from rolling_huckepack.huckepack import engines
from rolling_huckepack.huckepack.actions import ROLL, STOP, Action
from rolling_huckepack.huckepack.coach.advice import CLICKED_EFFORT, EFFORT, Judge, Worth, running_game
from rolling_huckepack.huckepack.game import Game
from rolling_huckepack.huckepack.match import Match
from rolling_huckepack.huckepack.solver.solution import CLICKED_POSITIONS
from rolling_huckepack.huckepack.strategies import tactics


@dataclass(frozen=True, slots=True)
class Hint:
    action: Action
    text: str
    exact: bool  # or else estimated from trial games

    def __str__(self) -> str:
        return self.text


def hint(game: Game | Match) -> Hint:
    """The best action with its reason. Where the one-roll rule of `stakes()` disagrees, the text says why."""
    game = running_game(game)
    if game.winner is not None:
        raise IllegalAction(_("The game is over."))
    judge = Judge(game.board, game.rules, game.state, CLICKED_POSITIONS)
    if len(judge.actions) == 1:  # needs no solver
        (action,) = judge.actions
        reason = (
            _("Nothing can go wrong with this roll.")
            if game.state.safe and action == ROLL
            else _("There is no other choice.")
        )
        return Hint(action, f"{told(game, action)} {reason}", exact=True)
    # A hint never waits for the compiler, but uses the compiled rules once they are there.
    thorough = judge.exact or engines.is_at_hand("play")
    (action, best), (_other, second), *_rest = judge.ranked(EFFORT if thorough else CLICKED_EFFORT)
    if second.is_clearly_below(best):
        reason = _reason(game, action)
    else:
        reason = (
            _close_call(game, action) if thorough else _("A few trial games favour this, but not clearly.")
        )
    parts = [told(game, action), reason, _figures(game, best, second, exact=judge.exact)]
    return Hint(action, " ".join(filter(None, parts)), judge.exact)


def told(game: Game, action: Action) -> str:
    """An action as a short sentence."""
    face = game.state.dice[action.die] if game.state.dice and action.die is not None else 0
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


def _is_risky(game: Game) -> bool:
    return game.state.may_stop and not game.state.safe


def _one_roll_rule(game: Game) -> Action:
    return ROLL if game.stakes().expected_gain > 0 else STOP


def _close_call(game: Game, action: Action) -> str:
    if _is_risky(game) and action != _one_roll_rule(game):
        return _("Counting rows says the opposite, but it is a close call: either way is fine.")
    return _("It is a close call: another choice is about as good.")


def _reason(game: Game, action: Action) -> str:
    if _is_risky(game):
        if action == _one_roll_rule(game):
            return _what_is_at_stake(game)
        return _why_roll_after_all(game) if action == ROLL else _why_stop_after_all(game)
    if action == ROLL:
        return _("Nothing can go wrong with this roll.")
    if action.kind == "move":
        return _why_there(game, str(action.field))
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


def _figures(game: Game, best: Worth, second: Worth, *, exact: bool) -> str:
    if len(game.players) == 1:
        values = {"best": decimal(-best.value), "other": decimal(-second.value)}
        if best.value == -float("inf"):
            return _("From here, the goal may stay out of reach for ever.")
        text = _("Turns still needed, on average: {best} instead of {other}.", **values)
    else:
        places = 1 if best.value - second.value < 0.02 else 0
        values = {"best": percent(best.value, places), "other": percent(second.value, places)}
        text = _("Your chance to win: {best} instead of {other}.", **values)
    if values["best"] == values["other"]:
        return ""
    return text if exact else text + " " + _("(Estimated from trial games.)")


def _row(game: Game, piece: int) -> int:
    return game._course.row[game._now.place[piece]]


def _rival_row(game: Game) -> int:
    rivals = (piece for piece, owner in enumerate(game.owners, start=1) if owner != game.state.player)
    return max((_row(game, piece) for piece in rivals), default=-1)
