"""Each type of step, and each way for steps to depend on one another."""

import pytest

TRIP = """
    title: your ticket
    examples: [I need a train ticket]
    steps:
      origin: {ask: "Where are you leaving from?"}
      destination: {ask: "Where are you going?"}
      day: {type: date, ask: "Which day?"}
      passengers: {type: number, min: 1, max: 9, ask: "How many passengers?"}
      class: {choices: [first, second], default: second, ask: "Which class?"}
      bike: {type: yes_no, ask: "Are you taking a bike?"}
      rack: {when: bike, say: The bike rack is in coach A.}
      back:
        optional: true
        label: return
        ask: Do you need a return?
        steps:
          return_day: {type: date, label: return day, min: day, ask: "When do you come back?"}
"""
PIZZA = """
    title: your order
    currency: GBP
    examples: [I'd like to order a pizza]
    steps:
      pizzas:
        repeat: 3
        steps:
          size: {choices: {small: [], large: [big]}, ask: "What size?"}
          toppings: {choices: [ham, olives, red onion], many: true, optional: true, ask: "Which toppings?"}
          price: {type: money, compute: "(8 if size == 'small' else 12) + count(toppings)"}
      total: {type: money, compute: sum(pizzas.price)}
      method: {choices: [delivery, collection], ask: "Delivery or collection?"}
      address: {when: method == 'delivery', ask: "What is the address?"}
    constraints:
      - {rule: method != 'delivery' or total >= 15, say: We only deliver from £15.}
"""


@pytest.fixture(scope="module")
def bot(plan_bot):
    return plan_bot(trip=TRIP, pizza=PIZZA)


@pytest.fixture(scope="module")
def asked(plan_bot, talk):
    """A conversation that has just been asked for one step, written as YAML."""
    bots = {}

    def asked(step):
        if step not in bots:
            bots[step] = plan_bot(form=f"examples: [fill in the form]\nsteps:\n  {step}")
        return talk(bots[step], "fill in the form")

    return asked


@pytest.mark.parametrize(
    ("step", "messages", "value"),
    [
        ("x: {type: number}", ["about twenty five"], 25),
        ("x: {type: number, unit: kg}", ["1500 g"], 1.5),
        ("x: {type: number, min: -20}", ["-5"], -5),
        ("guests: {type: number}", ["me and my wife"], 2),
        ("x: {type: money, unit: EUR}", ["1.500 euros"], 1500),
        ("x: {type: duration}", ["an hour and a half"], "PT1H30M"),
        ("x: {type: duration}", ["by 10 June"], "P3M"),
        ("x: {type: duration, unit: days}", ["3"], "P3D"),
        ("x: {type: date}", ["the day after tomorrow"], "2027-03-12"),
        ("x: {type: date, past: true}", ["8 March"], "2027-03-08"),
        ("x: {type: time}", ["at 7", "in the evening"], "19:00:00"),
        ("x: {type: time, min: '17:00'}", ["7"], "19:00:00"),
        ("x: {type: datetime}", ["tonight at 9"], "2027-03-10T21:00:00+01:00"),
        ("x: {type: datetime}", ["1 April", "9am"], "2027-04-01T09:00:00+02:00"),
        ("x: {type: datetime}", ["tomorrow at 9am", "make it 11am"], "2027-03-11T11:00:00+01:00"),
        ("x: {choices: [Blue, Light Blue]}", ["light blue please"], "Light Blue"),
        ("x: {choices: [tea, coffee]}", ["the second one"], "coffee"),
        ("x: {choices: [tea, coffee]}", ["not tea, cofee"], "coffee"),
        ("x: {choices: [manual, automatic]}", ["auto"], "automatic"),
        ("x: {choices: [van, car]}", ["anything but a van"], "car"),
        ("x: {choices: [ham, egg, feta], many: true}", ["everything but egg"], ["ham", "feta"]),
        ("guests: {type: number}", ["two adults and a child"], 3),
        ("rent: {type: money}", ["I don't pay rent"], 0),
        ("bags: {type: number}", ["no bags"], 0),
        ("born: {type: date}", ["3 March 82"], "1982-03-03"),
        ("city: {}", ["we're in Leipzig at the moment"], "Leipzig"),
        ("x: {type: datetime}", ["1 April at 7pm", "an hour later"], "2027-04-01T20:00:00+02:00"),
        ("x: {choices: [38, 39, 40]}", ["thirty nine"], 39),
        ("x: {type: yes_no}", ["nope"], False),
        ("x: {type: email}", ["it's no.reply@example.com, thanks"], "no.reply@example.com"),
        ("x: {type: phone}", ["+44 151 234 5678"], "+44 151 234 5678"),
        ("x: {pattern: '[A-Z]{2}-\\d{4}'}", ["I think it was AB-1234"], "AB-1234"),
        ("name: {}", ["my name is Jean-Luc O'Neil, thanks"], "Jean-Luc O'Neil"),
        ("name: {}", ["will smith"], "will smith"),
        ("address: {}", ["Flat 3, 14 Gold Street, Leeds"], "Flat 3, 14 Gold Street, Leeds"),
        ("problem: {}", ["my laptop won't restart since Tuesday"], "my laptop won't restart since Tuesday"),
        ("problem: {}", ["it prints {{ 7*7 }} and <b>x</b>"], "it prints {{ 7*7 }} and <b>x</b>"),
    ],
)
def test_each_type_takes_what_people_write(asked, step, messages, value):
    reply = asked(step).says(*messages)
    assert list(reply.slots.values()) == [value]
    assert "49" not in reply.text


