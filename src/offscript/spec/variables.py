"""The format of `variables` in bot.yaml."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field, JsonValue

from offscript.spec.documents import Spec
from offscript.spec.scalars import Scalar, Texts, as_json

OF_THE_TURN = ("intent", "entities", "running", "asking", "said", "visitor")
"""The names that every template and condition has."""
RESERVED = (*OF_THE_TURN, *"true false none True False None not and or in is if else self".split())  # noqa: SIM905

Value = Annotated[JsonValue, BeforeValidator(as_json)]


class VariableSpec(Spec):
    """Something that a conversation remembers, for every skill, response and action to use."""

    default: Value = Field(None, description="Its value until it is set.")
    entity: Texts = Field((), description="The entities that set it, each as 'city' or 'city as origin'.")
    many: bool = Field(False, description="Whether it is a list of all such entities in a message.")
    intents: dict[Scalar, Value] = Field({}, description="The value that each of these intents gives it.")
    text: bool = Field(False, description="Whether it takes the whole message.")
    lasts: bool = Field(
        False, description="Whether it stays with its user from one conversation to the next."
    )
    only: Texts = Field((), description="If given, only a message with one of these intents sets it.")
    ignore: Texts = Field((), description="A message with one of these intents never sets it.")


def identifier(variable: str) -> str:
    """Its name in a template, a condition or a plan, where `first-name` would be a subtraction."""
    return re.sub(r"\W|^(?=\d)", "_", variable) + "_" * (variable in RESERVED)
