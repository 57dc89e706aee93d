"""What students really type. The expected values are from paper."""

import contextlib
from fractions import Fraction

import pytest
from hypothesis import given, strategies as st

from rolling_huckepack import classroom, set_language
from rolling_huckepack.classroom import tasks
from rolling_huckepack.lessons import Amount, Chance, Choice, Tree
from rolling_huckepack.questions.typed_numbers import read_number
from rolling_huckepack.work import answering, exercises
from rolling_huckepack.work.records import Answer, Exercise
from tests.lessons.student import fresh, send

NEWER = [*"!√#;>€m", "C(", "F(", " or more", " über ", "999"]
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
        *((typed, "from k to 1,000") for typed in ("1001!", "(999!)!", "2.5!", "C(3,5)", "C(9^9,9^8)")),
        ("F(1000; 0.123456789; 900)", "huge"),
        *((typed, "Add brackets") for typed in ("5!/3!2!", "1/6(1/6)", "1/6 (1/6)")),
        *(
            (typed, "not one number")
            for typed in ("√-4", "3!!", "B(5,0,8,3)", "B(5;2;3)", "4 red 200", "2n", "#")
        ),
        *(
            (typed, "not one number")
            for typed in ("__import__('os')", "(1", "1)", "2 million", "1 2", "4 or 5", "1+")
        ),
    ],
)
def test_refusals(typed, cause):
    with pytest.raises(ValueError, match=cause):
        read_number(typed)


@given(
    st.lists(
        st.sampled_from([*"0129 .,/:^²()%=-+*xe", "...", " of ", "periode", "½", "P", *NEWER]), max_size=25
    )
)
def test_any_text_is_marked_or_refused_with_our_own_error(signs):
    with contextlib.suppress(ValueError):
        for question in (FOUR_NINTHS, Amount(prompt="Of 100?", right=20)):
            assert question.check("".join(signs)).right in (True, False)
            assert question.reading("".join(signs))


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_binomial_formula_as_books_and_calculators_write_it(language):
    set_language(language)
    ways = "C(5,3)|C(5; 3)|nCr(5,3)|5C3|5 nCr 3|⁵C₃|₅C₃|(5 über 3)|5 ueber 3"
    ways += "|(5 choose 3)|KOMBINATIONEN(5;3)|5!/(3!2!)"
    typed = [f"{each}*0.8^3*0.2^2" for each in ways.split("|")]
    typed += ["(5 über 3) · 0,8³ · 0,2²", "C(5,3)(0.8)^3(0.2)^2", "C(5,3) 0.8^3 0.2^2", "5C3 0.8³0.2²"]
    typed += ["10 mal 0,8 hoch 3 mal 0,2 hoch 2", "0.8^3 x 0.2^2 x 5C3", "P(X=3) = B(5; 0,8; 3) ≈ 20 %"]
    typed += ["binompdf(5,0.8,3)", "BinomialPD(3,5,4/5)", "F(5;0,8;3) - binomcdf(5, 0,8, 2)", "10*[4/5]^3/25"]
    assert {text: read_number(text).value for text in typed} == dict.fromkeys(typed, Fraction(128, 625))


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    ("prompt", "right", "good", "wrong", "refused"),
    [
        ("", "1/36", ["(1/6)(1/6)", "(1/6) (1/6)", "1 over 36", "1 durch 36"], ["2(1/6)"], []),
        ("", 10, ["5!/(3!*2!)", "2√25", "nPr(5,2)/2", "1000!/999!/100"], ["5!/3!*2!"], []),
        ("", 3, ["√9", "sqrt(9)", "Wurzel aus 9", "√(48·1/4·3/4)", "√3√3"], ["√10"], []),
        ("", 3**0.5 / 40, ["√(0.25*0.75/100)", "√3/40"], ["√3/41"], []),
        ("", "1/2", ["F(999; 0.5; 499)", "F(3;1;3)/2"], ["F(999; 0.5; 500)"], []),
        ("", "1/6", ["0.166 67", "0,166 666 7", "16.666 7 %"], ["0.166 77"], ["0.16 67"]),
        ("How long is it, in cm?", 15, ["15 cm", "15cm", "10 cm + 5 cm"], ["14 cm"], ["15 mm", "15 m"]),
        ("A field of 3 m by 5 m, at 1 € each?", 15, ["15 m²", "15 €", "€15"], [], ["15 km", "15 thousand"]),
        ("One red ball of 30. How many people?", 12, ["12 people", "12 red balls of 30"], [], ["12 cats"]),
        ("Jede Kugel, jeder Ball?", 12, ["12 Kugeln", "12 Bälle.", "12-mal"], [], ["12 Drittel"]),
        (
            "What is the **lowest** limit for the sixes?",
            8,
            [
                "8 or more sixes",
                "8 sixes or more",
                "≥8",
                "X >= 8",
                "k > 7",
                "ab 8",
                "mindestens 8 Sechsen",
            ],
            ["more than 8", "7 oder mehr"],
            ["≤ 8", "8 or fewer", "8 or 9", "> 7.5"],
        ),
        ("Bis zu wie vielen Reihen?", 3, ["höchstens 3", "bis zu 3 Reihen", "< 4"], [], ["ab 3"]),
        ("How many sixes do you expect?", 8, ["8"], [], ["8 or more", "≥ 8"]),
        (
            "",
            "4/9",
            ["16/36 (44%)", "16 of the 36", "44 % (4/9)", "4/9 (≈ 0.44)", "4/9 (0,44)"],
            ["4/9 (50 %)"],
            [],
        ),
        ("", Fraction(478, 10), ["48", "47.8"], ["47", "47.7"], []),
        ("", Fraction(4786, 100), ["47.8", "47.9"], ["47"], []),
        ("", "0,17", ["1/6", "0.1667", "17 %", "0.174"], ["0.16", "0.18", "1/5"], []),
        ("", 0.03, ["1/36"], ["1/24"], []),
        ("", "2.3", ["7/3"], ["2.36"], []),
        ("", "0.5", ["1/2"], ["0.54", "4/9"], []),
        ("", "17/100", ["0.17"], ["1/6"], []),
        ("", "12", ["12"], ["12.4"], []),
    ],
)
def test_what_is_right_wrong_or_no_answer(prompt, right, good, wrong, refused, language):
    set_language(language)
    question = Amount(prompt=prompt, right=right)
    assert [text for text in [*good, *wrong] if question.check(text).right] == good
    for text in refused:
        with pytest.raises(ValueError, match=r"not one number|keine einzelne Zahl"):
            question.check(text)


