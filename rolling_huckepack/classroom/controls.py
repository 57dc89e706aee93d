"""What the projector views do with a pool and a league, beyond what is promised to users."""

from rolling_huckepack.classroom.codes.entries import Tree
from rolling_huckepack.classroom.codes.finding import Finding
from rolling_huckepack.classroom.pooling import Pool
from rolling_huckepack.classroom.tournament import League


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
