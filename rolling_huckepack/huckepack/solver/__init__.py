"""Exact answers: best play, and how long a strategy takes."""
