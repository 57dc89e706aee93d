"""The app: every page from one process, with its store and the line to the browser. Not public."""
