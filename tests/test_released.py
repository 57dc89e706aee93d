"""A program written against an earlier release keeps working."""

import pytest

from tests import surface


def test_every_released_name_is_there_and_takes_the_calls_that_it_took():
    assert surface.broken() == []


def test_what_the_docs_show_is_recorded():
    assert surface.today().items() - surface.released().items() == set(), "run python -m tests.surface"


def test_a_name_is_shown_by_code_and_not_by_prose():
    page = "history `undo()` `seed=1`\n```python\nfrom rolling_huckepack import odds\ngame.roll(tag)\n```"
    assert surface.shown_words([page]) == {"undo", "odds", "roll"}


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("board players= :seed= :dice=", True),
        ("board= players= seed=", True),
        ("board :players= :seed=", False),
        ("board count= :seed=", False),
        ("board players :seed=", False),
        ("board players=", False),
        ("board players= :seed= :dice", False),
    ],
)
def test_what_counts_as_a_break(new, fits):
    assert surface.still_fits("board players= :seed=", new) == fits
