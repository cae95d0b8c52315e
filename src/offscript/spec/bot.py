"""The format of `bot.yaml`."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, HttpUrl

from offscript.spec.documents import Spec
from offscript.spec.feeds import FeedSpec
from offscript.spec.generation import Generator, LanguageModelSpec
from offscript.spec.scalars import Scalar, Texts
from offscript.spec.variables import VariableSpec
from offscript.spec.zones import Zone

FORMAT = 1
DAY = 86_400
DEFAULT_ENCODER = "Xenova/all-MiniLM-L6-v2"

Sentiment = Literal["negative", "neutral", "positive"]
Rung = Literal["rule", "backstory", "faq", "entity", "knowledge", "retrieval", "generative"]
Examples = dict[str, dict[Sentiment, tuple[str, ...]]]


def _one_or_several(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Variants = Annotated[
    tuple[str, ...],
    BeforeValidator(_one_or_several, json_schema_input_type=str | list[str]),
    Field(min_length=1),
]


class HandoffSpec(Spec):
    """When a conversation goes to a person, and when it comes back by itself."""

    after_failures: int = Field(
        3, ge=0, le=100, description="How many turns in a row may fail before it does; 0 for no limit."
    )
    after_generated: int = Field(3, ge=0, le=100, description="How many replies in a row may be generated.")
    after_unhelpful: int = Field(2, ge=0, le=100, description="How many generated replies may be refusals.")
    wait: float = Field(120, gt=0, le=DAY * 30, description="Seconds to wait for an operator to take it.")
    idle: float = Field(1800, gt=0, le=DAY * 30, description="Seconds that its operator may stay silent.")


class WebhooksSpec(Spec):
    """Where events are posted, signed with OFFSCRIPT_WEBHOOK_SECRET."""

    orders: HttpUrl | None = Field(None, description="Told of each order that is placed or cancelled.")
    reminders: HttpUrl | None = Field(None, description="Told of each reminder that goes off.")
    handoffs: HttpUrl | None = Field(None, description="Told of each conversation that waits for a person.")


class ActionServerSpec(Spec):
    """A server that runs custom actions written with rasa-sdk."""

    url: HttpUrl = Field(description="Its webhook. OFFSCRIPT_ACTION_SERVER wins over this.")
    actions: Texts = Field((), description="The names of the actions that it has.")
    domain: str | None = Field(None, description="A JSON file in the bot's folder, sent as their domain.")


class FilterSpec(Spec):
    """Changes to the content filter, which every responder's candidates have to pass."""

    block: Texts = Field((), description="Further words and phrases that no responder may say.")
    allow: Texts = Field((), description="Words and phrases that it would refuse, but should not.")


class VariantSpec(Spec):
    """One side of an A/B test. Texts and conditions know its name as `visitor.variant`."""

    share: float = Field(1, gt=0, le=1e6, description="Its weight among the variants.")
    responders: dict[Rung, bool] = Field({}, description="Wins over the bot's own.")
    trivia: int | None = Field(None, ge=0, le=100, description="Wins over that of the topics skill.")


class BotSpec(Spec):
    """What holds for the whole bot."""

    format: int = Field(FORMAT, ge=1, le=FORMAT, description="The version of the bot folder's format.")
    name: str | None = Field(None, description="What the assistant calls the shop.")
    include: Texts = Field((), description="Other bot folders, whose skills and answers this bot has too.")
    encoder: str = Field(DEFAULT_ENCODER, description="A Hugging Face model name, or a local folder.")
    min_confidence: float = Field(0, ge=0, lt=1, description="An intent that is less likely is not heard.")
    max_message_length: int = Field(1000, ge=1, le=10_000, description="Longer messages are refused.")
    action_timeout: float = Field(
        10, gt=0, le=3600, description="Seconds allowed to a function of actions.py or of the action server."
    )
    max_interruptions: int = Field(
        3, ge=0, le=20, description="How many unfinished tasks can wait behind the one in focus."
    )
    timezone: Zone | None = Field(
        None, description="For users who have not given theirs, such as Europe/Paris. Default: the machine's."
    )
    retention_days: int | None = Field(
        None, ge=1, le=36_500, description="How long a server keeps transcripts. Default: for ever."
    )
    handoff: HandoffSpec = HandoffSpec()
    webhooks: WebhooksSpec = WebhooksSpec()
    variables: dict[Scalar, Annotated[VariableSpec, BeforeValidator(lambda given: given or {})]] = Field(
        {}, description="What a conversation remembers besides its tasks."
    )
    responders: dict[Rung, bool] = Field({}, description="`false` switches a responder off.")
    filter: FilterSpec = FilterSpec()
    generator: Generator = None
    language_model: LanguageModelSpec | None = None
    feeds: tuple[FeedSpec, ...] = Field((), description="RSS or Atom feeds to take articles from.")
    ask_rating: bool = Field(False, description="Whether a goodbye is answered by asking for a rating.")
    variants: dict[Scalar, Annotated[VariantSpec, BeforeValidator(lambda given: given or {})]] = Field(
        {}, description="The sides of an A/B test, of which each user always gets the same."
    )
    action_server: ActionServerSpec | None = None
    replies: dict[str, Variants] = Field({}, description="Wording that replaces the built-in wording.")
    cues: dict[str, tuple[str, ...]] = Field({}, description="Phrases added to the built-in cues.")
    examples: Examples = Field({}, description="Sentences added to the built-in ones, by act and sentiment.")
    stances: dict[str, tuple[str, ...]] = Field({}, description="The same, by what they do to a plan.")
