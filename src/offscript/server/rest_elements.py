"""A reply as the list of messages that Rasa's REST channel gives."""

from collections.abc import Iterator, Sequence
from typing import NotRequired

from pydantic import JsonValue
from typing_extensions import TypedDict

from offscript.runtime.reply import Button, Card, Notice, Part, Reply
from offscript.server.messages import messages_of


class RestButton(TypedDict):
    """A link has its address as the payload too, since some widgets know no other kind of button."""

    title: str
    payload: str
    type: NotRequired[str]
    url: NotRequired[str]


class Element(TypedDict):
    """One message. A key with nothing in it is left out."""

    recipient_id: str
    text: NotRequired[str]
    buttons: NotRequired[list[RestButton]]
    image: NotRequired[str]
    attachment: NotRequired[JsonValue]
    custom: NotRequired[JsonValue]


def elements(reply: Reply, recipient: str) -> list[Element]:
    """Its own messages, then its cards, then the notices that were waiting."""
    parts = [
        *messages_of(reply.parts, reply.text, reply.buttons, reply.quick_replies),
        *(part for card in reply.cards for part in _of_card(card)),
        *(part for notice in reply.notices for part in _of_notice(notice)),
    ]
    return [element for part in parts if len(element := _element(part, recipient)) > 1]


def _of_card(card: Card) -> Iterator[Part]:
    yield Part(image=card["image"] or "")
    lines = filter(None, (card["title"], card["subtitle"], *card["details"]))
    yield Part(text="\n".join(lines), buttons=card["buttons"])


def _of_notice(notice: Notice) -> Sequence[Part]:
    speaker = f"{name}: " if (name := notice.get("operator")) and notice["text"] else ""
    return messages_of((), speaker + notice["text"], (), notice["quick_replies"])


def _element(part: Part, recipient: str) -> Element:
    element = Element(recipient_id=recipient)
    if part.get("text", "").strip():
        element["text"] = part["text"]
    if part.get("buttons"):
        element["buttons"] = [_button(one) for one in part["buttons"]]
    if part.get("image"):
        element["image"] = part["image"]
    if part.get("attachment") is not None:
        element["attachment"] = part["attachment"]
    if part.get("custom") is not None:
        element["custom"] = part["custom"]
    return element


def _button(button: Button) -> RestButton:
    if url := button["url"]:
        return RestButton(title=button["label"], payload=url, type="web_url", url=url)
    return RestButton(title=button["label"], payload=button["say"] or button["label"])
