"""What the bodies of all requests have in common."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from offscript.runtime.message import MAX_ID_LENGTH, storable


def _whole(text: str) -> str:
    if storable(text) != text:
        raise ValueError("it has a NUL or half of a surrogate pair")
    return text


Text = Annotated[str, AfterValidator(_whole)]
Id = Annotated[str, Field(min_length=1, max_length=MAX_ID_LENGTH)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)