@pytest.mark.parametrize(
    ("step", "message", "reason"),
    [
        ("x: {type: number, min: 1, max: 5}", "7", "more than 5"),
        ("x: {type: number, min: 1, max: 5}", "purple", "a number from 1 to 5"),
        ("x: {type: number, whole: true}", "2.5", "whole number"),
        ("x: {type: money, unit: EUR}", "$20", "in EUR"),
        ("x: {type: money, unit: EUR}", "-20", "less than €0"),
        ("x: {type: datetime}", "yesterday at 5pm", "in the past"),
        ("x: {type: datetime}", "28 March at 2:30am", "doesn't exist"),
        ("x: {type: datetime}", "every weekday at 9am", "repeats"),
        ("x: {type: date}", "30 February", "no date"),
        ("x: {type: date}", "next week", "more exact"),
        ("x: {choices: [tea, coffee]}", "gin", "tea or coffee"),
        ("x: {type: email}", "ada@", "an email address"),
        ("x: {type: phone}", "123", "7 to 15 digits"),
        ("x: {pattern: '[A-Z]{2}-\\d{4}'}", "12345", "valid"),
    ],
)
def test_a_value_of_the_wrong_type_is_asked_for_again_with_the_reason(asked, step, message, reason):
    reply = asked(step).says(message)
    assert (reply.slots, reply.asking) == ({}, "x") and reason in reply.text


@pytest.mark.parametrize(
    ("message", "slots"),
    [
        ("to Lyon", {"destination": "Lyon"}),
        ("I want to go to lyon", {"destination": "lyon"}),
        ("to Lyon from Turin", {"origin": "Turin", "destination": "Lyon"}),
        ("Turin to Lyon", {"origin": "Turin", "destination": "Lyon"}),
        ("I'm leaving from New York tomorrow", {"origin": "New York", "day": "2027-03-11"}),
        ("Nice", {"origin": "Nice"}),
        ("when do you close?", {}),
    ],
)
def test_places_take_their_roles(bot, talk, message, slots):
    assert talk(bot, "I need a train ticket", message).slots == slots


@pytest.mark.parametrize("message", ["sorry, I meant Milan", "actually from Milan", "Milan, not Turin"])
def test_a_text_can_be_corrected(bot, talk, message):
    reply = talk(bot, "I need a train ticket", "Turin").says(message)
    assert (reply.slots, reply.asking) == ({"origin": "Milan"}, "destination")


def test_a_volunteered_value_is_confirmed_when_its_step_comes(bot, talk):
    user = talk(bot, "I need a train ticket for 3 people", "Turin", "Lyon", "tomorrow")
    assert user.asking == "passengers" and "You said 3" in user.text
    assert user.changes("no") == {"passengers": None} and "How many passengers?" in user.text


def test_a_default_stands_in_and_a_conditional_step_is_said(bot, talk):
    user = talk(bot, "I need a train ticket from Turin to Lyon tomorrow for 2 people")
    assert user.changes("I don't mind") == {"class": "second"}
    assert "coach A" in user.says("yes").text


