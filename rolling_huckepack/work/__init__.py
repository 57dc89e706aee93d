"""One person's work: its records, the workbook that holds them, merging, and files."""
