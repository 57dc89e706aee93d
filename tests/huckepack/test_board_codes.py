from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

from rolling_huckepack import classroom
from rolling_huckepack.core import codes
from rolling_huckepack.huckepack import Board, Game
from rolling_huckepack.huckepack.board import BadBoard

SAMPLE = Path(__file__).parents[1] / "samples" / "board-codes-1.txt"
BOARD = Board.from_text("8 / 3 10 / 5r 7 2 / 11 4c / 1 9p 6")


def test_the_smallest_board_on_paper():
    # Version 1, then 0 for rows and lanes, then the number: 1 + 8 * 100 * 26 * 6 = 124,801.
    # In base 27 that is 6, 9, 5, 7.
    code = Board.from_text("7").to_code().replace("-", "")
    assert code[:4] == "8C79"
    assert (
        int("".join("0123456789abcdefghijklmnopq"[codes.LETTERS.index(c)] for c in code), 27) % 14_348_891
        == 1
    )


@pytest.mark.parametrize("line", SAMPLE.read_text(encoding="utf-8").splitlines()[1:])
def test_kept_codes_still_open(line):
    code, text = line.split(" = ")
    assert Board.from_code(code) == Board.from_text(text)


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(1, 20), st.integers(1, 9))
def test_any_board_comes_back(seed, rows, lanes):
    board = Board.generate(seed=seed, rows=rows, lanes=lanes)
    assert Board.from_code(board.to_code()) == board


def test_the_largest_board_comes_back():
    board = Board.from_text("\n".join(["12 " * 26] + ["12c " * 26] * 99))
    assert Board.from_code(board.to_code()) == board


def test_a_usual_board_has_a_short_code():
    assert max(len(Board.generate(seed=seed).to_code().replace("-", "")) for seed in range(20)) <= 45


def test_a_code_as_people_type_it():
    code = BOARD.to_code()
    mistaken = code.translate(str.maketrans("258V", "ZSBU"))
    for typed in (code.lower(), code.replace("-", " "), f"\ufeff {code[:9]}\r\n{code[9:]}.\n", mistaken):
        assert Board.from_code(typed) == BOARD


def test_every_single_slip_is_refused():
    code = BOARD.to_code().replace("-", "")
    slips = set()
    for at in range(len(code)):
        slips |= {code[:at] + letter + code[at + 1 :] for letter in ["", *codes.LETTERS]}
        slips |= {code[:at], code[:at] + code[at : at + 2][::-1] + code[at + 2 :]}
    for slip in slips - {code}:
        with pytest.raises(BadBoard, match="wrong or missing"):
            Board.from_code(slip)


def test_refusals_name_the_cause():
    game = Game(seed=1)
    game.roll()
    newer = codes.written(codes.with_check(codes.to_digits(124_802, 4)))
    for code, cause in (
        ("AC0D", "never holds '0'"),
        ("A" * 30_000, "at most"),
        (classroom.rolls_code(game), "class code"),
        (newer, "newer release"),
        (7, "must be of type str"),
    ):
        with pytest.raises(ValueError, match=cause):
            Board.from_code(code)


@given(st.text() | st.lists(st.integers(0, 26), max_size=40).map(codes.with_check).map(codes.written))
def test_any_text_is_its_board_or_our_own_error(text):
    try:
        board = Board.from_code(text)
    except BadBoard:
        return
    assert board.to_code().replace("-", "") == text
