"""What all requests have in common."""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import Path, Request, Response
from fastapi.routing import APIRoute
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


class AlwaysJson(APIRoute):
    """Reads a body as JSON whatever type it is sent as.

    A browser sends such a request to another site without asking first. It does name its `Origin`, and the
    gate refuses one that is not allowed before any route runs.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def as_json(request: Request) -> Response:
            others = [header for header in request.scope["headers"] if header[0] != b"content-type"]
            request.scope["headers"] = [*others, (b"content-type", b"application/json")]
            return await handle(Request(request.scope, request.receive))

        return as_json
