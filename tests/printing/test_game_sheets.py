"""The files are read back by other libraries: pypdf, and Python's XML parser."""

import io
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader
from reportlab.pdfbase.pdfmetrics import stringWidth

from rolling_huckepack import printing, set_language
from rolling_huckepack.huckepack import Board

SVG = "{http://www.w3.org/2000/svg}"
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
BOARDS = {
    "tiny": Board.from_text("7"),
    "usual": Board.generate(seed=7),
    "wide": Board.from_text("1 2 3 4 5 6 7 / 8 9 10c 11 12 1r 2 3p"),
    "long": Board.generate(seed=1, rows=25, lanes=3),
    "poster": Board.generate(seed=2, rows=14, lanes=13),
}


def pages(board, **options):
    return PdfReader(io.BytesIO(printing.to_pdf(board, **options)), strict=True).pages


def numbers(element, *names):
    return [float(element.get(name)) for name in names]


def printed_fields(svg):
    """For each field's name: the square around that name, and the large number in the square."""
    found = {}
    for group in ElementTree.fromstring(svg).iter():
        squares = [numbers(box, "x", "y", "width", "height") for box in group.findall(f"{SVG}rect[@x]")]
        texts = group.findall(f"{SVG}text")
        for number, name in pairwise(texts):
            if number.text.isdigit() and name.text[0].islower() and name.text[1:].isdigit():
                x, y = numbers(name, "x", "y")
                around = [s for s in squares if s[0] < x < s[0] + s[2] and s[1] < y < s[1] + s[3]]
                if around:  # a poster's part also holds scraps from beyond its edge
                    found[name.text] = around[0], int(number.text)
    return found


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("name", BOARDS)
def test_every_field_is_printed_with_room_for_a_die(name, paper):
    board = BOARDS[name]
    fields = printed_fields(printing.to_svg(board, paper=paper))
    assert {name: number for name, (_square, number) in fields.items()} == dict(
        board.fields.select("field", "number").iter_rows()
    )
    squares = [square for square, _number in fields.values()]
    assert min(min(square[2:]) for square in squares) >= 19
    assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) > a[2] for a, b in combinations(squares, 2))


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("name", BOARDS)
def test_all_lies_where_a_printer_reaches(name, paper, language):
    set_language(language)
    width, height = PAPERS[paper]
    root = ElementTree.fromstring(printing.to_svg(BOARDS[name], paper=paper))
    assert root.get("width") == f"{width}mm"
    assert root.get("viewBox").split()[2] == str(width)  # so that a unit is a millimetre
    spans = [numbers(box, "x", "y", "width", "height") for box in root.findall(f"{SVG}g/{SVG}rect[@x]")]
    for text in root.findall(f"{SVG}g/{SVG}text"):
        x, y, size = numbers(text, "x", "y", "font-size")
        long = stringWidth(
            text.text, "Helvetica-Bold" if text.get("font-weight") == "bold" else "Helvetica", size
        )
        spans.append([x - long * {"start": 0, "middle": 0.5, "end": 1}[text.get("text-anchor")], y, long, 0])
    assert all(x >= 8 and y >= 8 and x + w <= width - 8 and y + h <= height - 8 for x, y, w, h in spans)


@pytest.mark.parametrize("paper", PAPERS)
def test_a_usual_board_is_one_sheet_with_all_that_a_table_needs(paper):
    board = BOARDS["usual"]
    (page,) = pages(board, paper=paper)
    size = [float(side) * 25.4 / 72 for side in (page.mediabox.width, page.mediabox.height)]
    assert size == pytest.approx(PAPERS[paper], abs=0.01)
    assert all(part in page.extract_text() for part in ("How to play", "Tally", board.to_code()))
    assert page.extract_text().count("Reroll") == page.extract_text().count("Plus one") == 1 + 6


def test_a_posters_parts_cover_the_board_without_overlap():
    root = ElementTree.fromstring(svg := printing.to_svg(BOARDS["poster"]))
    parts = [[float(n) for n in part.get("viewBox").split()] for part in root.findall(f"{SVG}g/{SVG}svg")]
    assert len(parts) == 4 == len(pages(BOARDS["poster"])) - 1
    for (x, y, _side, _side), _number in printed_fields(svg).values():
        assert sum(left <= x < left + w and top <= y < top + h for left, top, w, h in parts) == 1


def test_marks_differ_without_colour():
    def shapes(cell):
        root = ElementTree.fromstring(printing.to_svg(Board.from_text(f"1 / {cell}")))
        return tuple((e.tag, e.get("points"), e.get("stroke-dasharray")) for e in root.iter())

    assert len({shapes(cell) for cell in ("5", "5c", "5r", "5p")}) == 4


def test_german():
    set_language("de")
    text = pages(BOARDS["usual"])[0].extract_text()
    assert "Würfel" in text
    assert "Roll" not in text


def test_bad_arguments():
    with pytest.raises(ValueError, match="paper must be one of 'a4', 'letter'"):
        printing.to_pdf(BOARDS["tiny"], paper="a3")
    with pytest.raises(ValueError, match="board must be of type Board"):
        printing.to_svg("7")