@pytest.mark.parametrize(
    ("german", "english", "typed"),
    [
        (*[Amount(prompt="", right=10_000)] * 2, "10.000"),
        (
            Amount(prompt="Wie viele Kugeln?", right=12),
            Amount(prompt="How many balls?", right=12),
            "12 Kugeln",
        ),
        (Amount(prompt="Ab wann?", right=8), Amount(prompt="When?", right=8), "ab 8"),
        (*[Tree(prompt="", right={"a": 10_000, "b": 500}, total=10_500)] * 2, {"a": "10.000", "b": "500"}),
    ],
)
def test_an_answer_stays_right_in_another_language(german, english, typed):
    set_language("de")
    record, _verdict = answering.attempt(Answer(), german, typed)
    set_language("en")
    assert answering.fitted_answer(english, record).marked[0].right


def test_a_mistake_in_one_language_does_not_spoil_the_answer_in_another():
    question = Amount(prompt="", right=3, low=0, high=10)
    record, _verdict = answering.attempt(Answer(), question, "2.333")
    set_language("de")
    (marked,) = answering.fitted_answer(question, answering.attempt(record, question, "3")[0]).marked
    assert (marked.right, marked.mistakes) == (True, (("2.333", ""),))


def test_a_teachers_key_is_read_in_the_language_in_which_it_was_typed():
    assert (
        tasks.question({"kind": "amount", "prompt": "", "right": "10.000", "language": "de"}).right == 10_000
    )


def test_a_cut_off_whole_number_that_was_marked_right_stays_so():
    question = Amount(prompt="", right=Fraction(478, 10))
    stored = [
        Answer(answer="47", tries=2, done=done, gave_up=gave_up) for done, gave_up in ((1, 0), (1, 1), (0, 0))
    ]
    assert [answering.fitted_answer(question, each).marked[0].right for each in stored] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("question", "sent"),
    [
        (FOUR_NINTHS, ["1/2", " 1/2", "1/3", "1/2", "4/9"]),
        (Choice(prompt="", options=["a", "b", "c"], right=2), [0, "a", 1, 0, 2]),
    ],
)
def test_the_same_wrong_answer_is_one_try(question, sent):
    record, tries = Answer(), []
    for answer in sent:
        record = answering.fitted_answer(question, answering.attempt(record, question, answer)[0])
        tries.append(record.tries)
    assert (tries, len(record.earlier)) == ([1, 1, 2, 2, 3], 2)


def test_the_same_wrong_answer_does_not_open_an_exercises_solution():
    record = Exercise(topic="outcomes", level=1, seed=1)
    for _again in range(2):
        record, _verdict = exercises.attempt(record, "0")
    with pytest.raises(ValueError, match="twice"):
        exercises.given_up(record)
