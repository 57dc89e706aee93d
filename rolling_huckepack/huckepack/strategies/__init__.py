"""Ready-made strategies. A strategy is any function from a game to one of its legal actions.

>>> def keep_rolling(chance, at_risk):
...     return chance > 0.7 and at_risk < 4
>>> stop_rule(keep_rolling)
<stop rule keep_rolling>
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
