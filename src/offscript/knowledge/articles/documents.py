"""Text and Markdown files as excerpts."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import groupby, pairwise
from pathlib import Path

import yaml

from offscript.errors import BotError, Place
from offscript.knowledge.articles.blocks import Block, blocks_of
from offscript.knowledge.articles.passages import LONGEST_HEADING, Excerpt, collection_name
from offscript.knowledge.articles.prose import gathered, is_closed, sentences_of, tidy

MAX_FRONT_MATTER = 10_000
MAX_NESTING = 20
# In plain text, a line with no full stop is a heading up to this many words, and wrapped from this length.
HEADING_WORDS, WRAPPED_FROM = 8, 50
# Items of up to this many words say nothing alone, and so many of them are said together.
BARE_WORDS, BARE_ITEMS = 2, 12

_FRONT_MATTER = re.compile(r"\s*^---[ \t]*\n(?=(?:#.*\n|\n)*[\w -]+:)(?s:(.*?))^(?:---|\.\.\.)[ \t]*$", re.M)
_BULLET = re.compile(r"(?:[-*+•–]|\d{1,3}[.)])\s+")
# Footnotes, citations such as [12], the boxes of a task list and the labels of alerts.
_MARKS = re.compile(r" ?\[(?:\^[\w-]{1,30}|\d{1,3}|[ xX]|![A-Z]{1,12})\]:?")


def read_markdown(path: Path, text: str) -> list[Excerpt]:
    from markdown_it import MarkdownIt

    keys, body = _front_matter(path, text)
    # The parser drops what lies past its own limit without a word.
    parser = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING + 3}).enable(["table", "strikethrough"])
    # It would also turn a NUL into a character that can be seen.
    tokens = parser.parse(body.replace("\0", ""))
    if lines := next((token.map for token in tokens if token.level > MAX_NESTING and token.map), None):
        raise BotError(Place(path, lines[0] + 1), f"is nested more than {MAX_NESTING} levels deep")
    return _excerpts(path, keys, blocks_of(parser.renderer.render(tokens, parser.options, {})))


def read_text(path: Path, text: str) -> list[Excerpt]:
    keys, body = _front_matter(path, text)
    # A line with no letter or digit, such as a rule or an underline, parts two paragraphs.
    runs = groupby(map(tidy, body.splitlines()), lambda line: any(map(str.isalnum, line)))
    blocks = [block for is_text, lines in runs if is_text for block in _paragraph(list(lines))]
    return _excerpts(path, keys, [*(_as_heading(*pair) for pair in pairwise(blocks)), *blocks[-1:]])


def _paragraph(lines: Sequence[str]) -> Iterator[Block]:
    """A line is an entry of its own, unless it carries on from the one before."""
    is_prose = is_closed(lines[-1])
    entries = [[lines[0]]]
    for before, line in pairwise(lines):
        is_wrapped = len(before) >= WRAPPED_FROM and (is_prose or line[0].islower()) and not is_closed(before)
        is_cut_short = line[0].islower() and not entries[-1][0][0].islower()
        if (is_wrapped or is_cut_short) and not _BULLET.match(line):
            entries[-1].append(line)
        else:
            entries.append([line])
    for entry in map(" ".join, entries):
        bullet = _BULLET.match(entry)
        yield Block(entry[bullet.end() :], is_item=True) if bullet else Block(entry)


def _as_heading(block: Block, following: Block) -> Block:
    is_label = len(block.text.split()) <= HEADING_WORDS and not is_closed(block.text) and not block.is_item
    heads_something = following.is_item or is_closed(following.text) or len(block.text.split()) <= BARE_WORDS
    return Block(block.text.strip("#=: "), 1) if is_label and heads_something else block


def _front_matter(path: Path, text: str) -> tuple[dict[str, str], str]:
    """Its plain keys, and the text with blank lines in its place."""
    if not (found := _FRONT_MATTER.match(text)):
        return {}, text
    first = text.count("\n", 0, found.start(1)) + 1
    if len(found[1]) > MAX_FRONT_MATTER:
        raise BotError(Place(path, first), f"front matter may hold at most {MAX_FRONT_MATTER:,} characters")
    try:
        data = yaml.load(found[1], yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", "it cannot be read")
        cause = f"the front matter is not valid YAML: {problem}; try 'single quotes' around the text"
        raise BotError(Place(path, first + (mark.line if mark else 0)), cause) from error
    pairs = data.items() if isinstance(data, dict) else ()
    keys = {key.casefold(): tidy(value) for key, value in pairs if isinstance(value, str)}
    return keys, "\n" * found[0].count("\n") + text[found.end() :]


def _published(path: Path, written: str) -> datetime:
    try:
        date = datetime.fromisoformat(written)
    except ValueError:
        raise BotError(Place(path, 1), f"write the date {written!r} in the form 2027-03-10") from None
    return date if date.tzinfo else date.replace(tzinfo=UTC)


def _excerpts(path: Path, keys: dict[str, str], blocks: Iterable[Block]) -> list[Excerpt]:
    collection = collection_name(keys.get("collection") or path.stem)
    published = _published(path, keys["date"]) if keys.get("date") else None
    headings = {0: keys["title"][:LONGEST_HEADING]} if keys.get("title") else {}
    excerpts: list[Excerpt] = []
    for block in _with_bare_lists_joined(blocks):
        text = _MARKS.sub("", block.text).strip()
        if block.level:
            headings = {level: above for level, above in headings.items() if level < block.level}
            headings[block.level] = text[:LONGEST_HEADING]
            continue
        sentences = list(sentences_of(text))
        if text.endswith(":"):  # It announces a list or a piece of code, and says nothing without it.
            sentences.pop()
        above = tuple(dict.fromkeys(headings.values()))
        excerpts += [Excerpt(one, above, collection, published) for one in gathered(sentences)]
    return excerpts


def _with_bare_lists_joined(blocks: Iterable[Block]) -> Iterator[Block]:
    """'The cast:' over a list of names is one sentence."""
    before = Block("")
    for is_list, run in groupby(blocks, lambda block: block.is_item):
        members = list(run)
        if is_list and all(len(item.text.split()) <= BARE_WORDS for item in members):
            is_announced = before.level or before.text.endswith(":")
            lead = f"{[*sentences_of(before.text)][-1].rstrip(':')}: " if is_announced and before.text else ""
            names = [item.text.rstrip(",;.") for item in members]
            starts = range(0, len(names), BARE_ITEMS)
            members = [Block(lead + ", ".join(names[start : start + BARE_ITEMS])) for start in starts]
        yield from members
        before = members[-1]
