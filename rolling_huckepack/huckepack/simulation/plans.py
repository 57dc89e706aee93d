"""What a simulation was asked to play, and any one of its games as a real `Game`."""

from collections.abc import Sequence
from typing import NamedTuple

from rolling_huckepack.core import limits, seeds
from rolling_huckepack.core.language import _
from rolling_huckepack.core.players import Known
from rolling_huckepack.core.seatings import Order, begun_by
from rolling_huckepack.core.strategies import let_act
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.dice import Weights
from rolling_huckepack.huckepack.game import Game
from rolling_huckepack.huckepack.rules import Position, Rules
from rolling_huckepack.huckepack.simulation.playouts import MOST_ROLLS_IN_A_TURN, UNFINISHED
from rolling_huckepack.huckepack.state import State, describe, set_up
from rolling_huckepack.huckepack.strategies.built_in import Strategy, is_recorded
from rolling_huckepack.huckepack.strategies.cases import FACTS
from rolling_huckepack.huckepack.track import lay_track, opening_position

MAX_GAMES = 100_000_000
MAX_BOARDS = 1_000
MAX_TURNS = 1_000_000_000
TABLES = ("turns", "decisions")


class Played(NamedTuple):
    """One game of a plan, played on a real `Game`."""

    game: Game
    outcome: tuple[int, int, int]  # the winner's seat, the turns and the rolls
    picks: list[int]  # as in `Choices`


class SimulationPlan(NamedTuple):
    """The arguments of `simulate`, checked."""

    boards: tuple[Board, ...]
    is_listed: bool  # the boards came as a list, so the games have a column for them
    games: int  # on each board. Their numbers run on from board to board
    names: tuple[str, ...]
    seating: str
    orders: tuple[Order, ...]  # each from the seat that acts first
    rules: Rules
    dice: Weights | None
    seed: int
    max_turns: int
    keep: tuple[str, ...]
    start: State | None = None

    @property
    def orders_by_piece(self) -> tuple[Order, ...]:
        """The `orders`, each from the seat that has piece 1."""
        return tuple(map(self._by_piece, self.orders))

    def _by_piece(self, order: Order) -> Order:
        return begun_by(order, order[(1 - self.start.piece) % len(order)]) if self.start else order

    def opening(self, board: Board) -> Position:
        track = lay_track(board, self.rules, len(self.names))
        return set_up(board, track, self.start, turn=1) if self.start else opening_position(track)

    def _new_game(self, number: int, order: Order) -> Game:
        circle = begun_by(order, 0)
        game = Game(
            self.boards[number // self.games],
            players=Known(self.names[seat] for seat in circle),
            seed=seeds.derive(self.seed, number),
            rules=self.rules,
            first=circle.index(order[0]),
            dice=self.dice,
        )
        if self.start:
            game._open_at(describe(game.board, game._order, self.opening(game.board)))
        return game

    def play(self, number: int, strategies: Sequence[Strategy]) -> Played:
        order = self._by_piece(self.orders[number % len(self.orders)])
        game = self._new_game(number, order)
        picks, rolls, rolls_before = [], 0, 0
        while (
            not game.winner and game.turn <= self.max_turns and len(game._events) < limits.ACTIONS_IN_A_GAME
        ):
            seat, legal = order[game._track.owner[game._now.piece]], game.legal_actions()
            _let_act(strategies[seat], game, self.names[seat], number)
            event = game._events[-1]
            if len(legal) > 1 and is_recorded(strategies[seat]):
                picks.append(legal.index(event.action))
            if event.action.kind == "roll":
                if self.dice and rolls == rolls_before + MOST_ROLLS_IN_A_TURN:
                    game.undo()
                    break
                rolls += 1
            if event.ending:
                rolls_before = rolls
        winner = self.names.index(game.winner) if game.winner else UNFINISHED
        return Played(game, (winner, game.turn - (not game.winner), rolls), picks)


def _let_act(strategy: Strategy, game: Game, name: str, number: int) -> None:
    try:
        let_act(strategy, game, name=name, number=number)
    except TypeError as error:
        if "'Game'" in str(error):  # as from `lambda p: p > 0.5`
            text = _(
                "This strategy was handed the game. A stop rule names what it takes: any of {facts}.",
                facts=", ".join(FACTS),
            )
            error.add_note(text)
        raise
