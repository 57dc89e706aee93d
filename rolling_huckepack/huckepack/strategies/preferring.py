"""Strategies that score every option, and play the best."""

from __future__ import annotations

import math
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, cached_property
from textwrap import shorten
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from rolling_huckepack.core import checks
from rolling_huckepack.core.arrays import Floats, Indices, Ints
from rolling_huckepack.core.errors import IllegalAction
from rolling_huckepack.core.language import _, quoted
from rolling_huckepack.huckepack import legality, options, packed, rules as rulebook
from rolling_huckepack.huckepack.actions import Action
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.option_tables import COLUMNS, facts_at, table_of
from rolling_huckepack.huckepack.rules import Rules

if TYPE_CHECKING:
    import polars as pl

    from rolling_huckepack.huckepack.game import Game

    Scores = pl.Expr | pl.Series | NDArray[np.generic] | Sequence[float]
    Score = pl.Expr | Callable[[pl.DataFrame], Scores]

MOST_REMEMBERED = 200_000  # decisions
UNSCORED = -math.inf


def prefer(score: Score) -> Prefer:
    """A strategy that plays the row of `game.options` with the highest score, and the first of equals.

    `score` is a polars expression, or a function from the table to a score for each row. A simulation hands
    the function the options of many games at once, so it must score each row by that row alone.

    >>> import polars as pl
    >>> from rolling_huckepack.huckepack import Game
    >>> game = Game.from_position(Board.from_text("8 / 3 5"), players=1, towers={"a1": [1]}, dice=(3, 5))
    >>> prefer(pl.col("gain"))(game), prefer(-pl.col("gain"))(game)
    (<move a2>, <move b1>)
    """
    return score if isinstance(score, Prefer) else Prefer(score)


