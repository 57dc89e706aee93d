"""Huckepack: a push-your-luck race in which the pieces ride on each other."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
