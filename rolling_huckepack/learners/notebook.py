"""The work in a saved notebook, where widgets/notebook/saving.js has put it. See docs/formats.md."""

from typing import Any

from rolling_huckepack.core import saves
from rolling_huckepack.core.errors import BadSave
from rolling_huckepack.core.language import _
from rolling_huckepack.learners.portfolio import FORMAT, VERSION

MIME_TYPE = "application/x-rolling-huckepack-work"


def is_notebook(content: Any) -> bool:
    return isinstance(content, dict) and "nbformat" in content


def works_in(notebook: Any) -> list[str]:
    """The text of each `work` save in a notebook's JSON, the main one first. Nothing in it is run."""
    with saves.reading("notebook"):
        outputs = (output for cell in notebook["cells"] for output in cell.get("outputs", ()))
        found = (output["data"][MIME_TYPE] for output in outputs if MIME_TYPE in output.get("data", ()))
        texts = list(filter(None, map("".join, found)))  # a notebook may hold a text as a list of lines
    if not texts:
        raise BadSave(
            _(
                "This notebook holds no work. It was saved before any was done, or its outputs were cleared. "
                "Save it again where you worked, or use “Download my work” there."
            )
        )
    return texts


def work_in(notebook: Any) -> saves.Saved:
    """The main `work` save in a notebook's JSON."""
    saved: saves.Saved = saves.from_text(works_in(notebook)[0])
    saves.kind_of(saved, {FORMAT: VERSION})
    return saved


def unwrapped(content: Any) -> Any:
    """A notebook's work, and any other save as it is."""
    return work_in(content) if is_notebook(content) else content
