"""Solves an exercise from its English words alone, by listing every case. It imports nothing of ours."""

import re
import statistics
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, count, permutations, product
from math import hypot, prod

DIE = range(1, 7)
ROLLS = list(product(DIE, DIE))
SOLVERS = {}


def numbers(text):
    found = re.findall(r"(\d+(?:/\d+)?)(\s%)?", text)
    values = [Fraction(number) / (100 if sign else 1) for number, sign in found]
    return [int(value) if value.denominator == 1 else value for value in values]


def solve(prompt):
    text = prompt.replace("**", "")
    (words,) = [words for words in SOLVERS if re.search(words, text)]
    return words, SOLVERS[words](text, *numbers(text))


def solves(words):
    return lambda solver: SOLVERS.setdefault(words, solver)


def share(cases, holds):
    cases = list(cases)
    return Fraction(sum(map(holds, cases)), len(cases))


def paths(*chances):
    """Every sequence of hits and misses, with its chance."""
    for hits in product((1, 0), repeat=len(chances)):
        yield hits, prod(p if hit else 1 - p for hit, p in zip(hits, chances, strict=True))


def weight(chances, holds):
    return sum(chance for hits, chance in paths(*chances) if holds(hits))


def counts(tries, hit):
    """The chance of each number of hits, built up try by try, in whole numbers."""
    ways = [1]
    for _try in range(tries):
        ways = [
            a * (hit.denominator - hit.numerator) + b * hit.numerator
            for a, b in zip([*ways, 0], [0, *ways], strict=True)
        ]
    return {hits: Fraction(way, hit.denominator**tries) for hits, way in enumerate(ways)}


def tail(tries, hit, k):
    return sum(chance for hits, chance in counts(tries, hit).items() if hits >= k)


def only(candidates, holds):
    (found,) = filter(holds, candidates)
    return found


def event(text):
    n = (numbers(text) or [0])[0]
    tests = {
        "the sum is #": lambda a, b: a + b == n,
        "the sum is at least #": lambda a, b: not a + b < n,
        "the sum is at most #": lambda a, b: not a + b > n,
        "the difference is #": lambda a, b: n in (a - b, b - a),
        "at least one die shows #": lambda a, b: a == n or b == n,
        "the red die shows #": lambda a, b: a == n,
        "the blue die shows less than #": lambda a, b: b < n,
        "the sum is even": lambda a, b: a % 2 == b % 2,
        "both dice show the same": lambda a, b: a == b,
    }
    return {roll for roll in ROLLS if tests[re.sub(r"\d+", "#", text)](*roll)}


def events(text):
    return [event(words) for words in re.findall(r": ([^.?:]+)[.?]", text)]


@cache
def reached(text, a, b):
    ways = {"either die": {a, b}, "sum": {a + b}, "difference": {a - b, b - a}, "product": {a * b}}
    return {number for way, found in ways.items() if way in text.lower() for number in found}


def people(total, first, second, both):
    """As pairs: whether each is in the first group, and in the second."""
    sizes = {(1, 1): both, (1, 0): first - both, (0, 1): second - both, (0, 0): total - first - second + both}
    assert min(sizes.values()) >= 0
    return list(Counter({pair: int(size) for pair, size in sizes.items()}).elements())


def overlaps(total, first, second):
    return [
        people(total, first, second, n)
        for n in range(int(max(0, first + second - total)), int(min(first, second)) + 1)
    ]


def cause(prior, likely, otherwise):
    """By natural frequencies: among very many cases."""
    many = prior.denominator * likely.denominator * otherwise.denominator
    true, false = int(many * prior * likely), int(many * (1 - prior) * otherwise)
    return Fraction(true, true + false)


def covered(width, height, on_ice):
    """The share of the box's square centimetres whose middle is on ice."""
    return share(product(range(width), range(height)), lambda cell: on_ice(cell[0] + 0.5, cell[1] + 0.5))


def draws(red, blue, drawn):
    return map(sum, combinations([1] * red + [0] * blue, drawn))


