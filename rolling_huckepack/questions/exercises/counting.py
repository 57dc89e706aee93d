"""Exercises on one roll or draw: outcomes, what a roll reaches, "or", and "not"."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from fractions import Fraction
from itertools import combinations_with_replacement, count, permutations
from math import ceil, comb, lcm, perm

from rolling_huckepack import odds
from rolling_huckepack.core.language import N_, _, listing, percent, translated
from rolling_huckepack.questions import sketches
from rolling_huckepack.questions.exercises.drafting import (
    Draw,
    Level,
    Mistake,
    Topic,
    among,
    amount,
    chance,
    dice_event,
    need,
    per_cent,
    power,
    written,
)
from rolling_huckepack.questions.kinds import Amount

Rolls = Collection[tuple[int, int]]
_WAYS = {
    "single": N_("either die"),
    "sum": N_("the sum"),
    "difference": N_("the difference"),
    "product": N_("the product"),
}


def _unordered(rolls: Rolls) -> list[Mistake]:
    pairs = len({frozenset(roll) for roll in rolls})
    hint = _("(2, 3) and (3, 2) are two outcomes. Count both orders, among all 36.")
    return [(Fraction(pairs, total), hint) for total in (21, 36) if pairs < len(rolls)]


def _counted_twice(value: Fraction | int) -> Mistake:
    return value, _("You have counted the overlap twice. Take it away once.")


def _overlap_lost(value: Fraction | int) -> Mistake:
    return value, _("“Or” includes the cases in which both happen.")


def _only_overlap(value: Fraction | int) -> Mistake:
    return value, _("That is “both”. One of the two is enough here.")


# Outcomes


def marble(draw: Draw) -> Amount:
    red, blue, yellow = draw.whole(2, 7), draw.whole(2, 7), draw.whole(2, 7)
    total = red + blue + yellow
    return chance(
        _(
            "A bag holds {red} red, {blue} blue and {yellow} yellow marbles. What is the chance of "
            "drawing a **red** one?",
            red=red,
            blue=blue,
            yellow=yellow,
        ),
        Fraction(red, total),
        f"{red} + {blue} + {yellow} = {total}. {among(red, total)}",
        (Fraction(1, 3), _("The three colours are not equally likely. The marbles are.")),
        (Fraction(red, total - red), _("Divide by all the marbles, the red ones too.")),
        of=total,
        sketch=sketches.bag(red, blue, yellow),
    )


def spin(draw: Draw) -> Amount:
    fields = draw.whole(5, 12)
    bar = draw.whole(2, fields - 2)
    return chance(
        _(
            "A spinner has equal fields numbered 1 to {fields}. What is the chance of a number "
            "**greater than {bar}**?",
            fields=fields,
            bar=bar,
        ),
        Fraction(fields - bar, fields),
        f"{listing(range(bar + 1, fields + 1))}. {among(fields - bar, fields)}",
        (Fraction(fields - bar + 1, fields), _("{n} itself is not greater than {n}.", n=bar)),
        (Fraction(1, fields), _("That is one field. How many fields count?")),
        of=fields,
        sketch=sketches.spinner(range(1, fields + 1)),
    )


def two_dice(draw: Draw) -> Amount:
    event = dice_event(draw, coloured=False)
    return chance(
        _("You roll two dice. What is the chance of this event: **{event}**?", event=event.text),
        Fraction(len(event.rolls), 36),
        among(len(event.rolls), 36),
        *_unordered(event.rolls),
        (Fraction(1, 11), _("The 11 sums are not equally likely. The 36 outcomes are.")),
        (Fraction(len(event.rolls), 12), _("Two dice have 6 · 6 outcomes, not 6 + 6.")),
        of=36,
        sketch=sketches.grid(),
        why_sketch=sketches.grid(event.rolls),
    )


def two_spinners(draw: Draw) -> Amount:
    one, other = draw.whole(3, 5), draw.whole(4, 8)
    total = draw.whole(3, one + other - 1)
    pairs = [f"({a},\u00a0{total - a})" for a in range(1, one + 1) if 1 <= total - a <= other]
    return chance(
        _(
            "Two fair spinners show 1 to {one} and 1 to {other}. What is the chance that their "
            "numbers **add up to {total}**?",
            one=one,
            other=other,
            total=total,
        ),
        Fraction(len(pairs), one * other),
        f"{' '.join(pairs)}. {one} · {other} = {one * other}. {among(len(pairs), one * other)}",
        (Fraction(1, one + other - 1), _("The sums are not equally likely. Count the pairs.")),
        (
            Fraction(len(pairs), one + other),
            _("Each number of one spinner goes with each of the other: multiply."),
        ),
        of=one * other,
    )


def three_dice(draw: Draw) -> Amount:
    total = draw.whole(4, 17)
    kinds = [dice for dice in combinations_with_replacement(odds.FACES, 3) if sum(dice) == total]
    orders = {dice: len(set(permutations(dice))) for dice in kinds}
    hint = _("Three different numbers can fall in 6 orders, and a pair with another number in 3.")
    return chance(
        _("You roll three dice. What is the chance that they **add up to {total}**?", total=total),
        Fraction(sum(orders.values()), 216),
        _(
            "Count the orders of each: {orders}.",
            orders="; ".join(f"{dice}: {n}" for dice, n in orders.items()),
        )
        + f" {among(sum(orders.values()), 216)}",
        (Fraction(len(kinds), 216), hint),
        (Fraction(len(kinds), 56), hint),
        (Fraction(1, 16), _("The sums are not equally likely. There are 6 · 6 · 6 outcomes.")),
        of=216,
    )


def lock(draw: Draw) -> Amount:
    wheels, signs = draw.whole(3, 5), draw.whole(5, 12)
    codes = signs**wheels
    return chance(
        _(
            "A lock has {wheels} wheels with the same {signs} symbols each. What is the chance that a "
            "random code has **no symbol twice**?",
            wheels=wheels,
            signs=signs,
        ),
        Fraction(perm(signs, wheels), codes),
        f"{_falling(signs, wheels)} = {perm(signs, wheels)}; {power(signs, wheels)} = {codes}. "
        + among(perm(signs, wheels), codes),
        (Fraction(comb(signs, wheels), codes), _("The same symbols in another order are another code.")),
        (
            Fraction(signs - 1, signs) ** (wheels - 1),
            _("Each wheel must differ from all wheels before it, not just from the last."),
        ),
        of=codes,
    )


def _falling(top: int, factors: int) -> str:
    return " · ".join(str(top - step) for step in range(factors))


OUTCOMES = Topic(
    N_("Counting outcomes"),
    N_(
        "If all outcomes are equally likely, a chance is the number of favourable outcomes "
        "divided by the number of all. Two dice, for example, have 6 × 6 outcomes."
    ),
    (
        Level(N_("I can find a chance by counting."), [marble, spin]),
        Level(N_("I can count pairs."), [two_dice, two_spinners]),
        Level(N_("I can count without listing everything."), [three_dice, lock]),
    ),
)

# Reaching a number


def _reaching(numbers: Iterable[int], ways: Iterable[str] = odds.WAYS) -> set[tuple[int, int]]:
    return {roll for roll in odds.ROLLS if odds.reachable(*roll, ways=ways) & set(numbers)}


def _reach_chance(prompt: str, numbers: list[int], ways: Collection[str], *mistakes: Mistake) -> Amount:
    rolls = _reaching(numbers, ways)
    by_way = {way: _reaching(numbers, [way]) for way in ways}
    without = {way: len(_reaching(numbers, set(ways) - {way})) for way in ways}
    added = sum(map(len, by_way.values()))
    counts = "; ".join(f"{translated(_WAYS[way])}: {len(found)}" for way, found in by_way.items())
    return chance(
        prompt,
        Fraction(len(rolls), 36),
        _("Outcomes by way – {counts}. Each outcome counts only once.", counts=counts)
        + f" {among(len(rolls), 36)}",
        *mistakes,
        *(
            (Fraction(left, 36), _("One way is missing: {way}.", way=translated(_WAYS[way])))
            for way, left in without.items()
            if 0 < left < len(rolls)
        ),
        (
            Fraction(added, 36) if added > len(rolls) else None,
            _("An outcome that works in two ways is still one outcome."),
        ),
        *_unordered(rolls),
        (
            Fraction(len(numbers), 12) if len(rolls) != 3 * len(numbers) else None,
            _("The 12 numbers are not equally likely. Count among the 36 outcomes."),
        ),
        of=36,
        sketch=sketches.grid(),
        why_sketch=sketches.grid(rolls),
    )


def one_roll(draw: Draw) -> Amount:
    a, b = draw.several(odds.FACES, 2)
    fields = sorted(draw.several(range(1, 12), 5))
    reached = odds.reachable(a, b) & set(fields)
    need(abs(a - b) in reached - {a, b} and a + b in reached)
    return amount(
        _(
            "You roll {a} and {b}. Either die, the sum and the difference count. How many of the "
            "fields **{fields}** do you reach?",
            a=a,
            b=b,
            fields=listing(fields),
        ),
        len(reached),
        f"{a} + {b} = {a + b}; {max(a, b)} − {min(a, b)} = {abs(a - b)}. "
        + _("You reach the fields {fields}.", fields=listing(reached)),
        (len(reached) - 1, _("One is missing. Have you tried both dice, the sum and the difference?")),
        (len(reached) - 2, _("Two are missing. Have you tried both dice, the sum and the difference?")),
        low=0,
        high=5,
    )


def one_number(draw: Draw) -> Amount:
    number = draw.whole(1, 11)
    need(number != 10)  # whose chance is the 1/12 that a guess gives
    prompt = _(
        "What is the chance that two dice **reach {number}**, by either die, the sum or the difference?",
        number=number,
    )
    return _reach_chance(prompt, [number], odds.WAYS)


def house_rule(draw: Draw) -> Amount:
    ways = sorted(draw.several(_WAYS, 2), key=odds.ALL_WAYS.index)
    number = draw.whole(1, 12)
    need(_reaching([number], ways) and number != 7)
    one, other = (translated(_WAYS[way]) for way in ways)
    prompt = _(
        "House rule: only {one} and {other} count. What is the chance that two dice **reach {number}**?",
        one=one,
        other=other,
        number=number,
    )
    usual = odds.move_chance(number)
    hint = _("That is the chance with the usual rules.")
    differs = usual != odds.move_chance(number, ways=ways)
    return _reach_chance(prompt, [number], ways, (usual if differs else None, hint))


def two_fields(draw: Draw) -> Amount:
    one, other = sorted(draw.several(odds.NUMBERS, 2))
    need(_reaching([one]) & _reaching([other]))
    prompt = _(
        "The fields ahead show **{one}** and **{other}**. What is the chance that two dice reach "
        "at least one, by either die, the sum or the difference?",
        one=one,
        other=other,
    )
    added = odds.move_chance(one) + odds.move_chance(other)
    return _reach_chance(prompt, [one, other], odds.WAYS, _counted_twice(added))


REACH = Topic(
    N_("Reaching a number"),
    N_(
        "A roll of two dice reaches each die's number, their sum and their difference. For a chance, "
        "count the outcomes that do, each once, among all 36."
    ),
    (
        Level(N_("I can tell what a roll reaches, and how often."), [one_roll, one_number]),
        Level(N_("I can count under other rules."), [house_rule]),
        Level(N_("I can find the chance of either of two fields."), [two_fields]),
    ),
)

# One or the other


def _clubs(draw: Draw) -> tuple[int, int, int, int]:
    """All, those in the first club, in the second, and in both."""
    both = draw.whole(2, 6)
    one, other = both + draw.whole(2, 10), both + draw.whole(2, 8)
    return one + other - both + draw.whole(2, 9), one, other, both


def _club_names() -> list[str]:
    return [_("football"), _("chess")]


def clubs(draw: Draw) -> Amount:
    total, one, other, both = _clubs(draw)
    either = one + other - both
    return chance(
        _(
            "Of {total} children, {one} play football, {other} chess, and {both} both. What is the "
            "chance that a random child plays **football or chess**?",
            total=total,
            one=one,
            other=other,
            both=both,
        ),
        Fraction(either, total),
        f"{one} + {other} − {both} = {either}. {among(either, total)}",
        _counted_twice(Fraction(one + other, total)),
        _overlap_lost(Fraction(either - both, total)),
        (Fraction(one + other + both, total), _("Those who play both are already among the others.")),
        of=total,
        sketch=sketches.venn(_club_names(), ["", both, "", ""]),
        why_sketch=sketches.venn(_club_names(), [one - both, both, other - both, total - either]),
    )


def two_counts(draw: Draw) -> Amount:
    x, y = sorted(draw.several(range(1, 11), 2))
    first, second = _reaching([x]), _reaching([y])
    one, other, both, either = len(first), len(second), len(first & second), len(first | second)
    need(both > 1)
    return amount(
        _(
            "Of the 36 outcomes, {one} reach {x}, {other} reach {y}, and {both} reach both. How many "
            "reach **{x} or {y}**?",
            one=one,
            other=other,
            both=both,
            x=x,
            y=y,
        ),
        either,
        _("Add the two, and take the overlap away once: {sum}.", sum=f"{one} + {other} − {both} = {either}"),
        _counted_twice(one + other),
        _overlap_lost(either - both),
        why_sketch=sketches.venn([str(x), str(y)], [one - both, both, other - both, 36 - either]),
    )


def _either(prompt: str, names: list[str], total: int, one: int, other: int, both: int) -> Amount:
    either = one + other - both
    need(0 < both < min(one, other))
    return chance(
        prompt,
        Fraction(either, total),
        _("Add the two, and take the overlap away once: {sum}.", sum=f"{one} + {other} − {both} = {either}")
        + f" {among(either, total)}",
        _counted_twice(Fraction(one + other, total)),
        _overlap_lost(Fraction(either - both, total)),
        _only_overlap(Fraction(both, total)),
        of=total,
        why_sketch=sketches.venn(names, [one - both, both, other - both, total - either]),
    )


def multiples(draw: Draw) -> Amount:
    cards, (x, y) = draw.whole(12, 40, 2), sorted(draw.several(range(2, 7), 2))
    prompt = _(
        "You draw one of the cards numbered 1 to {cards}. What is the chance of a **multiple of "
        "{x} or of {y}**?",
        cards=cards,
        x=x,
        y=y,
    )
    return _either(
        prompt, [f"{n}, {2 * n}, …" for n in (x, y)], cards, cards // x, cards // y, cards // lcm(x, y)
    )


def either_event(draw: Draw) -> Amount:
    a, b = dice_event(draw), dice_event(draw)
    prompt = _("You roll two dice. A: {a}. B: {b}. What is the chance of **A or B**?", a=a.text, b=b.text)
    question = _either(prompt, ["A", "B"], 36, len(a.rolls), len(b.rolls), len(a.rolls & b.rolls))
    return replace(question, sketch=sketches.grid())


def find_the_overlap(draw: Draw) -> Amount:
    total, one, other, both = _clubs(draw)
    either = one + other - both
    return chance(
        _(
            "Of {total} children, {one} play football, {other} chess, and {neither} neither. What is "
            "the chance that a random child plays **both**?",
            total=total,
            one=one,
            other=other,
            neither=total - either,
        ),
        Fraction(both, total),
        _(
            "At least one: {either}. Counted twice: {both}.",
            either=f"{total} − {total - either} = {either}",
            both=f"{one} + {other} − {either} = {both}",
        )
        + f" {among(both, total)}",
        (Fraction(either, total), _("That many play at least one. How far is the plain sum above that?")),
        (
            Fraction(one * other, total**2),
            _("You may multiply only if the two are independent. Count instead."),
        ),
        of=total,
        sketch=sketches.venn(_club_names(), ["", "?", "", total - either]),
    )


def exactly_one(draw: Draw) -> Amount:
    both = draw.share(5, 25)
    one, other = both + draw.share(5, 35), both + draw.share(5, 35)
    either = one + other - both
    a, b, c, d = map(per_cent, (one, other, either, both))
    return chance(
        _(
            "The chance of rain is {a} on Saturday, {b} on Sunday, and {c} on at least one of the "
            "two. What is the chance of rain on **exactly one**?",
            a=a,
            b=b,
            c=c,
        ),
        either - both,
        _(
            "Both: {both}. Exactly one: {one}.",
            both=f"{a} + {b} − {c} = {d}",
            one=f"{c} − {d} = {per_cent(either - both)}",
        ),
        (both, _("That is rain on both days. One more step.")),
        (either, _("That includes rain on both days.")),
        (
            one + other - 2 * one * other,
            _("You may multiply only if the two are independent. Count instead."),
        ),
        sketch=sketches.venn([_("Saturday"), _("Sunday")]),
    )


UNION = Topic(
    N_("One or the other"),
    N_(
        "“A or B” means at least one of them. Add the two, and take the overlap away once: P(A or "
        "B) = P(A) + P(B) − P(both)."
    ),
    (
        Level(N_("I can take an overlap away."), [clubs, two_counts]),
        Level(N_("I can find the overlap myself."), [multiples, either_event]),
        Level(N_("I can use the addition rule backwards."), [find_the_overlap, exactly_one]),
    ),
)

# The opposite


def miss(draw: Draw) -> Amount:
    hits = draw.whole(3, 33)
    return chance(
        _("Your roll hits with a chance of {hits}/36. What is the chance that it **misses**?", hits=hits),
        Fraction(36 - hits, 36),
        f"1 − {hits}/36 = 36/36 − {hits}/36 = {36 - hits}/36",
        (Fraction(hits, 36), _("That is the chance of a hit. Hit and miss add up to 1.")),
        (Fraction(36, hits), _("The opposite is not the fraction upside down. Subtract from 1.")),
        of=36,
    )


def blank(draw: Draw) -> Amount:
    big, small = draw.share(2, 9, 1), draw.share(10, 45)
    return chance(
        _(
            "Of all raffle tickets, {big} win a big prize and another {small} a small one. What is "
            "the chance of **no prize**?",
            big=per_cent(big),
            small=per_cent(small),
        ),
        1 - big - small,
        f"{percent(1)} − {per_cent(big)} − {per_cent(small)} = {per_cent(1 - big - small)}",
        *((1 - one, _("Take away both kinds of prize.")) for one in (big, small)),
        (big + small, _("That is the chance of a prize.")),
    )


def at_least_once(draw: Draw) -> Amount:
    fields, spins = draw.whole(3, 10), draw.whole(2, 4)
    stars = draw.whole(1, fields // 2)
    hit = Fraction(stars, fields)
    never = (1 - hit) ** spins
    return chance(
        _(
            "A spinner has a star on {stars} of its {fields} equal fields. What is the chance of **at "
            "least one star** in {spins} spins?",
            stars=stars,
            fields=fields,
            spins=spins,
        ),
        1 - never,
        _(
            "The opposite is no star at all: {never}. Subtract that from 1.",
            never=f"{power(1 - hit, spins)} = {never}",
        ),
        (spins * hit, _("Adding counts the cases with several stars more than once. Begin with “no star”.")),
        (hit**spins, _("That is a star every time.")),
        (1 - hit**spins if 2 * hit != 1 else None, _("The opposite of “at least one” is “none”, not “all”.")),
        sketch=sketches.spinner(["★"] * stars + [""] * (fields - stars), stars),
    )


def how_many_tries(draw: Draw) -> Amount:
    hit, wanted = draw.share(10, 45), Fraction(draw.pick([75, 80, 90, 95, 99]), 100)
    tries = next(n for n in count(1) if 1 - (1 - hit) ** n >= wanted)
    sums = (
        f"1 − {power(written(1 - hit), n)} ≈ {percent(1 - (1 - hit) ** n, 2)}" for n in (tries - 1, tries)
    )
    return amount(
        _(
            "Each packet holds a rare sticker with a chance of {hit}. **How many packets** do you "
            "need for a chance of at least {wanted} of getting one or more?",
            hit=per_cent(hit),
            wanted=per_cent(wanted),
        ),
        tries,
        _("Too few: {few}. Enough: {enough}.", **dict(zip(("few", "enough"), sums, strict=True))),
        (ceil(wanted / hit), _("The chances do not add up. How likely is it that all packets fail?")),
        (tries - 1, _("That is just too few. Round up.")),
    )


def same_number(draw: Draw) -> Amount:
    people, numbers = draw.whole(3, 5), draw.whole(6, 20)
    different = Fraction(perm(numbers, people), numbers**people)
    return chance(
        _(
            "{people} friends each pick a number from 1 to {numbers} at random. What is the chance "
            "that **at least two pick the same**?",
            people=people,
            numbers=numbers,
        ),
        1 - different,
        _(
            "The opposite is that all differ: {all}. Subtract that from 1.",
            all=f"{_falling(numbers, people)} / {power(numbers, people)} = {different}",
        ),
        (
            1 - Fraction(numbers - 1, numbers) ** (people - 1),
            _("Any two may match, not only someone with the first."),
        ),
        (Fraction(1, numbers), _("That is the chance for just two people.")),
    )


COMPLEMENT = Topic(
    N_("The opposite event"),
    N_("An event and its opposite have chances that add up to 1. The opposite of “at least one” is “none”."),
    (
        Level(N_("I can find the chance that something does not happen."), [miss, blank]),
        Level(N_("I can work out “at least once”."), [at_least_once]),
        Level(N_("I can solve hard problems through their opposite."), [how_many_tries, same_number]),
    ),
)
