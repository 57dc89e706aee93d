"""Exact tests on polygons, which are given by their corners."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import combinations
from typing import TYPE_CHECKING, Any

from rolling_huckepack.rolling_dice.box import Point

if TYPE_CHECKING:
    from rolling_huckepack.core.arrays import Flags, Floats

Edge = tuple[Point, Point]


def edges_of(corners: Sequence[Point]) -> list[Edge]:
    """The edges all the way round. A repeated corner counts once."""
    return [(a, b) for a, b in zip(corners, (*corners[1:], corners[0]), strict=True) if a != b]


def side(a: Point, b: Point, c: Point) -> int:
    """1 if c lies to the left of the line from a to b, -1 if to the right, and 0 if on it."""
    area = _area(*a, *b, *c)
    if abs(area) < 1e-9:  # rounding must not decide
        area = _area(*map(Fraction, (*a, *b, *c)))
    return int(area > 0) - int(area < 0)


def _area(*coordinates: Any) -> Any:
    ax, ay, bx, by, cx, cy = coordinates
    return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)


def is_simple(edges: Sequence[Edge]) -> bool:
    """Whether the edges enclose something, and meet only where one ends and the next begins."""
    for (a, b), (_b, c) in zip(edges, (*edges[1:], *edges[:1]), strict=True):
        if side(a, b, c) == 0 and (a < b) != (b < c):  # it turns back on itself
            return False
    apart = ((i, j) for i, j in combinations(range(len(edges)), 2) if 1 < j - i < len(edges) - 1)
    return len(edges) >= 3 and not any(_meet(*edges[i], *edges[j]) for i, j in apart)


def _meet(a: Point, b: Point, c: Point, d: Point) -> bool:
    if max(a, b) < min(c, d) or max(c, d) < min(a, b):
        return False
    return side(a, b, c) * side(a, b, d) <= 0 and side(c, d, a) * side(c, d, b) <= 0


def encloses(edges: Iterable[Edge], x: "float | Floats", y: "float | Floats") -> Any:
    """Whether a point, or each in two arrays, lies inside. On an edge, the answer may be either."""
    inside: bool | Flags = False
    for (ax, ay), (bx, by) in edges:
        if ay != by:
            inside ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * (bx - ax) / (by - ay))
    return inside


def covers(edges: Sequence[Edge], convex: Sequence[Point]) -> bool:
    """Whether a convex polygon, given anticlockwise, lies wholly inside. It may touch the edges."""
    xs, ys = zip(*convex, strict=True)
    left, right, near, far = min(xs), max(xs), min(ys), max(ys)
    for a, b in edges:
        is_beside = (a[0] <= left and b[0] <= left) or (a[0] >= right and b[0] >= right)
        is_past = (a[1] <= near and b[1] <= near) or (a[1] >= far and b[1] >= far)
        if not (is_beside or is_past) and _enters(a, b, convex):
            return False
    return bool(encloses(edges, (left + right) / 2, (near + far) / 2))


def _enters(a: Point, b: Point, convex: Sequence[Point]) -> bool:
    """Whether an edge enters a convex polygon: neither its line nor that of a side parts the two."""
    is_split = {side(a, b, corner) for corner in convex} >= {-1, 1}
    return is_split and all(side(c, d, a) > 0 or side(c, d, b) > 0 for c, d in edges_of(convex))
