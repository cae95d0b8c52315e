from inspect import cleandoc

import pytest

from offscript import BotError
from offscript.runtime.assembly import Assembly

GREETER = "kind: graph\nstates: {{hours: {{examples: [when are you open], action: {}}}}}"


@pytest.fixture
def compose(tmp_path, kettles):
    def compose(include, files=()):
        contents = {
            "whole/bot.yaml": f"include: {include}",
            "shop/bot.yaml": "variables: {size: {default: large}}",
            "shop/kettles.csv": kettles,
            "shop/skills/kettles.yaml": "kind: catalog\ntable: kettles.csv",
            "shop/faq.yaml": "questions: [{ask: Do you ship to Spain?, answer: We do.}]",
            "desk/bot.yaml": "format: 1",
            "desk/skills/hours.yaml": GREETER.format("hours"),
            "desk/actions.py": "def hours(answers): return 'Always, ' + answers.variables['size']",
        }
        for name, text in (contents | dict(files)).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(cleandoc(text))
        return tmp_path / "whole"

    return compose


def test_a_bot_has_the_skills_answers_functions_and_variables_of_its_parts(compose, open_bot, talk):
    chat = talk(open_bot(compose("[../shop, ../desk]")), "under 30")
    assert chat.says("Do you ship to Spain?").text.startswith("We do.")
    assert chat.says("when are you open").text.startswith("Always, large")
    assert chat.says("I'll take it").effects[0]["key"] == "K1"


def test_its_own_come_first(compose, open_bot):
    own = {
        "whole/skills/hours.yaml": GREETER.format("weekdays"),
        "whole/actions.py": "def weekdays(answers): return 'Weekdays.'",
        "whole/faq.yaml": "questions: [{ask: Do you ship to Spain?, answer: Not now.}]",
    }
    bot = open_bot(compose("[../shop, ../desk]", own))
    assert bot.send("when are you open").text.startswith("Weekdays.")
    assert bot.send("Do you ship to Spain?").text.startswith("Not now.")


@pytest.mark.parametrize(
    ("include", "files", "cause"),
    [
        ("[../shop, ../nowhere]", {}, "there is no bot folder at"),
        ("[.]", {}, "includes others itself"),
        ("[../shop, ../desk/../shop]", {}, "listed twice"),
        ("[../shop, ../desk]", {"shop/actions.py": "def hours(answers): pass"}, "has a function 'hours'"),
        ("[../shop, ../desk]", {"shop/skills/hours.yaml": "kind: graph"}, "another skill is called 'hours'"),
    ],
)
def test_parts_that_do_not_fit_together_are_refused(compose, include, files, cause):
    with pytest.raises(BotError, match=cause):
        Assembly(compose(include, files))


@pytest.mark.parametrize("message", ["back to the kettles", "ok, where were we?", "anyway, let's continue"])
def test_going_back_after_a_digression_keeps_the_offer(compose, open_bot, talk, message):
    chat = talk(open_bot(compose("[../shop]")), "a black kettle", "another one")
    offer = chat.offer
    assert chat.says("Do you ship to Spain?", message).offer == offer and offer["name"] in chat.text
