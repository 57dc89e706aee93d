"""What a student's codes hold. Each kind is packed and unpacked side by side."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from string import ascii_lowercase, digits
from typing import Any

import polars as pl

from rolling_huckepack import odds
from rolling_huckepack.classroom.codes.form import sealed
from rolling_huckepack.classroom.codes.packing import Packer, Unpacker
from rolling_huckepack.core import checks
from rolling_huckepack.core.language import _, quoted

Row = tuple[Any, ...]

MOST_ROLLS = 10**9
FEW_ROLLS = 512  # below this, the 36 counts are packed as one spread
EVENNESS = (1, 64)  # for any dice, and for fair ones
LONGEST_STREAK = 5
QUESTION_LETTERS = ascii_lowercase + digits + "-_. "
QUESTION_LENGTH = 40
MOST_QUESTIONS = 12
LARGEST_PREDICTION = 10**6
FINEST_PREDICTION = 10**5


def rolls_code(source: Any, *, student: Any = None) -> str:
    """A short code of how often each of the 36 outcomes came up in a game or a match.

    A table with `a`, `b` and perhaps `count` will do too. Its code replaces an earlier one only if both
    name the same `student`: a game, a match or any text, which cannot be read from the code.

    >>> rolls_code(pl.DataFrame({"a": [2, 6], "b": [3, 6]}), student="table 4")[:2]
    'QH'
    """
    rolls = _dice_of(source)
    weight = pl.col("count").sum() if "count" in rolls.columns else pl.len()
    found = {(a, b): count for a, b, count in rolls.group_by("a", "b").agg(weight).iter_rows()}
    counts = [found.get(roll, 0) for roll in odds.ROLLS]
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
    shortest = min(packers, key=lambda packer: len(packer.digits()))
    return sealed("rolls", _whose(source, student, rolls), shortest)


def unpack_rolls(packed: Unpacker) -> list[Row]:
    """a, b, count"""
    if (way := packed.below(3)) < len(EVENNESS):
        counts = packed.spread(packed.below(FEW_ROLLS), len(odds.ROLLS), EVENNESS[way])
    else:
        least, more = packed.small(), packed.small()
        counts = [least + packed.below(more + 1) for _roll in odds.ROLLS]
    checks.whole("rolls", sum(counts), 0, MOST_ROLLS)
    return [(*roll, count) for roll, count in zip(odds.ROLLS, counts, strict=True)]


def streaks_code(source: Any, number: int = 6, *, student: Any = None) -> str:
    """A code of how often `number` was reached after 0, 1, ... 5 rolls in a row that missed it.

    `source` is a game, a match, or a table with `a` and `b` in the order of the rolls.
    """
    number, rolls = checks.whole("number", number, 1, 12), _dice_of(source)
    if "count" in rolls.columns:
        raise ValueError(_("Streaks need the rolls in their order, not their counts."))
    hitting = {roll for roll in odds.ROLLS if number in odds.reachable(*roll)}
    seen: Counter[tuple[int, bool]] = Counter()
    streak = 0
    for roll in rolls.iter_rows():
        seen[streak, roll in hitting] += 1
        streak = 0 if roll in hitting else min(streak + 1, LONGEST_STREAK)
    packer = Packer()
    packer.below(12, number - 1)
    for streak in range(LONGEST_STREAK + 1):
        packer.small(seen[streak, True])
        packer.small(seen[streak, False])
    return sealed("streaks", _whose(source, student, rolls), packer)


def unpack_streaks(packed: Unpacker) -> list[Row]:
    """number, misses, rolls, hits: the rolls that came after at least so many misses"""
    number = packed.below(12) + 1
    hits, misses = zip(*[(packed.small(), packed.small()) for _n in range(LONGEST_STREAK + 1)], strict=True)
    return [(number, n, sum(hits[n:] + misses[n:]), sum(hits[n:])) for n in range(LONGEST_STREAK + 1)]


def decisions_code(source: Any, *, student: Any = None) -> str:
    """A code of where the people in a game or a match rolled on, and where they stopped."""
    games = getattr(source, "games", [source])
    if not isinstance(games, Sequence) or not all(hasattr(game, "decisions") for game in games):
        raise ValueError(
            _("This code needs a game or a match of Huckepack, not {value}.", value=quoted(source))
        )
    made: Counter[tuple[tuple[int, ...], bool]] = Counter()
    for game in games:
        for choice in game.decisions.iter_rows(named=True):
            if choice["player"] not in game.computers:
                odds_of_36 = round(36 * choice["chance"]), round(36 * choice["forward"])
                made[(*_spot(choice["field"]), *odds_of_36, choice["at_risk"]), choice["rolled"]] += 1
    cases = sorted({case for case, _rolled in made})
    packer, last_row = Packer(), 0
    packer.small(len(cases))
    for case in cases:
        row, lane, chance, forward, at_risk = case
        for value in (row - last_row, lane, chance - forward, made[case, True], made[case, False]):
            packer.small(value)
        packer.below(37, chance)
        packer.signed(row - at_risk)
        last_row = row
    return sealed("decisions", source if student is None else student, packer)


def unpack_decisions(packed: Unpacker) -> list[Row]:
    """field, chance, forward, at_risk, expected_gain, rolled, stopped"""
    rows, row = [], 0
    for _case in range(packed.small()):
        climb, lane, sideways, rolled, stopped = (packed.small() for _value in range(5))
        chance, row = packed.below(37), row + climb
        at_risk, forward = row - packed.signed(), checks.whole("forward", chance - sideways, 0, 36)
        field = f"{ascii_lowercase[checks.whole('lane', lane, 0, 25)]}{row}" if row else "start"
        gain = (forward - (36 - chance) * at_risk) / 36
        rows.append((field, chance / 36, forward / 36, at_risk, gain, rolled, stopped))
    return rows


def prediction_code(predictions: Mapping[str, float | Fraction], *, student: Any) -> str:
    """A code of a student's predictions: a number for each question.

    A question's name is spelled out in the code, so keep it short: a to z, digits, blanks and `-_.`.
    For a choice, give its index. `student` is the student's game or match, or any text.

    >>> prediction_code({"six": Fraction(1, 2)}, student="table 4")[:2]
    'QP'
    """
    if not isinstance(predictions, Mapping):
        checks.instance("predictions", predictions, dict)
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
    return sealed("predictions", student, packer)


def unpack_predictions(packed: Unpacker) -> list[Row]:
    """question, value"""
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


def _spot(field: str) -> tuple[int, int]:
    """The row and the lane."""
    return (0, 0) if field == "start" else (int(field[1:]), ascii_lowercase.index(field[0]))


def _dice_of(source: Any) -> pl.DataFrame:
    table = source if isinstance(source, pl.DataFrame) else getattr(source, "rolls", None)
    if not isinstance(table, pl.DataFrame) or not {"a", "b"} <= set(table.columns):
        raise ValueError(
            _("This code needs a game, a match or a table with a and b, not {value}.", value=quoted(source))
        )
    ranges = {"a": (1, 6), "b": (1, 6)} | ({"count": (0, MOST_ROLLS)} if "count" in table.columns else {})
    for column, (low, high) in ranges.items():
        for value in table[column].unique():
            checks.whole(column, value, low, high)
    return table.select(pl.col(ranges).cast(pl.Int64))


def _whose(source: Any, student: Any, rolls: pl.DataFrame) -> Any:
    """A bare table is its own student, so that it is not counted twice."""
    if student is not None:
        return student
    return rolls.write_csv() if isinstance(source, pl.DataFrame) else source
