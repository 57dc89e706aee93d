"""Runs a notebook as Run All does."""

from pathlib import Path

import nbformat
from nbclient import NotebookClient

FOLDER = Path(__file__).parents[2] / "notebooks"
ENGLISH = sorted(FOLDER.glob("*.ipynb"))
ALL = ENGLISH + sorted((FOLDER / "de").glob("*.ipynb"))


def named(path):
    return path.relative_to(FOLDER).as_posix()


def run(path, folder, last_cell=""):
    """In an empty `folder`, since no notebook may need a file beside it."""
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(last_cell))
    client = NotebookClient(
        notebook, timeout=600, store_widget_state=False, resources={"metadata": {"path": str(folder)}}
    )
    return client.execute()
