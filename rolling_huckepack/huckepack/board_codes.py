"""A board as a code: one long number whose digits each have their own base. docs/formats.md describes it."""

import contextlib
import re
from collections.abc import Callable
from typing import TypeVar

from rolling_huckepack.core import checks, codes
from rolling_huckepack.core.language import _, quoted
from rolling_huckepack.huckepack.board_text import BadBoard, Rows, read_rows

B = TypeVar("B")

VERSION = 1
MAX_CODE = 20_000  # the largest board needs about 11,000 characters

# The bases belong to version 1, whatever the limits of a board become.
_VERSIONS, _ROWS, _LANES, _NUMBERS = 8, 100, 26, 12
_ODD = (".", "c", "r", "p")


def to_code(rows: Rows) -> str:
    cells, lanes = [cell for row in rows for cell in row], max(map(len, rows))
    odd = [(place, cell[-1]) for place, cell in enumerate(cells) if cell[-1] in _ODD]
    digits = [(VERSION, _VERSIONS), (len(rows) - 1, _ROWS), (lanes - 1, _LANES)]
    digits += [(len(row) - 1, lanes) for row in rows]
    digits.append((len(odd), len(cells)))
    for place, sign in odd:
        digits += [(place, len(cells)), (_ODD.index(sign), len(_ODD))]
    digits += [(int(cell.rstrip("crp")) - 1, _NUMBERS) for cell in cells if cell != "."]
    number = 0
    for digit, base in reversed(digits):
        number = number * base + digit
    written: list[int] = []
    while number:
        number, last = divmod(number, codes.BASE)
        written.append(last)
    return "-".join(re.findall(".{1,5}", codes.written(codes.with_check(written[::-1]))))


def from_code(code: str, board_of_text: Callable[[str], B]) -> B:
    if len(checks.instance("code", code, str)) > MAX_CODE:
        raise BadBoard(_("A board code has at most {n} characters.", n=MAX_CODE))
    letters = re.sub(r"[\W_]", "", code).upper()
    if strange := next((letter for letter in letters if letter not in codes.DIGITS), None):
        text = _("A board code never holds {letter}. Look at that place again.", letter=quoted(strange))
        raise BadBoard(text)
    digits = [codes.DIGITS[letter] for letter in letters]
    content = digits[: -codes.CHECK_LENGTH]
    if digits in (codes.with_check(content), codes.with_check(content, codes.CLASS_REST)):
        number = codes.from_digits(content)
        # Only the very code that `to_code` writes stands for a board.
        with contextlib.suppress(BadBoard):
            if to_code(read_rows(text := _text(number))).replace("-", "") == codes.written(digits):
                return board_of_text(text)
        raise BadBoard(_("{code} is a class code, or a board's from a newer release.", code=quoted(code)))
    raise BadBoard(_("{code} is no board code: a character is wrong or missing.", code=quoted(code)))


def _text(number: int) -> str:
    def digit(base: int) -> int:
        nonlocal number
        number, last = divmod(number, base)
        return last

    digit(_VERSIONS)
    rows, lanes = digit(_ROWS) + 1, digit(_LANES) + 1
    widths = [digit(lanes) + 1 for _row in range(rows)]
    count = sum(widths)
    odd = {digit(count): _ODD[digit(len(_ODD))] for _cell in range(digit(count))}
    signs = (odd.get(place, "") for place in range(count))
    cells = (sign if sign == "." else f"{digit(_NUMBERS) + 1}{sign}" for sign in signs)
    lines = [" ".join(next(cells) for _lane in range(width)) for width in widths]
    return "\n".join(reversed(lines))
