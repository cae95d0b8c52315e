"""What a reply can show beside its text. Each is an act, so it is repeated and put again like a sentence."""

from collections.abc import Iterable
from typing import Literal

from offscript.dialogue.acts import Act, say

PREFIX = "show."

Words = Act | str
FieldType = Literal["text", "number", "date", "time", "datetime", "email", "phone", "choice"]


def quick_replies(answers: Iterable[Words]) -> Act:
    return say("show.quick_replies", answers=tuple(answers))


def button(label: Words, *, sends: Words | None = None, url: str | None = None) -> Act:
    return say("show.button", label=label, say=sends, url=url)


def payload_behind(label: str, shown: Iterable[Act]) -> str | None:
    """A button's label, when it is typed, is as good as the button."""
    buttons = (act.facts for act in shown if act.name == "show.button")
    sent = (one["say"] for one in buttons if str(one["label"]).casefold() == label.strip().casefold())
    return next((one for one in sent if isinstance(one, str) and one.startswith("/")), None)


def image(url: str) -> Act:
    return say("show.image", url=url)


def data(kind: str, json: str) -> Act:
    """An `attachment`, or something `custom`, which only the channel understands."""
    return say("show.data", kind=kind, json=json)


def card(
    title: Words,
    subtitle: Words | None = None,
    image: str | None = None,
    details: Iterable[Words] = (),
    buttons: Iterable[Act] = (),
) -> Act:
    return say(
        "show.card",
        title=title,
        subtitle=subtitle,
        image=image,
        details=tuple(details),
        buttons=tuple(buttons),
    )


def form_field(
    name: str, label: Words, type: FieldType, choices: Iterable[Words] = (), *, optional: bool = False
) -> Act:
    return say("show.field", name=name, label=label, type=type, choices=tuple(choices), optional=optional)


def form(fields: Iterable[Act]) -> Act:
    return say("show.form", fields=tuple(fields), submit=say("button.submit"))
