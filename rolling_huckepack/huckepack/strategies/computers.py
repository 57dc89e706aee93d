"""The computer players, and whatever else may be given as a strategy."""

from collections.abc import Callable

from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _, quoted
from rolling_huckepack.huckepack.levels import LEVELS
from rolling_huckepack.huckepack.strategies.built_in import BuiltIn, ByTactics, Strategy
from rolling_huckepack.huckepack.strategies.stop_rules import StopRule, needs_facts, stop_rule

# All that may be given as a strategy: also a computer's level, and a stop rule's bare function.
AnyStrategy = Strategy | str | Callable[..., bool]


def computer(level: str) -> BuiltIn:
    """The computer player "easy", "medium", "hard" or "expert"."""
    if checks.one_of("level", level, LEVELS) == "easy":
        return StopRule(_two_steps, "easy")
    if level == "medium":
        return ByTactics()
    # These two load the solver.
    from rolling_huckepack.huckepack.strategies.expert import Expert
    from rolling_huckepack.huckepack.strategies.planner import Planner

    return Planner() if level == "hard" else Expert()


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
    return stop_rule(strategy) if needs_facts(strategy) else strategy


def _two_steps(steps: int) -> bool:
    return steps < 2
