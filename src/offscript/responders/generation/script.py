"""A conversation as the model reads it, the same in training as in use (sections 4.1 and 4.2)."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from offscript.responders.generation.masking import is_sign, masked, normal

CONTEXT_WORDS = 160
USER, ASSISTANT, NEXT_MESSAGE, NOTIFICATION = "_user_", "_assistant_", "_next_", "_notification_"
PARTS_OF_DAY = ("unknown", "night", "morning", "afternoon", "evening")

_TAG = "_api_"

Speaker = Literal["user", "bot", "operator", "notification"]


@dataclass(frozen=True)
class Line:
    speaker: Speaker
    text: str = ""
    tag: str | None = None
    """The action that it acknowledges, which stands for all its words."""
    at: datetime | None = None
    """In the user's zone."""
    is_model: bool = True
    """Whether a reply is one to imitate. An apology is not, nor is what was itself generated."""


def token_of(tag: str) -> str:
    return f"{_TAG}{tag}_"


def tag_in(token: str) -> str | None:
    return token[len(_TAG) : -1] if token.startswith(_TAG) else None


def part_of_day(at: datetime | None) -> int:
    if at is None:
        return 0
    name = "night" if not 5 <= at.hour < 22 else "morning" if at.hour < 12 else None
    return PARTS_OF_DAY.index(name or ("afternoon" if at.hour < 17 else "evening"))


def merged(lines: Iterable[Line]) -> list[Line]:
    """Step 2: of a run of notifications, only the last is kept."""
    kept: list[Line] = []
    for line in lines:
        if kept and line.speaker == kept[-1].speaker == "notification":
            kept.pop()
        kept.append(line)
    return kept


def tokens_of(lines: Sequence[Line], private: Collection[str] = ()) -> Iterator[list[str]]:
    """For each line its words, after a mark for a change of speaker or for another message of the same."""
    before = None
    for line in lines:
        speaker = USER if line.speaker == "user" else ASSISTANT
        yield [NEXT_MESSAGE if speaker == before else speaker, *_words(line, private)]
        before = speaker


def context_of(lines: Sequence[Line]) -> list[str]:
    return [token for tokens in tokens_of(merged(lines)) for token in tokens][-CONTEXT_WORDS:]


def _words(line: Line, private: Collection[str]) -> list[str]:
    if line.speaker == "notification":
        return [NOTIFICATION]
    if line.tag:
        return [token_of(line.tag)]
    return [normal(piece.token) for piece in masked(line.text, private) if not is_sign(piece.token)]
