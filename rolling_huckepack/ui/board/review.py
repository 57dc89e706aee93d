"""A game's review, in words and bars for the board."""

from rolling_huckepack.core.language import _, decimal, percent
from rolling_huckepack.huckepack import Game, review
from rolling_huckepack.huckepack.actions import read_action
from rolling_huckepack.huckepack.coach import hints
from rolling_huckepack.ui.core.widget import View

MISTAKES_SHOWN = 8


def review_view(game: Game) -> View:
    found = review(game)
    # Alone, the figures are turns; else they are chances, whose differences are percentage points.
    scale, places = (1, 2) if found.alone else (100, 1)
    parts = {"luck": _("Luck"), "skill": _("Own choices"), "others": _("Others' mistakes")}
    if found.alone:
        del parts["others"]

    def story(start: float, result: float) -> str:
        if found.alone:
            return _(
                "Best play needs {start} turns on average. This game: {result}.",
                start=decimal(start, 1),
                result=decimal(result, 0),
            )
        return _("Chance to win: from {start} to {result}.", start=percent(start), result=percent(result))

    def told(number: int, action: str) -> str:
        then = Game.from_position(game.board, game._events[number - 1].before, rules=game.rules)
        return hints.told(then, read_action(action))

    players = [
        {
            "name": row["player"],
            "story": story(row["start"], row["result"]),
            "parts": [{"label": label, "value": scale * row[part]} for part, label in parts.items()],
        }
        for row in found.summary.iter_rows(named=True)
    ]
    costly = found.decisions.filter(found.decisions["cost"] > 0).sort("cost", descending=True)
    mistakes = [
        [
            str(row["turn"]),
            row["player"],
            told(row["number"], row["action"]),
            told(row["number"], row["best"]),
            decimal(scale * row["cost"], places),
        ]
        for row in costly.head(MISTAKES_SHOWN).iter_rows(named=True)
    ]
    return {
        "alone": found.alone,
        "exact": found.exact,
        "places": places,
        "players": players,
        "mistakes": mistakes,
    }
