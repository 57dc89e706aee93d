"""The font of all our PDFs, with Latin, Greek, Cyrillic and mathematical signs. The site loads it late."""

import threading
from functools import cache
from pathlib import Path
from typing import cast

from reportlab.pdfbase.pdfmetrics import getFont, registerFont
from reportlab.pdfbase.ttfonts import TTFont

READING = threading.Lock()  # ReportLab reads a font through one position, which all documents share


@cache
def font(bold: bool) -> str:
    """Loads the regular or the bold font, and returns ReportLab's name for it."""
    name = "DejaVuSansCondensed" + "-Bold" * bold
    with READING:
        registerFont(TTFont(name, str(Path(__file__).with_name(f"{name}.ttf"))))
    return name


def lacking(text: str, bold: bool) -> str:
    """The visible letters of the text that the font does not have."""
    known = cast(TTFont, getFont(font(bold))).face.charToGlyph
    return "".join(letter for letter in dict.fromkeys(text) if ord(letter) not in known and letter.strip())
