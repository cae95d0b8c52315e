from copy import copy
from dataclasses import replace
from random import Random
from statistics import mean

import pytest
from scipy.stats import binomtest

from offscript.language.reading import Scores
from offscript.runtime.assembly import Assembly
from offscript.simulation.baselines import RuleAgent
from offscript.simulation.errands import Errand, Errands, Need
from offscript.simulation.habits import Habits
from offscript.simulation.hearing import Heard
from offscript.simulation.rewards import sentiment_reward, task_reward
from offscript.simulation.shopper import Shopper
from offscript.simulation.simulator import Simulator
from offscript.simulation.tally import Tally
from offscript.skills.catalog.goal import Constraint
from offscript.skills.catalog.memory import Question
from offscript.skills.catalog.moves import Accept, AskAbout, Constrain, Drop
from offscript.skills.catalog.policy.written import Written

PRICE = "Price (EUR)"
BUDGET, BLACK = Constraint(PRICE, "<=", 90.0), Constraint("Colour", "in", ("black",))
RED_AT_25, BLACK_AT_45, BLACK_AT_80, WHITE_AT_120 = range(4)
INVITED = Heard(invites=True, question=Question("needs"))
STEADY = replace(Habits.fitted(), opens_with_needs=0, noticing=1, checking=1, giving_no_reason=0, delight=0)


@pytest.fixture(scope="module")
def kettle_shop(simulator_of, kettles):
    return simulator_of(kettles)


@pytest.fixture
def shopper(kettle_shop):
    """Has named a budget of 90, and wants black without having said so."""
    errands = Errands(kettle_shop.skill.shelf, STEADY)
    errands.draw = lambda rng: Errand(BLACK_AT_80, (Need(BUDGET, BUDGET), Need(BLACK, None)), (), 0, 3)
    shopper = Shopper(errands, Random(0))
    assert shopper.respond(INVITED).moves == (Constrain(BUDGET),)
    return shopper


def offered(row, *told, echoed=(BUDGET,)):
    return Heard(offered=row, told=frozenset((PRICE, *told)), echoed=echoed)


def test_a_hidden_preference_comes_out_as_a_question_and_then_a_change_of_goal(shopper):
    assert shopper.respond(offered(RED_AT_25)).moves == (AskAbout(columns=("Colour",)),)
    change = shopper.respond(Heard(told=frozenset({"Colour"})))
    assert (change.gist, change.moves, change.sentiment.top) == ("rethink", (Constrain(BLACK),), "negative")
    assert shopper.respond(offered(BLACK_AT_45, "Colour", echoed=(BLACK,))).moves == (Accept(),)
    assert shopper.respond(Heard(ordered=BLACK_AT_45)) is None and shopper.failure is None


def test_asking_draws_it_out_too(shopper):
    answer = shopper.respond(Heard(question=Question("column", "Colour"), echoed=(BUDGET,)))
    assert (answer.moves, answer.sentiment.top) == ((Constrain(BLACK),), "neutral")


@pytest.mark.parametrize(("ordered", "failure"), [(BLACK_AT_45, None), (RED_AT_25, "wrong item")])
def test_success_is_judged_from_the_table_whatever_was_said(shopper, ordered, failure):
    shopper.respond(offered(BLACK_AT_45, "Colour"))
    shopper.respond(Heard(ordered=ordered))
    assert shopper.failure == failure


def test_the_right_item_ordered_unasked_is_a_failure(shopper):
    shopper.respond(Heard(ordered=BLACK_AT_45))
    assert shopper.failure == "unasked order"


def test_an_ignored_question_is_put_again_more_crossly_until_patience_ends(shopper):
    question = shopper.respond(offered(RED_AT_25))
    first, second = shopper.respond(Heard(greets=True)), shopper.respond(Heard(greets=True))
    assert first.moves == second.moves == question.moves
    assert 0.5 < first.sentiment("negative") < second.sentiment("negative")
    assert shopper.respond(Heard(greets=True)) is None and shopper.failure == "ignored"


@pytest.mark.parametrize(
    ("heard", "annoyance"),
    [
        (Heard(question=Question("column", PRICE), echoed=(BUDGET,)), "repeated"),
        (Heard(greets=True, echoed=(BUDGET,)), "irrelevant"),
        (offered(WHITE_AT_120), "misheard"),
        (Heard(is_lost=True), "misheard"),
        (offered(RED_AT_25), None),
    ],
)
def test_what_annoys(shopper, heard, annoyance):
    assert shopper.respond(heard).annoyance == annoyance


def test_a_wrong_echo_is_put_right(shopper):
    correction = shopper.respond(offered(RED_AT_25, echoed=(Constraint("Colour", "in", ("red",)),)))
    assert correction.moves == (Drop("Colour"), Constrain(BUDGET))


def test_every_errand_can_be_met_and_the_rates_are_the_fitted_ones(phones):
    shelf, errands = phones.skill.shelf, [phones.errands.draw(Random(seed)) for seed in range(500)]
    for errand in errands:
        wishes = [
            wish for need in errand.needs for wish in (need.meant, need.said) if wish and not wish.is_soft
        ]
        assert shelf.matching(wishes)[errand.target]
    expected = sum(count * chance for count, chance in enumerate(Habits.fitted().needs))
    assert mean(sum(bool(need.said) for need in one.needs) for one in errands) == pytest.approx(expected, 0.1)
    assert mean(any(need.said != need.meant for need in one.needs) for one in errands) > 0.8


