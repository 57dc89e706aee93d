"""Functions from a table to an Altair chart. Each also takes the game or the match that has the table."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
