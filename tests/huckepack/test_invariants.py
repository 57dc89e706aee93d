"""Random games on random boards."""

import json
from random import Random

from hypothesis import given, settings, strategies as st
from polars.testing import assert_frame_equal

from rolling_huckepack import odds
from rolling_huckepack.huckepack import Board, Game, Rules
from rolling_huckepack.huckepack.match import from_saved

seeds = st.integers(0, 2**64 - 1)
boards = st.builds(Board.generate, rows=st.integers(4, 9), lanes=st.integers(2, 5), seed=seeds) | st.builds(
    Board.generate,
    rows=st.just(6),
    lanes=st.just(2),
    checkpoints=st.just(3),
    abilities=st.just(3),
    seed=seeds,
)
rules = st.builds(
    Rules,
    ways=st.sets(st.sampled_from(odds.ALL_WAYS), min_size=1),
    doubles=st.booleans(),
    two_pieces=st.booleans(),
)
games = st.builds(Game, boards, players=st.integers(1, 6), seed=seeds, rules=rules)


def play_at_random(game, actions=120):
    random = Random(game.seed)
    while not game.winner and len(game._events) < actions:
        yield game.apply(str(random.choice(game.legal_actions())))


@settings(max_examples=60)
@given(games)
def test_what_always_holds(game):
    printed, rows = (dict(game.board.fields.select("field", name).rows()) for name in ("number", "row"))
    rows["start"] = 0
    for event in play_at_random(game):
        before, state = event.before, game.state
        on_board = [piece for tower in state.towers.values() for piece in tower]
        assert len(on_board) == len(set(on_board))
        assert "start" not in state.towers
        assert rows[state.restart] >= rows[before.restart]
        assert all(state.abilities[name] >= before.abilities[name] for name in game.players)
        assert state.used <= state.abilities[state.player]
        assert (game.winner is not None) == any(rows[field] == game.board.rows for field in state.towers)
        assert bool(game.legal_actions()) == (game.winner is None)
        if event.ending != "fall":
            assert all(rows[state.field_of(piece)] >= rows[before.field_of(piece)] for piece in on_board)

        # The steps on offer, worked out a second way.
        around = game.board.neighbours(state.field_of(state.piece))
        shown = {field: state.towers.get(field, [printed[field]])[-1] for field in around}
        reached = odds.reachable(*state.dice, ways=game.rules.ways) if state.dice else set()
        steps = {action.field for action in game.legal_actions() if action.kind == "move"}
        assert steps == {field for field, number in shown.items() if number in reached}
        if not state.dice:
            assert game.chance() == odds.move_chance(shown.values(), ways=game.rules.ways)


@settings(max_examples=30)
@given(games)
def test_a_save_a_position_and_undo_all_lead_back_to_the_same_game(game):
    states = [game.state]
    for _event in play_at_random(game):
        states.append(game.state)
        game.turns, game.race  # noqa: B018  (tables that grew step by step must equal those built at once)
    loaded = from_saved(json.loads(json.dumps(game.saved())))
    for name in ("rolls", "decisions", "turns", "events", "race"):
        assert_frame_equal(getattr(loaded, name), getattr(game, name))
    for state in reversed(states[1:]):
        assert game.state == state
        twin = Game.from_position(game.board, state, rules=game.rules)
        assert (hash(twin.state), twin.legal_actions(), twin.winner) == (
            hash(state),
            game.legal_actions(),
            game.winner,
        )
        game.undo()
    assert game.state == states[0]
    assert game.turns.is_empty()
