import pytest

from rolling_huckepack.work.keys import Cell, fitting, make, short


def key(notebook="dice", cell="a", code="game", kind="huckepack", taken=()):
    return make(notebook, kind, Cell(cell, code), taken)


@pytest.mark.parametrize(
    ("kept", "fits"),
    [
        pytest.param(key(code="game  # edited"), True, id="its cell was edited"),
        pytest.param(key(notebook="Untitled3", code="other"), True, id="its notebook got a name"),
        pytest.param(key(notebook="earlier name"), True, id="its notebook was renamed"),
        pytest.param(key(cell="gone", taken=[key(cell="b")]), True, id="its code moved to a new cell"),
        pytest.param("dice/huckepack 1", True, id="the first release's key"),
        pytest.param("dice/huckepack 2", False, id="the first release's second game"),
        pytest.param(key(cell="b"), False, id="another cell with the same code"),
        pytest.param(key(taken=[key()]), False, id="the second game of its cell"),
        pytest.param(key(kind="rolling-dice"), False, id="the other game"),
        pytest.param(key(notebook="other", code="other"), False, id="another notebook with the same ids"),
        pytest.param("dice/play", False, id="a lesson's step"),
    ],
)
def test_whose_work_a_cell_gets(kept, fits):
    assert fitting(key(), [kept], {short("a"), short("b")}) == (kept if fits else None)


def test_its_own_cells_work_comes_before_an_orphans():
    own = key(code="edited", taken=[key(cell="gone")])
    assert fitting(key(), [key(cell="gone"), own], {short("a")}) == own
