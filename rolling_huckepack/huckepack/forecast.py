"""A quick guess at the turns that are left from each field, without the solver and so without numba.

The hard computer plays by it, and the generator chooses between drafts. It treats an ability as a steadily
better chance to hit, and ignores that it gets used up.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rolling_huckepack.huckepack import rules as rulebook
from rolling_huckepack.huckepack.board import MAX_LANES, MAX_ROWS, Board
from rolling_huckepack.huckepack.course import Rules, lay_course
from rolling_huckepack.huckepack.guide import draw_guide, hits_by_numbers

# By a set of abilities, and fitted to the solver: the power that they raise a chance to miss to.
OVER_A_TURN = [1.0, 1.4, 1.5, 1.9]
ON_ONE_ROLL = [1.0, 1.9, 2.3, 4.0]
ROLL_IS_WORTH = [0.9, 0.5, 0.4, 0.2]  # in turns, by the abilities used: stopping would bring them back
SWEEPS = 7
ROOM = 4 * (MAX_ROWS * MAX_LANES + 1)

Stage = tuple[int, int]  # the restart point, and the abilities held


@dataclass(slots=True)
class Forecast:
    """The turns that are left, at `page[restart] + 4 * field + abilities`."""

    page: list[int]
    waiting: list[float]  # between turns
    moving: list[float]  # after a step, not counting the running turn


class Guess(NamedTuple):
    turns: float  # alone, with best play
    stop_share: float  # of the positions before a risky roll, those in which stopping is right


@lru_cache(maxsize=32)
def draw_forecast(board: Board, rules: Rules) -> Forecast:
    sketch = _Sketch(board, rules)
    marks = sketch.course.mark
    restarts = [rulebook.START, *(field for field, mark in enumerate(marks) if mark == rulebook.CHECKPOINT)]
    forecast = Forecast([0] * len(marks), [], [])
    if 4 * len(marks) * len(restarts) > ROOM:  # a huge board gets one rougher page for all
        forecast.waiting = [0.7 * rolls for rolls in draw_guide(board, rules).distance]
        forecast.moving = [max(0.0, turns - 0.4) for turns in forecast.waiting]
        return forecast
    for restart in reversed(restarts):
        forecast.page[restart] = len(forecast.waiting)
        stages = [sketch.stage((restart, held)) for held in range(4)]
        # Rounded, since powers may differ in the last digit between machines.
        forecast.waiting += [
            round(stage.waiting[field], 6) for field in range(len(marks)) for stage in stages
        ]
        forecast.moving += [round(stage.moving[field], 6) for field in range(len(marks)) for stage in stages]
    return forecast


def guess(board: Board) -> Guess:
    sketch = _Sketch(board, Rules())
    course, turns = sketch.course, sketch.stage((rulebook.START, 0)).waiting[rulebook.START]
    stops = [
        stage.miss[field] ** ON_ONE_ROLL[unused] * (stage.waiting[restart] - stage.waiting[field])
        > ROLL_IS_WORTH[held - unused]
        for (restart, held), stage in sketch.known.items()
        for field, row in enumerate(course.row)
        if max(1, course.row[restart]) <= row < course.goal_row and course.mark[field] != rulebook.CHECKPOINT
        for unused in range(4)
        if unused & held == unused
    ]
    return Guess(turns, sum(stops) / max(1, len(stops)))


class _Turns(NamedTuple):
    """By field."""

    waiting: list[float]
    moving: list[float]
    miss: list[float]


class _Sketch:
    def __init__(self, board: Board, rules: Rules) -> None:
        self.course, self._hits = lay_course(board, rules, 1), hits_by_numbers(rules.ways)
        self.known: dict[Stage, _Turns] = {}

    def stage(self, stage: Stage) -> _Turns:
        if stage not in self.known:
            self.known[stage] = self._work_out(stage)
        return self.known[stage]

    def _work_out(self, stage: Stage) -> _Turns:
        course, (restart, held) = self.course, stage
        fields = [field for field, row in enumerate(course.row) if row < course.goal_row][::-1]
        ways = {field: self._ways_on(stage, field) for field in fields}
        waiting = [99.0 * (row < course.goal_row) for row in course.row]
        moving, misses = [0.0] * len(waiting), [0.0] * len(waiting)
        for _sweep in range(SWEEPS):
            for field in fields:
                onward, miss, numbers = 0.0, 1.0, 0
                for turns, number in sorted(((later or moving)[to], bit) for to, bit, later in ways[field]):
                    numbers |= number
                    misses[field] = 1 - self._hits[numbers] / 36
                    still = misses[field] ** OVER_A_TURN[held]
                    onward, miss = onward + (miss - still) * turns, still
                waiting[field] = (1 + onward) / max(1 - miss, 1e-6)
                fall = waiting[field if course.mark[field] == rulebook.CHECKPOINT else restart]
                moving[field] = min(waiting[field], onward + miss * fall)
        return _Turns(waiting, moving, misses)

    def _ways_on(self, stage: Stage, field: int) -> list[tuple[int, int, list[float] | None]]:
        """Each neighbour, its number as a bit, and the turns of the later stage that it begins, if any."""
        course, (restart, held) = self.course, stage
        ways = []
        for to in course.neighbour[course.first_neighbour[field] : course.first_neighbour[field + 1]]:
            if course.mark[to] == rulebook.CHECKPOINT:
                after = (to, held) if course.row[to] > course.row[restart] else stage
            else:
                after = restart, held | course.mark[to]
            ways.append(
                (to, 1 << course.number[to] - 1, None if after == stage else self.stage(after).moving)
            )
        return ways
