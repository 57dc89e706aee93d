"""Huckepack's board. The other half is widgets/board/."""
