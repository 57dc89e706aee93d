import nbformat
import psutil
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from rolling_huckepack.core import language
from rolling_huckepack.launch.pages import Edition, Page
from tests.browser.app import app, fetch
from tests.browser.lab import wait_for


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
        Page("01_two.ipynb", "lesson", "Two dice", "Is 6 easier than 7?", 1),
        Page("02_bare.ipynb", "lesson", "02_bare", "", 2),
    ]


def test_cells_for_jupyterlab_are_left_out(tmp_path):
    write(
        tmp_path / "de/01_two.ipynb", new_code_cell("1"), new_code_cell("2", metadata={"tags": ["lab-only"]})
    )
    german = Edition(tmp_path, "de")
    assert [cell.source for cell in german.notebook(german.pages()["01_two.ipynb"]).cells] == ["1"]
    assert language.chosen().code == "en"


def test_titles_and_output_stay_text_and_a_fault_shows_no_code(tmp_path):
    hostile = "</script><img src=x onerror=alert(1)"
    cells = [f"# `{hostile}`", f"print({hostile!r})", f"{hostile!r}", "1 / 0  # the source"]
    write(tmp_path / "own/01_odd.ipynb", new_markdown_cell(cells[0]), *map(new_code_cell, cells[1:]))
    with app(tmp_path, "--notebooks=own") as server:
        start, page = fetch(server.url)[1], fetch(server.url + "01_odd.ipynb")[1]
    for html in (start, page):
        assert "onerror" in html
        assert "<img" not in html
    assert "This part could not be shown" in page
    assert "the source" not in page


@pytest.mark.skipif(
    not hasattr(psutil.Process, "memory_maps"), reason="macOS hides what a process has loaded"
)
def test_a_kernel_stands_ready_again_after_a_visitor_took_one_that_was_still_loading(tmp_path):
    write(tmp_path / "own/01_quick.ipynb", new_code_cell("import os; os.getpid()"))
    with app(tmp_path, "--notebooks=own") as server:
        (first,) = wait_for(server.kernels, "no kernel was made ready")
        wait_for(lambda: any("polars" in part.path for part in first.memory_maps()), "it loads nothing")
        assert f'"{first.pid}"' in fetch(server.url + "01_quick.ipynb")[1]
        wait_for(lambda: len(server.kernels()) == 2, "no other was made ready")
