"""Looking back at a game: what each decision cost, and how much was luck."""

import html
import math
from functools import lru_cache
from typing import Any, NamedTuple

import polars as pl

from rolling_huckepack.core.language import _
from rolling_huckepack.core.progress import Progress
from rolling_huckepack.core.queueing import give_way, long_job
from rolling_huckepack.huckepack import engines
from rolling_huckepack.huckepack.actions import Action
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.coach.advice import CLICKED_EFFORT, EFFORT, Judge, running_game
from rolling_huckepack.huckepack.game import Game
from rolling_huckepack.huckepack.match import Match
from rolling_huckepack.huckepack.rules import Rules
from rolling_huckepack.huckepack.simulation.seating import SECONDS_A_ROLL
from rolling_huckepack.huckepack.solver.solution import CLICKED_POSITIONS
from rolling_huckepack.huckepack.state import State

_WHO = {"turn": pl.Int64, "player": pl.String}
_PARTS = dict.fromkeys(("luck", "skill", "others"), pl.Float64)


class _Verdict(NamedTuple):
    """Every player's prospects, in turn order, with the best action and with the one played."""

    best: Action
    with_best: tuple[float, ...]
    as_played: tuple[float, ...]
    choices: int
    exact: bool


def review(game: Game | Match) -> "Review":
    """Go through a game, finished or not, action by action. Of a match, the last game that has begun."""
    if isinstance(game, Match):
        game = next((begun for begun in reversed(game.games) if begun._events), game.game)
    return Review(running_game(game))


class Review:
    """A game's result, split into luck and skill. All figures are chances to win or, alone, turns.

    In `summary`, a player's `luck`, own `skill` and the `others`' mistakes lead from `start` to `result`.
    Above 0 is always good, so alone they count turns saved. Skill is 0 for best play, and else below.
    `decisions` has each real choice with the `best` one and its `cost`. `timeline` has every player's
    `value` and the three sums so far, after each action.
    """

    def __init__(self, game: Game) -> None:
        self.alone = len(game.players) == 1
        verdicts = _verdicts(game)
        self.exact = all(verdict.exact for verdict in verdicts)
        values = [verdict.with_best for verdict in verdicts]
        turns = [event.turn for event in game._events] + [game.turn]
        if game.winner is not None:
            values.append(tuple(float(name == game.winner and not self.alone) for name in game._order))
        if not all(math.isfinite(value) for verdict in verdicts for value in verdict.as_played):
            raise ValueError(_("From here, the goal may stay out of reach for ever."))

        timeline, decisions = [], []
        for player, name in enumerate(game._order):
            luck = skill = others = 0.0
            before = values[0][player] - self.alone * turns[0]
            timeline.append((0, turns[0], name, abs(before), 0.0, 0.0, 0.0))
            for number, (event, verdict) in enumerate(zip(game._events, verdicts, strict=False), start=1):
                after = values[number][player] - self.alone * turns[number]
                chosen = verdict.as_played[player] - verdict.with_best[player]
                skill += chosen * (event.player == name)
                others += chosen * (event.player != name)
                luck += after - before - chosen
                timeline.append((number, event.turn, name, abs(after), luck, skill, others))
                before = after
                if event.player == name and verdict.choices > 1:
                    played = event.field, str(event.action), str(verdict.best), abs(chosen), verdict.exact
                    decisions.append((number, event.turn, name, *played))

        numbered: dict[str, Any] = {"number": pl.Int64, **_WHO}
        texts = dict.fromkeys(("field", "action", "best"), pl.String)
        self.decisions = pl.DataFrame(
            decisions, schema={**numbered, **texts, "cost": pl.Float64, "exact": pl.Boolean}, orient="row"
        ).sort("number")
        self.timeline = pl.DataFrame(
            timeline, schema={**numbered, "value": pl.Float64, **_PARTS}, orient="row"
        )
        self.summary = self.timeline.group_by("player", maintain_order=True).agg(
            pl.col("value").first().alias("start"),
            pl.col(*_PARTS).last(),
            pl.col("value").last().alias("result"),
        )

    def _shown(self) -> list[pl.DataFrame]:
        mistakes = self.decisions.filter(pl.col("cost") > 0).sort("cost", descending=True).drop("number")
        return [
            table.with_columns(pl.col(pl.Float64).round(3)) for table in (self.summary, mistakes.head(10))
        ]

    def __repr__(self) -> str:
        summary, mistakes = self._shown()
        return "\n".join([str(summary), _("The decisions that cost the most:"), str(mistakes)])

    def _repr_html_(self) -> str:
        (summary, mistakes), heading = self._shown(), html.escape(_("The decisions that cost the most:"))
        return f"{summary._repr_html_()}<p>{heading}</p>{mistakes._repr_html_()}"


def _verdicts(game: Game) -> list[_Verdict]:
    """One per action, and one more for the position in hand if the game is not over."""
    moments: list[tuple[State, Action | None]] = [(event.before, event.action) for event in game._events]
    if game.winner is None:
        moments.append((game.state, None))
    verdicts = []
    with long_job(), Progress() as progress:
        # Each position's trial games are a small job, so the engine is chosen for all of them at once.
        judges = (Judge(game.board, game.rules, state, CLICKED_POSITIONS) for state, _action in moments)
        engines.prepare("play", sum(not judge.exact for judge in judges) * CLICKED_EFFORT * SECONDS_A_ROLL)
        for state, action in moments:
            give_way()
            verdicts.append(_verdict(game.board, game.rules, state, action))
            progress.show(_("Going through the game"), len(verdicts) / len(moments))
    return verdicts


@lru_cache(maxsize=2000)
def _verdict(board: Board, rules: Rules, state: State, played: Action | None) -> _Verdict:
    judge = Judge(board, rules, state, CLICKED_POSITIONS)
    ranked = judge.ranked(CLICKED_EFFORT)
    best, with_best = ranked[0]
    played = played or best
    as_played = dict(ranked)[played]
    if not judge.exact and played != best:
        # The highest of several estimates is too high, so a mistake is measured again with new dice.
        with_best, as_played = judge.rate([best, played], EFFORT // 4, seed=1)
    if not as_played.is_clearly_below(with_best):
        best, with_best = played, as_played
    return _Verdict(best, with_best.by_player, as_played.by_player, len(ranked), judge.exact)
