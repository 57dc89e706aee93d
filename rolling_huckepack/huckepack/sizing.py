"""A quick guess at how a board plays, for choosing between drafts without the solver.

It treats an ability as a steadily better chance to hit, and ignores that it gets used up.
"""

from typing import NamedTuple

from rolling_huckepack.huckepack import rules as rulebook
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.course import Rules, lay_course
from rolling_huckepack.huckepack.guide import hits_by_numbers

# By the abilities at hand, the power that a roll's chance to miss is raised to. Fitted to the solver.
OVER_A_TURN = [1.0, 1.4, 1.5, 1.9]
ON_ONE_ROLL = [1.0, 1.9, 2.3, 4.0]
ROLL_IS_WORTH = [0.9, 0.5, 0.4, 0.2]  # in turns, by the abilities used: stopping would bring them back
SWEEPS = 7

Stage = tuple[int, int]  # the restart point, and the abilities held


class Guess(NamedTuple):
    turns: float  # alone, with best play
    stop_share: float  # of the positions before a risky roll, those in which stopping is right


def guess(board: Board) -> Guess:
    sketch = _Sketch(lay_course(board, Rules(), 1))
    turns = sketch.on_arriving((rulebook.START, 0), rulebook.START)
    return Guess(turns, sum(sketch.stops) / max(1, len(sketch.stops)))


class _Sketch:
    def __init__(self, course: rulebook.Course) -> None:
        self._course, self._hits = course, hits_by_numbers(Rules().ways)
        self._known: dict[Stage, dict[int, float]] = {}
        self.stops: list[bool] = []

    def on_arriving(self, stage: Stage, field: int) -> float:
        """The turns that are left after the running one."""
        if stage not in self._known:
            self._known[stage] = self._work_out(stage)
        return self._known[stage][field]

    def _work_out(self, stage: Stage) -> dict[int, float]:
        course, (restart, held) = self._course, stage
        lowest = course.row[restart]
        fields = [field for field, row in enumerate(course.row) if lowest <= row < course.goal_row][::-1]
        ways = {field: self._ways_on(stage, field) for field in fields}
        waiting, left = dict.fromkeys(fields, 99.0), dict.fromkeys(fields, 0.0)
        misses = {}
        for _sweep in range(SWEEPS):
            for field in fields:
                steps = sorted(
                    (left[to] if turns is None else turns, number) for to, number, turns in ways[field]
                )
                onward, miss, numbers = 0.0, 1.0, 0
                for turns, number in steps:
                    numbers |= number
                    misses[field] = 1 - self._hits[numbers] / 36
                    still = misses[field] ** OVER_A_TURN[held]
                    onward, miss = onward + (miss - still) * turns, still
                waiting[field] = (1 + onward) / (1 - miss)
                fall = waiting[field if course.mark[field] == rulebook.CHECKPOINT else restart]
                left[field] = min(waiting[field], onward + miss * fall) + (field == rulebook.START)
        self.stops += [
            misses[field] ** ON_ONE_ROLL[unused] * (waiting[restart] - waiting[field])
            > ROLL_IS_WORTH[held - unused]
            for field in fields
            if field != rulebook.START and course.mark[field] != rulebook.CHECKPOINT
            for unused in range(4)
            if unused & held == unused
        ]
        return left

    def _ways_on(self, stage: Stage, field: int) -> list[tuple[int, int, float | None]]:
        """Each neighbour, its number as a bit, and the turns left there if it lies in a later stage."""
        course, (restart, held) = self._course, stage
        ways: list[tuple[int, int, float | None]] = []
        for to in course.neighbour[course.first_neighbour[field] : course.first_neighbour[field + 1]]:
            if course.mark[to] == rulebook.CHECKPOINT:
                after = (to, held) if course.row[to] > course.row[restart] else stage
            else:
                after = restart, held | course.mark[to]
            turns = (
                0.0
                if course.row[to] == course.goal_row
                else None
                if after == stage
                else self.on_arriving(after, to)
            )
            ways.append((to, 1 << course.number[to] - 1, turns))
        return ways
