"""Ready-made strategies. A strategy is any function from a game to one of its legal actions.

>>> def keep_rolling(chance, at_risk):
...     return chance > 0.7 and at_risk < 4
>>> stop_rule(keep_rolling)
<stop rule keep_rolling>
"""

from rolling_huckepack.huckepack.strategies.built_in import BuiltIn, Strategy
from rolling_huckepack.huckepack.strategies.computers import computer
from rolling_huckepack.huckepack.strategies.preferring import Prefer, prefer
from rolling_huckepack.huckepack.strategies.stop_rules import StopRule, break_even, stop_rule, threshold

__all__ = [
    "BuiltIn",
    "Prefer",
    "StopRule",
    "Strategy",
    "break_even",
    "computer",
    "prefer",
    "stop_rule",
    "threshold",
]
