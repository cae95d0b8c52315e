"""The chat page and its embed."""

from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import FileResponse, HTMLResponse

from offscript.server.refusals import documented

FILES = Path(__file__).parent.parent / "page"

router = APIRouter(tags=["page"], responses=documented(403))


class _Script(FileResponse):
    media_type = "text/javascript"


@router.head("/", include_in_schema=False)
@router.get("/", response_class=HTMLResponse)
async def get_page() -> FileResponse:
    """The chat page."""
    return FileResponse(FILES / "index.html")


@router.head("/embed.js", include_in_schema=False)
@router.get("/embed.js", response_class=_Script, status_code=200)
async def get_embed() -> FileResponse:
    """Adds the chat to a site. Any site can load it, but only those allowed can show the chat."""
    anywhere = {"Access-Control-Allow-Origin": "*", "Cross-Origin-Resource-Policy": "cross-origin"}
    return _Script(FILES / "embed.js", headers=anywhere)
