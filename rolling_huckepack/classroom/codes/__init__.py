"""Class codes: a student's data in a few letters, to paste into a chat."""