def test_a_seed_is_the_same_shopper_for_every_policy_and_channel(phones):
    first = phones.visit(Written(), phones.by_moves(), "a").finish()
    assert phones.visit(RuleAgent(), phones.by_text(), "a").shopper.errand == first.shopper.errand
    assert phones.visit(Written(), phones.by_moves(), "a").finish().turns == first.turns
    assert phones.visit(Written(), phones.by_moves(), "b").shopper.errand != first.shopper.errand


def test_the_policy_sees_nothing_hidden(phones):
    class Watching(Written):
        def choose(self, situation):
            self.states.append(phones.space.state(situation).tolist())
            return super().choose(situation)

    def states_with(hidden):
        errands, policy = Errands(phones.skill.shelf, STEADY), Watching()
        budget, policy.states = Constraint(PRICE, "<=", 500.0), []
        target = int(phones.skill.shelf.matching([budget, hidden]).argmax())
        errands.draw = lambda rng: Errand(target, (Need(budget, budget), Need(hidden, None)), (), 0, 3)
        shop = copy(phones)
        shop.errands = errands
        shop.visit(policy, shop.by_moves(), "a").finish()
        return policy.states

    one, other = states_with(Constraint("Year", "<=", 2022.0)), states_with(Constraint("5G", "in", (True,)))
    assert one[:2] == other[:2] and one[2] != other[2]


def test_noise_costs_success_and_the_baselines_do_worse_still(phones):
    def tally(policy, noise=0):
        return Tally.of(phones.visits(policy, phones.by_moves(noise), 60, "a"))

    clear, noisy = tally(Written()), tally(Written(), 0.4)
    assert clear.success_rate == 1 and clear.failures == []
    assert noisy.success_rate < 0.9 and noisy.failures[0][0] == "misheard"
    assert tally(RuleAgent()).success_rate < 0.1 and tally(phones.policy("random")).success_rate < 0.1


@pytest.mark.parametrize(("successes", "count"), [(0, 5), (83, 100), (60, 60)])
def test_the_interval_of_the_success_rate_is_wilsons(successes, count):
    expected = binomtest(successes, count).proportion_ci(method="wilson")
    assert Tally(count, successes / count, 0, 0, []).success_interval == pytest.approx(
        tuple(expected), abs=1e-9
    )


def test_shoppers_type_to_the_whole_shop_and_their_orders_reach_no_function(template):
    folder = template("shop")
    with (folder / "actions.py").open("a") as actions:
        actions.write("\ndef refuse(order):\n    raise AssertionError\n")
    (folder / "skills/checkout.yaml").unlink()
    skill = folder / "skills/phones.yaml"
    lines = [line for line in skill.read_text().splitlines() if not line.startswith("on_accept")]
    skill.write_text("\n".join([*lines, "on_accept: refuse"]))
    shop = Simulator(Assembly(folder))
    assert Tally.of(shop.visits(Written(), shop.by_text(), 20, "a")).success_rate >= 0.8
    assert not shop.assembly.folder.database.exists()


@pytest.mark.parametrize(
    "catalog",
    [
        "Name\nAldo\nBrisa",
        "Name,Price\nAldo,25",
        "Name,Price,Colour\nAldo,,red\nBrisa,,",
        "Name,Depth,Released,Size\nAldo,-3.5,2020-03-01,S\nBrisa,0,2021-11-30,M\nCorvo,0.004,2019-01-05,L",
        'Name,{label},Colours\nAldo,{0},"red, blue"\nBrisa,{0},red\nCorvo,{x},"blue, {value}"',
    ],
)
def test_any_catalog_can_be_shopped(simulator_of, catalog):
    shop = simulator_of(catalog)
    assert Tally.of(shop.visits(Written(), shop.by_moves(), 20, "a")).success_rate == 1
    for channel in (shop.by_moves(0.3), shop.by_text()):
        for visit in shop.visits(shop.policy("random"), channel, 8, "a"):
            assert 1 <= len(shop.transcript(visit)) <= 20


@pytest.mark.parametrize(
    ("negative", "neutral", "positive", "reward"),
    [(0.6, 0.3, 0.1, -1.8), (0.9, 0.01, 0.09, -2.7), (0.2, 0.7, 0.1, 0.5), (0, 0.25, 0.75, 2)],
)
def test_the_sentiment_reward_gives_the_papers_worked_examples(negative, neutral, positive, reward):
    sentiment = Scores({"negative": negative, "neutral": neutral, "positive": positive})
    assert sentiment_reward(sentiment) == pytest.approx(reward)


@pytest.mark.parametrize(
    ("slots", "success", "reward"),
    [(0, True, 84), (2, False, -40), (2, None, 2), (-1, None, 1), (0, None, -1)],
)
def test_the_task_reward_of_the_eighth_turn(slots, success, reward):
    assert task_reward(8, slots, success=success) == reward