SOLVERS |= {
    "yellow marbles": lambda _, r, b, y: share("r" * r + "b" * b + "y" * y, "r".__eq__),
    "greater than": lambda _, low, high, bar: share(range(low, high + 1), lambda n: n > bar),
    "of this event": lambda text, *_: share(ROLLS, events(text)[0].__contains__),
    "Two fair spinners": lambda _, a, b, c, d, total: share(
        product(range(a, b + 1), range(c, d + 1)), lambda pair: sum(pair) == total
    ),
    "three dice": lambda _, total: share(product(DIE, repeat=3), lambda dice: sum(dice) == total),
    "A lock": lambda _, wheels, signs: Fraction(
        sum(1 for _ in permutations(range(signs), wheels)), signs**wheels
    ),
    "How many of the fields": lambda text, a, b, *fields: sum(
        field in reached(text, a, b) for field in fields
    ),
    "two dice reach": lambda text, *fields: share(
        ROLLS, lambda roll: any(n in reached(text, *roll) for n in fields)
    ),
    "football or chess": lambda _, *sizes: share(people(*sizes), any),
    "You hear": lambda _, low, high, x, bar: share(
        (n for n in range(low, high + 1) if n % x == 0), lambda n: n > bar
    ),
    "has the faces": lambda _, *faces: statistics.mean(map(Fraction, faces)),
    "these sixes": lambda _, sixes, _rolls, others, _more: share([1] * sixes + [0] * others, bool),
    "in a hat": lambda _, tickets, prizes, taken: share(draws(prizes, tickets - prizes, taken), bool),
    "guessing": lambda _, questions, options, k: tail(questions, Fraction(1, options), k),
    "chance of a multiple": lambda _, low, high, x, y: share(
        range(low, high + 1), lambda n: n % x == 0 or n % y == 0
    ),
    r"chance of A or B": lambda text, *_: share(
        ROLLS, lambda roll: any(roll in each for each in events(text))
    ),
    "neither": lambda _, total, a, b, neither: share(
        only(overlaps(total, a, b), lambda group: group.count((0, 0)) == neither), all
    ),
    "Saturday": lambda _, a, b, either: share(
        only(overlaps(100, 100 * a, 100 * b), lambda days: share(days, any) == either),
        lambda day: sum(day) == 1,
    ),
    "it misses": lambda _, hit: share(range(36), lambda n: n >= 36 * hit),
    "raffle": lambda _, big, small: share(range(100), lambda n: n >= 100 * (big + small)),
    "at least one star": lambda _, stars, fields, spins: share(
        product(range(fields), repeat=spins), lambda spun: min(spun) < stars
    ),
    "sticker": lambda _, hit, wanted: next(n for n in count(1) if tail(n, hit, 1) >= wanted),
    "friends each pick": lambda _, n, low, high: (
        1 - Fraction(sum(1 for _ in permutations(range(low, high + 1), n)), high**n)
    ),
    "drawing pin": lambda _, hits, throws: share(range(throws), lambda n: n < hits),
    "how many hits": lambda _, hit, rolls: sum(n % 36 < 36 * hit for n in range(rolls)),
    "your friend": lambda _, a, m, b, n: share([k < a for k in range(m)] + [k < b for k in range(n)], bool),
    "How many sixes": lambda _, _before, rolls: sum(k * p for k, p in counts(rolls, Fraction(1, 6)).items()),
    "fair coin": lambda _, heads, before, more: (
        sum((heads + k) * p for k, p in counts(more, Fraction(1, 2)).items()) / (before + more)
    ),
    "pond": lambda _, marked, caught, again: next(n for n in count(1) if marked * caught == again * n),
    "both hit|both fail": lambda _, *chances: weight(chances, all),
    "only the first": lambda _, *chances: weight(chances, (1, 0).__eq__),
    "exactly one is green": lambda _, *chances: weight(chances, lambda hits: sum(hits) == 1),
    "reroll": lambda _, *chances: weight(chances, any),
    "The bus": lambda _, *chances: weight(chances, lambda day: day[1] if day[0] else day[2]),
    "penalties": lambda _, *chances: weight(chances, lambda goals: sum(goals) >= 2),
    "A spinner gives": lambda _, high, good, fields, low: statistics.mean(
        Fraction(high if n < good else low) for n in range(fields)
    ),
    "A game costs": lambda _, cost, big, rare, small, common: statistics.mean(
        Fraction((big if n < 100 * rare else small if n >= 100 - 100 * common else 0) - cost)
        for n in range(100)
    ),
    "jackpot": lambda _, sides, cost, faces, small: only(
        range(200), lambda x: sum([x, *[small] * faces]) == sum([cost] * sides)
    ),
    "Three fields": lambda _, *chances: round(
        sum(n * float(p) * float(1 - p) ** (n - 1) for p in chances for n in range(1, 600))
    ),
    "The others lose": lambda _, hits, total, rows: Fraction(
        sum(1 if n < hits else -rows for n in range(total)), total
    ),
    "sideways": lambda _, total, hits, aside, rows: Fraction(
        sum(1 if n < hits else 0 if n < hits + aside else -rows for n in range(total)), total
    ),
    "One more question": lambda _, held, prize, hit: (
        sum((held + prize) * won * p for (won,), p in paths(hit)) - held
    ),
    "One more try": lambda _, prize, loss, _zero: next(
        Fraction(won, n) for n in count(1) for won in range(n) if won * prize == (n - won) * loss
    ),
    "Up to how many": lambda _, hits, total, _zero: max(
        rows for rows in range(40) if sum(1 if n < hits else -rows for n in range(total)) > 0
    ),
    "the range": lambda _, *values: max(a - b for a, b in product(values, values)),
    "the mean of": lambda _, *values: statistics.mean(values),
    "from their mean": lambda _, *values: statistics.mean(
        abs(Fraction(value - statistics.mean(values))) for value in values
    ),
    "their standard deviation": lambda _, *values: statistics.pstdev(values[:5]),
    "win rate": lambda _, games, margin, times: next(
        n for n in count(games) if n * (margin / times) ** 2 >= 1
    ),
    "floe measures": lambda _, w, h, a, b: covered(w, h, lambda x, y: x < a and y < b),
    "hole": lambda _, w, h, a, b, c, d: covered(w, h, lambda x, y: x < a and y < b and not (x < c and y < d)),
    "triangle": lambda _, w, h, base, height: (
        sum(base * Fraction(2 * row + 1, 2 * height) for row in range(height)) / (w * h)
    ),
    "circle": lambda _, w, h, across: (
        sum(hypot(x + 0.5, y + 0.5) < 5 * across for x, y in product(range(5 * across), repeat=2))
        / (25 * w * h)
    ),
    "A counter": lambda _, across, w, h: covered(
        2 * w, 2 * h, lambda x, y: min(x, y, 2 * w - x, 2 * h - y) > across
    ),
    "child has a bike": lambda _, *sizes: share((child for child in people(*sizes) if child[0]), all),
    "You learn": lambda text, *_: share(events(text)[0], events(text)[1].__contains__),
    "In a town": lambda _, *shares: share(
        (child for child in people(100, *(100 * each for each in shares)) if not child[0]), any
    ),
    "another star": lambda _, stars, fields, run: (
        weight([Fraction(stars, fields)] * (run + 1), all) / weight([Fraction(stars, fields)] * run, all)
    ),
    "How many have both": lambda _, total, a, b: only(
        overlaps(total, a, b), lambda group: group.count((1, 1)) * (total - a) == group.count((0, 1)) * a
    ).count((1, 1)),
    "Are they independent": lambda text, *_: (
        share(events(text)[0], events(text)[1].__contains__) - share(ROLLS, events(text)[1].__contains__)
    ),
    "A and B are independent": lambda _, a, either: only(
        (Fraction(n, 100) for n in range(101)), lambda b: weight([a, b], any) == either
    ),
    "emails": lambda _, _total, _spam, caught, others: share([1] * caught + [0] * others, bool),
    "cats": lambda _, *chances: cause(*chances),
    "hitting exactly": lambda _, tries, hit, k: counts(tries, hit)[k],
    "hitting at least": lambda _, tries, hit, k: tail(tries, hit, k),
    "hitting at most": lambda _, tries, hit, k: 1 - tail(tries, hit, k + 1),
    "expected number": lambda _, tries, hit: sum(k * p for k, p in counts(tries, hit).items()),
    "both are red": lambda _, *bag: share(draws(*bag), lambda red: red == 2),
    "each colour": lambda _, *bag: share(draws(*bag), lambda red: red == 1),
    r"exactly \d red": lambda _, red, blue, drawn, k: share(
        draws(red, blue, drawn), lambda found: found == k
    ),
    "false accusations": lambda _, level, _power, honest, _cheats: sum(
        n % 100 < 100 * level for n in range(honest)
    ),
    "cheats do you expect": lambda _, _level, power, _honest, cheats: sum(
        n % 20 >= 20 * power for n in range(cheats)
    ),
    "chance of accusing": lambda _, hit, tries, k: tail(tries, hit, k),
    "smallest k": lambda _, hit, tries, level: next(k for k in count() if tail(tries, hit, k) <= level),
    "cheat gets away": lambda _, _hit, tries, k, loaded: 1 - tail(tries, loaded, k),
}


@solves("Of the 36 outcomes")
def _either(_text, _all, first, x, second, y, both, *_again):
    one, other = (
        {roll for roll in ROLLS if n in reached("either die, sum, difference", *roll)} for n in (x, y)
    )
    assert (len(one), len(other), len(one & other)) == (first, second, both)
    return len(one | other)


@solves("is crooked")
def _crooked(text, dice, six):
    seen = tuple(int(roll == "six") for roll in re.search(r"roll: (.*?)\.", text)[1].split(", "))
    return cause(Fraction(1, dice), *(weight([p] * len(seen), seen.__eq__) for p in (six, Fraction(1, 6))))


@solves("deviation of the number")
def _sigma(_text, tries, hit):
    """The variances of independent tries add up."""
    one = statistics.pvariance([Fraction(n < hit.numerator) for n in range(hit.denominator)])
    return float(sum([one] * tries)) ** 0.5
