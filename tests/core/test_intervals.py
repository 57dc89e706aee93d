import numpy as np
import pytest
from scipy.stats import binomtest

from rolling_huckepack.core import intervals


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (1, 1), (8, 10), (4321, 10_000), (3, 10**7)])
def test_a_shares_interval_is_scipys(wins, games):
    assert intervals.wilson(wins, games) == pytest.approx(
        binomtest(wins, games).proportion_ci(method="wilson")
    )


@pytest.mark.parametrize("chances", [(0.55, 0.45, 0), (0.3, 0.2, 0.5), (0.05, 0.02, 0.93)])
def test_the_interval_of_a_difference_holds_the_truth_in_95_runs_of_100(chances):
    runs = np.random.default_rng(1).multinomial(400, chances, size=4000)
    found = [intervals.difference(int(wins), int(other), 400) for wins, other, _rest in runs]
    held = np.mean([each.low <= chances[0] - chances[1] <= each.high for each in found])
    assert held == pytest.approx(0.95, abs=0.015)


def test_a_few_games_prove_nothing():
    assert not intervals.difference(3, 0, 3).clear
    assert intervals.difference(30, 0, 30).clear
    assert intervals.difference(0, 0, 5).low < 0 < intervals.difference(0, 0, 5).high
