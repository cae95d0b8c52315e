"""What is said, for a channel that has separate messages and only one kind of button."""

from collections.abc import Sequence

from offscript.runtime.reply import Button, Part


def messages_of(
    parts: Sequence[Part], text: str, buttons: Sequence[Button], quick_replies: Sequence[str]
) -> list[Part]:
    """The parts, which hold the text and buttons if there are any. Quick replies go under the last text."""
    messages = [part.copy() for part in parts] or [Part(text=text, buttons=[*buttons])]
    if quick_replies:
        if (last := next((one for one in reversed(messages) if "text" in one), None)) is None:
            messages.append(last := Part())
        own = last.get("buttons", [])
        labels = {button["label"].casefold() for button in own}
        answers = [
            Button(label=one, say=one, url=None) for one in quick_replies if one.casefold() not in labels
        ]
        last["buttons"] = [*answers, *own]
    return messages
