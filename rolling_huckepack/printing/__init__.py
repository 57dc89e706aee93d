"""Boards and worksheets on paper, legible in black and white. docs/printing.md shows them."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
