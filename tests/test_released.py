"""A program written against an earlier release keeps working."""

import pytest

from tests import surface


def test_every_released_name_is_there_and_takes_the_calls_that_it_took():
    assert surface.broken() == []


def test_nothing_becomes_public_unnoticed():
    assert surface.today() == surface.released(), "if that is meant, run python -m tests.surface"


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
