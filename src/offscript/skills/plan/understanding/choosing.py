"""The answer to 'which did you mean?'"""

from offscript.skills.plan.memory import Option
from offscript.skills.plan.moves import Choose, Give, meant_by
from offscript.skills.plan.understanding.findings import ORDINALS
from offscript.skills.plan.understanding.fitting import fit
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.short_answers import verdict


def choice_in(message: Message) -> Choose | None:
    """The option that a message picks: by its step, its value or its place in the question."""
    options, plan = message.scene.memory.doubts[0], message.scene.sheet.plan
    fits = [[fit(finding, plan[option.path], message) for finding in message.findings] for option in options]
    matches = [meant_by(option)[0] in moves for option, moves in zip(options, fits, strict=True)]
    if not any(matches) and any(isinstance(move, Give) for moves in fits for move in moves):
        return None  # It has another value, and is heard afresh.
    scores = [match + _evidence(message, option) for match, option in zip(matches, options, strict=True)]
    if scores.count(max(scores)) == 1 and not message.says("not"):
        return Choose(scores.index(max(scores)))
    for cue in message.reading.cues:
        if cue.kind in ORDINALS[: len(options)]:
            return Choose(ORDINALS.index(cue.kind))
        if cue.kind == "last" or message.reading.word(cue.start) == "former":
            return Choose(len(options) - 1 if cue.kind == "last" else 0)
    is_none = message.has("neither", "keep") or verdict(message, message.whole) is False
    return Choose(None) if is_none and not message.findings else None


def _evidence(message: Message, option: Option) -> float:
    scene = message.scene
    slot = scene.sheet.plan[option.path]
    named = sum(mention.weight(part) for mention in message.mentions for part in slot.lineage()[:-1])
    if slot.node.type == "item" and option.kind == "give":
        return named + 2 * message.has("in its place" if option.path in scene.memory.answers else "as well")
    hour, colon, _ = str(option.value).rpartition("T")[2].partition(":")
    is_timed = slot.node.type in ("time", "datetime") and colon
    return named + bool(is_timed and message.has("am" if int(hour) < 12 else "pm"))
