"""The format of `responses.yaml`."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from offscript.spec.documents import Spec
from offscript.spec.scalars import Scalar, one_or_several
from offscript.spec.variables import Value


class ChoiceSpec(Spec):
    """A button. With only a label, that is sent as the user's message."""

    label: Scalar = Field(min_length=1)
    say: Scalar | None = Field(None, description="The message that it sends, which may be a payload.")
    url: str | None = Field(None, description="The page that it opens.")


class VariantSpec(Spec):
    """One way to give a response. Every text in it is a template over the variables."""

    when: Scalar | None = Field(
        None, description="A condition. Variants that meet theirs go before the rest."
    )
    text: Scalar | None = None
    buttons: tuple[ChoiceSpec, ...] = ()
    image: str | None = Field(None, description="The address of a picture.")
    attachment: Value = Field(None, description="Passed to the channel as it is.")
    custom: Value = Field(None, description="Passed to the channel as it is.")

    @model_validator(mode="after")
    def _shows_something(self) -> Self:
        if not self.model_fields_set - {"when"}:
            raise ValueError("a response needs one of text, buttons, image, attachment and custom")
        return self


def _variants(given: Any) -> Any:
    return [one if isinstance(one, dict) else {"text": one} for one in one_or_several(given)]


Variants = Annotated[
    tuple[VariantSpec, ...],
    BeforeValidator(_variants, json_schema_input_type=str | VariantSpec | list[str | VariantSpec]),
    Field(min_length=1),
]


class ResponsesSpec(Spec):
    """Things to say, by name."""

    responses: dict[Scalar, Variants] = Field({}, description="Each a text, a variant, or a list of those.")
