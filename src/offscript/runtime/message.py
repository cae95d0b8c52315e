"""What a user sends."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from pydantic import JsonValue

from offscript.errors import MessageError
from offscript.spec.zones import zone_named

MAX_ID_LENGTH = 200
MAX_FIELDS = 20


@dataclass(frozen=True)
class Message:
    text: str
    conversation: str
    user: str | None = None
    tz: str | None = None
    """The user's time zone, which is remembered."""
    id: str | None = None
    """A message that is sent again under the same id gets the same reply, and does nothing more."""
    fields: Mapping[str, str] = field(default_factory=dict)
    """What was filled in, if it is a form."""
    channel: str | None = None
    """If set, the reply and all later notices of the conversation are put in that channel's outbox."""
    follows: int | None = None
    """If set, it is refused unless the conversation has had just so many turns, as befits a button."""
    metadata: Mapping[str, JsonValue] = field(default_factory=dict)
    """For the author's functions. It is not stored."""

    def admitted(self, limit: int) -> "Message":
        """The message as it can be stored, unless it has to be refused."""
        if max(len(self.text), sum(map(len, self.fields.values()))) > limit:
            raise MessageError(
                f"the message is longer than {limit:,} characters (max_message_length in bot.yaml)"
            )
        if len(self.fields) > MAX_FIELDS:
            raise MessageError(f"a form has at most {MAX_FIELDS} fields")
        for kind, name in (("conversation", self.conversation), ("user", self.user), ("message", self.id)):
            check_id(kind, name)
        if self.tz is not None:
            try:
                zone_named(self.tz)
            except ValueError as error:
                raise MessageError(str(error)) from error
        fields = {name: storable(text).strip() for name, text in self.fields.items() if text.strip()}
        text = self.text if self.text.strip() or not fields else ", ".join(fields.values())
        return replace(self, text=storable(text), fields=fields)


def check_id(kind: str, name: str | None) -> None:
    if name is not None and not (0 < len(name) <= MAX_ID_LENGTH and name.isprintable()):
        raise MessageError(
            f"a{'n' * (kind[0] in 'aeio')} {kind} id must have 1 to {MAX_ID_LENGTH} printable characters"
        )


def storable(text: str) -> str:
    """Neither a lone surrogate nor a NUL can be stored by every database."""
    return text.encode(errors="replace").decode().replace("\0", " ")
