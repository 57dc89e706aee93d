"""The computer players' names."""

from rolling_huckepack.core import computers

LEVELS = (*computers.LEVELS, "expert")
