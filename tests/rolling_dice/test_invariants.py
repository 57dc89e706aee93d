"""Whatever is thrown, the game stays sound."""

import contextlib

from hypothesis import given, settings, strategies as st

from rolling_huckepack import IllegalAction
from rolling_huckepack.core import saves
from rolling_huckepack.rolling_dice import Floe, Game, Landing, Rules
from rolling_huckepack.rolling_dice.match import from_saved
from tests.rolling_dice.paper import second_round

# Few distances, so that level dice are common.
SPOTS = st.tuples(st.integers(-10, 317), st.sampled_from([50, 150, 150.4, 200, 250, 318, 370, 440]))
DICE = st.builds(
    Landing,
    st.integers(1, 6),
    SPOTS | st.none(),
    angle=st.integers(0, 89),
    flat=st.sampled_from([True] * 5 + [False]),
)
RULES = st.builds(
    Rules, target=st.integers(5, 40), knocks=st.sampled_from(["start", "anyone"]), count_behind=st.booleans()
)


def act(game, draw):
    state = game.state
    if state.phase != "throw":
        return game.apply(draw(st.sampled_from(game.legal_actions())))
    knocks = game.rules.knocks == "anyone" or state.thrower == state.start
    moved = {c: draw(DICE) for c in state.lying if (knocks or c == state.thrower) and draw(st.booleans())}
    return game.record_throw([draw(DICE) for _die in range(state.in_hand)], moved=moved)


@settings(max_examples=40)
@given(st.integers(2, 6), RULES, st.integers(0, 5), st.data())
def test_any_game_stays_sound_and_can_be_saved_and_taken_back(players, rules, seed, data):
    game = Game(Floe.generate(seed), players=players, rules=rules, seed=seed)
    states = [game.state]
    while not game.winner and len(states) < 40:
        event, state = act(game, data.draw), game.state
        states.append(state)
        fields = [field for field in state.scores.values() if field]
        assert len(set(fields)) == len(fields)
        assert all(state.scores[colour] >= event.before.scores[colour] for colour in game.colours)
        assert all(game.floe.holds(die) for die in state.lying.values())
        assert (
            (game.winner is not None)
            == (max(state.scores.values()) >= rules.target)
            == (not game.legal_actions())
        )
        placed = [*state.lying, *dict(state.blocks), *dict(state.knocked)]
        assert len(set(placed)) == len(placed)
        if event.scoring:
            assert {*event.scoring.before.lying, *dict(event.scoring.before.blocks)} == set(game.colours)
        assert game.landings.filter("kept")["turn"].is_unique().all()

    loaded = from_saved(saves.from_text(saves.to_text(game.saved())))
    assert all(getattr(loaded, name).equals(getattr(game, name)) for name in ("landings", "rounds", "events"))
    for state in reversed(states[1:]):
        assert (game.state, hash(game.state)) == (loaded.state, hash(loaded.state)) == (state, hash(state))
        game.undo()
        loaded.undo()


WORDS = st.sampled_from(
    ["throw", "keep", "place", "0", "1", "-1", "0.5", "1e400", "nan", "٣", ",", "9" * 150]
)


@given(st.lists(WORDS | st.text(max_size=4), max_size=5))
def test_any_text_is_played_or_refused_with_our_own_error(words):
    game = second_round()
    with contextlib.suppress(IllegalAction):
        game.apply(" ".join(words))
    assert game.events.height == (3 if game.state == second_round().state else 4)
