"""Games of Huckepack whose data adds up."""

from collections.abc import Iterable

from rolling_huckepack.core import files, saves
from rolling_huckepack.core.computers import Computers
from rolling_huckepack.core.errors import BadSave
from rolling_huckepack.core.language import _
from rolling_huckepack.core.match import BaseMatch, of_all_games
from rolling_huckepack.huckepack import saving
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.dice import Dice
from rolling_huckepack.huckepack.game import Game
from rolling_huckepack.huckepack.rules import Rules


class Match(BaseMatch[Game]):
    """One game after another, with the arguments of `Game`. Its tables hold all games, numbered in `game`.

    >>> match = Match(Board.from_text("7"), players=1)
    >>> _ = match.game.roll(1, 2), match.new_game(), match.game.roll(3, 4)
    >>> match.rolls.select("game", "hit").rows()
    [(1, False), (2, True)]
    """

    _widget = "board.widget:BoardWidget"
    _format = "huckepack match"

    def __init__(
        self,
        board: Board | None = None,
        *,
        players: int | Iterable[str] = 2,
        seed: int | None = None,
        rules: Rules | None = None,
        first: int | None = None,
        computers: Computers | None = None,
        dice: Dice | None = None,
    ) -> None:
        game = Game(
            board, players=players, seed=seed, rules=rules, first=first, computers=computers, dice=dice
        )
        super().__init__(game, game.seed)

    def new_game(self, **changes: object) -> Game:
        """Begin the next game, at any time: like the last, but for any arguments of `Game` given."""
        return self._begin(Game, changes)

    rolls, decisions, turns, events, race = map(
        of_all_games, ("rolls", "decisions", "turns", "events", "race")
    )

    def __repr__(self) -> str:
        return f"<Huckepack match: game {len(self._games)}, turn {self.game.turn}>"


def load(path: files.FilePath, *, computers: Computers | None = None) -> Game | Match:
    """The game or the match that `save` wrote. It goes on with the same dice still to come.

    A save holds no code, so `computers` gives your own strategies their seats again.
    """
    data = files.read_bytes(path)
    if data.startswith(b"PAR1"):
        raise BadSave(_("This is a Parquet file. A simulation's results open with huckepack.Results.load."))
    return from_saved(saves.from_text(files.decode(data))).seat_computers(computers)


def from_saved(data: saves.Saved) -> Game | Match:
    if saves.kind_of(data, {saving.FORMAT: saving.VERSION, Match._format: Match._version}) == saving.FORMAT:
        return Game._from_saved(data)
    return Match._from_saved(data, Game._from_saved)
