"""The settings of the two generators in `bot.yaml`. Each is off unless its key is there."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, HttpUrl

from offscript.spec.documents import Spec
from offscript.spec.scalars import Texts

Level = Literal["word", "character"]
Size = Literal["small", "paper"]


class GeneratorSpec(Spec):
    """A model that `offscript generator` trains on the replies of the bot's operators."""

    min_confidence: float = Field(0.6, ge=0, le=1, description="It says nothing of which it is less sure.")
    size: Size = Field("small", description="`paper` is 3 layers of 512 units, which takes hours on a CPU.")
    level: Level = Field("word", description="What it reads and writes at each step.")
    per_topic: bool = Field(False, description="Whether each topic with enough replies gets its own model.")
    domains: Texts = Field((), description="The skills whose conversations it learns from. Default: all.")
    acknowledgements: dict[str, Texts] = Field(
        {}, description="For an action tag, phrases by which operators say that they have done that."
    )


class LanguageModelSpec(Spec):
    """A model behind an OpenAI-compatible endpoint. Its key is OFFSCRIPT_MODEL_KEY."""

    url: HttpUrl = Field(description="The address that /chat/completions is added to.")
    model: str = Field(min_length=1, description="The model's name at that endpoint.")
    reads: bool = Field(True, description="Whether it restates messages that the bot is unsure of.")
    generates: bool = Field(True, description="Whether it answers what nothing else does.")
    about: str = Field("", max_length=4000, description="What it is told of the business, and may repeat.")
    timeout: float = Field(3, gt=0, le=120, description="Seconds after which the bot answers without it.")


def _switched(value: Any) -> Any:
    return {} if value is True else None if value is False else value


Generator = Annotated[
    GeneratorSpec | None, BeforeValidator(_switched, json_schema_input_type=GeneratorSpec | bool | None)
]
