import pickle

import pytest
from hypothesis import given, strategies as st

from rolling_huckepack.huckepack import Board

TEXT = "8\n3 10\n5r 7 2\n11 4c\n1 9p 6"


@pytest.mark.parametrize(
    ("text", "field", "neighbours"),
    [
        (TEXT, "start", "a1 b1 c1"),
        (TEXT, "a1", "b1 a2"),
        (TEXT, "b1", "a1 c1 a2 b2"),
        (TEXT, "b2", "a2 b3 c3"),
        (TEXT, "b4", "a4 a5"),
        (TEXT, "a5", ""),
        ("1 2 3 / 4 5 6", "b1", "a1 c1 b2"),  # equal rows lead straight ahead
        ("1 / 4 5 6", "a1", "b1"),  # touching corners is no overlap
        ("1 2 3 / 4 . 6", "a1", "a2"),
        ("1 2 3 / . 5 6", "start", "b1 c1"),
    ],
)
def test_neighbours(text, field, neighbours):
    assert Board.from_text(text).neighbours(field) == tuple(neighbours.split())


def test_the_table_of_fields():
    assert Board.from_text("8 / . 4c 5r / 9p 1").fields.select("field", "row", "number", "mark").rows() == [
        ("a1", 1, 9, "plus_one"),
        ("b1", 1, 1, None),
        ("b2", 2, 4, "checkpoint"),
        ("c2", 2, 5, "reroll"),
        ("a3", 3, 8, None),
    ]


@pytest.mark.parametrize(
    "typed",
    [
        TEXT.upper(),
        TEXT.replace(" ", "\t"),
        TEXT.replace(" ", ", "),
        TEXT.replace(" ", ";"),
        TEXT.replace(" ", "\u00a0"),
        "\ufeff" + TEXT.replace("\n", "\r\n") + "\r\n",
        "# my board / of today\n\n" + TEXT.replace("\n", "   # a note\n\n  "),
        TEXT.replace("\n", " / "),
    ],
)
def test_a_board_as_people_type_it_reads_like_a_clean_one(typed):
    assert Board.from_text(typed).to_text() == TEXT


def test_boards_are_values():
    board = Board.from_text(TEXT)
    assert len({board, Board.from_text(TEXT), pickle.loads(pickle.dumps(board)), Board.from_text("7")}) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("8\n3 13", "Line 2, cell 2: '13'"),
        ("# note\n8\n\n0", "Line 4, cell 1: '0'"),
        ("8\n3cr", "Line 2, cell 1: '3cr'"),
        ("8\n3x", "Line 2, cell 1"),
        ("8 4c\n3 3", "Line 1, cell 2: '4c' lies in the goal row"),
        ("1\n4 . 5 6 7", "reached from a1"),
        ("1\n.", "reached from start"),
        (".\n3", "reached from a1"),
        ("# nothing", "empty"),
        ("1\n" * 101, "at most 100 rows"),
        ("1 " * 27, "at most 26 cells"),
        (" " * 200_000, "at most 100000 characters"),
        (None, "type str"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_bad_board_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Board.from_text(text)


def test_the_largest_board():
    assert Board.from_text(("1 " * 26 + "\n") * 100).neighbours("z99") == ("y99", "z100")


@given(st.text() | st.text("0123456789crp. \n/#,", max_size=30))
def test_any_text_is_a_board_or_our_error(text):
    try:
        board, problem = Board.from_text(text), None
    except ValueError as error:
        board, problem = None, error
    assert Board.from_text(board.to_text()) == board if board else type(problem).__name__ == "BadBoard"
