"""Exercises that draw their own numbers, and a learner's work in them. See docs/practice.md.

>>> exercise("union", level=2, seed=7) == exercise("union", level=2, seed=7)
True
"""

from rolling_huckepack.learners.exercises.records import Result, results
from rolling_huckepack.learners.exercises.topics import TOPICS, exercise, title

__all__ = ["TOPICS", "Result", "exercise", "results", "title"]
