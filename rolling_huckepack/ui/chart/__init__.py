"""Charts as widgets. The other half is widgets/chart/."""
