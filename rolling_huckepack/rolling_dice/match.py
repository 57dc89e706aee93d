"""Games of Rolling Dice whose data adds up."""

from collections.abc import Iterable

from rolling_huckepack.core import files, saves
from rolling_huckepack.core.computers import Computers
from rolling_huckepack.core.match import BaseMatch, of_all_games
from rolling_huckepack.rolling_dice import saving
from rolling_huckepack.rolling_dice.floe import Floe
from rolling_huckepack.rolling_dice.game import Game
from rolling_huckepack.rolling_dice.state import Rules


class Match(BaseMatch[Game]):
    """One game after another, with the arguments of `Game`. Its tables hold all games, numbered in `game`.

    >>> match = Match(players=3)
    >>> _ = match.game.throw(), match.new_game(floe=Floe.generate(seed=1)), match.game.throw()
    >>> match.landings["game"].to_list()
    [1, 1, 1, 1, 2, 2, 2, 2]
    """

    _widget = "arena.widget:ArenaWidget"
    _format = "rolling dice match"

    def __init__(
        self,
        floe: Floe | None = None,
        *,
        players: int | Iterable[str] = 3,
        seed: int | None = None,
        rules: Rules | None = None,
        first: int | None = None,
        computers: Computers | None = None,
    ) -> None:
        game = Game(floe, players=players, seed=seed, rules=rules, first=first, computers=computers)
        super().__init__(game, game.seed)

    def new_game(self, **changes: object) -> Game:
        """Begin the next game, at any time: like the last, but for any arguments of `Game` given."""
        return self._begin(Game, changes)

    landings, rounds, events = map(of_all_games, ("landings", "rounds", "events"))

    def __repr__(self) -> str:
        return f"<Rolling Dice match: game {len(self._games)}, round {self.game.state.round}>"


def load(path: files.FilePath, *, computers: Computers | None = None) -> Game | Match:
    """The game or the match that `save` wrote. It goes on with the same luck still to come.

    A save holds no code, so `computers` gives your own strategies their seats again.
    """
    return from_saved(saves.read(path)).seat_computers(computers)


def from_saved(data: saves.Saved) -> Game | Match:
    if saves.kind_of(data, {saving.FORMAT: saving.VERSION, Match._format: Match._version}) == saving.FORMAT:
        return saving.replayed(data, Game)
    return Match._from_saved(data, lambda game: saving.replayed(game, Game))
