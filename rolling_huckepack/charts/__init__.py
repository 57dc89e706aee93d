"""Functions from a table to an Altair chart. Each also takes the game or the match that has the table."""

__all__: list[str] = []
