"""Ready-made strategies. A strategy is any function from a game to one of its legal actions.

>>> def keep_rolling(chance, at_risk):
...     return chance > 0.7 and at_risk < 4
>>> stop_rule(keep_rolling)
<stop rule keep_rolling>
"""

import inspect
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from rolling_huckepack.core import checks
from rolling_huckepack.core.computers import LEVELS
from rolling_huckepack.core.errors import IllegalAction, quoted
from rolling_huckepack.core.language import _
from rolling_huckepack.huckepack import codes, lookahead, tactics
from rolling_huckepack.huckepack import rules as rulebook
from rolling_huckepack.huckepack.actions import Action
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.cases import FACTS, Case, case_at
from rolling_huckepack.huckepack.course import Rules, opening_position
from rolling_huckepack.huckepack.forecast import draw_forecast
from rolling_huckepack.huckepack.guide import Guide, draw_guide

if TYPE_CHECKING:
    from rolling_huckepack.huckepack.game import Game

__all__ = ["break_even", "computer", "stop_rule", "threshold"]

Strategy = Callable[["Game"], Action | str]


class BuiltIn:
    """A strategy that needs only the position, and that a simulation can therefore run compiled."""

    def __call__(self, game: "Game") -> Action:
        if game.winner is not None:
            raise IllegalAction(_("The game is over."))
        return codes.as_action(
            game.board, game._now, self._choose(game.board, game.rules, game._course, game._now)
        )

    def _choose(self, board: Board, rules: Rules, course: rulebook.Course, now: rulebook.Position) -> int:
        raise NotImplementedError


class ByTactics(BuiltIn):
    """Takes every safe roll, and uses the dice by rules of thumb. As it stands, it is the medium computer."""

    def _choose(self, board: Board, rules: Rules, course: rulebook.Course, now: rulebook.Position) -> int:
        guide = draw_guide(board, rules)
        if not rulebook.may_roll(now):
            return tactics.use_dice(course, now, guide)
        return codes.ROLL if now.safe or not now.may_stop or self._dares(course, now, guide) else codes.STOP

    def _dares(self, course: rulebook.Course, now: rulebook.Position, guide: Guide) -> bool:
        return tactics.dares(course, now, guide)

    def __repr__(self) -> str:
        return "<computer medium>"


