"""The widgets. A game or a match in a cell shows its own; these add options and live charts."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