class Prefer:
    """The strategy that `prefer` gives. `reads` and `is_positional` tell what its play depends on."""

    def __init__(self, score: Score) -> None:
        import polars as pl

        self._score, self._columns = score, tuple(COLUMNS)
        self._remembered: dict[bytes, int] = {}
        self._read: dict[str | None, bool] = {}
        if isinstance(score, pl.Expr):
            with _explaining():  # so that a mistake shows at once
                table_of(_samples()[0]).lazy().select(score).collect_schema()
            if not score.meta.has_multiple_outputs():  # as it has with a selector, such as pl.all()
                self._columns = tuple(score.meta.root_names())
        elif not callable(score):
            raise ValueError(
                _("prefer needs a polars expression or a function, not {value}.", value=quoted(score))
            )

    def __call__(self, game: Game) -> Action:
        if not (legal := game.legal_actions()):
            raise IllegalAction(_("The game is over."))
        if len(legal) == 1:
            return legal[0]
        return legal[self._pick(facts_at(game._track, game._now, game.rules.ways))]

    def reads(self, column: str) -> bool:
        """Whether the scores depend on this column of `game.options`.

        A function is tried on sample options, with the column and without. In doubt, the answer is yes.
        """
        import polars as pl

        checks.one_of("column", column, COLUMNS)
        return column in self._columns if isinstance(self._score, pl.Expr) else self._differs_without(column)

    @property
    def is_positional(self) -> bool:
        """Whether it always plays alike in the same `game.state`: it uses neither `turn` nor luck."""
        return not self.reads("turn") and not self._differs_without(None)

    def _differs_without(self, column: str | None) -> bool:
        """Whether the scores change if this column is dropped or, for None, if they are asked twice."""
        if column not in self._read:
            differs = column is not None
            for table in map(table_of, _samples()):
                with suppress(Exception):  # whatever the user's code raises for a row or a missing column
                    expected, differs = self._scores(table), True
                    differs = bool((self._scores(table.drop(column or [])) != expected).any())
                    break
            self._read[column] = differs
        return self._read[column]

    def _choose(self, board: Board, rules: Rules, track: rulebook.Track, now: rulebook.Position) -> int:
        """The packed action in a position of one or two pieces. Equal options are scored only once."""
        import polars as pl

        legal, pick = legality.legal_on(board).at(track, now)[0], 0
        if len(legal) > 1:
            facts = facts_at(track, now, rules.ways)
            if len(self._remembered) > MOST_REMEMBERED:
                self._remembered = {}
            key = facts[[name in self._columns for name in COLUMNS]].tobytes()
            if (pick := self._remembered.get(key, -1)) < 0:
                pick = self._pick(facts)
                if isinstance(self._score, pl.Expr):  # a function may change
                    self._remembered[key] = pick
        return packed.from_action(board, legal[pick])

    def _pick(self, facts: Ints) -> int:
        scores = self._scores(table_of(facts, self._columns or COLUMNS))
        if scores.max() == UNSCORED:
            self._report_unscored(facts)
        return int(scores.argmax())

    def _report_unscored(self, facts: Ints) -> None:
        """Warn that no option of a decision has a score, or raise if no other would have one either."""
        kinds = ", ".join(table_of(facts, ["kind"])["kind"].unique(maintain_order=True))
        text = _(
            "The score is null for every option of a decision ({kinds}). Check the spelling in its "
            "conditions, or end it with otherwise(0). The kinds are {known}.",
            kinds=kinds,
            known=", ".join(dict.fromkeys(packed.KINDS)),
        )
        if self._scores_nothing:
            raise ValueError(text)
        warnings.warn(text + " " + _("The first option is played."), stacklevel=1)

    @cached_property
    def _scores_nothing(self) -> bool:
        for table in map(table_of, _samples()):
            with suppress(Exception):  # whatever the user's code raises for a row that no game has
                return bool(self._scores(table).max() == UNSCORED)
        return False

    def _pick_all(self, facts: Ints, counts: Indices, *, checking: bool) -> Indices:
        """The best option of each of many decisions. `checking` also tries a few of them alone."""
        import polars as pl

        scores = self._scores(table_of(facts, self._columns or COLUMNS), counts)
        starts = counts.cumsum() - counts
        best = np.maximum.reduceat(scores, starts)
        if best[worst := best.argmin()] == UNSCORED:
            self._report_unscored(facts[:, starts[worst] : starts[worst] + counts[worst]])
        is_best = scores == best.repeat(counts)
        picks = np.minimum.reduceat(np.where(is_best, np.arange(len(scores)), len(scores)), starts) - starts
        if checking and not isinstance(self._score, pl.Expr):
            for index in {0, len(counts) // 2, len(counts) - 1}:
                rows = slice(starts[index], starts[index] + counts[index])
                alone = self._scores(table_of(facts[:, rows]))
                differs = alone.argmax() != picks[index] and not np.allclose(alone, scores[rows])
                if differs and (self._scores(table_of(facts), counts) == scores).all():  # or it uses luck
                    raise ValueError(
                        _(
                            "This function's score for a row depends on the other rows, but a simulation "
                            "hands it the options of many games at once. Give prefer an expression: there, "
                            "max, rank and the like keep to one decision."
                        )
                    )
        return np.asarray(picks)

    def _scores(self, table: pl.DataFrame, counts: Indices | None = None) -> Floats:
        """The scores as floats, with null and NaN lowest. `counts` divides the rows into decisions."""
        import polars as pl

        given = self._score if isinstance(self._score, pl.Expr) else self._score(table.clone())
        scores: object = _evaluated(given, table, counts) if isinstance(given, pl.Expr) else given
        if isinstance(scores, pl.DataFrame) and scores.width == 1:
            scores = scores.to_series()
        if isinstance(scores, list | tuple):
            scores = pl.Series(scores, strict=False)
        if isinstance(scores, pl.Series) and (
            scores.dtype.is_numeric() or scores.dtype in (pl.Boolean, pl.Null)
        ):
            scores = scores.cast(pl.Float64)
        found = np.asarray(scores)
        if found.shape != (len(table),) or found.dtype.kind not in "biuf":
            shown = scores.head(3).to_list() if isinstance(scores, pl.Series) else given
            raise ValueError(
                _("The score must be one number for each option, not {value}.", value=quoted(shown))
            )
        return np.asarray(np.fmax(found.astype(float).clip(np.finfo(float).min), UNSCORED))

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_remembered": {}}

    def __repr__(self) -> str:
        import polars as pl

        name = str(self._score if isinstance(self._score, pl.Expr) else getattr(self._score, "__name__", "?"))
        return f"<prefer {shorten(name, 80, placeholder=' ...')}>"


def _evaluated(score: pl.Expr, table: pl.DataFrame, counts: Indices | None) -> pl.DataFrame:
    import polars as pl

    if counts is not None:
        score = score.over(pl.lit(pl.Series(np.arange(len(counts)).repeat(counts))))
    with _explaining():
        scores = table.select(score)
    return scores[[0] * len(table)] if len(scores) == 1 else scores


@contextmanager
def _explaining() -> Iterator[None]:
    import polars as pl

    try:
        yield
    except pl.exceptions.PolarsError as error:
        raise ValueError(
            _(
                "The score cannot be worked out: {cause}\nThe options have the columns {columns}.",
                cause=str(error).partition("\n")[0].partition("; valid columns")[0],
                columns=", ".join(COLUMNS),
            )
        ) from None


@cache
def _samples() -> list[Ints]:
    """Two samples of random facts: of all sorts, and only such as the smallest board has."""

    lowest = np.zeros(options.FACTS, int)
    lowest[[options.GAIN, options.LEAD, options.TURN]] = -3, -10, 1
    highest = np.array([6, 20, 1, 10, 1, 3, 1, 1, 1, 36, 36, 10, 10, 200, 36, 36])
    ranges = (lowest, highest), (lowest.clip(0), highest.clip(0, 1))
    return [
        np.random.default_rng(0).integers(*ends, (500, options.FACTS), endpoint=True).T for ends in ranges
    ]
