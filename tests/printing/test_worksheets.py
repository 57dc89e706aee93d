import io
import subprocess
import sys

import pytest
from hypothesis import given, settings, strategies as st
from pypdf import PdfReader

from rolling_huckepack.huckepack import Board
from rolling_huckepack.printing import Grid, Question, Tally, worksheet
from rolling_huckepack.printing.sheet import width_of, wrapped


def read(pdf):
    return PdfReader(io.BytesIO(pdf), strict=True)


@pytest.mark.parametrize("lines", range(19, 26))
def test_a_heading_stays_with_the_question_after_it(lines):
    heading = Question("", lines=0, figure=Tally(["Heading"], [""]))
    pages = read(worksheet("Parts", [Question("Before", lines), heading, Question("After", 5)])).pages
    assert "Heading" in pages[-1].extract_text()
    assert "After" in pages[-1].extract_text()


def test_questions_come_numbered_with_their_figures():
    pdf = worksheet(
        "Two dice",
        [
            "Is 6 easier than 7?",
            Question("Mark the hits.", lines=0, figure=Grid(["six", "seven"])),
            Question("Count.", figure=Tally(["Number", "Strokes"], ["eleven"])),
            Question("Where do you stop?", figure=Board.from_text("12 / 9")),
        ],
        intro="Work in pairs.",
    )
    text = " ".join(" ".join(page.extract_text().split()) for page in read(pdf).pages)
    wanted = [
        "Two dice",
        "Work in pairs.",
        "1 Is 6",
        "2 Mark",
        "six",
        "seven",
        "3 Count.",
        "Strokes",
        "eleven",
        "4 Where",
        "a1",
        "12",
    ]
    for words in wanted:
        assert words in text
        text = text.partition(words)[2]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_long_sheet_goes_on_over_the_page(paper):
    pages = read(worksheet("Many", [Question(f"Q{n}?", figure=Grid()) for n in range(9)], paper=paper)).pages
    assert [page.extract_text().count("?") for page in pages] == [2, 2, 2, 2, 1]
    assert "5/5" in pages[-1].extract_text()


@pytest.mark.parametrize("name", ["<img src=x onerror=alert(1)>", "=1+1", ") Tj ET (", "李 🎲", "{n}"])
def test_any_text_stays_text(name):
    pdf = read(worksheet(name, [name]))
    assert pdf.metadata.title == name
    assert pdf.pages[0].get_contents().get_data().count(name.encode("utf-16-be").hex().encode()) == 2


@settings(max_examples=40)
@given(st.text(max_size=300))
@pytest.mark.filterwarnings("ignore:The PDF")
def test_no_text_breaks_the_file(text):
    assert len(read(worksheet(text, [Question(text, figure=Tally([text]))], intro=text)).pages) >= 1


def test_wrapping_keeps_every_letter_inside_the_room():
    text = "about 50\u00a0% " * 30 + "x" * 200
    lines = wrapped(text, 4, 50)
    assert max(width_of(line, 4) for line in lines) <= 50
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert not any(line.startswith("%") for line in lines)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: worksheet("T", []), "len.questions"),
        (lambda: worksheet("T", "Why?"), "must be a list"),
        (lambda: worksheet("T", [7]), "type str"),
        (lambda: worksheet("T" * 3000, ["Why?"]), "len.title"),
        (lambda: Question("Why?", lines=-1), "lines"),
        (lambda: Question("Why?", figure="grid"), "figure"),
        (lambda: Grid(["a", "b", "c", "d"]), "labels"),
        (lambda: Tally([]), "columns"),
    ],
)
def test_bad_arguments(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_a_sheet_needs_only_the_name_of_pillow(tmp_path):
    """The site has no Pillow. It ships these two empty files, since ReportLab imports it."""
    (tmp_path / "PIL").mkdir()
    for name in ("__init__.py", "Image.py"):
        (tmp_path / "PIL" / name).touch()
    script = """
import sys
sys.path.insert(0, sys.argv[1])
import PIL.Image
from rolling_huckepack.printing import Grid, Question, worksheet
assert not hasattr(PIL.Image, "open")
sys.stdout.buffer.write(worksheet("Two dice", [Question("Mark the hits.", figure=Grid())]))
"""
    made = subprocess.check_output([sys.executable, "-c", script, tmp_path])
    assert made == worksheet("Two dice", [Question("Mark the hits.", figure=Grid())])
