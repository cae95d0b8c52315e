import pytest

LAMPS = """
    SKU,Name,Price (EUR),Colour,Image,URL
    L1,Aldo,25,red,"https://example.com/a,1.jpg, https://example.com/a2.jpg",https://example.com/aldo
    L2,Brisa,45,black,https://example.com/b.jpg|https://example.com/b2.jpg,javascript:alert(1)
    L3,Corvo,80,black,,https://example.com/corvo
    L4,Dunya,120,white,https://example.com/d.jpg,https://example.com/dunya
"""


@pytest.fixture(scope="module")
def lamps(make_bot):
    return make_bot(LAMPS, skill_yaml="columns: {Image: {kind: picture}, URL: {kind: link}}")


def test_an_offer_comes_with_its_card_and_a_word_about_it_does_not(lamps, talk):
    user = talk(lamps, "under 30")
    [card] = user.cards
    assert (card["title"], card["subtitle"], card["image"]) == ("Aldo", "€25", "https://example.com/a,1.jpg")
    assert user.says("what colour is it?").cards == []


def test_a_card_has_only_web_addresses(lamps, talk):
    cards = {card["title"]: card for card in talk(lamps, "show me all of them").cards}
    assert [cards[name]["image"] for name in ("Brisa", "Corvo")] == ["https://example.com/b.jpg", None]
    assert [button["url"] for button in cards["Brisa"]["buttons"]] == [None, None]
    assert cards["Corvo"]["buttons"][-1]["url"] == "https://example.com/corvo"


@pytest.mark.parametrize(
    ("message", "place"), [("under 30", 0), *(("show me all of them", n) for n in range(4))]
)
def test_a_cards_buttons_are_about_its_own_item(lamps, talk, message, place):
    buyer, asker = talk(lamps, message), talk(lamps, message)
    card = buyer.cards[place]
    assert buyer.says(card["buttons"][0]["say"]).effects and buyer.offer["name"] == card["title"]
    assert not asker.says(card["buttons"][1]["say"]).effects and asker.offer["name"] == card["title"]
