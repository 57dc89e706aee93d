"""What the package's other parts know of boards and games, beyond what is promised to users."""

from collections.abc import Mapping, Sequence

from rolling_huckepack.huckepack import rules as rulebook
from rolling_huckepack.huckepack.board import Board, Field
from rolling_huckepack.huckepack.game import Game
from rolling_huckepack.huckepack.rules import Rules
from rolling_huckepack.huckepack.state import State
from rolling_huckepack.huckepack.strategies.cases import Case, possible_cases
from rolling_huckepack.huckepack.strategies.stop_rules import StopRule


def fields_of(board: Board) -> Mapping[str, Field]:
    """By name, from the first row to the goal."""
    return board._fields


def row_of(board: Board, field: str) -> int:
    return board._row(field)


def proper_name(board: Board, typed: object) -> str:
    return board._named(typed)


def drawn_on(state: State) -> tuple[Board, int]:
    """The board, and how many pieces play on it."""
    return state._drawn_on


def opening_state(game: Game) -> State:
    return game._opening


def opening_rolls(game: Game) -> Sequence[Mapping[int, int]]:
    """For each round of the roll for who begins, the faces by seat."""
    return game._opening_rolls


def winning_piece(game: Game) -> int:
    """0 while the game is going on."""
    return game._now.winner


def shown_number(game: Game, field: str) -> int:
    return rulebook.shown_number(game._course, game._now, game.board._index[field])


def numbers_around(game: Game) -> int:
    """The numbers next to the active piece, as bits."""
    return rulebook.numbers_around(game._course, game._now, game._now.place[game._now.piece])


def answers_of(rule: StopRule, board: Board, rules: Rules) -> dict[Case, bool]:
    """Whether the rule rolls on, in every case that can come up alone or in a duel."""
    steps = "steps" in rule._facts
    return rule._answers([case for n in (1, 2) for case in possible_cases(board, rules, n, steps=steps)])
