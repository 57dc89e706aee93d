"""Exercises that draw their own numbers. See docs/practice.md.

>>> exercise("union", level=2, seed=7) == exercise("union", level=2, seed=7)
True
"""

from rolling_huckepack.questions.exercises.topics import TOPICS, exercise, title

__all__ = ["TOPICS", "exercise", "title"]
