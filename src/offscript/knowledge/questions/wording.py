"""Facts as things to say."""

from collections.abc import Sequence

from offscript.dialogue.acts import Act, say
from offscript.knowledge.graph import Entity, Value
from offscript.knowledge.questions.profiles import Way
from offscript.knowledge.questions.words import spelt
from offscript.language.tokens import is_plural, words_of

MOST_LISTED = 5


def listed(values: Sequence[Value]) -> Sequence[Value]:
    """Those that are named. One more is as short as 'and 1 more'."""
    return values if len(values) <= MOST_LISTED + 1 else values[:MOST_LISTED]


def statement(subject: str, way: Way, values: Sequence[Value]) -> Act:
    profile, backward = way.profile, way.backward
    label, shown = profile.label, listed(values)
    names = say("knowledge.list", names=tuple(map(str, shown)), more=len(values) - len(shown))
    is_many = len(values) > 1
    if set(profile.relation.sorts) == {"flag"} and not backward:
        return say("knowledge.flag", subject=subject, label=profile.relation.label, value=names)
    if label.is_noun and backward:
        is_only = profile.relation.size < 1.5 * len(profile.relation.subjects)
        return say("knowledge.role", subject=subject, label=label.one, values=names, only=is_only)
    if label.is_noun:
        noun = label.many if is_many else label.one
        measure, _, unit = label.one.rpartition(" in ")
        if measure and unit in spelt("units") and not is_many:
            noun, names = measure, say("knowledge.list", names=(f"{values[0]} {unit}",), more=0)
        return say(
            "knowledge.value", subject=subject, label=noun, values=names, many=is_many or is_plural(noun)
        )
    if backward:
        return say(
            "knowledge.fact", subject=names, predicate=label.many if is_many else label.one, object=subject
        )
    return say("knowledge.fact", subject=subject, predicate=label.one, object=names)


def description(entity: Entity) -> Act | None:
    text = entity.description
    if text is None:
        return say("knowledge.kind", name=entity.name, kind=entity.kinds[0]) if entity.kinds else None
    words = words_of(text)
    if words[:1] and words[0] in ("a", "an", "the") and spelt("copulas").isdisjoint(words[:6]):
        return say("knowledge.is", name=entity.name, text=text[0].lower() + text[1:].rstrip("."))
    if text.endswith(".") or not spelt("copulas").isdisjoint(words[:6]):
        is_named = entity.name.casefold() in text.casefold()
        return say("knowledge.text", name=None if is_named else entity.name, text=text.rstrip("."))
    is_unique = words[:1] and (
        words[0] in spelt("unique") or words[1:2] in (("th",), ("st",), ("nd",), ("rd",))
    )
    if is_unique:
        return say("knowledge.is", name=entity.name, text=f"the {text}")
    return say("knowledge.kind", name=entity.name, kind=text)
