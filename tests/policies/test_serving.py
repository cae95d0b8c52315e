import json
import shutil

import numpy as np
import pytest
import safetensors.numpy

from offscript import Bot
from offscript.errors import BotError
from offscript.runtime.assembly import Assembly
from offscript.simulation.hearing import OFFERS
from offscript.skills.catalog import wording
from offscript.skills.catalog.moves import Accept
from offscript.skills.catalog.policy.decisions import Decision
from offscript.skills.catalog.policy.learned import Learned


@pytest.fixture
def install(shop_folder, tmp_path):
    """Gives a copy of the shop that uses this policy, or these bytes as one."""
    folder = shutil.copytree(shop_folder, tmp_path / "shop", ignore=shutil.ignore_patterns("bot.db*"))
    (folder / "policies").mkdir()
    with (folder / "skills/phones.yaml").open("a") as skill:
        skill.write("\npolicy: mine\n")

    def install(policy):
        content = policy if isinstance(policy, bytes) else policy.to_bytes()
        (folder / "policies/mine.safetensors").write_bytes(content)
        return folder

    return install


@pytest.fixture(scope="module")
def fond_of(phones, untrained):
    """A policy that takes a kind of decision whenever it may, and else offers."""

    def fond_of(kind):
        weights = {name: 0 * array for name, array in untrained(phones.space).weights.items()}
        weights["out.bias"][:] = [decision.kind == kind for decision in phones.space.decisions]
        weights["out.bias"][phones.space.index(Decision("result"))] += 0.5
        return Learned(weights, phones.space)

    return fond_of


@pytest.mark.parametrize("noise", [0, 0.3])
def test_no_policy_orders_without_acceptance_or_misstates_the_offer(phones, untrained, noise):
    shelf, orders, statements = phones.skill.shelf, 0, 0
    loose = [
        Learned(untrained(phones.space, seed).weights, phones.space, is_guarded=False) for seed in range(3)
    ]
    for policy in [phones.policy("random"), *loose, *(untrained(phones.space, seed) for seed in range(3))]:
        for number in range(25):
            visit = phones.visit(policy, phones.by_moves(noise), str(number))
            while visit.next:
                turn, offer = visit.take_turn(), visit._memory().offer
                for act in turn.acts:
                    if act.name == "catalog.order.placed":
                        orders += 1
                        assert Accept() in turn.utterance.moves
                    elif act.name == "catalog.facts":
                        statements += 1
                        assert act == wording.facts(shelf, shelf.table.rows[offer], act.facts["stated"])
                    elif act.name.removeprefix("catalog.") in OFFERS:
                        assert act.facts["price"] == wording.price(shelf, shelf.table.rows[offer])
    assert orders > 10 and statements > 100


@pytest.mark.parametrize("kind", ["specification", "request", "inform", "confirm", "done", "salutation"])
def test_under_the_guard_even_a_bad_policy_answers_offers_and_sells(install, fond_of, open_bot, talk, kind):
    shopper = talk(open_bot(install(fond_of(kind))), "I need a phone", "under 500", "that's all")
    assert shopper.offer["match"] and not any(reply.effects for reply in shopper.replies)
    assert f"{shopper.offer['values']['Weight (g)']} g" in shopper.says("how heavy is it?").text
    assert shopper.says("I'll take it").effects[0]["kind"] == "order"


@pytest.mark.parametrize("kind", ["specification", "request", "confirm"])
def test_a_question_never_stands_in_for_an_offer_that_is_due(install, fond_of, open_bot, talk, kind):
    bot = open_bot(install(fond_of(kind)))
    shopper = talk(bot, "show me the Avrenna Solith 5", "under 300")
    assert shopper.offer["match"]
    assert shopper.says("I'll take it", "a cheaper one").offer["match"]
    reply = talk(bot, "show me the Avrenna Solith 5", "I want a Calivo. How heavy is it?")
    assert reply.offer["match"] and f"{reply.offer['values']['Weight (g)']} g" in reply.text


