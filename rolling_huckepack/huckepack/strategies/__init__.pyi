from .built_in import BuiltIn as BuiltIn, Strategy as Strategy
from .computers import computer as computer
from .preferring import Prefer as Prefer, prefer as prefer
from .stop_rules import (
    StopRule as StopRule,
    break_even as break_even,
    stop_rule as stop_rule,
    threshold as threshold,
)
