import copy
import pickle

import cloudpickle
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from rolling_huckepack import IllegalAction, envs
from rolling_huckepack.huckepack import Board, Game, Rules, evaluate, strategies

BOARD = Board.from_text("3 5 / 4c 6 / 2r 5 3p / 1 6")
SEVEN = Board.from_text("7")


@pytest.mark.filterwarnings("error")
def test_gymnasium_accepts_the_game_alone():
    check_env(envs.SoloEnv(BOARD), skip_render_check=True)


@pytest.mark.filterwarnings("ignore:Observation")  # it frowns on the mask's dict, unless the game is its own
@pytest.mark.parametrize("players", [2, 3, 6])
def test_pettingzoo_accepts_the_game(players):
    api_test(envs.HuckepackEnv(BOARD, players=players), num_cycles=300)
    api_test(envs.HuckepackEnv(BOARD, players=players, max_steps=7), num_cycles=30)
    seed_test(lambda: envs.HuckepackEnv(BOARD, players=players), num_cycles=100)


def test_the_mask_holds_every_legal_action_and_the_observation_tells_positions_apart():
    env, luck, seen, kinds = envs.HuckepackEnv(BOARD), np.random.default_rng(1), {}, set()
    for seed in range(40):
        env.reset(seed=seed)
        twin, rewards = Game(BOARD, players=env.possible_agents, first=0, seed=seed), {}
        for agent in env.agent_iter():
            found, rewards[agent], over, *_rest = env.last()
            if over:
                env.step(None)
                continue
            state = twin.state
            position = state.piece, state.towers, state.restart, state.dice, state.abilities, state.used
            assert seen.setdefault(found["observation"].tobytes(), position) == position
            assert found["action_mask"].sum() == len(twin.legal_actions())
            assert not any(env.observe(other)["action_mask"].any() for other in env.agents if other != agent)
            env.step(number := luck.choice(found["action_mask"].nonzero()[0]))
            kind, _blank, rest = env.actions[number].partition(" ")
            twin.apply(f"{kind} {state.field_of(int(rest[0])) if kind == 'reorder' else ''} {rest}")
            kinds.add(kind)
            assert env.game.state == twin.state
        assert rewards == {agent: 1 if agent == twin.winner else -1 for agent in env.possible_agents}
    assert len(kinds) == 7


def test_the_return_alone_is_minus_the_turns():
    env, medium = envs.SoloEnv(BOARD), strategies.computer("medium")
    for seed in range(10):
        env.reset(seed=seed)
        total, over = 0, False
        while not over:
            _seen, reward, over, _cut, _info = env.step(env.actions.index(str(medium(env.game))))
            total += reward
        assert total == -len(env.game.turns)
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_episodes_differ_and_repeat_from_one_seed():
    def seeds():
        env = envs.SoloEnv(SEVEN)
        return [(env.reset(seed=seed), env.game.seed)[1] for seed in (5, None, None)]

    assert seeds() == seeds()
    assert len(set(seeds())) == 3


@pytest.mark.parametrize("kind", [envs.SoloEnv, envs.HuckepackEnv])
def test_unseeded_episodes_come_from_np_random(kind):
    def next_seed(env, luck=None):
        if luck is not None:
            env.np_random = np.random.default_rng(luck)
        env.reset()
        return env.game.seed

    env = kind(SEVEN)
    copies = [copy.deepcopy(env), copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env]
    assert len({next_seed(each) for each in copies}) == 4
    assert len({next_seed(each, luck=5) for each in copies}) == 1
    assert next_seed(env, luck=5) != next_seed(env, luck=6)
    with pytest.raises(ValueError, match="seed must be"):
        env.reset(seed=-1)


@pytest.mark.parametrize("kind", [envs.SoloEnv, envs.HuckepackEnv])
def test_every_episode_has_the_loaded_dice(kind):
    env = kind(SEVEN, dice=(iter([0, 0, 1, 0, 0, 0]), iter([0, 0, 0, 1, 0, 0])))
    for _episode in range(3):
        env.reset()
        env.step(env.actions.index("roll"))
        assert env.game.state.dice == (3, 4)


def test_a_masked_action_changes_nothing():
    alone, together = envs.SoloEnv(SEVEN, max_steps=2), envs.HuckepackEnv(SEVEN)
    alone.reset(seed=1)
    assert alone.step(1)[1:4] == (-1, False, False)
    assert alone.step(np.array(1))[1:4] == (-1, False, True)
    with pytest.raises(IllegalAction, match=r"1, stop, is masked\. Legal now: 0"):
        together.step(1)
    assert alone.game.events.is_empty()
    assert together.game.events.is_empty()


def test_a_policy_is_priced_exactly():
    strategy = pickle.loads(
        cloudpickle.dumps(envs.SoloEnv(SEVEN).strategy(lambda _seen, mask: mask.argmax()))
    )
    assert evaluate(SEVEN, strategy).expected_turns == pytest.approx(6)
    with pytest.raises(ValueError, match="another board"):
        evaluate(BOARD, strategy)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: envs.SoloEnv("7"), "board must be"),
        (lambda: envs.SoloEnv(SEVEN).step(8), "from 0 to 7"),
        (lambda: envs.SoloEnv(SEVEN).strategy("easy"), "A policy"),
        (lambda: envs.SoloEnv(SEVEN, render_mode="human"), "ansi"),
        (lambda: envs.HuckepackEnv(SEVEN, players=1), "from 2 to 6"),
        (lambda: envs.HuckepackEnv(SEVEN, rules=Rules), "rules must be"),
    ],
)
def test_bad_input_is_refused(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
