"""The model behaves as dice do. Every run has fixed seeds."""

import itertools
import math
from collections import Counter

import numpy as np
import pytest
from scipy.spatial.transform import Rotation
from scipy.stats import chisquare

from rolling_huckepack.rolling_dice import Landing, physics
from rolling_huckepack.rolling_dice.actions import Hand
from rolling_huckepack.rolling_dice.physics import tumble
from rolling_huckepack.rolling_dice.poses import landing_of, pose_of
from tests.rolling_dice.paper import WET, new_game, play

OUTWARD = {1: (0, 0, 1), 2: (1, 0, 0), 3: (0, 1, 0), 4: (0, -1, 0), 5: (-1, 0, 0), 6: (0, 0, -1)}
FIVE = {f"<{n}>": Landing(n + 1, at=(60 + 45 * n, 200 + 30 * n), angle=20 * n) for n in range(5)}


def top_face(pose):
    turn = Rotation.from_quat(pose[3:], scalar_first=True)
    return max(OUTWARD, key=lambda face: turn.apply(OUTWARD[face])[2])


def mean_place(throws=25, **hand):
    dice = [die for seed in range(throws) for die in tumble(Hand(**hand), 4, seed, {}).landings]
    return np.mean([die.at for die in dice if die.at], axis=0)


@pytest.fixture(scope="module")
def six_thousand():
    """Of every strength, among five dice that lie."""
    return [tumble(Hand(0, seed % 11 / 10), 4, seed, FIVE) for seed in range(1500)]


def test_the_faces_are_uniform(six_thousand):
    counts = Counter(die.pips for throw in six_thousand for die in throw.landings)
    # The physics differs between machines, so each is a new draw: a fair model fails on one in a thousand.
    assert chisquare([counts[face] for face in range(1, 7)]).pvalue > 0.001


def test_under_two_percent_end_cocked(six_thousand):
    assert 0 < sum(not die.flat for throw in six_thousand for die in throw.landings) < 0.02 * 6000


def test_distance_rises_with_strength(six_thousand):
    means = [
        np.mean([die.at[1] for throw in six_thousand[tenth::11] for die in throw.landings if die.at])
        for tenth in range(0, 11, 2)
    ]
    assert all(weaker + 5 < stronger for weaker, stronger in itertools.pairwise(means))


def test_the_last_frame_is_the_result(six_thousand):
    for throw in six_thousand[:100]:
        for die, pose in zip(throw.landings, throw.film[-1], strict=True):
            assert die.pips == top_face(pose)
            if die.at and die.flat:
                assert pose[:3] == pytest.approx([*die.at, 8], abs=0.5)
                assert abs(np.dot(pose[3:], pose_of(die)[3:])) == pytest.approx(1, abs=1e-3)


def test_dice_enter_over_the_entrance_and_never_pass_through_a_wall(six_thousand):
    for throw in six_thousand:
        x, y, z = throw.film.T[:3]
        assert (y[:, 0] < 0).all()
        in_a_wall = (z < 22) & (y > 0) & (y < 450) & (((x < 0) & (x > -20)) | ((x > 307) & (x < 327)))
        assert not in_a_wall.any()


def test_place_aim_and_spin_steer_the_dice():
    plain = mean_place(strength=0.3)
    assert mean_place(strength=0.3, x=80)[0] < plain[0] - 40
    assert mean_place(strength=0.3, aim=25)[0] > plain[0] + 40
    assert mean_place(strength=0.3, spin=1)[1] > plain[1] + 25


def test_the_same_seed_repeats():
    one, again, other = (tumble(Hand(), 3, seed, FIVE, FIVE) for seed in (1, 1, 2))
    assert np.array_equal(one.film, again.film)
    assert (one.landings, one.moved) == (again.landings, again.moved)
    assert one.landings != other.landings


def test_a_strong_knock_can_push_a_die_off_but_only_the_start_colours():
    starts = play(new_game(), WET, Landing(4, at=(150, 200)), Landing(2, at=(275, 112)))
    follows = play(starts.copy(), WET)
    knocked = Counter()
    for game, x in itertools.product((starts, follows), range(200, 260)):
        event = game.throw(math.degrees(math.atan2(275 - x, 125)), 1, x=x)
        knocked[event.colour] += "Cem" in event.moved and not game.floe.holds(event.moved["Cem"])
        game.undo()
    assert knocked["Ada"] > 0
    assert knocked["Ben"] == 0


def test_fixed_dice_are_obstacles():
    fence = {str(n): Landing(1, at=(10 + 18 * n, 110)) for n in range(17)}
    stopped, free = (
        sum(die.distance < 110 for seed in range(20) for die in tumble(Hand(0, 0.2), 4, seed, lying).landings)
        for lying in (fence, {})
    )
    assert stopped > free + 10


def test_loose_dice_that_nothing_touches_have_not_moved():
    far = {
        "a": Landing(6, at=(30, 400.5), angle=359.9),
        "b": Landing(2, at=(46, 400.5)),
        "c": Landing(3, at=(33, 402)),
    }
    assert tumble(Hand(0, 0), 4, 1, far, far).moved == {}


def test_a_throw_ends_also_when_a_die_never_settles(monkeypatch):
    monkeypatch.setattr(physics, "TREMBLE", -1)  # nothing counts as at rest
    throw = tumble(Hand(0, 0.3), 4, 1, {})
    assert len(throw.film) * physics.FRAME == pytest.approx(4, abs=0.05)
    assert not any(die.flat for die in throw.landings)


@pytest.mark.parametrize("pips", range(1, 7))
def test_a_landing_survives_the_way_through_a_pose(pips):
    die = Landing(pips, at=(10.25, 20.5), angle=200.5)
    assert top_face(pose_of(die)) == pips
    assert landing_of(pose_of(die)) == die


def test_a_die_that_leans_or_lies_on_another_is_not_flat_and_one_outside_is_nowhere():
    leaning = Rotation.from_euler("x", 20, degrees=True).as_quat(scalar_first=True).tolist()
    assert landing_of([50, 50, 10, *leaning]) == Landing(1, at=(50, 50), flat=False)
    assert not landing_of([50, 50, 24, 1, 0, 0, 0]).flat
    assert landing_of([50, -1, 8, 0, 1, 0, 0]) == Landing(6, at=None)
