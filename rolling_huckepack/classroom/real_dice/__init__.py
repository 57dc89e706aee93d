"""Rolls of real dice, from whatever people keep them in. Where that is not certain, nothing is guessed."""
