import ast
import re

import nbformat
import pytest

from rolling_huckepack import lessons
from rolling_huckepack.classroom import learner
from tests.notebooks.running import ALL, ENGLISH, FOLDER, named, run

COMPILES = ("analysts",)
THROWS = ("07_", "analysts", "rolling_dice")
# The editions have the same code, so they take turns.
IN_TURNS = [path if n % 2 else FOLDER / "de" / path.name for n, path in enumerate(ENGLISH)]
LAST_CELL = """
import sys, ipywidgets
views = [getattr(widget, "view", {}) for widget in ipywidgets.widgets.widget._instances.values()]
assert not [view["problem"] for view in views if view.get("problem")]
print(*(name for name in ("numba", "mujoco") if name in sys.modules))
"""


def cells(path, kind):
    return [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


class WithoutLanguage(ast.NodeTransformer):
    def visit_Dict(self, node):
        """Its keys label strategies in charts, and may be translated."""
        node.keys = [ast.Constant("label") for _key in node.keys]
        return self.generic_visit(node)

    def visit_Constant(self, node):
        """What a notebook's own lesson says begins with a capital."""
        return (
            ast.Constant("text") if isinstance(node.value, str) and node.value.strip()[:1].isupper() else node
        )

    def visit_Expr(self, node):
        return None if ast.unparse(node).startswith("set_language(") else self.generic_visit(node)

    def visit_ImportFrom(self, node):
        node.names = [name for name in node.names if name.name != "set_language"]
        return node if node.names else None


@pytest.mark.parametrize("path", IN_TURNS, ids=named)
def test_it_runs_from_top_to_bottom_and_loads_only_what_it_needs(path, tmp_path):
    ran = run(path, tmp_path, LAST_CELL)
    loaded = ran.cells[-1].outputs[0].text.split()
    assert "numba" not in loaded or path.name.startswith(COMPILES)
    assert "mujoco" not in loaded or path.name.startswith(THROWS)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("path", ALL, ids=named)
def test_it_ships_without_outputs_and_its_links_lead_somewhere(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    assert "widgets" not in notebook.metadata
    assert not [cell for cell in notebook.cells if cell.get("outputs") or cell.get("execution_count")]
    links = re.findall(r"\]\(([^):#]+\.ipynb)", "\n".join(cells(path, "markdown")))
    assert [link for link in links if not (path.parent / link).is_file()] == []


@pytest.mark.parametrize("path", ENGLISH, ids=named)
def test_the_german_edition_has_the_same_code(path):
    def outline(edition):
        return [
            (
                ast.unparse(WithoutLanguage().visit(ast.parse(cell.source)))
                if cell.cell_type == "code"
                else None,
                cell.metadata.get("tags"),
            )
            for cell in nbformat.read(edition, 4).cells
        ]

    german = FOLDER / "de" / path.name
    assert outline(german) == outline(path)
    assert 'set_language("de")' in cells(german, "code")[0]


def test_no_german_notebook_lacks_its_english_twin():
    assert len(ALL) == 2 * len(ENGLISH)


@pytest.mark.parametrize(("number", "name"), list(enumerate(lessons.NAMES)))
def test_a_lesson_shows_all_its_steps_in_order_and_quotes_the_same_figures_in_both_editions(number, name):
    path = FOLDER / f"{number:02}_{name}.ipynb"
    shown = re.findall(r'lesson\.show\("(\w+)"\)', "\n".join(cells(path, "code")))
    with learner.working(learner.Learner()):  # another test may have changed this process's lesson
        assert tuple(shown) == lessons.start(name).steps
    for english, german in zip(
        cells(path, "markdown"), cells(FOLDER / "de" / path.name, "markdown"), strict=True
    ):
        assert sorted(re.findall(r"\d+", german)) == sorted(re.findall(r"\d+", english)), german


def test_the_first_cell_of_all_is_the_game():
    first = nbformat.read(FOLDER / "00_play.ipynb", 4).cells[0]
    assert first.cell_type == "code"
    assert 'lesson.show("play")' in first.source
