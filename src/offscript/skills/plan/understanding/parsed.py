"""What the author's own intents, and the payloads of buttons, do to a plan's steps."""

from collections.abc import Sequence

from offscript.dialogue.moves import Cancel, Move, Restart, Undo
from offscript.language.parse import Parse
from offscript.language.reading import LIKELY, SURE, Reading
from offscript.language.verdicts import verdict
from offscript.skills.plan.moves import Give, Misfit, Refuse
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.elsewhere import takes_anything
from offscript.skills.plan.understanding.findings.names import takes
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.scene import Scene
from offscript.skills.plan.validating import as_an_answer


def with_intent(moves: Sequence[Move], message: Message, verdicts: dict[bool, str]) -> list[Move]:
    """The value that the message's intent stands for, unless its words have plainly done something else."""
    reading, scene = message.reading, message.scene
    given = _by_intent(reading.parse, scene, is_a_verdict=verdict(reading) is not None)
    if reading.parse.origin == "model" and (plain := _by_verdict(reading, scene, verdicts)):
        # 'No nuts' is a wish, and not a no, to a step that takes any text.
        if takes_anything(scene.sheet.plan[plain.path]) and message.strays(message.whole):
            return [Give(plain.path, reading.text.strip())]
        given = given or plain
    is_otherwise = any(
        isinstance(one, Cancel | Restart | Undo) or (one.is_question and one.is_firm) for one in moves
    )
    if given is None or (is_otherwise and reading.parse.origin == "model"):
        return list(moves)
    if not (message.findings or scene.is_opening):
        # A text, and a step that is only named, are not among a message's values.
        is_an_answer = scene.awaited is not None and scene.awaited.path == given.path
        kept = (one for one in moves if isinstance(one, Give | Refuse) and one.path != given.path)
        return [*(one for one in kept if is_an_answer or one.is_firm or not _is_sure(reading)), given]
    own = [one for one in moves if isinstance(one, Give | Misfit) and one.path == given.path]
    is_a_guess = scene.sheet.plan[given.path].node.type == "yes_no" and verdict(reading) is None
    if own and is_a_guess and _is_sure(reading):
        # The 'fine' of 'fine, but is there one in Oslo?' says less than the whole does.
        return [*(one for one in moves if one not in own), given]
    return [*moves, *([] if own or verdict(reading) is not None else [given])]


def _by_verdict(reading: Reading, scene: Scene, verdicts: dict[bool, str]) -> Give | None:
    """For a step that is no yes-or-no one, and has the author's intents for those."""
    slot, said = scene.awaited, verdict(reading)
    intent = reading.parse.intent if said is None else verdicts.get(said)
    if slot is None or slot.node.type == "yes_no" or intent is None or intent not in verdicts.values():
        return None
    values = slot.node.spec.intents
    return Give(slot.path, as_an_answer(slot.node, values[intent])) if intent in values else None


def _is_sure(reading: Reading) -> bool:
    return reading.parse.confidence >= SURE


def despite_ignoring(reading: Reading, scene: Scene) -> list[Move]:
    """An intent that a plan ignores can still be the answer to a step that lists it."""
    given = _by_intent(reading.parse, scene, is_a_verdict=True)
    return [given] if given else []


def of_a_payload(parse: Parse, scene: Scene, verdicts: dict[bool, str]) -> list[Move]:
    found: dict[Slot, list[object]] = {}
    for entity in parse.entities:
        steps = [one for one in scene.steps if entity.entity == one.node.key or takes(one, entity)]
        if slot := next(
            (one for one in (scene.awaited, *filter(scene.sheet.is_open, steps), *steps) if one in steps),
            None,
        ):
            found.setdefault(slot, []).append(entity.value)
    moves: list[Move] = [
        Give(slot.path, value)
        for slot, given in found.items()
        if (value := as_an_answer(slot.node, given if slot.node.spec.many else given[-1])) is not None  # type: ignore[arg-type]
    ]
    given = _by_intent(parse, scene, is_a_verdict=parse.intent in verdicts.values())
    return [*moves, *([given] if given and not found.get(scene.sheet.plan[given.path]) else [])]


def _by_intent(parse: Parse, scene: Scene, *, is_a_verdict: bool) -> Give | None:
    """For the step that was asked or, if it is no mere yes or no, for the only step that has this intent."""
    gives = {
        slot: Give(slot.path, as_an_answer(slot.node, value))
        for slot in scene.steps
        for intent, value in slot.node.spec.intents.items()
        if parse.is_one_of([intent])
    }
    if scene.awaited in gives and scene.awaited:
        return gives[scene.awaited]
    is_plain = len(gives) == 1 and not is_a_verdict and parse.confidence >= LIKELY
    return next(iter(gives.values())) if is_plain else None
