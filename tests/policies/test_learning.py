from dataclasses import replace

import numpy as np
import pytest
import torch
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from offscript.learn.policies import checkpoints
from offscript.learn.policies.environment import ShopEnv
from offscript.learn.policies.learners import learner_for
from offscript.learn.policies.replay import Replay, Transition
from offscript.learn.policies.run import Run, Trial
from offscript.learn.policies.settings import Settings
from offscript.learn.policies.training import train
from offscript.simulation.tally import Tally
from offscript.skills.catalog.policy import network
from offscript.skills.catalog.policy.decisions import KINDS
from offscript.skills.catalog.policy.learned import Learned
from offscript.skills.catalog.policy.written import Written

LEARNERS = ["dqn", "double-dqn", "actor-critic"]


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


@pytest.fixture(scope="module")
def kettle_shop(simulator_of, kettles):
    return simulator_of(kettles)


def brief(learner, **changes):
    settings = {"warm_up": 10, "updates": 20, "check_every": 1, "check_on": 10, "replay": 500} | changes
    return replace(Settings.of(learner), **settings)


def test_the_environment_passes_gymnasiums_checker(phones):
    env = ShopEnv(phones, phones.by_moves(0.1))
    check_env(env, skip_render_check=True)
    assert env.observation_space.shape == (2 * 7 + 7 * len(phones.space.headers) + 20 + 11,)
    assert {decision.kind for decision in phones.space.decisions} == set(KINDS)


@pytest.mark.parametrize("rewards_sentiment", [True, False])
def test_its_steps_add_up_to_the_visit_and_stay_in_its_spaces(phones, rewards_sentiment):
    env = ShopEnv(phones, phones.by_moves(0.2), rewards_sentiment=rewards_sentiment)
    for seed in range(30):
        (state, _), total, is_over = env.reset(seed=seed), 0, False
        before = len(env.visit.turns)
        while not is_over:
            assert state in env.observation_space
            state, reward, is_over, _, info = env.step(phones.space.index(Written().choose(env.situation)))
            total += reward
        turns = env.visit.turns[before:]
        assert total == pytest.approx(
            sum(t.task_reward + rewards_sentiment * t.sentiment_reward for t in turns)
        )
        assert info == {"is_success": env.visit.failure is None}
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_a_visit_ends_after_twenty_turns(phones):
    env = ShopEnv(phones, phones.by_moves())
    env.reset(seed=0)
    env.visit.shopper.errand = replace(env.visit.shopper.errand, patience=99)
    greet = [decision.kind for decision in phones.space.decisions].index("salutation")
    assert [env.step(greet)[2] for _ in range(20)] == [False] * 19 + [True]
    assert env.visit.failure == "out of turns"


@pytest.mark.parametrize("is_transferable", [False, True])
@pytest.mark.parametrize("name", LEARNERS)
def test_a_learner_forgoes_a_small_reward_for_a_later_large_one(kettle_shop, name, is_transferable):
    space, rng = kettle_shop.space, np.random.default_rng(0)
    learner = learner_for(
        space, replace(Settings.of(name), is_transferable=is_transferable, learning_rate=0.01)
    )
    first, second = np.eye(space.size, dtype=np.float32)[:2]
    choices, replay = np.arange(len(space.decisions)) < 2, Replay(space, 4)
    replay.add(Transition(first, choices, 0, 0.5, 5, first, False))
    replay.add(Transition(first, choices, 1, 0.5, -1, second, choices))
    replay.add(Transition(second, choices, 0, 0.5, 40, first, False))
    replay.add(Transition(second, choices, 1, 0.5, -40, first, False))
    for update in range(200):
        if update % 20 == 0:
            learner.renew_target()
        learner.learn(replay.sample(16, rng))
    assert [learner.policy.scores(state, choices).argmax() for state in (first, second)] == [1, 0]

    states, traits = np.stack([first, second]), torch.from_numpy(space.traits)
    batch = network.scores(learner.actor, torch.from_numpy(states), traits, torch).detach().numpy()
    singly = [learner.policy.scores(state, np.ones_like(choices)) for state in states]
    np.testing.assert_allclose(batch, singly, atol=1e-4)


@pytest.mark.parametrize(("name", "rises"), [("dqn", True), ("double-dqn", False)])
def test_double_dqn_lets_the_actor_pick_and_the_target_judge(kettle_shop, name, rises):
    space = kettle_shop.space
    learner, replay = learner_for(space, replace(Settings.of(name), widening=0, decay=0)), Replay(space, 1)
    bias, state = learner.policy.weights["out.bias"], np.zeros(space.size, dtype=np.float32)
    bias[:2] = 5, -5
    learner.renew_target()
    bias[:2] = -5, 5
    replay.add(Transition(state, True, 2, 1, 0, state, np.arange(len(bias)) < 2))
    learner.learn(replay.sample(1, np.random.default_rng(0)))
    assert (bias[2] > 0) == rises


def test_the_warm_up_keeps_to_the_guard(kettle_shop):
    run = Run(kettle_shop, brief("dqn", updates=1))
    run.advance(100)
    assert run.replay.arrays.choices[np.arange(200), run.replay.arrays.action[:200]].all()


def test_double_dqn_learns_to_sell_from_nothing(kettle_shop):
    settings = replace(Settings(), is_guarded=False, noise=0, check_every=4, check_on=50, exploring_rounds=8)
    run = Run(kettle_shop, settings)

    def success():
        policy = Learned(run.best, kettle_shop.space, is_guarded=False)
        return Tally.of(kettle_shop.visits(policy, kettle_shop.by_moves(), 50, "test")).success_rate

    assert success() < 0.2
    while run.dialogues < 2400 and run.advance(2400).success_rate < 0.9:
        pass
    assert success() >= 0.8


@pytest.mark.parametrize("name", ["double-dqn", "actor-critic"])
def test_a_resumed_run_ends_exactly_as_an_unbroken_one(kettle_shop, name):
    def trained(called, most, **changes):
        run, said = Run(kettle_shop, brief(name, **changes)), []
        train(run, called, most, said.append)
        return run.learner.policy.to_bytes(), run.policy().to_bytes(), said[0]

    whole, _ = trained(f"{name}-whole", 200), trained(name, 100)
    assert trained(name, 200) == (*whole[:2], "Resuming after 100 dialogues")
    reseeded = trained(name, 200, seed=1)
    assert reseeded[0] != whole[0] and reseeded[2].startswith("100 dialogues")


def test_a_damaged_checkpoint_is_not_resumed(kettle_shop, tmp_path):
    run, path = Run(kettle_shop, brief("dqn")), tmp_path / "checkpoint"
    path.write_bytes(checkpoints.to_bytes(run)[:-100])
    assert not checkpoints.resume(run, path)


@pytest.mark.parametrize(
    ("success", "rewards", "has_converged"),
    [
        (0.9, [10, 80, 79, 80.4, 78, 80], True),
        (0.9, [10, 80, 79, 80.4, 78, 82], False),
        (0.9, [80, 80, 80, 80], False),
        (0, [-50] * 9, False),
    ],
)
def test_convergence(kettle_shop, success, rewards, has_converged):
    run = Run(kettle_shop, replace(Settings(), replay=1))
    run.trials = [Trial(1000 * n, 0, success, 7, reward) for n, reward in enumerate(rewards, start=1)]
    assert run.has_converged == has_converged
