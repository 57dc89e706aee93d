"""Which pages the app has, and each one's script. They are found in the folder, not listed here."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import nbformat

from rolling_huckepack.core import files, language
from rolling_huckepack.core.language import Voice, _, speaking
from rolling_huckepack.server.script import Script, plain

LAB_ONLY = "lab-only"  # the tag of a cell that makes no sense without its code

_GAME = """from rolling_huckepack import {name}, ui
match = {name}.Match(players={seats!r}, computers={computers!r}, first=0)
ui.play(match, key="app-{name}")"""
_WORKSHEETS = "from rolling_huckepack import lessons\nlessons.worksheets()"
# A lesson's page ends in its worksheet, for the teacher: only its notebook knows what it has become.
_OWN_WORKSHEET = """from rolling_huckepack import lessons as _lessons
from rolling_huckepack.learners.learner import current as _current
_begun = _current().lessons.values()
_lessons.worksheets(*_begun) if _current().teaches and _begun else None"""

_OWN_KIND = ("practice", "teacher")  # the notebooks that are pages, but no lessons
_LESSON = re.compile(r"(\d\d)_[\w-]+\.ipynb", re.ASCII)


@dataclass(frozen=True)
class Page:
    name: str  # the last part of its address
    kind: str  # "game", "lesson", "practice" or "teacher"
    title: str
    teaser: str
    number: int | None = None
    second_part: int | None = None  # the section with which it begins

    @property
    def stem(self) -> str:
        return self.name.removesuffix(".ipynb")


@dataclass(frozen=True)
class Edition:
    """The pages of one language."""

    root: Path
    code: str

    @property
    def folder(self) -> Path:
        return self.root / language.edition(self.code)

    def pages(self) -> dict[str, Page]:
        with speaking(Voice(self.code)):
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
            if (lesson or path.stem in _OWN_KIND) and (opening := _opening(path, path.stat().st_mtime)):
                kind, number = ("lesson", int(lesson[1])) if lesson else (path.stem, None)
                found.append(Page(path.name, kind, *opening[:2], number, opening[2] if lesson else None))
        return {page.name: page for page in found}

    def script(self, page: Page) -> Script:
        """The same one for all visitors, until the notebook is changed."""
        path = self.folder / page.name
        return _script(self, page, path.stat().st_mtime if page.name.endswith(".ipynb") else 0)


@lru_cache(maxsize=256)
def _script(edition: Edition, page: Page, _changed: float) -> Script:
    if page.name.endswith(".ipynb"):
        shown = _for_the_app(_read(edition.folder / page.name))
        if page.kind == "lesson" and any("lessons." in cell.source for cell in shown):
            shown.append(nbformat.v4.new_code_cell(_OWN_WORKSHEET, id="worksheet"))
        return Script(shown, cut=page.kind == "lesson")
    with speaking(Voice(edition.code)):  # a single widget fills these pages, so they need no notebook
        seats = [_("Player"), _("Computer")]
    game = _GAME.format(name=page.name, seats=seats, computers={seats[1]: "medium"})
    source = game if page.kind == "game" else _WORKSHEETS
    return Script([nbformat.v4.new_code_cell(source, id=page.name)], cut=False)


def _for_the_app(notebook: Any) -> list[Any]:
    return [cell for cell in getattr(notebook, "cells", []) if LAB_ONLY not in cell.metadata.get("tags", ())]


def _read(path: Path) -> Any:
    """The notebook, or None: a teacher's damaged copy must not take the other pages with it."""
    try:
        return nbformat.reads(files.decode(path.read_bytes()), as_version=4)
    except (OSError, ValueError, AttributeError, KeyError, nbformat.ValidationError):
        return None


@lru_cache(maxsize=256)
def _opening(path: Path, _changed: float) -> tuple[str, str, int | None] | None:
    """The first heading, and the sentences after it, as plain text, and where the second part begins."""
    if not (notebook := _read(path)):
        return None
    text = "\n\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    heading = re.search(r"^# +(.+)$", text, re.MULTILINE)
    second_part = Script(_for_the_app(notebook), cut=True).second_part
    if not heading:
        return path.stem, "", second_part
    paragraph = plain(text[heading.end() :].strip().partition("\n\n")[0])
    whole_sentences = re.match(r".{0,170}[.?!](?= |$)", paragraph)
    return plain(heading[1]), whole_sentences[0] if whole_sentences else "", second_part