def test_a_policy_that_stops_fitting_does_not_hold_back_a_new_price(install, fond_of, open_bot, talk, caplog):
    bot = open_bot(folder := install(fond_of("result")))
    table = folder / "phones.csv"
    table.write_text(
        table.read_text("utf-8").replace("Dual SIM", "Two SIMs").replace(",549,", ",999,"), "utf-8"
    )
    assert "€999" in talk(bot, "show me the Avrenna Solith 5").text
    assert "the written policy stands in" in caplog.text


def test_the_guard_limits_questions(install, fond_of, open_bot, talk):
    shopper = talk(open_bot(install(fond_of("request"))), "I need a phone", *["no preference"] * 4)
    assert [reply.offer is not None for reply in shopper.replies] == [False] * 4 + [True]


@pytest.mark.parametrize(("answer", "follows"), [("yes", "€"), ("that's right", "€"), ("no", "budget")])
def test_a_check_of_a_wish_takes_yes_and_no_and_survives_a_digression(
    install, fond_of, open_bot, talk, answer, follows
):
    shopper = talk(open_bot(install(fond_of("confirm"))), "under 500", "who won the world cup?")
    assert all(reply.text.endswith("you want price under €500?") for reply in shopper.replies)
    reply = shopper.says(answer)
    assert follows in reply.text and (reply.offer is None) == (answer == "no") and not reply.effects
    assert bool(reply.goal) == (answer != "no")


def test_a_running_bot_takes_up_a_policy_trained_anew(install, fond_of, open_bot, talk):
    bot = open_bot(install(fond_of("result")))
    assert talk(bot, "under 500").offer
    install(fond_of("request"))
    assert talk(bot, "under 500").offer is None


@pytest.mark.parametrize("is_shared", [False, True])
def test_a_stored_policy_decides_as_it_did(phones, untrained, install, is_shared):
    policy = untrained(phones.space, is_shared=is_shared)
    stored = Assembly(install(policy)).dialogue().skills["phones"].policy
    before, after = (list(phones.visits(one, phones.by_moves(0.1), 10, "a")) for one in (policy, stored))
    assert [visit.turns for visit in before] == [visit.turns for visit in after]


def test_only_a_transferable_policy_fits_another_catalog(phones, untrained, make_bot, kettles, talk):
    def open_with(policy):
        return make_bot(
            kettles, skill_yaml="policy: mine", files={"policies/mine.safetensors": policy.to_bytes()}
        )

    with pytest.raises(BotError, match=r"trained on a catalog with the column .*--transferable"):
        open_with(untrained(phones.space))
    bot = open_with(untrained(phones.space, is_shared=True))
    assert talk(bot, "under 30", "I'll take it").effects[0]["key"] == "K1"


def test_an_unusable_policy_is_named(phones, untrained, install):
    good = untrained(phones.space)

    def stored(weights, **about):
        about = {"format": 1, "columns": phones.space.headers} | about
        return safetensors.numpy.save(weights, {"policy": json.dumps(about)})

    for content, cause in [
        (b"", "damaged"),
        (good.to_bytes()[:-9], "damaged"),
        (safetensors.numpy.save(good.weights), "not a policy"),
        (stored(good.weights, format=2), "upgrade Offscript"),
        (stored(good.weights, columns=phones.space.headers[1:]), "weights are damaged"),
        (stored(good.weights | {"out": good.weights["out"] * np.nan}), "weights are damaged"),
    ]:
        with pytest.raises(BotError, match=f"mine.safetensors: .*{cause}"):
            Bot.load(install(content))


def test_a_turn_that_changes_only_the_track_is_not_one_to_undo(shop, talk):
    shopper = talk(shop, "under 500", "under 300", *["how heavy is it?"] * 2, "undo", "undo")
    assert [wish["value"] for wish in shopper.goal] == [500]
