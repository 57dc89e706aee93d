"""Rolling Dice: throw dice onto an ice floe, as far as you dare."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
