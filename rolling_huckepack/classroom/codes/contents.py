"""What a student's codes hold. Each kind is packed and unpacked side by side."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from string import ascii_lowercase, digits

from rolling_huckepack import odds
from rolling_huckepack.classroom import counting
from rolling_huckepack.classroom.codes.form import sealed
from rolling_huckepack.classroom.codes.packing import Packer, Unpacker
from rolling_huckepack.classroom.counting import LONGEST_STREAK
from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _, quoted
from rolling_huckepack.core.rows import PlainTable, Row, from_frame, has_plain, is_frame, plain
from rolling_huckepack.work.games import CHOICE_COLUMNS

MOST_ROLLS = 10**9
FEW_ROLLS = 512  # below this, the 36 counts are packed as one spread
EVENNESS = (1, 64)  # for any dice, and for fair ones
QUESTION_LETTERS = ascii_lowercase + digits + "-_. "
QUESTION_LENGTH = 40
MOST_QUESTIONS = 12
LARGEST_PREDICTION = 10**6
FINEST_PREDICTION = 10**5
_RANGES = {"a": (1, 6), "b": (1, 6), "count": (0, MOST_ROLLS)}


def rolls_code(source: object, *, student: object = None) -> str:
    """A short code of how often each of the 36 outcomes came up in a game or a match.

    A table with `a`, `b` and perhaps `count` will do too. Its code replaces an earlier one only if both
    name the same `student`: a game, a match or any text, which cannot be read from the code.

    >>> import polars as pl
    >>> rolls_code(pl.DataFrame({"a": [2, 6], "b": [3, 6]}), student="table 4")[:2]
    'QH'
    """
    rolls, found = _dice_of(source), Counter[tuple[int, int]]()
    for a, b, *count in rolls.rows:
        found[a, b] += count[0] if count else 1
    return sealed("rolls", _whose(source, student, rolls), pack_rolls(counting.roll_rows(found)))


def pack_rolls(rows: Sequence[Row]) -> Packer:
    counts = [count for _a, _b, count in rows]
    total = checks.whole("rolls", sum(counts), 0, MOST_ROLLS)
    packers = [Packer() for _way in range(len(EVENNESS) if total < FEW_ROLLS else 1)]
    for way, packer in enumerate(packers):
        if total < FEW_ROLLS:
            packer.below(3, way)
            packer.below(FEW_ROLLS, total)
            packer.spread(counts, EVENNESS[way])
        else:
            packer.below(3, 2)
            packer.small(min(counts))
            packer.small(max(counts) - min(counts))
            for count in counts:
                packer.below(max(counts) - min(counts) + 1, count - min(counts))
    return min(packers, key=lambda packer: len(packer.digits()))


def unpack_rolls(packed: Unpacker) -> list[Row]:
    """The rows a, b, count in a code."""
    if (way := packed.below(3)) < len(EVENNESS):
        counts = packed.spread(packed.below(FEW_ROLLS), len(odds.ROLLS), EVENNESS[way])
    else:
        least, more = packed.small(), packed.small()
        counts = [least + packed.below(more + 1) for _roll in odds.ROLLS]
    checks.whole("rolls", sum(counts), 0, MOST_ROLLS)
    return [(*roll, count) for roll, count in zip(odds.ROLLS, counts, strict=True)]


def streaks_code(source: object, number: int = 6, *, student: object = None) -> str:
    """A code of how often `number` was reached after 0, 1, ... 5 rolls in a row that missed it.

    `source` is a game, a match, or a table with `a` and `b` in the order of the rolls.
    """
    number, rolls = checks.whole("number", number, 1, 12), _dice_of(source)
    if "count" in rolls.columns:
        raise ValueError(_("Streaks need the rolls in their order, not their counts."))
    rows = counting.streak_rows(rolls.rows, number)
    return sealed("streaks", _whose(source, student, rolls), pack_streaks(rows))


def pack_streaks(rows: Sequence[Row]) -> Packer:
    packer = Packer()
    packer.below(12, rows[0][0] - 1)
    for (*_from, rolls, hits), (*_next, later, later_hits) in pairwise([*rows, (0, 0)]):
        packer.small(hits - later_hits)
        packer.small(rolls - later - (hits - later_hits))
    return packer


def unpack_streaks(packed: Unpacker) -> list[Row]:
    """The rows number, misses, rolls, hits in a code."""
    number = packed.below(12) + 1
    hits, misses = zip(*[(packed.small(), packed.small()) for _n in range(LONGEST_STREAK + 1)], strict=True)
    return [(number, n, sum(hits[n:] + misses[n:]), sum(hits[n:])) for n in range(LONGEST_STREAK + 1)]


def decisions_code(source: object, *, student: object = None) -> str:
    """A code of where the people in a game or a match rolled on, and where they stopped."""
    games = getattr(source, "games", [source])
    if not isinstance(games, Sequence) or not all(has_plain(game, "decisions") for game in games):
        raise ValueError(
            _("This code needs a game or a match of Huckepack, not {value}.", value=quoted(source))
        )
    rows = counting.decision_rows(
        choice[1:]
        for game in games
        for choice in plain(game, "decisions").pick("player", *CHOICE_COLUMNS)
        if choice[0] not in game.computers
    )
    return sealed("decisions", source if student is None else student, pack_decisions(rows))


def pack_decisions(rows: Sequence[Row]) -> Packer:
    packer, last_row = Packer(), 0
    packer.small(len(rows))
    for field, chance, forward, at_risk, _gain, rolled, stopped in rows:
        (row, lane), hits = counting.spot(field), round(36 * chance)
        for value in (row - last_row, lane, hits - round(36 * forward), rolled, stopped):
            packer.small(value)
        packer.below(37, hits)
        packer.signed(row - at_risk)
        last_row = row
    return packer


def unpack_decisions(packed: Unpacker) -> list[Row]:
    """The rows field, chance, forward, at_risk, expected_gain, rolled, stopped in a code."""
    rows, row = [], 0
    for _case in range(packed.small()):
        climb, lane, sideways, rolled, stopped = (packed.small() for _value in range(5))
        chance, row = packed.below(37), row + climb
        at_risk, forward = row - packed.signed(), checks.whole("forward", chance - sideways, 0, 36)
        lane = checks.whole("lane", lane, 0, 25)
        rows.append(counting.decision_row(row, lane, chance, forward, at_risk, rolled, stopped))
    return rows


def prediction_code(predictions: Mapping[str, float | Fraction], *, student: object) -> str:
    """A code of a student's predictions: a number for each question.

    A question's name is spelled out in the code, so keep it short: a to z, digits, blanks and `-_.`.
    For a choice, give its index. `student` is the student's game or match, or any text.

    >>> prediction_code({"six": Fraction(1, 2)}, student="table 4")[:2]
    'QP'
    """
    if not isinstance(predictions, Mapping):
        checks.instance("predictions", predictions, dict)
    return sealed("predictions", student, pack_predictions(list(predictions.items())))


def pack_predictions(rows: Sequence[Row]) -> Packer:
    predictions: dict[str, float] = dict(rows)
    packer = Packer()
    packer.small(checks.whole("predictions", len(predictions), 1, MOST_QUESTIONS) - 1)
    for question in sorted(map(checked_question, predictions)):
        packer.small(len(question) - 1)
        for letter in question:
            packer.below(len(QUESTION_LETTERS), QUESTION_LETTERS.index(letter))
        number = checks.number(question, predictions[question], -LARGEST_PREDICTION, LARGEST_PREDICTION)
        value = Fraction(number).limit_denominator(FINEST_PREDICTION)
        packer.signed(value.numerator)
        packer.small(value.denominator - 1)
    return packer


def unpack_predictions(packed: Unpacker) -> list[Row]:
    """The rows question, value in a code."""
    values = {}
    for _question in range(packed.small() + 1):
        letters = [QUESTION_LETTERS[packed.below(len(QUESTION_LETTERS))] for _n in range(packed.small() + 1)]
        values[checked_question("".join(letters))] = packed.signed() / (packed.small() + 1)
    return list(values.items())


def checked_question(question: object) -> str:
    if not isinstance(question, str) or not re.fullmatch(f"[-_. a-z0-9]{{1,{QUESTION_LENGTH}}}", question):
        raise ValueError(
            _(
                "A question's name is up to {n} small letters, digits, blanks or -_. and not {value}.",
                n=QUESTION_LENGTH,
                value=quoted(question),
            )
        )
    return question


def _dice_of(source: object) -> PlainTable:
    """The checked columns `a`, `b` and perhaps `count` of a table, or of whatever has `rolls`."""
    table = plain(source, "rolls") if has_plain(source, "rolls") else getattr(source, "rolls", source)
    if is_frame(table):
        table = from_frame(table.select(name for name in _RANGES if name in table.columns))
    if not isinstance(table, PlainTable) or not {"a", "b"} <= set(table.columns):
        raise ValueError(
            _("This code needs a game, a match or a table with a and b, not {value}.", value=quoted(source))
        )
    names = [name for name in _RANGES if name in table.columns]
    columns = ([checks.whole(name, value, *_RANGES[name]) for value in table.column(name)] for name in names)
    return PlainTable(dict.fromkeys(names, int), list(zip(*columns, strict=True)))


def _whose(source: object, student: object, rolls: PlainTable) -> object:
    """Whose code this is. A bare table is its own student, so that it is not counted twice."""
    if student is not None:
        return student
    if is_frame(source) or isinstance(source, PlainTable):
        return "".join(",".join(map(str, row)) + "\n" for row in [rolls.columns, *rolls.rows])
    return source
