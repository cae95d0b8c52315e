"""The format of `faq.yaml`."""

import re
from typing import Any

from pydantic import Field, field_validator

from offscript.errors import BotError
from offscript.spec.bot import Variants
from offscript.spec.documents import Document, Spec


class EntrySpec(Spec):
    """One answer, and the questions that it is for."""

    ask: Variants = Field(description="The question, or a list of ways to put it.")
    answer: str | None = Field(
        None, description="Plain text, given word for word. While it is blank, the question goes unanswered."
    )

    @field_validator("ask", mode="before")
    @classmethod
    def _asks_something(cls, ask: Any) -> Any:
        if not ask:
            raise ValueError("write a question, or a list of them")
        if any(isinstance(one, dict) for one in (ask if isinstance(ask, list) else [ask])):
            raise ValueError("put a question that holds a colon in quotes")
        return ask

    @field_validator("answer", mode="before")
    @classmethod
    def _is_text(cls, answer: Any) -> str | None:
        # YAML has by now made 4.5 of 4.50, and 800123 of 0800123, so the author's wording is lost.
        if not isinstance(answer, str | None):
            raise ValueError("expected one piece of text; put the answer in quotes")
        return (answer or "").strip() or None


class FaqSpec(Spec):
    """Questions that have a fixed answer."""

    questions: tuple[EntrySpec, ...] = Field(description="An entry for each answer.")

    @field_validator("questions", mode="before")
    @classmethod
    def _may_be_blank(cls, questions: Any) -> Any:
        return () if questions is None else questions

    @classmethod
    def read(cls, document: Document) -> "FaqSpec":
        """The file's entries, unless YAML has taken the end of an answer for a comment, as in 'Suite #4'."""
        spec = document.parse(cls)
        for index, entry in enumerate(spec.questions):
            for comment in document.data["questions"][index].ca.items.get("answer", [])[2:3]:
                if entry.answer and comment and (lost := re.match(r"#\w+", comment.value)):
                    cause = (
                        f"{lost[0]!r} begins a comment; put the answer in quotes, or a space after the '#'"
                    )
                    raise BotError(document.place("questions", index, "answer"), cause)
        return spec
