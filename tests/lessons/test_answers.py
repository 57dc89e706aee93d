import re
from fractions import Fraction

import pytest
from hypothesis import given, strategies as st

from rolling_huckepack import odds, set_language
from rolling_huckepack.questions.kinds import Amount, Chance, Choice, Numbers, Outcomes
from rolling_huckepack.questions.typed_numbers import read_number

HALF = Chance(prompt="", right=Fraction(1, 2))
SIX = Chance(prompt="", right=Fraction(16, 36), hints={Fraction(5, 36): "the sum alone"}, nudge="count")


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    "text",
    [
        *("1/2", "18/36", "0.5", "0,5", "50 %", "50%", ".5", ",5", "0.500", "0,500", "½", " 1 / 2 ", "= 0.5"),
        *("18 of 36", "18 von 36", "1:2", "50\u00a0%", "50 Prozent", "\ufeff1/2\r\n", "\uff15\uff10\uff05"),
    ],
)
def test_a_half_however_it_is_typed(text, language):
    set_language(language)
    assert HALF.check(text).right


@pytest.mark.parametrize(
    ("language", "text", "value"),
    [
        ("en", "−14/36", Fraction(-7, 18)),
        ("en", "-2 1/3", Fraction(-7, 3)),
        ("en", "1½", Fraction(3, 2)),
        ("en", "10,000", 10_000),
        ("de", "10.000", 10_000),
        ("de", "10 000", 10_000),
        ("en", "1 125/250", Fraction(3, 2)),
        ("de", "2,333", Fraction(2333, 1000)),
        ("en", "2.333", Fraction(2333, 1000)),
        ("de", "671/1.296", Fraction(671, 1296)),
        ("en", "1,234.5", Fraction(2469, 2)),
    ],
)
def test_signs_mixed_numbers_and_thousands(language, text, value):
    set_language(language)
    assert read_number(text).value == value


@pytest.mark.parametrize("text", ["0.44", "0.444", "44 %", "44,4%", "4/9"])
def test_a_rounded_answer_is_right(text):
    assert SIX.check(text).right


def test_digits_may_be_cut_off_but_not_wrong():
    two_thirds = Chance(prompt="", right=Fraction(2, 3))
    verdicts = [two_thirds.check(text).right for text in ("0.66", "0.67", "0.65", "0.68", "66/100")]
    assert verdicts == [True, True, False, False, False]


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("5/36", "the sum alone"),
        ("14 %", "the sum alone"),
        ("0.4", "more digits"),
        ("16", "divided by"),
        ("44.4", "% sign"),
        ("37/36", "between 0 and 1"),
        ("20/36", "does not happen"),
        ("0.45", "count"),
        ("0", "count"),
    ],
)
def test_a_wrong_answer_gets_the_hint_for_its_mistake(text, hint):
    verdict = SIX.check(text)
    assert not verdict.right
    assert hint in verdict.hint


def test_a_count_must_be_exact_unless_the_question_allows_an_estimate():
    assert not Amount(prompt="", right=20).check("20.4").right
    about = Amount(prompt="", right=Fraction(1796, 3), within=2)
    assert [about.check(text).right for text in ("599", "600", "610")] == [True, True, False]


@pytest.mark.parametrize("text", ["", "  ", "1/0", "half", "1..2", "9" * 61, None, True])
def test_what_is_no_number_is_refused(text):
    with pytest.raises(ValueError, match=r"answer|not one number|by zero"):
        HALF.check(text)


def test_an_answer_is_never_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match="not one number"):
        HALF.check("open('x', 'w')")
    assert not list(tmp_path.iterdir())


@given(st.text(max_size=70) | st.text("0123456789.,/%- ½:٣", max_size=20))
def test_any_text_gets_a_verdict_or_our_own_refusal(text):
    try:
        right, words = SIX.check(text)
    except ValueError as error:
        right, words = re.search("not one number|answer|by zero", str(error)), ""
    assert right or words


def test_a_grid_names_what_is_extra_and_what_is_missing():
    five = frozenset({(1, 4), (4, 1), (2, 3), (3, 2)})
    grid = Outcomes(
        prompt="", right=five, about_reaching=True, forgotten={frozenset({(2, 3), (3, 2)}): "the middle"}
    )

    def hint(*rolls):
        return grid.check([odds.ROLLS.index(roll) for roll in rolls]).hint

    assert hint(*five) == ""
    assert hint(*five, (2, 2)) == "(2, 2) does not belong. It reaches 2, 4."
    assert hint((1, 4), (2, 3)).startswith("2 are still missing. (1, 4) and (4, 1) are two outcomes")
    assert hint((1, 4), (4, 1)) == "2 are still missing. the middle"


def test_numbers_and_choices():
    numbers = Numbers(prompt="", right=frozenset({2, 5}), missing={5: "five"}, extra={10: "ten"})
    assert [numbers.check(marks) for marks in ([5, 2], [2], [2, 10])] == [
        (True, ""),
        (False, "five"),
        (False, "ten"),
    ]
    choice = Choice(prompt="", options={"no": "why not", "yes": ""}, right=1)
    assert [choice.check(0), choice.check(1)] == [(False, "why not"), (True, "")]


def test_solutions_are_written_in_the_language():
    assert SIX.solution == "16/36 = 4/9 ≈ 44.4\u00a0%"
    set_language("de")
    assert Amount(prompt="", right=Fraction(-7, 18), of=36).solution == "−14/36 ≈ −0,39"
