"""A whole class's data: its work, codes to hand in, their pool, real dice and the league."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