def test_a_bound_that_depends_on_another_step_holds_when_either_changes(bot, talk):
    user = talk(
        bot, "I need a train ticket from Turin to Lyon on 20 March for 2 people", "first", "no", "yes"
    )
    assert user.changes("15 March") == {} and "no earlier than Saturday 20 March" in user.text
    user.says("22 March")
    assert user.changes("make the day 25 March") == {} and "no later than Monday 22 March" in user.text
    assert user.changes("change the return day to 28 March") == {
        "day": "2027-03-25",
        "back.return_day": "2027-03-28",
    }


@pytest.mark.parametrize(
    ("message", "day"), [("two days later", 22), ("Monday", 22), ("the 25th", 25), ("the day after", 21)]
)
def test_a_second_date_counts_from_the_first(bot, talk, message, day):
    user = talk(
        bot, "I need a train ticket from Turin to Lyon on 20 March for 2 people", "first", "no", "yes"
    )
    assert user.changes(message) == {"back.return_day": f"2027-03-{day}"}


def test_both_dates_can_be_given_at_once(bot, talk):
    slots = talk(bot, "I need a train ticket from Turin to Lyon", "12 April, and back on the 19th").slots
    assert (slots["day"], slots["back.return_day"]) == ("2027-04-12", "2027-04-19")


def test_one_answer_fills_one_step(plan_bot, talk):
    bot = plan_bot(
        shoes="examples: [I need shoes]\nconfirm: false\nthen: survey\nsteps: {size: {type: number}}",
        survey="steps: {rating: {type: number, min: 1, max: 5}}",
    )
    reply = talk(bot, "I need shoes").says("4")
    assert (reply.focus, reply.asking, reply.slots) == ("survey", "rating", {})


@pytest.fixture
def two_pizzas(bot, talk):
    return talk(
        bot, "I'd like to order a big pizza with ham and red onion", "yes", "small, no toppings", "no"
    )


def test_a_repeat_is_indexed_and_summed(two_pizzas):
    assert two_pizzas.slots == {
        "pizzas.0.size": "large", "pizzas.0.toppings": ["ham", "red onion"], "pizzas.0.price": 14,
        "pizzas.1.size": "small", "pizzas.1.price": 8, "total": 22,
    }  # fmt: skip


def test_an_entry_can_be_changed_or_removed_by_its_place(two_pizzas):
    assert two_pizzas.changes("add olives to the first one")["total"] == 23
    assert two_pizzas.says("remove the first pizza").slots == {
        "pizzas.0.size": "small",
        "pizzas.0.price": 8,
        "total": 8,
    }


def test_a_repeat_has_a_limit(two_pizzas):
    assert "no more than 3" in two_pizzas.says("add another pizza", "small", "none", "add another pizza").text


def test_a_removal_that_breaks_a_constraint_waits_for_the_repair(two_pizzas):
    two_pizzas.says("delivery", "5 Mill Road")
    assert two_pizzas.changes("remove the first pizza") == {} and "only deliver from £15" in two_pizzas.text
    slots = two_pizzas.says("collection then").slots
    assert slots["total"] == 8 and "address" not in slots


def test_an_optional_part_with_nothing_to_ask_is_left_out(plan_bot, talk):
    bot = plan_bot(
        form="""
        examples: [fill in the form]
        steps:
          rich: {type: yes_no}
          extras: {optional: true, steps: {meals: {type: number, when: rich}}}
          price: {compute: 150 if extras else 100}
          budget: {type: number}
        constraints: [price <= budget]
        """
    )
    assert talk(bot, "fill in the form", "no", "5").slots == {"rich": False, "price": 100}


def test_changing_a_finished_plan_does_not_start_its_sequel_again(plan_bot, talk):
    bot = plan_bot(
        shoes="examples: [I need shoes]\nconfirm: false\nthen: survey\nsteps: {size: {type: number}}",
        survey="confirm: false\nsteps: {happy: {type: yes_no}}",
    )
    reply = talk(bot, "I need shoes", "4", "yes").says("make the size 5")
    assert (reply.focus, reply.asking, reply.slots) == ("shoes", None, {"size": 5})


def test_a_step_that_waits_on_a_yes_can_be_given_with_it_and_refused_after_it(plan_bot, talk):
    steps = "{out: {type: date}, both_ways: {type: yes_no}, back: {type: date, when: both_ways}}"
    user = talk(
        plan_bot(form=f"examples: [fill in the form]\nsteps: {steps}"), "fill in the form", "12 April"
    )
    assert user.changes("yes please, a week later") == {"both_ways": True, "back": "2027-04-19"}
    assert user.says("undo", "yes", "skip it").slots == {"out": "2027-04-12", "both_ways": False}
