import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from rolling_huckepack.core import language
from rolling_huckepack.launch import notebooks
from rolling_huckepack.pages.editions import Edition, Entry
from tests.browser.app import app, fetch


def write(path, *cells):
    path.parent.mkdir(exist_ok=True)
    nbformat.write(new_notebook(cells=list(cells)), path)


def test_lessons_are_found_by_their_names(tmp_path):
    opening = "# Two `dice`\n\nIs **6** easier\nthan [7](x.ipynb)? " + "Very " * 40 + "long.\n\nMore."
    write(tmp_path / "01_two.ipynb", new_code_cell("# a comment"), new_markdown_cell(opening))
    write(tmp_path / "02_bare.ipynb")
    write(tmp_path / "analysts.ipynb", new_markdown_cell("# Code"))
    for number, damaged in enumerate(["{", "[]", "{}", '{"nbformat": 4}', '{"nbformat": 99}']):
        (tmp_path / f"1{number}_damaged.ipynb").write_text(damaged, encoding="utf-8")
    assert [page for page in Edition(tmp_path, "en").pages().values() if page.name.endswith("ipynb")] == [
        Entry("01_two.ipynb", "lesson", "Two dice", "Is 6 easier than 7?", 1),
        Entry("02_bare.ipynb", "lesson", "02_bare", "", 2),
    ]


def sections(folder, *cells):
    write(folder / "de/01_two.ipynb", *cells)
    german = Edition(folder, "de")
    return german.script(german.pages()["01_two.ipynb"])


def test_the_second_part_begins_a_section_that_bears_its_name(tmp_path):
    mark = new_markdown_cell("# Teil 2\n\nText\n\n## Two", metadata={"tags": ["second-part"]})
    cells = new_markdown_cell("## One"), new_code_cell("1"), mark, new_markdown_cell("## Three")
    assert [section.title for section in sections(tmp_path, *cells).sections] == [
        "One",
        "Teil 2: Two",
        "Three",
    ]
    assert Edition(tmp_path, "de").pages()["01_two.ipynb"].second_part == 1


def test_cells_for_jupyterlab_are_left_out(tmp_path):
    script = sections(tmp_path, new_code_cell("1"), new_code_cell("2", metadata={"tags": ["lab-only"]}))
    assert [code.cell.source for code in script.codes] == ["1"]
    assert language.chosen().code == "en"


@pytest.mark.parametrize(
    ("cells", "titles"),
    [
        (["# Top\n\nText", "## One", "1", "## *Two*\n\n### Below\n\n## Three"], ["One", "Two", "Three"]),
        (["1", "# Top", "## One", "2"], ["Top", "One"]),
        (["## One\n\n```\n## a comment\n```\n\n## Two"], ["One", "Two"]),
        (["# Top", "1"], ["Top"]),
        (["# Top", "import os", "## One"], ["One"]),
    ],
)
def test_a_lesson_is_cut_at_its_headings(tmp_path, cells, titles):
    made = [new_markdown_cell(text) if text[0] == "#" else new_code_cell(text) for text in cells]
    assert [section.title for section in sections(tmp_path, *made).sections] == titles


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_no_page_speaks_of_cells_or_kernels_and_no_lesson_of_codes(code):
    edition = Edition(notebooks.shipped(), code)
    for page in edition.pages().values():
        blocks = [block for section in edition.script(page).sections for block in section.blocks]
        text = " ".join(block for block in blocks if isinstance(block, str))
        assert not re.search(r"(?i)kernel|run all|notebook|this cell|diese zelle", text), page.name
        assert page.kind != "lesson" or not re.search(r"(?i)\bcodes?\b", re.sub("<.*?>", "", text)), page.name


def test_titles_stay_text(tmp_path):
    hostile = "</script><img src=x onerror=alert(1)"
    write(tmp_path / "own/01_odd.ipynb", new_markdown_cell(f"# `{hostile}`"))
    with app(tmp_path, "--notebooks=own") as server:
        start, page = fetch(server.url)[1], fetch(server.url + "01_odd.ipynb")[1]
    for html in (start, page):
        assert "onerror=alert" in html
        assert "<img" not in html
