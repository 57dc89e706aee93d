"""Which pages the app has, and each one as a notebook. They are found in the folder, not listed here."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat

from rolling_huckepack.core import files, language
from rolling_huckepack.core.language import N_, _
from rolling_huckepack.launch import notebooks

LAB_ONLY = "lab-only"  # the tag of a cell that makes no sense without its code

# The games need no notebook of their own: the board and its charts fill the page.
GAMES = {
    "huckepack": ("Huckepack", N_("Race to the top, ride piggyback, and know when to stop.")),
    "rolling_dice": ("Rolling Dice", N_("Throw your dice onto the ice floe, as far as you dare.")),
}
_GAME = """from rolling_huckepack import {game}, set_language, ui
set_language({language!r})
match = {game}.Match(players={seats!r}, computers={computers!r}, first=0)
ui.play(match, key="app-{game}")"""

_LESSON = re.compile(r"(\d\d)_[\w-]+\.ipynb", re.ASCII)


@dataclass(frozen=True)
class Page:
    name: str  # the last part of its address
    kind: str  # "game", "lesson" or "teacher"
    title: str
    teaser: str
    number: int | None = None


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """One server speaks both languages. Never await in here."""
    before = language.chosen.code
    language.set_language(code)
    try:
        yield
    finally:
        language.set_language(before)


@dataclass(frozen=True)
class Edition:
    """The pages of one language."""

    root: Path
    code: str

    @property
    def folder(self) -> Path:
        return self.root / notebooks.edition(self.code)

    def pages(self) -> dict[str, Page]:
        with speaking(self.code):
            found = [Page(name, "game", title, _(teaser)) for name, (title, teaser) in GAMES.items()]
        for path in sorted(self.folder.glob("*.ipynb")):
            lesson = _LESSON.fullmatch(path.name)
            if (lesson or path.name == "teacher.ipynb") and (notebook := _read(path)):
                kind, number = ("lesson", int(lesson[1])) if lesson else ("teacher", None)
                found.append(Page(path.name, kind, *_opening(notebook, path.stem), number))
        return {page.name: page for page in found}

    def notebook(self, page: Page) -> Any:
        if page.kind == "game":
            with speaking(self.code):
                seats = [_("Player"), _("Computer")]
            source = _GAME.format(
                game=page.name, language=self.code, seats=seats, computers={seats[1]: "medium"}
            )
            notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])
        else:
            notebook = _read(self.folder / page.name)
            notebook.cells = [
                cell for cell in notebook.cells if LAB_ONLY not in cell.metadata.get("tags", ())
            ]
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
        return notebook


def _read(path: Path) -> Any:
    """The notebook, or None: a teacher's damaged copy must not take the other pages with it."""
    try:
        return nbformat.reads(files.decode(files.read_bytes(path)), as_version=4)
    except (ValueError, AttributeError, KeyError, nbformat.ValidationError):
        return None


def _opening(notebook: Any, fallback: str) -> tuple[str, str]:
    """The first heading, and the sentences after it, as plain text."""
    text = "\n\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    heading = re.search(r"^# +(.+)$", text, re.MULTILINE)
    if not heading:
        return fallback, ""
    paragraph = _plain(text[heading.end() :].strip().partition("\n\n")[0])
    whole_sentences = re.match(r".{0,170}[.?!](?= |$)", paragraph)
    return _plain(heading[1]), whole_sentences[0] if whole_sentences else ""


def _plain(markdown: str) -> str:
    return " ".join(re.sub(r"\]\([^)]*\)|[\[*`#>]", "", markdown).split())
