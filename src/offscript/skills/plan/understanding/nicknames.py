"""What a user calls a sub-plan. A hidden text step holds it: the 'kayak' of 'a kayak in two years'."""

from offscript.language.grammar import word_class
from offscript.language.phrases import Span
from offscript.language.tokens import words_of
from offscript.skills.plan.moves import Give, Jump
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.binding import Binding
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.stances import stance_of


def nicknames(message: Message, bindings: list[Binding]) -> list[Binding]:
    """The thing that is spoken of beside a value of such a sub-plan, or that the user turns to."""
    scene = message.scene
    steps = [
        one for one in scene.steps if one.node.spec.hidden and one.node.type == "text" and one.subject.is_part
    ]
    found = []
    for step in (one for one in steps if not any(other.slot == one for other in bindings)):
        beside = [message.clause_of(one.span) for one in bindings if one.slot.subject == step.subject]
        turns = [one for one in message.segments if len(steps) == 1 and _turns_to_the_unknown(message, one)]
        things = (
            _thing_in(message, span, step, needs_a_determiner=span not in turns) for span in (*beside, *turns)
        )
        if thing := next(filter(None, things), None):
            is_new = not scene.has_value(step)
            found += [Binding(thing, step, Give(step.path, message.reading.written(thing)))] if is_new else []
            found += [Binding(thing, step.subject, Jump(step.subject.path))] if turns else []
    return found


def _turns_to_the_unknown(message: Message, segment: Span) -> bool:
    """'The kitchen first', but not 'I must ask my wife first'."""
    is_named = any(one.is_strong for one in message.mentions_in(segment))
    is_plain = len(segment) < 5 or message.has("jump", within=segment)
    return (
        is_plain
        and not is_named
        and len(message.strays(segment)) < 3
        and stance_of(message, segment) == "jump"
    )


def _thing_in(message: Message, span: Span, step: Slot, *, needs_a_determiner: bool) -> Span | None:
    reading, label = message.reading, words_of(step.subject.node.label)
    named = [one.start for one in message.mentions_in(span) if one.is_strong and one.weight(step.subject)]
    # In 'the ride first', even an everyday word is a thing.
    plain = [
        cue.start - 1
        for cue in message.cues_of("first", within=span)
        if reading.word(cue.start - 2) in ("the", "my")
    ]
    nouns = sorted(
        {*message.strays(span), *plain, *(index for index in named if reading.word(index) not in label)}
    )
    for index in (index for index in nouns if reading.word(index).isalpha()):
        if (
            index in named
            or not needs_a_determiner
            or reading.word(index - 1) in word_class("determiners of a thing")
        ):
            # The last of a run is the thing itself: 'my daughter's wedding'.
            while index + 1 in nouns and not reading.tokens[index + 1].pause:
                index += 1
            return Span(index, index + 1)
    return None
