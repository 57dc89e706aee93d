"""Every topic at every level, against `by_hand.py`."""

import re
from fractions import Fraction
from functools import cache

import pytest

from rolling_huckepack import lessons, set_language
from rolling_huckepack.core import markdown
from rolling_huckepack.learners import sketches
from rolling_huckepack.learners.exercises import topics
from rolling_huckepack.learners.typed_numbers import read_number
from tests.exercises import by_hand

SEEDS = range(120)
everywhere = pytest.mark.parametrize(
    ("topic", "level"), [(topic, level) for topic in lessons.TOPICS for level in (1, 2, 3)]
)


@cache
def different(topic, level):
    made = (lessons.exercise(topic, level=level, seed=seed) for seed in SEEDS)
    return list({question.prompt: question for question in made}.values())


@everywhere
def test_the_answer_is_what_listing_all_cases_gives(topic, level):
    solved = set()
    for question in different(topic, level)[:40]:
        words, answer = by_hand.solve(question.prompt)
        solved.add(words)
        assert question.right == (pytest.approx(answer, rel=3e-3) if words == "circle" else answer), (
            question.prompt
        )
    assert len(solved) >= len(topics.BY_NAME[topic].levels[level - 1].forms)


@everywhere
def test_there_are_thirty_different_ones(topic, level):
    """A quiz of thirty relies on it."""
    more = (lessons.exercise(topic, level=level, seed=seed) for seed in range(len(SEEDS), 1000))
    prompts = {question.prompt for question in different(topic, level)}
    while len(prompts) < 32:
        prompts.add(next(more).prompt)
    assert len({question.right for question in different(topic, level)}) >= 7


@everywhere
def test_each_usual_mistake_is_wrong_even_when_rounded_and_gets_its_hint(topic, level):
    for question in different(topic, level):
        assert question.hints
        assert question.why
        for wrong, hint in question.hints.items():
            if len(str(wrong)) < 60:
                assert question.check(str(wrong)) == (False, hint), question.prompt
            for digits in (2, 3, 4) if wrong.denominator > 1 else ():
                assert not question.check(f"{float(wrong):#.{digits}g}").right, question.prompt


@everywhere
def test_the_solution_is_accepted_in_each_form_that_it_is_shown_in(topic, level):
    for question in different(topic, level):
        for form in filter(str.strip, re.split("[=≈]", question.solution)):
            assert question.check(form).right, question.solution


@everywhere
def test_the_sums_in_a_worked_solution_are_right(topic, level):
    for question in different(topic, level)[:30]:
        working = re.sub(r"\$.*?\$[^.]*", "", question.why)
        for chain in re.findall(
            r"(?:^|[:;.] |is |and )([\d(][\d\s.,/()·+−%²³¹⁴-⁹⁰]*(?:[=≈][\d\s.,/()·+−%²³]+?)+)(?=[.;](?: |$)| cm| and|$)",
            working,
        ):
            for equation in filter(lambda part: "=" in part or "≈" in part, chain.split(". ")):
                assert not read_number(equation).sides_differ, question.why


@everywhere
def test_german_has_the_same_numbers_and_every_picture_stays_in_its_frame(topic, level):
    for seed in range(12):
        set_language("en")
        english = lessons.exercise(topic, level=level, seed=seed)
        set_language("de")
        german = lessons.exercise(topic, level=level, seed=seed)
        assert (german.right, list(german.hints)) == (english.right, list(english.hints))
        assert german.prompt != english.prompt
        assert sorted(by_hand.numbers(german.prompt)) == sorted(by_hand.numbers(english.prompt))
        assert not re.search(r"[*{}$]|<[uo]l", markdown.plain(german.prompt) + markdown.plain(german.why))
        assert "<ol" not in markdown.html(german.why) + markdown.html(english.why)
        for sketch in filter(None, (german.sketch, german.why_sketch)):
            for shape in sketch.shapes:
                for x, y in shape.points if isinstance(shape, sketches.Path) else [shape[:2]]:
                    assert 0 <= x <= sketch.width
                    assert 0 <= y <= sketch.height


def test_an_exit_ticket_is_short():
    words = [
        len(question.prompt.split())
        for topic in lessons.TOPICS
        for level in (1, 1, 2)
        for question in different(topic, level)
    ]
    assert 3 * sum(words) / len(words) < 90
    assert max(words) <= 36


def test_a_seed_repeats_and_no_seed_does_not():
    assert lessons.exercise("union", level=2, seed=7) == lessons.exercise("union", level=2, seed=7)
    assert len({lessons.exercise("tree", level=3).prompt for _time in range(20)}) > 5
    assert isinstance(lessons.exercise("bayes").right, Fraction)


@pytest.mark.parametrize(
    ("topic", "options", "cause"),
    [
        ("onion", {}, "'union'"),
        (["tree"], {}, "topic"),
        ("tree", {"level": 4}, "1 to 3"),
        ("tree", {"level": True}, "level"),
        ("tree", {"seed": -1}, "seed"),
    ],
)
def test_bad_arguments_are_named(topic, options, cause):
    with pytest.raises(ValueError, match=cause):
        lessons.exercise(topic, **options)
