"""The format of `bot.yaml`."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from offscript.spec.documents import Spec

FORMAT = 1
DEFAULT_ENCODER = "Xenova/all-MiniLM-L6-v2"

Sentiment = Literal["negative", "neutral", "positive"]
Examples = dict[str, dict[Sentiment, tuple[str, ...]]]


def _one_or_several(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Variants = Annotated[
    tuple[str, ...],
    BeforeValidator(_one_or_several, json_schema_input_type=str | list[str]),
    Field(min_length=1),
]


class BotSpec(Spec):
    """What holds for the whole bot."""

    format: int = Field(FORMAT, ge=1, le=FORMAT, description="The version of the bot folder's format.")
    name: str | None = Field(None, description="What the assistant calls the shop.")
    encoder: str = Field(DEFAULT_ENCODER, description="A Hugging Face model name, or a local folder.")
    max_message_length: int = Field(1000, ge=1, le=10_000, description="Longer messages are refused.")
    action_timeout: float = Field(
        10, gt=0, le=3600, description="Seconds allowed to a function of actions.py."
    )
    max_interruptions: int = Field(
        3, ge=0, le=20, description="How many unfinished tasks can wait behind the one in focus."
    )
    replies: dict[str, Variants] = Field({}, description="Wording that replaces the built-in wording.")
    cues: dict[str, tuple[str, ...]] = Field({}, description="Phrases added to the built-in cues.")
    examples: Examples = Field({}, description="Sentences added to the built-in ones, by act and sentiment.")
    stances: dict[str, tuple[str, ...]] = Field({}, description="The same, by what they do to a plan.")
