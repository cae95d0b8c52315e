import pytest

TOASTERS = """
    SKU,Name,Price (EUR),Slots
    T1,Ember Duo,35,2
    T2,Fenix Quad,70,4
    T3,Glow Family,95,4
"""


@pytest.fixture
def bot(make_bot, kettles):
    """A bot that has offered the kettle K1."""
    files = {"toasters.csv": TOASTERS, "skills/toasters.yaml": "kind: catalog\ntable: toasters.csv"}
    bot = make_bot(kettles, name="kettles.csv", files=files)
    assert bot.send("I need a kettle under 30").offer["key"] == "K1"
    return bot


def test_naming_the_goods_switches_and_each_keeps_its_own_goal(bot):
    toaster = bot.send("I need a toaster over 80")
    assert (toaster.focus, toaster.offer["key"], len(toaster.goal)) == ("toasters", "T3", 1)
    kettle = bot.send("I need a red kettle")
    assert (kettle.focus, kettle.offer["key"]) == ("kettles", "K1")
    assert {"column": "Price (EUR)", "op": "<", "value": 30} in kettle.goal


def test_a_wish_that_names_no_goods_stays_with_the_focus(bot):
    bot.send("I need a toaster over 80")
    assert bot.send("under 40").offer["key"] == "T1"


def test_after_an_order_the_bot_comes_back_to_what_was_interrupted(bot):
    bot.send("I need a toaster over 80")
    ordered = bot.send("I'll take it")
    assert (ordered.effects[0]["key"], ordered.focus, ordered.offer["key"]) == ("T3", "kettles", "K1")
    bot.send("I'll take it")
    assert [(order.skill, order.key) for order in bot.orders()] == [("toasters", "T3"), ("kettles", "K1")]


def test_an_order_can_be_cancelled_from_the_other_catalog(bot):
    bot.send("I need a toaster over 80")
    bot.send("I'll take it")
    bot.send("cancel my order")
    assert [order.status for order in bot.orders()] == ["cancelled"]


@pytest.mark.parametrize("message", ["cancel my order", "cancel order {}"])
def test_an_order_of_either_catalog_can_be_cancelled_in_a_later_conversation(bot, message):
    bot.send("I need a toaster over 80", "first", "ann")
    [order] = bot.send("I'll take it", "first", "ann").effects
    bot.send(message.format(order["reference"]), "later", "ann")
    assert [order.status for order in bot.orders()] == ["cancelled"]
