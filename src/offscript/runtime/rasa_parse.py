"""A parse in the shape that Rasa's clients and actions expect."""

from collections import defaultdict
from typing import NotRequired

from pydantic import JsonValue
from typing_extensions import TypedDict

from offscript.language.parse import Entity, Parse

RASA_VERSION = "3.6.21"
"""The release of Rasa Open Source whose formats are followed."""
FALLBACK = "nlu_fallback"


class RasaIntent(TypedDict):
    name: str
    confidence: float


class RasaEntity(TypedDict):
    entity: str
    start: int
    end: int
    value: JsonValue
    confidence_entity: float
    role: NotRequired[str]
    group: NotRequired[str]


class RasaParse(TypedDict):
    """Offsets count characters, and the end is not included."""

    text: str
    intent: RasaIntent
    entities: list[RasaEntity]
    intent_ranking: list[RasaIntent]
    text_tokens: NotRequired[list[tuple[int, int]]]
    response_selector: NotRequired[dict[str, JsonValue]]


def rasa_parse(text: str, parse: Parse) -> RasaParse:
    ranking = _ranking(parse)
    entities = [_entity(one) for one in parse.entities]
    shaped = RasaParse(text=text, intent=ranking[0], entities=entities, intent_ranking=ranking)
    if parse.intent and "/" in parse.intent:
        shaped["response_selector"] = _selected(parse.intent, parse)
    return shaped


def _ranking(parse: Parse) -> list[RasaIntent]:
    """What was heard comes first. `faq/shipping` and `faq/returns` count together, as `faq`."""
    chances = defaultdict[str, float](float)
    for name, chance in parse.ranking:
        chances[name.partition("/")[0]] += chance
    if parse.intent is None:
        chances[FALLBACK] = 1 - max(chances.values(), default=0)
    heard = (parse.intent or FALLBACK).partition("/")[0]
    names = sorted(chances, key=lambda name: (name != heard, -chances[name]))
    return [RasaIntent(name=name, confidence=min(max(chances[name], 0), 1)) for name in names]


def _selected(intent: str, parse: Parse) -> dict[str, JsonValue]:
    """Rasa's key for it depends on the project's pipeline, so it stands under both."""
    group = intent.partition("/")[0]
    own = {name: chance for name, chance in parse.ranking if name.startswith(f"{group}/")}
    total = sum(own.values())
    selected: JsonValue = {
        "response": {
            "intent_response_key": intent,
            "utter_action": f"utter_{intent}",
            "confidence": own[intent] / total,
        },
        "ranking": [{"intent_response_key": name, "confidence": own[name] / total} for name in own],
    }
    return {"default": selected, group: selected}


def _entity(one: Entity) -> RasaEntity:
    shaped = RasaEntity(
        entity=one.entity, start=one.start, end=one.end, value=one.value, confidence_entity=one.confidence
    )
    if one.role:
        shaped["role"] = one.role
    if one.group:
        shaped["group"] = one.group
    return shaped
