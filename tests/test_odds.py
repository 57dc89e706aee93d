from fractions import Fraction

import polars as pl
import pytest

from rolling_huckepack import odds

NUMBERS = range(1, 13)


@pytest.mark.parametrize(
    ("roll", "reached"),
    [((2, 3), {1, 2, 3, 5}), ((4, 4), {4, 8}), ((6, 1), {1, 5, 6, 7}), ((2, 4), {2, 4, 6})],
)
def test_a_roll_reaches_either_die_the_sum_and_the_difference(roll, reached):
    assert odds.reachable(*roll) == reached


@pytest.mark.parametrize(
    ("abilities", "outcomes", "counts"),
    [
        ((), 36, [19, 18, 17, 18, 17, 16, 6, 5, 4, 3, 2, 1]),
        (("plus_one",), 36, [34, 30, 27, 33, 28, 27, 12, 11, 9, 7, 5, 3]),
        (("reroll",), 216, [161, 155, 149, 153, 145, 136, 66, 60, 52, 42, 30, 16]),
    ],
)
def test_the_chance_of_each_number(abilities, outcomes, counts):
    assert [odds.move_chance(n, abilities=abilities) for n in NUMBERS] == [
        Fraction(n, outcomes) for n in counts
    ]


def test_both_abilities_together():
    # 12 needs (6, 6). Three rolls get there at once or by plus one. With one 6 and no 5 (8 rolls), the reroll
    # may bring 5 or 6; with a 5 and no 6 (9 rolls), it must bring a 6. The other 16 rolls cannot.
    expected = (3 + 8 * Fraction(2, 6) + 9 * Fraction(1, 6)) / 36
    assert odds.move_chance(12, abilities=("plus_one", "reroll")) == expected


@pytest.mark.parametrize(
    ("numbers", "hits"),
    [({1, 2}, 30), ({1, 5}, 24), ({2, 4, 6}, 35), ({1, 3, 5}, 27), ([3, 6, 3], 30), ((), 0)],
)
def test_chances_of_several_numbers_do_not_add(numbers, hits):
    assert odds.move_chance(iter(numbers)) == Fraction(hits, 36)
    assert odds.outcomes(numbers)["hit"].sum() == hits


@pytest.mark.parametrize(("way", "hits"), [("single", 11), ("sum", 2), ("difference", 6)])
def test_each_way_alone(way, hits):
    assert odds.move_chance(3, ways=(way,)) == Fraction(hits, 36)
    assert odds.outcomes(3)[way].sum() == hits
    assert odds.outcomes(3, ways=way)["hit"].sum() == hits


def test_the_product_counts_only_if_it_is_named():
    counts = [1, 2, 2, 3, 2, 4, 0, 2, 1, 2, 0, 4]  # the multiplication table up to 6 x 6
    assert [36 * odds.move_chance(n, ways="product") for n in NUMBERS] == counts
    assert odds.reachable(3, 4, ways=odds.ALL_WAYS) == {1, 3, 4, 7, 12}
    assert odds.reachable(4, 5, ways="product") == set()
    table = odds.outcomes(8, ways=odds.ALL_WAYS)
    assert table.columns[-2:] == ["product", "hit"]
    assert table.select("sum", "product", "hit").sum().row(0) == (5, 2, 7)
    # (3, 3), or (2, 3) and (3, 2) with the 2 raised.
    assert odds.move_chance(9, ways="product", abilities="plus_one") == Fraction(3, 36)


def test_the_table_of_outcomes():
    table = odds.outcomes(7)
    assert table.columns == ["a", "b", "single", "sum", "difference", "hit"]
    assert table.dtypes == [pl.Int64] * 2 + [pl.Boolean] * 4
    assert table.select("a", "b").n_unique() == 36


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: odds.reachable(0, 3), "a must be"),
        (lambda: odds.reachable(2, 2.5), "b must be"),
        (lambda: odds.move_chance(13), "1 to 12, not 13"),
        (lambda: odds.move_chance("7"), "not '7'"),
        (lambda: odds.move_chance(True), "not True"),
        (lambda: odds.move_chance(7, ways=()), "at least one"),
        (lambda: odds.move_chance(7, ways=("quotient",)), "'quotient'"),
        (lambda: odds.move_chance([1, True]), "not True"),
        (lambda: odds.move_chance([7.0]), "not 7.0"),
        (lambda: odds.move_chance([[7]]), "numbers must be"),
        (lambda: odds.move_chance(7, abilities=("fly",)), "'fly'"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_loaded_dice_on_paper():
    sixes, low, fair = [1, 1, 1, 1, 1, 5], [0.1, 0.2, 0.7, 0, 0, 0], [1] * 6
    assert odds.move_chance(12, dice=(sixes, fair)) == Fraction(1, 2) * Fraction(1, 6)
    assert odds.move_chance(9, dice=(low, fair)) == Fraction(7, 10) * Fraction(1, 6)
    thirds = [0, 0, 0, 0, Fraction(1, 3), Fraction(2, 3)]
    assert odds.move_chance(12, dice=(thirds, thirds)) == Fraction(4, 9)
    # Two sixes; only the first, so the fair die is rerolled; only the second, so the loaded one is.
    rerolled = Fraction(1, 12) + Fraction(5, 12) * Fraction(1, 6) + Fraction(1, 12) * Fraction(1, 2)
    for dice in (sixes, fair), (fair, sixes):
        assert odds.move_chance(12, abilities=["reroll"], dice=dice) == rerolled
    assert odds.move_chance({3, 6}, dice=([2] * 6, fair)) == Fraction(5, 6)
    for dice, cause in (fair, "six weights"), (([0] * 6, fair), "above 0"), (([-1] * 6, fair), "from 0"):
        with pytest.raises(ValueError, match=cause):
            odds.move_chance(7, dice=dice)
