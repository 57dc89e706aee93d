"""A strategy as a choice in each position, or the reason why it is more than that."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import count, cycle, islice
from typing import NoReturn

from rolling_huckepack.core.language import _
from rolling_huckepack.core.lending import ask
from rolling_huckepack.core.strategies import let_act
from rolling_huckepack.huckepack import packed
from rolling_huckepack.huckepack.board import Board
from rolling_huckepack.huckepack.dice import Weights
from rolling_huckepack.huckepack.game import Game
from rolling_huckepack.huckepack.rules import Position, Rules
from rolling_huckepack.huckepack.snapshots import Snapshot
from rolling_huckepack.huckepack.solver.solution import BestPlay, quick_duel, solve
from rolling_huckepack.huckepack.strategies import tactics
from rolling_huckepack.huckepack.strategies.built_in import BuiltIn, Strategy
from rolling_huckepack.huckepack.strategies.cases import MOST_STEPS, case_at, possible_cases
from rolling_huckepack.huckepack.strategies.expert import Expert
from rolling_huckepack.huckepack.strategies.guide import draw_guide
from rolling_huckepack.huckepack.strategies.planner import Planner
from rolling_huckepack.huckepack.strategies.preferring import Prefer
from rolling_huckepack.huckepack.strategies.stop_rules import StopRule
from rolling_huckepack.huckepack.track import lay_track, opening_position

Choose = Callable[[Position], int]

FAR = 9973  # steps or turns: more than any strategy tells apart
TRIAL_ACTIONS, TRIAL_TURNS = 1500, 100
PAST = ("turn", "rolls", "decisions", "turns", "events", "race")  # of a game, beside its position


class NotPositional(ValueError):
    """A strategy that depends on more than the position."""


class CountsSteps(Exception):
    """A strategy turns out to depend on the turn's steps."""


class Chooser:
    """One seat's choices: `decide` before a roll, and `use_dice` with one in hand."""

    most_steps = 0  # in a turn; it is not told of more
    may_count_on = False  # whether it may tell more apart
    dice_count_steps = False  # whether `use_dice` needs them too
    sees_dice = False  # or else only the actions that they allow
    is_ours = True  # or else a user's code runs

    def __init__(self, decide: Choose, use_dice: Choose | None = None) -> None:
        self.decide, self.use_dice = decide, use_dice or decide

    def count_steps(self) -> None:
        self.most_steps, self.may_count_on, self.dice_count_steps = MOST_STEPS, True, True

    def check(self) -> None:
        """Raise if the strategy is found to play otherwise than it answers here."""


def choosers(
    board: Board, rules: Rules, dice: Weights | None, strategies: Sequence[Strategy]
) -> list[Chooser]:
    """A chooser for each strategy, in turn order."""
    found = [_chooser(board, rules, dice, len(strategies), strategy) for strategy in strategies]
    if any(isinstance(chooser, _Function) for chooser in found):
        for now, action, is_choice in islice(_trial(board, rules, dice, strategies), TRIAL_ACTIONS):
            if is_choice and isinstance(chooser := found[(now.piece - 1) % len(found)], _Function):
                chooser.played.append((now, action))
    return found


def _chooser(board: Board, rules: Rules, dice: Weights | None, players: int, strategy: Strategy) -> Chooser:
    track = lay_track(board, rules, players)
    if isinstance(strategy, StopRule):
        return _stop_rule(board, rules, players, strategy)
    if isinstance(strategy, Planner) and (best := quick_duel(board, rules, track, opening_position(track))):
        strategy = best.strategy
    if isinstance(strategy, Expert):  # an exact answer is only given for games that it plays perfectly
        strategy = solve(board, players, rules=rules, dice=dice).strategy
    if isinstance(strategy, BestPlay):
        strategy._solution._check_fits(board, rules, players)
    if not isinstance(strategy, BuiltIn | Prefer):
        return _Function(board, rules, dice, players, strategy)
    choose = strategy._choose
    chooser = Chooser(lambda now: choose(board, rules, track, now))
    if isinstance(strategy, Prefer):
        if not strategy.is_positional:
            _refuse(_("The score reads the column turn, or uses luck."))
        chooser.is_ours = False
        if strategy.reads("steps"):
            chooser.count_steps()
    return chooser


