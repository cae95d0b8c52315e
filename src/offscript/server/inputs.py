"""What all requests have in common."""

from typing import Annotated

from fastapi import Path
from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from starlette.convertors import PathConvertor, register_url_convertor

from offscript.runtime.message import MAX_ID_LENGTH, storable


class _Anything(PathConvertor):
    """An id may have slashes. One with a line break is matched too, so that it is refused with the reason."""

    regex = "(?s:.*)"


register_url_convertor("anything", _Anything())


def _whole(text: str) -> str:
    if storable(text) != text:
        raise ValueError("it has a NUL or half of a surrogate pair")
    return text


Text = Annotated[str, AfterValidator(_whole)]
Id = Annotated[str, Field(min_length=1, max_length=MAX_ID_LENGTH)]
PathId = Annotated[str, Path(min_length=1, max_length=MAX_ID_LENGTH, description="Printable characters.")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)
