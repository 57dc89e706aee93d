import math
from itertools import combinations

import pytest
import shapely

from rolling_huckepack.rolling_dice import Floe, Landing, Rules, Zone
from tests.rolling_dice.paper import RECTANGLE


@pytest.mark.parametrize("seed", [None, *range(40)])
def test_our_floes_are_irregular_with_four_nets_and_two_holes_apart_on_the_ice(seed):
    floe = Floe.standard() if seed is None else Floe.generate(seed)
    shape = shapely.Polygon(floe.outline)
    assert sorted(zone.points > 0 for zone in floe.zones) == [False] * 2 + [True] * 4
    assert all(shape.contains(shapely.Point(z.x, z.y).buffer(z.radius)) for z in floe.zones)
    assert all(
        math.dist((a.x, a.y), (b.x, b.y)) > a.radius + b.radius for a, b in combinations(floe.zones, 2)
    )
    assert 0.3 < shape.area / (307 * 432) < 0.7
    assert shape.area < shape.convex_hull.area


def test_a_seed_gives_its_own_floe():
    assert Floe.generate(seed=1) == Floe.generate(seed=1)
    assert len({Floe.generate(seed) for seed in range(10)}) == 10


def test_a_die_across_a_crack_touches_the_water_although_its_corners_are_dry():
    cracked = Floe([(20, 100), (148, 100), (150, 300), (152, 100), (287, 100), (287, 410), (20, 410)])
    assert not cracked.holds(Landing(1, at=(150, 200)))
    assert cracked.holds(Landing(1, at=(150, 310)))


def test_the_angle_turns_anticlockwise():
    # Turned by 30 degrees, the far right corner moves from (8, 8) to (2.93, 10.93).
    floe = Floe(RECTANGLE, [Zone(102.9, 211.4, 1, 2)])
    assert floe.zones_under(Landing(1, at=(100, 200), angle=30))
    assert not floe.zones_under(Landing(1, at=(100, 200), angle=-30))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Floe(RECTANGLE[:2]), "3 to 500 corners"),
        (lambda: Floe(RECTANGLE * 200), "3 to 500 corners"),
        (lambda: Floe("floe"), "must be a list"),
        (lambda: Floe([(0, 0), (100, 100), (100, 0), (0, 100)]), "crosses itself"),
        (lambda: Floe([(0, 0), (10, 10), (20, 20)]), "encloses nothing"),
        (lambda: Floe([(0, 0), (308, 0), (0, 100)]), "outside the box"),
        (lambda: Floe([(0, 0), (math.nan, 0), (0, 100)]), "must be a number"),
        (lambda: Floe([(0, 0, 0)] * 3), "pair"),
        (lambda: Floe(RECTANGLE, [(1, 2, 3, 4)]), "Zone"),
        (lambda: Floe(RECTANGLE, [Zone(1, 2, 3, 4)] * 51), "at most 50"),
        (lambda: Zone(100, 100, 0, 1), "radius"),
        (lambda: Zone(100, 100, 10, 1.5), "points"),
        (lambda: Landing(0), "pips"),
        (lambda: Landing(7, at=(1, 1)), "pips"),
        (lambda: Landing(True), "pips"),
        (lambda: Landing(1, at=(1, math.inf)), "must be a number"),
        (lambda: Landing(1, angle="30"), "angle"),
        (lambda: Landing(1, flat="no"), "flat"),
        (lambda: Rules(target=0), "target"),
        (lambda: Rules(knocks="all"), "knocks"),
        (lambda: Rules(count_behind=0), "count_behind"),
    ],
)
def test_nonsense_is_refused_with_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()
