"""Whether a message's intent says that it is not meant for the question in hand."""

from offscript.language.reading import LIKELY, SURE, Reading
from offscript.language.verdicts import verdict
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.findings.names import takes
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.scene import Scene

# Fewer words than this, besides its names, are as likely an answer as what the model takes them for.
TELLING = 2
# A longer statement is the free text that was asked for.
LONGEST_ASIDE = 8


def is_telling(reading: Reading) -> bool:
    """Whether the intent is sure enough to be taken over the question in hand."""
    parse = reading.parse
    plain = (
        not (token.capital or any(one.start <= token.start < one.end for one in parse.entities))
        for token in reading.tokens
    )
    return parse.origin != "model" or (parse.confidence >= SURE and sum(plain) >= TELLING)


def is_ignored(reading: Reading, scene: Scene) -> bool:
    """A name, and a no that goes on to give its reason, are answers whatever they sound like."""
    awaited, parse = scene.awaited, reading.parse
    if not parse.is_one_of((*scene.sheet.plan.spec.ignore, *(awaited.node.spec.ignore if awaited else ()))):
        return False
    if parse.origin != "model" or awaited is None:
        return parse.confidence >= LIKELY
    is_a_name = awaited.node.shape == "person" and reading.text.istitle()
    if takes_anything(awaited) and len(reading.tokens) > LONGEST_ASIDE and not _asks(reading):
        return False
    if any(takes(awaited, one) for one in parse.entities) and not (is_telling(reading) or _asks(reading)):
        return False
    is_sure = parse.confidence >= (LIKELY if takes_anything(awaited) else SURE)
    return is_sure and not (is_a_name or _is_its_verdict(reading, awaited))


def is_about_another_task(message: Message) -> bool:
    """'I have lost my credit card' names an account, and is no answer to 'which account?'."""
    reading, scene = message.reading, message.scene
    parse, awaited = reading.parse, scene.awaited
    own = [*scene.sheet.plan.spec.intent, *(one for slot in scene.steps for one in slot.node.spec.intents)]
    if parse.intent is None or parse.is_one_of(own) or not is_telling(reading):
        return False
    if awaited and ((takes_anything(awaited) and not _asks(reading)) or _is_its_verdict(reading, awaited)):
        return False
    is_answered = awaited is not None and any(takes(awaited, one) for one in parse.entities)
    is_all_known = bool(message.findings) and not message.strays(message.whole)
    return _asks(reading) or not (is_answered or is_all_known)


def takes_anything(slot: Slot) -> bool:
    return slot.node.type == "text" and slot.node.shape == "free"


def _asks(reading: Reading) -> bool:
    clauses = reading.clauses
    return bool(clauses) and (reading.asks(clauses[0]) or clauses[-1].question_mark)


def _is_its_verdict(reading: Reading, slot: Slot) -> bool:
    return (slot.node.type == "yes_no" or bool(slot.node.spec.intents)) and verdict(reading) is not None
