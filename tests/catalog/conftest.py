from uuid import uuid4

import pytest

PHONES = """
Brand,Model,Price (EUR),Colour,Weight (g),Battery (mAh),Front camera (MP),Back camera (MP),Dual SIM,Year,Stock
Acer,Aero,700,White,190,4000,13,13,no,2024,4
Acer,Breeze,450,Black,170,3500,8,12,yes,2022,4
Dell,Corsa,800,Black,210,5000,13,48,yes,2025,4
Dell,Dune,290,Blue,150,3000,5,8,no,2021,4
Samsung,Ember,1200,Black,230,6000,32,108,yes,2026,4
Samsung,Fjord,520,Light Blue,160,,13,50,no,2023,4
Nokia,Gale,199,White,140,2500,2,8,yes,2020,4
Nokia,Halo,99,Black,120,2000,2,5,yes,2019,0
Nokia,Iris,640,White,175,4500,16,64,yes,2024,4
"""


class Shopper:
    """One conversation. `says` takes turns and gives the last reply."""

    def __init__(self, bot):
        self.bot, self.conversation, self.replies = bot, uuid4().hex, []

    def says(self, *messages):
        self.replies += [self.bot.send(message, self.conversation) for message in messages]
        return self.replies[-1]

    @property
    def goal(self):
        """The goal as a set of (column, op, value), with the headers' units left off and lists as sets."""
        return {
            (
                wish["column"].split(" (")[0],
                wish["op"],
                frozenset(v) if isinstance(v := wish["value"], list) else v,
            )
            for wish in self.replies[-1].goal
        }

    @property
    def offer(self):
        return self.replies[-1].offer and self.replies[-1].offer["name"]

    @property
    def orders(self):
        return [
            effect["key"] for reply in self.replies for effect in reply.effects if effect["kind"] == "order"
        ]

    def every_match(self):
        """Turn down offers until none that matches is left, and give their names."""
        names = set()
        while self.replies[-1].offer and self.replies[-1].offer["match"]:
            assert self.offer not in names
            names.add(self.offer)
            self.says("show me another one")
        return names


@pytest.fixture(scope="session")
def phones(make_bot):
    return make_bot(PHONES, name="phones.csv")


@pytest.fixture
def shopper(phones):
    return Shopper(phones)


@pytest.fixture
def at_aero(shopper):
    """A shopper who wants a white phone and has been offered the Aero: 700 euros, 190 g, single SIM."""
    shopper.says("a white one", "show me the Aero")
    assert shopper.offer == "Acer Aero"
    return shopper


@pytest.fixture(scope="session")
def shopper_of():
    return Shopper
