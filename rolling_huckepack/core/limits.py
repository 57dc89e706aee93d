"""Limits that both games share, all far above real use. docs/limits.md lists the others."""

PLAYERS = 6
NAME_LENGTH = 60
ACTIONS_IN_A_GAME = 200_000
GAMES_IN_A_MATCH = 10_000
FILE_BYTES = 50_000_000
WORK_BYTES = 20_000_000  # of one person, in the app
WORK_FILE_BYTES = WORK_BYTES + 1_000_000  # a download holds all that is stored, and its keys
PASTED_CHARACTERS = 5_000_000
