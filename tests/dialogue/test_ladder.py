from dataclasses import dataclass
from random import Random

from talking import NOW

from offscript.dialogue.acts import say
from offscript.dialogue.ladder import Ladder
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context


@dataclass(frozen=True)
class Offering:
    source: str
    texts: tuple[str, ...]

    def respond(self, reading, context):
        return [Response((say("talk.text", text=text),)) for text in self.texts]


def climbed(*responders, off=()):
    ladder = Ladder(
        upper=responders,
        objection=lambda text: "rude" if "!" in text else None,
        rank=lambda reading, recent, responses: [len(one.text) / 10 for one in responses],
    ).without(off)
    context = Context("", NOW, Random(0))
    answer = ladder.climb(ladder.upper, None, context)
    return answer and (answer.source, answer.response.text), context.trace


def test_priority_comes_before_rank():
    answer, trace = climbed(Offering("rule", ()), Offering("faq", ("a",)), Offering("retrieval", ("longer",)))
    assert answer == ("faq", "a") and "decide.retrieval" not in trace.milliseconds


def test_a_tie_goes_to_the_reranker_among_what_may_be_said():
    answer, trace = climbed(Offering("retrieval", ("a", "the longest!", "abc")))
    assert answer == ("retrieval", "abc")
    assert [(one.rank, one.objection, one.chosen) for one in trace.candidates] == [
        (0.1, None, False),
        (None, "rude", False),
        (0.3, None, True),
    ]


def test_a_responder_that_is_refused_or_switched_off_gives_way_to_the_next():
    responders = Offering("rule", ("no!",)), Offering("faq", ("a",)), Offering("entity", ("b",))
    assert climbed(*responders, off=["faq"])[0] == ("entity", "b")
    assert climbed(*responders, off=["faq", "entity"])[0] is None
