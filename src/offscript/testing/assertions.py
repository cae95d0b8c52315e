"""A turn's assertions held against its reply. What comes back is only what differs."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from offscript.runtime.reply import Reply
from offscript.spec.tests import OfferSpec, TurnSpec, WishSpec
from offscript.testing.slots import is_within
from offscript.testing.values import occurs, same

A = TypeVar("A")
B = TypeVar("B")
Keys = tuple[str | int, ...]

ABSENT = "absent"


@dataclass(frozen=True)
class Difference:
    keys: Keys
    """Where in the turn the assertion is written, such as `("slots", "address")`."""
    expected: str
    actual: str


def differences(turn: TurnSpec, reply: Reply, calls: Sequence[str] = ()) -> list[Difference]:
    return [found for key in turn.assertions for found in _compare(key, turn, reply, calls)]


def _compare(key: str, turn: TurnSpec, reply: Reply, calls: Sequence[str]) -> Iterator[Difference]:
    match key:
        case "text" | "not_text":
            yield from _text(key, getattr(turn, key), reply.text)
        case "slots":
            yield from _slots(turn.slots, reply.slots)
        case "goal":
            yield from _goal(turn.goal, reply.goal)
        case "offer":
            yield from _offer(turn.offer, reply.offer)
        case "effects" | "notices":
            yield from _entries(key, getattr(turn, key), getattr(reply, key))
        case "calls":
            yield from _fields((), {key: list(turn.calls)}, {key: list(calls)})
        case _:
            yield from _fields((), {key: getattr(turn, key)}, {key: getattr(reply, key)})


def _text(key: str, phrases: Sequence[str], text: str) -> Iterator[Difference]:
    wanted = key == "text"
    for position, phrase in enumerate(phrases):
        if occurs(phrase, text) != wanted:
            keys = (key, position) if len(phrases) > 1 else (key,)
            yield Difference(keys, f"a reply {'with' if wanted else 'without'} {_show(phrase)}", _show(text))


def _slots(expected: Mapping[str, object], actual: Mapping[str, object]) -> Iterator[Difference]:
    if actual and not expected:
        yield Difference(("slots",), "no slots", _show(actual))
    for path, value in expected.items():
        if value is not None:
            yield from _fields(("slots",), {path: value}, actual)
        elif filled := {at: held for at, held in actual.items() if held is not None and is_within(at, path)}:
            yield Difference(("slots", path), ABSENT, _show(filled.get(path, filled)))


def _goal(expected: Sequence[WishSpec], actual: Sequence[Mapping[str, Any]]) -> Iterator[Difference]:
    missing, extra = _unpaired([dict(wish) for wish in expected], actual, _same_wish)
    if missing or extra:
        others = " (besides the wishes that agree)" if len(missing) < len(expected) else ""
        yield Difference(("goal",), _show_wishes(missing) + others, _show_wishes(extra))


def _same_wish(expected: Mapping[str, Any], actual: Mapping[str, Any]) -> bool:
    if not all(same(expected[key], actual[key]) for key in ("column", "op")):
        return False
    if isinstance(expected["value"], list) and isinstance(actual["value"], list):
        return not any(_unpaired(expected["value"], actual["value"], same))
    return same(expected["value"], actual["value"])


def _unpaired(left: Sequence[A], right: Sequence[B], pair: Callable[[A, B], bool]) -> tuple[list[A], list[B]]:
    """What remains of each side when the entries that agree, in any order, are taken out."""
    missing, extra = [], list(right)
    for one in left:
        if (found := next((at for at, other in enumerate(extra) if pair(one, other)), None)) is None:
            missing.append(one)
        else:
            del extra[found]
    return missing, extra


def _offer(expected: OfferSpec | None, actual: Mapping[str, Any] | None) -> Iterator[Difference]:
    named = {key: value for key, value in expected or () if expected and key in expected.model_fields_set}
    if expected and actual:
        named.pop("values", None)
        yield from _fields(("offer",), named, actual)
        yield from _fields(("offer", "values"), expected.values, actual["values"])
    elif expected:
        yield Difference(("offer",), _show(named) if named else "an offer", "no offer")
    elif actual:
        yield Difference(("offer",), "no offer", _show({key: actual[key] for key in ("key", "name")}))


def _entries(
    key: str, expected: Sequence[Mapping[str, object]], actual: Sequence[Mapping[str, object]]
) -> Iterator[Difference]:
    if len(expected) != len(actual):
        yield Difference((key,), _show(expected), _show(actual))
        return
    for position, (wanted, got) in enumerate(zip(expected, actual, strict=True)):
        yield from _fields((key, position), wanted, got)


def _fields(keys: Keys, expected: Mapping[str, object], actual: Mapping[str, object]) -> Iterator[Difference]:
    """A field that the reply lacks differs even from null, so that a mistyped name cannot pass."""
    for key, value in expected.items():
        if key not in actual:
            others = f" (there {'are' if len(actual) > 1 else 'is'} {', '.join(actual)})" if actual else ""
            yield Difference((*keys, key), _show(value), ABSENT + others)
        elif not same(value, actual[key]):
            yield Difference((*keys, key), _show(value), _show(actual[key]))


def _show_wishes(wishes: Sequence[Mapping[str, Any]]) -> str:
    shown = (
        f"{wish['column']} {wish['op']}" + ("" if wish["value"] is None else f" {_show(wish['value'])}")
        for wish in wishes
    )
    return "; ".join(shown) or "no wish"


def _show(value: object) -> str:
    """As JSON, whose quotes tell the text "4" from the number."""
    return json.dumps(value, ensure_ascii=False)
