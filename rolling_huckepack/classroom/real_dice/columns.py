"""Which two columns of a sheet hold the dice: by their headings, or else by what is in them."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import combinations, pairwise

Numbers = Sequence[int | None]

_DIE = "die|dice|wurfel|face|pips|augen|augenzahl|d|w"
_WHICH = (
    "first|second|third|1st|2nd|3rd|one|two|left|right|erste[rs]?|zweite[rs]?|dritte[rs]?|eins|zwei|links|rechts|"
    "red|white|blue|green|black|yellow|(rot|weiss|blau|grun|gruen|schwarz|gelb|link|recht)(er)?"
)
DIE_HEADING = re.compile(
    rf"[abc]|({_WHICH})({_DIE}|roll|throw|wurf|zahl)?|({_DIE})(\d|[abc]|{_WHICH})?|\d({_DIE}|wurf)"
    r"|(roll|throw|wurf|zahl)[123abc]"
)
OTHER_HEADING = re.compile(
    r"|no|(lfd|wurf|roll|throw)?(nr|number|nummer)|(roll|throw)no|id|index|roll|throw|wurf|trial|versuch|turn|zug"
    r"|round|runde|game|spiel|piece|stein|player|spieler|name|student|schuler|group|gruppe|team|table|tisch|class"
    r"|klasse|time|zeit|uhrzeit|date|datum|timestamp|zeitstempel|(augen)?summe|sum|total|gesamt|diff|differen(ce|z)"
    r"|produ[ck]t"
)
_SECOND = re.compile(r"2|second|two|zwei|(?<!gel)b$")
COUNT_HEADING = re.compile(r"count|frequency|times|anzahl|(absolute)?(haufigkeit|haeufigkeit)")


def plain(heading: str) -> str:
    """Small letters and digits only, and no remark in brackets: "Würfel 1 (rot)" is "wurfel1"."""
    bare = re.sub(r"(?<=.)\(.*\)$", "", heading[:80]).replace("+", "plus")
    bare = re.sub("(?i)w.{1,2}rfel", "wurfel", bare)  # in whatever code page
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", bare.casefold()))


def named_dice(headings: Sequence[str]) -> list[int]:
    """The places of the headings that name a die."""
    names = [plain(heading) for heading in headings]
    places = [place for place, name in enumerate(names) if DIE_HEADING.fullmatch(name)]
    lettered = [place for place in places if len(names[place]) == 1]
    places = lettered if len(lettered) >= 2 else places
    return sorted(places, key=lambda place: bool(_SECOND.search(names[place])))


def likely_pairs(columns: dict[int, Numbers]) -> list[tuple[int, int]]:
    """The pairs of columns beside which no other column could be a die. Only one pair is a clear answer."""
    open_ones = [place for place, numbers in columns.items() if not _is_no_die(numbers)]
    if len(open_ones) > 4:
        return []
    pairs = [
        (a, b)
        for a, b in combinations(open_ones if len(open_ones) >= 2 else list(columns)[:20], 2)
        if not any(a < place < b for place in columns)
        and all(
            place in (a, b) or _follows(columns[place], columns[a], columns[b], after=place > b)
            for place in open_ones
        )
    ]

    def faults(pair: tuple[int, int]) -> tuple[int, int]:
        counters = sum(len(columns[place]) > 2 and is_counter(columns[place]) for place in pair)
        return counters, sum(not 1 <= number <= 6 for place in pair for number in _given(columns[place]))

    fewest = min(map(faults, pairs), default=None)
    return [pair for pair in pairs if faults(pair) == fewest]


def is_counter(column: Numbers) -> bool:
    """1, 2, 3, ..., in a longer column also with gaps and fresh starts."""
    numbers = _given(column)
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    if len(numbers) < 8:
        return len(numbers) > 1 and numbers[0] <= 1 and set(steps) == {1}
    return steps.count(1) >= 0.7 * len(steps)


def _is_no_die(column: Numbers) -> bool:
    numbers = _given(column)
    outside = sum(not 1 <= number <= 6 for number in numbers)
    too_large = 3 * outside >= len(numbers) and (outside >= 4 or min(numbers) > 12)
    changes = sum(earlier != later for earlier, later in pairwise(numbers))
    in_blocks = len(numbers) >= 8 and 8 * changes < len(numbers)  # a group's or a game's number
    return too_large or in_blocks or is_counter(numbers)


def _follows(column: Numbers, first: Numbers, second: Numbers, *, after: bool) -> bool:
    """Whether it is their sum or their difference, but for a few slips."""
    rows = [(n, a, b) for n, a, b in zip(column, first, second, strict=True) if n is not None and a and b]
    sums, differences = sum(n == a + b for n, a, b in rows), sum(n == abs(a - b) for n, a, b in rows)
    if not after:  # a die is often the sum of the other die and their difference
        return sums == len(rows) and any(n > 6 for n, _a, _b in rows)
    return bool(rows) and 4 * max(sums, differences * (len(rows) > 2)) >= 3 * len(rows)


def _given(column: Numbers) -> list[int]:
    return [number for number in column if number is not None]