class StopRule(ByTactics):
    """Asks a function whether to take a risky roll, and does everything else by rules of thumb."""

    def __init__(self, keep_rolling: Callable[..., Any], name: str) -> None:
        self._keep_rolling, self._name = keep_rolling, name
        self._facts = _facts_taken(keep_rolling)

    def _dares(self, course: rulebook.Course, now: rulebook.Position, guide: Guide) -> bool:
        return self._rolls_on(case_at(course, now, guide))

    def _rolls_on(self, case: Case) -> bool:
        facts = case.facts(self._facts)
        try:
            answer = self._keep_rolling(**facts)
        except Exception as error:
            error.add_note(_("The stop rule was asked about {case}.", case=_worded(facts)))
            raise
        if not isinstance(answer, bool) and (isinstance(answer, str) or answer not in (0, 1)):
            raise ValueError(
                _(
                    "A stop rule must return True (roll) or False (stop), but for {case} it gave {value}.",
                    case=_worded(facts),
                    value=quoted(answer),
                )
            )
        return bool(answer)

    def _answers(self, cases: list[Case]) -> dict[Case, bool]:
        """Whether it rolls on, by case. Those that differ only in facts it does not take count as one."""
        alike = {case: case.only(self._facts) for case in cases}
        distinct = list(dict.fromkeys(alike.values()))
        answers = {case: self._rolls_on(case) for case in distinct}
        # Ask again, backwards, and often enough to catch a coin even where there are few cases.
        for case in distinct[::-1] * (1 + 40 // max(1, len(distinct))):
            if self._rolls_on(case) != answers[case]:
                raise ValueError(
                    _(
                        "The stop rule gave two different answers for {case}. A rule that uses luck or "
                        "memory must be a function of the game, passed without stop_rule:\n\n{example}",
                        case=_worded(case.facts(self._facts)),
                        example=_AS_A_FUNCTION_OF_THE_GAME,
                    )
                )
        return {case: answers[short] for case, short in alike.items()}

    def __repr__(self) -> str:
        return f"<stop rule {self._name}>"


class Planner(BuiltIn):
    """Takes the action that leaves it best placed. A duel with one piece each it plays perfectly."""

    def _choose(self, board: Board, rules: Rules, course: rulebook.Course, now: rulebook.Position) -> int:
        from rolling_huckepack.huckepack.solver import quick_duel  # which imports this module

        if duel := quick_duel(board, rules, course, now):
            return duel._knowing(now)._best_action(now)
        return lookahead.plan(
            course, now, draw_forecast(board, rules), lookahead.Notes(), opening_position(course)
        )

    def __repr__(self) -> str:
        return "<computer hard>"


_AS_A_FUNCTION_OF_THE_GAME = """def my_strategy(game):
    if game.state.may_stop:
        return "roll" if random.random() < game.chance() else "stop"
    return strategies.threshold(0.5)(game)"""


def stop_rule(keep_rolling: Callable[..., Any]) -> StopRule:
    """A strategy from a function that says whether to take a risky roll.

    The function takes, by name, any of `chance` and `forward` (floats), `at_risk` (rows) and `steps` (in this
    turn, 20 at most). It must give the same answer whenever it is asked the same.
    """
    if isinstance(keep_rolling, StopRule):
        return keep_rolling
    return StopRule(keep_rolling, getattr(keep_rolling, "__name__", type(keep_rolling).__name__))


def threshold(chance: float) -> StopRule:
    """Takes a risky roll if its chance of a step is at least this: 0 always rolls."""
    least = checks.number("threshold", chance, 0, 1)
    return StopRule(partial(_at_least, least), f"chance >= {least:g}")


def break_even() -> StopRule:
    """Takes a risky roll if it gains rows on average: the one-roll rule of `stakes()`."""
    return StopRule(_gains_rows, "break_even")


def computer(level: str) -> BuiltIn:
    """The computer player "easy", "medium" or "hard"."""
    if checks.one_of("level", level, LEVELS) == "easy":
        return StopRule(_two_steps, "easy")
    return ByTactics() if level == "medium" else Planner()


def checked_strategy(name: str, strategy: object) -> Strategy:
    """A strategy, also from a computer's level or from a stop rule's bare function."""
    if isinstance(strategy, str) and strategy in LEVELS:
        return computer(strategy)
    if not callable(strategy):
        raise ValueError(
            _(
                "{name} must be a strategy, such as strategies.threshold(0.5), not {value}.",
                name=name,
                value=quoted(strategy),
            )
        )
    if any(parameter.name in FACTS and _is_needed(parameter) for parameter in _parameters(strategy)):
        return stop_rule(strategy)
    return strategy


def _at_least(least: float, chance: float) -> bool:
    return chance >= least


def _gains_rows(chance: float, forward: float, at_risk: int) -> bool:
    return round(36 * forward) > round(36 * (1 - chance)) * at_risk  # in 36ths, so that a tie is one


def _two_steps(steps: int) -> bool:
    return steps < 2


def _parameters(function: Callable[..., Any]) -> list[inspect.Parameter]:
    try:
        return list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):  # some built-in functions have no signature
        return []


def _is_needed(parameter: inspect.Parameter) -> bool:
    collects = parameter.kind in (parameter.VAR_KEYWORD, parameter.VAR_POSITIONAL)
    return parameter.default is parameter.empty and not collects


def _facts_taken(function: object) -> tuple[str, ...]:
    if not callable(function):
        raise ValueError(
            _("A stop rule needs a function, not {value}. Pass it without brackets.", value=quoted(function))
        )
    parameters = _parameters(function)
    named = [parameter.name for parameter in parameters if parameter.kind != parameter.POSITIONAL_ONLY]
    for parameter in filter(_is_needed, parameters):
        if parameter.name not in FACTS or parameter.name not in named:
            raise ValueError(
                _(
                    "A stop rule takes, by name, any of {facts}, but not {name}.",
                    facts=", ".join(FACTS),
                    name=quoted(parameter.name),
                )
            )
    takes_all = any(parameter.kind == parameter.VAR_KEYWORD for parameter in parameters)
    return tuple(fact for fact in FACTS if takes_all or fact in named)


def _worded(facts: dict[str, float]) -> str:
    return ", ".join(f"{name}={value:.3g}" for name, value in facts.items()) or "()"
