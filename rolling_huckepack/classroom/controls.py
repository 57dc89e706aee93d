"""What other parts do with pools, leagues, real dice and a class's work, beyond what users may do."""

from collections.abc import Mapping

import polars as pl

from rolling_huckepack.classroom.codes.entries import Tree
from rolling_huckepack.classroom.codes.finding import Finding
from rolling_huckepack.classroom.pooling import Pool
from rolling_huckepack.classroom.real_dice.holder import RealDice
from rolling_huckepack.classroom.tournament import League
from rolling_huckepack.classroom.work import ClassWork, Student
from rolling_huckepack.core.watched import announce


class PoolControl:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self.take, self.pretend, self.leave_aside = pool._take, pool._pretend, pool._leave_aside
        self.lessons, self.turn_to, self.of_kinds = pool._lessons, pool._turn_to, pool._of_kinds
        self.has_folder = pool._folder is not None

    @property
    def lesson(self) -> str | None:
        return self._pool._lesson

    @property
    def pasted(self) -> list[Finding]:
        return self._pool._pasted

    @property
    def cleared(self) -> dict[str, str] | None:
        return self._pool._cleared

    @property
    def may_clear(self) -> bool:
        """A class of the app has its students' work, which clearing does not remove."""
        pool = self._pool
        return bool(pool._pasted or pool.simulated or (pool._box is None and (pool.codes or pool.problems)))


class LeagueControl:
    def __init__(self, league: League) -> None:
        self.board, self.rules = league._board, league._rules
        self.entries, self.elsewhere = league._entries, league._elsewhere
        self.named: dict[str, Tree] = league._named  # the entries that came without a code


class DiceControl:
    def __init__(self, dice: RealDice) -> None:
        self._dice, self.hold = dice, dice._hold

    @property
    def groups(self) -> list[tuple[str, pl.DataFrame]]:
        return self._dice._groups

    @property
    def tag(self) -> str:
        return self._dice.tag

    @tag.setter
    def tag(self, tag: str) -> None:
        self._dice.tag = tag


class ClassControl:
    def __init__(self, work: ClassWork) -> None:
        self._work, self.left_out, self.table = work, work._left_out, work._table

    @property
    def students(self) -> Mapping[str, Student]:
        """By id."""
        return self._work._students

    def enrol(self, students: Mapping[str, Student]) -> None:
        self._work._students = students
        announce(self._work)
