"""Which pages the app has, and each one as a notebook. They are found in the folder, not listed here."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import nbformat

from rolling_huckepack.core import files, language
from rolling_huckepack.core.language import _
from rolling_huckepack.launch import notebooks

LAB_ONLY = "lab-only"  # the tag of a cell that makes no sense without its code

_GAME = """from rolling_huckepack import {name}, ui
match = {name}.Match(players={seats!r}, computers={computers!r}, first=0)
ui.play(match, key="app-{name}")"""
_WORKSHEETS = "from rolling_huckepack import lessons\nlessons.worksheets()"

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
    before = language.chosen().code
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
            found = [
                Page(
                    "huckepack",
                    "game",
                    "Huckepack",
                    _("Race to the top, ride piggyback, and know when to stop."),
                ),
                Page(
                    "rolling_dice",
                    "game",
                    "Rolling Dice",
                    _("Throw your dice onto the ice floe, as far as you dare."),
                ),
                Page("worksheets", "teacher", _("Worksheets"), _("One for each lesson, as PDF.")),
            ]
        for path in sorted(self.folder.glob("*.ipynb")):
            lesson = _LESSON.fullmatch(path.name)
            if (lesson or path.name == "teacher.ipynb") and (opening := _opening(path, path.stat().st_mtime)):
                kind, number = ("lesson", int(lesson[1])) if lesson else ("teacher", None)
                found.append(Page(path.name, kind, *opening, number))
        return {page.name: page for page in found}

    def notebook(self, page: Page) -> Any:
        if not page.name.endswith(".ipynb"):
            notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(self._source(page))])
        else:
            notebook = _read(self.folder / page.name)
            notebook.cells = [
                cell for cell in notebook.cells if LAB_ONLY not in cell.metadata.get("tags", ())
            ]
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
        return notebook

    def _source(self, page: Page) -> str:
        """The one cell of a page that needs no notebook, because a single widget fills it."""
        with speaking(self.code):
            seats = [_("Player"), _("Computer")]
        game = _GAME.format(name=page.name, seats=seats, computers={seats[1]: "medium"})
        language_first = f"import rolling_huckepack\nrolling_huckepack.set_language({self.code!r})\n"
        return language_first + (game if page.kind == "game" else _WORKSHEETS)


def _read(path: Path) -> Any:
    """The notebook, or None: a teacher's damaged copy must not take the other pages with it."""
    try:
        return nbformat.reads(files.decode(files.read_bytes(path)), as_version=4)
    except (ValueError, AttributeError, KeyError, nbformat.ValidationError):
        return None


@lru_cache(maxsize=256)
def _opening(path: Path, _changed: float) -> tuple[str, str] | None:
    """The first heading, and the sentences after it, as plain text."""
    if not (notebook := _read(path)):
        return None
    text = "\n\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    heading = re.search(r"^# +(.+)$", text, re.MULTILINE)
    if not heading:
        return path.stem, ""
    paragraph = _plain(text[heading.end() :].strip().partition("\n\n")[0])
    whole_sentences = re.match(r".{0,170}[.?!](?= |$)", paragraph)
    return _plain(heading[1]), whole_sentences[0] if whole_sentences else ""


def _plain(markdown: str) -> str:
    return " ".join(re.sub(r"\]\([^)]*\)|[\[*`#>]", "", markdown).split())
