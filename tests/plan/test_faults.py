import pytest

from offscript import Bot, BotError

# Each plan begins on line 2 of its file.
FAULTS = [
    ("steps:\n  a: {compute: b + 1}\n  b: {compute: a * 2}", (3, 4), "depend on each other"),
    ("steps:\n  a: {type: number, when: a > 1}", (3,), "depend on each other"),
    ("steps:\n  total: {type: money}\nconstraints:\n  - total > 0\n  - totl < 5", (6,), "mean 'total'"),
    ("steps:\n  p:\n    steps: {x: {type: number}}\nconstraints: [p.y > 1]", (5,), "no step is called 'p.y'"),
    ("steps:\n  p:\n    steps: {x: {type: number}}\nconstraints: [x > 1]", (5,), "did you mean 'p.x'"),
    ("steps:\n  name: {}\n  x:\n    ask: Hello {{ nme }}", (5,), "did you mean 'name'"),
    ("steps:\n  a: {}\n  b: {when: false}", (4,), "never be reached"),
    ("steps:\n  a: {choices: [x, y]}\n  b:\n    when: a == 'z'", (5,), "a is one of x, y"),
    ("steps:\n  a: {type: number, max: 5}\n  b: {when: a > 5}", (4,), "never be reached"),
    ("steps:\n  a: {type: number}\n  b: {when: a > 5 and a < 3}", (4,), "never be reached"),
    ("steps:\n  a: {type: yes_no}\n  p:\n    when: a\n    steps:\n      b: {when: not a}", (7,), "never"),
    ("steps:\n  a: {when: b}\n  b: {type: yes_no}", (3,), "only asked after it"),
    ("steps:\n  a: {type: date}\n  b: {compute: a * 2}", (4,), "cannot work out a date * a number"),
    ("steps:\n  a: {}\nconstraints: [a > 3]", (4,), "cannot compare a text with a number"),
    ("steps:\n  a: {type: number}\nconstraints: [a = 3]", (4,), "compare with =="),
    ("steps:\n  a: {type: number}\nconstraints: [a + 3]", (4,), "has to compare"),
    ("steps:\n  a: {type: number, max: 5}\nconstraints: [a > 10]", (4,), "can satisfy"),
    ("steps:\n  a: {ask: Hello, friend}", (3,), "in quotes"),
    ("steps:\n  a: {type: number}\nconstraints: [a < 0]", (4,), "no answers can satisfy"),
    ("steps:\n  a: {compute: \"open('x')\"}", (3,), "no function 'open'"),
    ("steps:\n  a: {compute: \"''.__class__\"}", (3,), "has no '__class__'"),
    ("steps:\n  p: {repeat: true, steps: {x: {type: number}}}\n  a: {compute: p.x}", (4,), "sum()"),
    ("steps:\n  a: {type: text, min: 3}", (3,), "takes no 'min'"),
    ("steps:\n  a: {type: choice}", (3,), "needs 'choices'"),
    ("steps:\n  a: {type: number, max: 3, default: 5}", (3,), "outside"),
    ("steps:\n  a: {choices: [x, y], default: z}", (3,), "no value of this choice"),
    ("steps:\n  a: {type: number, min: 1/0}", (3,), "cannot be worked out"),
    ("steps:\n  a: {type: number, min: none}", (3,), "cannot compare"),
    ("steps:\n  a: {type: duration, max: 99999999999 years}", (3,), "cannot be worked out"),
    ("steps:\n  a: {choices: \"['x'] if b else ['y']\"}\n  b: {type: yes_no}", (3,), "asked after it"),
    ("steps:\n  a: {pattern: '('}", (3,), "regular expression"),
    ("steps:\n  a: {action: nope}", (3,), "no function 'nope'"),
    ("steps:\n  a: {catalog: phones}", (3,), "no catalog skill"),
    ("steps:\n  a.b: {}", (3,), "a step's name"),
    ("steps: {a: {}}\nstrategy: leed", (3,), "did you mean 'lead'"),
    ("steps: {a: {}}\nthen: form", (3,), "lead to each other"),
]  # fmt: skip


@pytest.mark.parametrize(("plan", "lines", "cause"), FAULTS, ids=[cause for *_, cause in FAULTS])
def test_a_faulty_plan_is_refused_with_its_file_and_line(write_plans, plan, lines, cause):
    folder = write_plans({"skills/form.yaml": f"kind: plan\n{plan}".replace("\n", "\n    ")})
    with pytest.raises(BotError) as raised:
        Bot.load(folder)
    place = raised.value.place
    assert (place.file.name, place.line in lines) == ("form.yaml", True) and cause in raised.value.cause


@pytest.mark.parametrize("when", ["a > 4", "a == 2 or a > 9", "a > 1 and a < 2", "not a", "a * a > 20"])
def test_a_condition_that_can_hold_is_let_through(plan_bot, talk, when):
    bot = plan_bot(form=f"steps: {{a: {{type: number, max: 5}}, b: {{when: {when}}}}}")
    assert talk(bot, "yes").asking == "a"
