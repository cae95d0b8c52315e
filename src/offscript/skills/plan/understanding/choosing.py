"""The answer to 'which did you mean?'"""

from offscript.dialogue.moves import Move
from offscript.skills.plan.memory import Option
from offscript.skills.plan.moves import Choose, Give, meant_by
from offscript.skills.plan.understanding.fitting import fit
from offscript.skills.plan.understanding.mentions import place_of
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.short_answers import verdict
from offscript.skills.plan.understanding.stances import ENQUIRIES, is_cued
from offscript.skills.plan.understanding.targets import named_in


def choice_in(message: Message) -> Move | None:
    """The option that a message picks: by its step, its value or its place in the question."""
    options, plan = message.scene.memory.doubts[0], message.scene.sheet.plan
    fits = [[fit(finding, plan[option.path], message) for finding in message.findings] for option in options]
    matches = [meant_by(option)[0] in moves for option, moves in zip(options, fits, strict=True)]
    is_another_value = not any(matches) and any(isinstance(move, Give) for moves in fits for move in moves)
    is_another_move = options[0].kind == "give" and message.has("jump", *ENQUIRIES) and message.mentions
    if is_another_value or is_another_move:
        return None
    scores = [match + _evidence(message, option) for match, option in zip(matches, options, strict=True)]
    if scores.count(max(scores)) == 1 and not message.says("not"):
        return Choose(scores.index(max(scores)))
    for cue in message.reading.cues:
        if (
            place := 0 if message.reading.word(cue.start) == "former" else place_of(cue.kind, len(options))
        ) is not None:
            return Choose(place)
    is_none = message.has("neither", "keep") or verdict(message, message.whole) is False
    return _for_another_step(message, options[0]) or (
        Choose(None) if is_none and not message.findings else None
    )


def _for_another_step(message: Message, option: Option) -> Give | None:
    """The value was for a step that the question did not name."""
    kind = message.scene.sheet.plan[option.path].node.type
    named = [slot for slots in named_in(message, message.whole, by_a_hint=False) for slot in slots]
    steps = [
        one for one in message.scene.steps if one.node.type == kind and named and named[0].holds(one.path)
    ]
    is_plain = (
        option.kind == "give"
        and len(steps) == 1
        and not (message.findings or is_cued(message, message.whole))
    )
    return Give(steps[0].path, option.value) if is_plain and kind != "choice" else None


def _evidence(message: Message, option: Option) -> float:
    scene = message.scene
    slot = scene.sheet.plan[option.path]
    named = message.naming(slot)
    if slot.node.type == "item" and option.kind == "give":
        return named + 2 * message.has("in its place" if option.path in scene.memory.answers else "as well")
    hour, colon, _ = str(option.value).rpartition("T")[2].partition(":")
    is_timed = slot.node.type in ("time", "datetime") and colon
    return named + bool(is_timed and message.has("am" if int(hour) < 12 else "pm"))