def _stop_rule(board: Board, rules: Rules, players: int, rule: StopRule) -> Chooser:
    track, guide = lay_track(board, rules, players), draw_guide(board, rules)
    counts = "steps" in rule._facts
    answers = rule._answers(possible_cases(board, rules, players, steps=counts))
    chooser = Chooser(
        lambda now: packed.ROLL if now.safe or answers[case_at(track, now, guide)] else packed.STOP,
        by_tactics(board, rules, players),
    )
    if counts:  # only as far as it matters, which keeps the chain small
        last = {case[:3]: answer for case, answer in answers.items() if case.steps == MOST_STEPS}
        differing = (case.steps for case, answer in answers.items() if answer != last[case[:3]])
        chooser.most_steps = max(differing, default=0) + 1
    return chooser


@lru_cache(maxsize=4)
def by_tactics(board: Board, rules: Rules, players: int) -> Choose:
    """How every stop rule uses the dice."""
    track, guide = lay_track(board, rules, players), draw_guide(board, rules)
    return lambda now: tactics.use_dice(track, now, guide)


def _refuse(reason: str) -> NoReturn:
    advice = _("An exact answer needs a strategy that goes by the position alone. Estimate it with simulate.")
    raise NotPositional(f"{reason} {advice}") from None


class _GameWithoutPast(Game):
    """A game that refuses to tell its past, as do its copies."""

    def __repr__(self) -> str:
        return repr(self.state)

    def set_to(self, now: Position) -> None:
        """Go to a position, with no past and with other luck than the last time."""
        self._events.clear()
        self._seed += 1
        self._go_to(Snapshot(self._scene, now))


def _guarded(name: str) -> property:
    return property(lambda _game: _refuse(_("The strategy reads game.{name}.", name=name)))


for _name in PAST:
    setattr(_GameWithoutPast, _name, _guarded(_name))


def _trial(
    board: Board, rules: Rules, dice: Weights | None, strategies: Sequence[Strategy]
) -> Iterator[tuple[Position, int, bool]]:
    """Yield the actions of endless real games, which show what memory a function has."""
    for number in count():
        game = Game(board, players=len(strategies), rules=rules, seed=number, first=0, dice=dice)
        while not game.winner and game._now.turn <= TRIAL_TURNS:
            now, is_choice = game._snapshot.position(), len(game.legal_actions()) > 1
            let_act(
                strategies[(now.piece - 1) % len(strategies)], game, name=game.state.player, number=number
            )
            yield now, packed.from_action(board, game._events[-1].action), is_choice


class _Function(Chooser):
    """Asks a function of the game, and again with other luck, another turn and other steps."""

    sees_dice, is_ours = True, False

    def __init__(
        self, board: Board, rules: Rules, dice: Weights | None, players: int, strategy: Strategy
    ) -> None:
        super().__init__(self._choose)
        self._game = _GameWithoutPast(board, players=players, rules=rules, seed=0, first=0, dice=dice)
        self._strategy = strategy
        self._others = cycle([*range(1, MOST_STEPS + 2), FAR])
        self.played: list[tuple[Position, int]] = []

    def _choose(self, now: Position) -> int:
        game = self._game
        game.set_to(now)
        if len(legal := game.legal_actions()) == 1:
            return packed.from_action(game.board, legal[0])
        others = list(islice(self._others, MOST_STEPS + 2 if now.may_stop else 1))
        if self.most_steps:
            return self._steadily(now, now.steps, others[::6])
        # Not all of these steps can occur here, and a table of positions may lack them.
        with suppress(Exception):
            answers = {self._ask(now, 1, 0), *(self._ask(now, other, other) for other in others)}
            if len(answers) == 1:
                return answers.pop()
        raise CountsSteps(self)

    def _steadily(self, now: Position, steps: int, turns: list[int]) -> int:
        answer = self._ask(now, 1, steps)
        if any(self._ask(now, turn, steps) != answer for turn in turns):
            self._refuse()
        return answer

    def check(self) -> None:
        if any(self._ask(now, 1, now.steps) != action for now, action in reversed(self.played)):
            self._refuse()

    def _refuse(self) -> NoReturn:
        _refuse(
            _(
                "The strategy acts in two ways in the same position: "
                "it uses luck, memory or the turn's number."
            )
        )

    def _ask(self, now: Position, turn: int, steps: int) -> int:
        game, was = self._game, (now.turn, now.steps)
        now.turn, now.steps = turn, steps
        game.set_to(now)
        now.turn, now.steps = was
        action = ask(self._strategy, game)
        return packed.from_action(game.board, game.apply(action).action)
