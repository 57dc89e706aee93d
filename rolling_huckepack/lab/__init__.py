"""Chance experiments with dice, coins, spinners and urns, answered by running them and exactly.

>>> Model(die(6), draws=3, measure="sum").chance(at_least=15)
Fraction(5, 54)
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
