"""What to do now and why, and what a finished game's choices cost."""

from rolling_huckepack.huckepack.coach.hints import Hint, hint

__all__ = ["Hint", "hint"]
