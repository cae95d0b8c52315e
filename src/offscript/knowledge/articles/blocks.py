"""HTML as blocks of plain text. Markdown is rendered to it, and feeds carry it."""

from dataclasses import dataclass
from html.parser import HTMLParser
from itertools import chain, repeat

from offscript.knowledge.articles.prose import tidy

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_UNSPOKEN = frozenset({"script", "style", "pre", "figure", "nav", "svg", "iframe", "noscript", "s", "del"})
_BREAKS = frozenset({
    "p", "div", "li", "ul", "ol", "dl", "dt", "dd", "blockquote", "hr", "table", "caption", "section",
    "article", "details", "summary", *_HEADINGS,
})  # fmt: skip


@dataclass(frozen=True)
class Block:
    text: str
    level: int = 0
    """That of a heading, from 1."""
    is_item: bool = False


def blocks_of(html: str) -> list[Block]:
    parser = _Blocks()
    # The parser fails at an unknown '<![', and its `close` takes quadratic time over unfinished tags.
    # So the first becomes a comment, and a last tag brings out the last text.
    parser.feed(html.replace("<![", "<! [") + "<p>")
    return parser.blocks


class _Blocks(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self._text: list[str] = []
        self._level = self._lists = 0
        self._unspoken: str | None = None
        self._headers: list[str] = []
        self._row: list[str] | None = None
        self._is_header_row = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._unspoken or tag in _UNSPOKEN:
            self._unspoken = self._unspoken or tag
        elif tag == "tr":
            self._end_block()
            self._row, self._is_header_row = [], True
        elif tag == "td":
            self._is_header_row = False
        elif tag == "br" or (tag in _BREAKS and self._row is not None):
            self._text.append(" ")
        elif tag in _BREAKS:
            self._end_block()
            self._level = _HEADINGS.get(tag, 0)
            self._lists += tag in ("ul", "ol")

    def handle_endtag(self, tag: str) -> None:
        if self._unspoken:
            self._unspoken = None if tag == self._unspoken else self._unspoken
        elif self._row is not None and tag in ("td", "th"):
            self._row.append(self._taken())
        elif self._row is not None and tag in ("tr", "table"):
            self._end_row(self._row)
        elif self._row is None and tag in _BREAKS:
            self._end_block()
            self._level = 0
            self._lists = max(self._lists - (tag in ("ul", "ol")), 0)
        if tag == "table":
            self._headers = []

    def handle_data(self, data: str) -> None:
        if not self._unspoken:
            self._text.append(data)

    def _end_block(self) -> None:
        if text := self._taken():
            self.blocks.append(Block(text, self._level, self._lists > 0))

    def _end_row(self, cells: list[str]) -> None:
        """A row is said with its headers: 'Film: Jaws; Year: 1975'."""
        self._row = None
        if self._is_header_row:
            self._headers = cells
            return
        headers = chain(self._headers, repeat(""))
        said = [
            f"{name}: {cell}" if name else cell for name, cell in zip(headers, cells, strict=False) if cell
        ]
        if said:
            self.blocks.append(Block("; ".join(said)))

    def _taken(self) -> str:
        text, self._text = "".join(self._text), []
        return tidy(text)
