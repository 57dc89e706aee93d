"""What students really type. The expected values are from paper."""

import contextlib
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rolling_huckepack import classroom, set_language
from rolling_huckepack.lessons import Amount, Chance
from rolling_huckepack.questions.typed_numbers import read_number
from tests.lessons.student import fresh, send

FOUR_NINTHS = Chance(prompt="", right=Fraction(4, 9))


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    "typed",
    [
        *[
            "44.444 %",
            "44,444%",
            "0.444...",
            "0,44…",
            "0.4...",
            "0.(4)",
            "0,Periode 4",
            "0,periode4",
            "0.4 recurring",
            "0.4̅",
        ],
        *[
            "16/36 = 4/9",
            "P(6) = 16/36",
            "P(X=6)=4/9",
            "p=0.44",
            "16/36 = 0.4",
            "4/9 ≈ 44 %",
            "= 4/9",
            "4/9 =",
            "ca. 44 %",
            "about 0.44",
        ],
        *[
            "11/36 + 5/36",
            "1 - 20/36",
            "1 − 0,56",
            "100 % - 55.6 %",
            "(2/3)^2",
            "(2/3)²",
            "(2/3)**2",
            "2/3 × 2/3",
            "2/3·2/3",
            "2/3 x 2/3",
        ],
        *[
            "(11 + 5) ÷ 36",
            "4 * 9^-1",
            "4 · 3⁻²",
            "2/3 of 2/3",
            "44 4/9 %",
            "4.4e-1",
            "0.4444444444444444",
            "16 of 36 outcomes",
        ],
        *("\uff14\uff0f\uff19", "\u200e4/9\u200f", "\u202a4\u2044 9\u202c", "\u20664 : 9\u2069"),
    ],
)
def test_four_ninths(typed, language):
    set_language(language)
    assert FOUR_NINTHS.check(typed).right


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("2 + 3 * 4", 14),
        ("2 - 3 - 4", -5),
        ("24 / 4 / 2", 3),
        ("-2^2", -4),
        ("2^3^2", 512),
        ("1 - (5/6)^4", Fraction(671, 1296)),
        ("5/6^2", Fraction(5, 36)),
        ("0.1(6)", Fraction(1, 6)),
        ("0,(18)", Fraction(2, 11)),
        ("50 % von 36", 18),
        ("1 1/2 + ½", 2),
        ("10 000 / 4", 2500),
        ("etwa 8 Schüler", 8),
        ("20rolls", 20),
    ],
)
def test_calculations(typed, value):
    assert read_number(typed).value == value


@given(st.integers(1, 500), st.integers(1, 500))
def test_a_chance_as_python_prints_it_is_right(part, rest):
    assert Chance(prompt="", right=Fraction(part, part + rest)).check(str(part / (part + rest))).right


@pytest.mark.parametrize(
    ("lesson", "step", "typed"),
    [
        *(
            ("two_dice", "expect_nine", typed)
            for typed in ("about 20", "20 rolls", "20 of 180", "4/36 * 180")
        ),
        *(("push_your_luck", "break_even", typed) for typed in ("27 von 36", "27/36")),
        ("several_fields", "backwards", "3/36"),
    ],
)
def test_a_count_may_name_its_whole(lesson, step, typed):
    assert fresh(lesson).answer(step, typed).right


def test_a_count_of_another_whole_is_not_right():
    assert not fresh("two_dice").answer("expect_nine", "20 of 36").right


def test_a_prediction_shows_how_it_is_read_and_votes_so():
    card = fresh("on_the_ice").show("predict")
    assert [send(card, "read", part=0, text=typed) for typed in ("52 %", "0,5", "100/3")] == [
        "52",
        "0.5",
        "≈ 33.3333",
    ]
    assert "sides" in card._answer("lock", {"answers": ["50 = 52", 0]})["error"]
    send(card, "lock", answers=["52 %", 0])
    assert classroom.pool(card.view["code"]).predictions["value"].to_list() == [52, 1]


def test_odds_and_unequal_sides_are_wrong_with_their_own_hints():
    sixth = Chance(prompt="", right="1/6")
    assert (sixth.check("1:5").right, "odds" in sixth.check("1:5").hint) == (False, True)
    assert "odds" not in sixth.check("1/5").hint
    for typed in ("16/36 = 1/2", "1/2 = 4/9", "4/9 = 0.5", "16/36 = 44"):
        assert FOUR_NINTHS.check(typed) == (False, "The two sides of your equals sign differ.")


def test_six_of_36_gets_the_hint_about_what_is_known():
    assert "still possible" in fresh("abilities").answer("given_miss", "6/36").hint


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("9^9^9^9", "huge"),
        ("(9^999)^999", "huge"),
        ("2^0.5", "whole exponent"),
        ("1/(2-2)", "by zero"),
        *(
            (typed, "not one number")
            for typed in ("__import__('os')", "(1", "1)", "2 million", "1 2", "4 or 5", "1+")
        ),
    ],
)
def test_refusals(typed, cause):
    with pytest.raises(ValueError, match=cause):
        read_number(typed)


@given(st.lists(st.sampled_from([*"0129 .,/:^²()%=-+*xe", "...", " of ", "periode", "½", "P"]), max_size=25))
def test_any_text_is_marked_or_refused_with_our_own_error(signs):
    with contextlib.suppress(ValueError):
        for question in (FOUR_NINTHS, Amount(prompt="Of 100?", right=20)):
            assert question.check("".join(signs)).right in (True, False)
            assert question.reading("".join(signs))
