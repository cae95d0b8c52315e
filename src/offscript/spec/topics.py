"""The format of a topics skill's file: the topic graph of Alquist 2.0."""

from typing import Literal

from pydantic import Field

from offscript.spec.documents import Spec
from offscript.spec.scalars import Scalar, Texts

MAX_TOPICS = 500
MAX_DIALOGUES = 1000

SUGGESTED, ANOTHER, OPEN = "suggested", "another", "open"
"""What a state's `topic` can be besides a name."""

Role = Literal["welcome", "generic", "recommendation"]


class TopicSpec(Spec):
    """A node of the topic graph."""

    title: str | None = Field(None, description="What the assistant calls it. Default: its name.")
    parents: Texts = Field((), description="The more general topics that the talk can drift to.")
    dialogues: Texts = Field((), description="Its sub-dialogues, by the stems of their files.")
    words: Texts = Field((), description="What people call it, besides its title.")
    examples: Texts = Field((), description="Messages that bring it up.")
    intent: Texts = Field((), description="Intents that bring it up.")
    types: Texts = Field((), description="The types of entity that it is for.")
    when: Scalar | None = Field(None, description="A further condition on the entity.")
    role: Role | None = Field(None, description="Makes it one of the three special nodes.")


class TopicsSpec(Spec):
    """A skill that chats, by drawing sub-dialogues from the topics near the one in hand."""

    kind: Literal["topics"] = "topics"
    enabled: bool = Field(True, description="If false, the skill is checked but never runs.")
    opening: str | None = Field(None, description="Invites the user to start, if the bot opens with it.")
    quick_replies: Texts = Field((), description="Offered with the opening.")
    falloff: float = Field(
        0.3, gt=0, le=1, description="How much less likely a topic is for each step that it is further away."
    )
    trivia: int = Field(1, ge=0, le=100, description="How many trivia may come in a row unasked.")
    serious: Texts = Field((), description="The only sub-dialogues that may be about something grave.")
    topics: dict[Scalar, TopicSpec] = Field({}, max_length=MAX_TOPICS)
