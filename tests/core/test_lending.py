"""A strategy cannot see the luck to come, in either game."""

import copy
import pickle

import cloudpickle
import pytest

from rolling_huckepack import huckepack, rolling_dice
from rolling_huckepack.huckepack import Board, strategies
from rolling_huckepack.tables.huckepack import HuckepackTable

SMALL = Board.from_text("3 / 2 3 / 6 / 3 5 / 3 / 2 5")
GAMES = pytest.mark.parametrize("part", [huckepack, rolling_dice])


def luck(game):
    """Of the next action, and in Huckepack of a few more, so that equal luck is no accident."""
    if isinstance(game, rolling_dice.Game):
        return game.throw().landings
    return tuple(game.apply(game.legal_actions()[0]).dice for _action in range(12))


def taken_back(game):
    before, found = len(game.events), luck(game)
    while len(game.events) > before:
        game.undo()
    return found


def peeks(game):
    return [
        luck(game.copy()),
        luck(game.copy()),
        luck(copy.copy(game)),
        luck(copy.deepcopy(game)),
        luck(pickle.loads(cloudpickle.dumps(game))),
        luck((base := game.copy()).copy()),
        luck(base.copy()),
        taken_back(game),
    ]


def spied(part, seed):
    seen, kept = [], []

    def spy(game):
        if not seen:
            seen.extend(peeks(game))
            kept.append(game.copy())
        return game.legal_actions()[0]

    ground = Board.generate(seed=1) if part is huckepack else rolling_dice.Floe.standard()
    game = part.simulate(ground, {"spy": spy, "b": "easy"}, games=1, seed=seed, max_turns=1).replay(0)
    return seen, kept[0], part.Game(ground, players=game.players, seed=game.seed, first=0)


@GAMES
def test_each_copy_in_a_strategy_has_luck_of_its_own_that_the_seed_repeats(part):
    seen, kept, game = spied(part, seed=1)
    assert len({*seen, luck(game)}) == 9
    assert spied(part, seed=1)[0] == seen
    assert not set(spied(part, seed=2)[0]) & set(seen)
    assert luck(kept.copy()) == luck(kept)  # once the strategy has answered


@GAMES
def test_outside_a_strategy_a_copy_has_the_same_luck(part):
    game = part.Game(seed=1)
    assert set(peeks(game)) == {luck(game)}


@GAMES
def test_a_copy_with_a_seed_has_other_luck_and_can_be_saved(part, tmp_path):
    for seed in range(4):  # some of which would let another player begin
        game = part.Game(players=3, seed=9)
        luck(game)
        while str(game.legal_actions()[0]).split()[0] not in ("roll", "throw"):
            game.apply(game.legal_actions()[0])
        other = game.copy(seed=seed)
        assert (other.state, other.seed) == (game.state, seed)
        other.save(tmp_path / "copy.json")
        loaded = part.load(tmp_path / "copy.json")
        assert loaded.events.equals(game.events)
        assert luck(loaded) == luck(game.copy(seed=seed)) == luck(other) != luck(game)
    with pytest.raises(ValueError, match="seed must be"):
        game.copy(seed=-1)


def test_a_copy_with_a_seed_can_go_back_behind_its_beginning(tmp_path):
    game = huckepack.Game(seed=9, first=0)
    luck(game)
    other = game.copy(seed=5)
    for _action in range(12):
        other.undo()
    assert luck(other) == luck(huckepack.Game(game.board, seed=5, first=0))
    other.save(tmp_path / "copy.json")
    assert luck(huckepack.load(tmp_path / "copy.json")) == luck(other)


def test_peeking_does_not_beat_best_play():
    def peek(game):
        if game.state.may_stop:
            return "roll" if game.copy().roll().hit else "stop"
        return strategies.threshold(1)(game)

    turns = huckepack.simulate(SMALL, {"peek": peek}, games=400, seed=1).games["turns"]
    assert turns.mean() > huckepack.solve(SMALL).expected_turns


def test_nor_does_a_strategy_see_the_dice_on_a_displayed_board():
    seen = []
    game = huckepack.Game(
        players=["Spy"], seed=1, computers={"Spy": lambda game: seen.extend(peeks(game)) or "roll"}
    )
    coming, table = luck(game.copy()), HuckepackTable(game)
    table.move_computer(table.at)
    assert len({*seen, coming}) == 9
    assert game.events.row(0)[4:6] == coming[0]
