"""The topics, in the order of the course, and the exercise that a seed gives."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import count, islice

from rolling_huckepack.core import checks, language, seeds
from rolling_huckepack.questions.exercises import conditions, counting, deciding, measuring, repeating
from rolling_huckepack.questions.exercises.drafting import Draw, Form, Unfit
from rolling_huckepack.questions.kinds import Amount

LEVELS = 3
MOST_DRAWS = 1000  # in search of an exercise that is not taken
BY_NAME = {
    "outcomes": counting.OUTCOMES,
    "reach": counting.REACH,
    "union": counting.UNION,
    "complement": counting.COMPLEMENT,
    "frequency": measuring.FREQUENCY,
    "tree": deciding.TREE,
    "expected_value": deciding.EXPECTED_VALUE,
    "stopping": deciding.STOPPING,
    "spread": measuring.SPREAD,
    "area": measuring.AREA,
    "conditional": conditions.CONDITIONAL,
    "independence": conditions.INDEPENDENCE,
    "bayes": conditions.BAYES,
    "binomial": repeating.BINOMIAL,
    "without_replacement": repeating.WITHOUT_REPLACEMENT,
    "testing": repeating.TESTING,
}
TOPICS = tuple(BY_NAME)


def title(topic: str) -> str:
    """In the chosen language."""
    return language.translated(BY_NAME[topic].title)


def rule(topic: str) -> str:
    return language.translated(BY_NAME[topic].rule)


def exercise(topic: str, *, level: int = 1, seed: int | None = None) -> Amount:
    """A question with numbers of its own, at level 1 to 3. A seed gives the same one in either language."""
    topic, level = checks.one_of("topic", topic, TOPICS), checks.whole("level", level, 1, LEVELS)
    return _made(topic, level, seeds.checked_seed(seed), language.chosen().code)


def forms(topic: str, level: int) -> Sequence[Form]:
    return BY_NAME[topic].levels[level - 1].forms


def _begun(topic: str, level: int, seed: int) -> tuple[Form, Draw]:
    draw = Draw(seeds.derive(seed, level))
    return draw.pick(forms(topic, level)), draw


@lru_cache(maxsize=1024)
def _made(topic: str, level: int, seed: int, _language: str) -> Amount:
    form, draw = _begun(topic, level, seed)
    while True:
        with suppress(Unfit):
            question = form(draw)
            return replace(question, nudge=question.nudge or rule(topic))


def new_seed(topic: str, level: int, seed: int, taken: Collection[str], form: Form | None = None) -> int:
    """One that follows from `seed`, whose exercise's prompt is not `taken` while the `form` has others."""
    candidates = (seeds.derive(seed, index) >> 16 for index in count())  # JavaScript holds 53 bits
    fitting = (each for each in candidates if form in (None, _begun(topic, level, each)[0]))
    for each in islice(fitting, MOST_DRAWS):
        if exercise(topic, level=level, seed=each).prompt not in taken:
            return each
    return next(fitting)
