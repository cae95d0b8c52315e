"""The format of `smalltalk.yaml` and `backstory.yaml`."""

from typing import Self

from pydantic import Field, model_validator

from offscript.spec.documents import Spec
from offscript.spec.scalars import Texts


class ReplySpec(Spec):
    """A fixed reply, and the messages that it is for."""

    to: Texts = Field((), description="Such messages, in different words.")
    intent: Texts = Field((), description="Intents that it also answers.")
    say: Texts = Field(min_length=1, description="Plain text, or several to choose from.")
    ask: Texts = Field((), description="An open question to end with, if no task is pending.")

    @model_validator(mode="after")
    def _is_heard(self) -> Self:
        if not (self.to or self.intent):
            raise ValueError("no message leads here; give it 'to' or 'intent'")
        return self


class TalkSpec(Spec):
    """Fixed replies to small talk, or to questions about the assistant itself."""

    replies: tuple[ReplySpec, ...]
