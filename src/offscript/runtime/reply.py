"""What a turn gives back: the same fields in Python as in `offscript chat --json`."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue
from typing_extensions import TypedDict

Source = Literal[
    "plan", "catalog", "graph", "rule", "backstory", "faq", "entity", "knowledge", "retrieval", "generative",
    "fallback", "human",
]  # fmt: skip


class Wish(TypedDict):
    """One constraint of the goal. `near`, `high` and `low` rank items; the others exclude some."""

    column: str
    op: Literal["<", "<=", ">", ">=", "in", "not in", "contains", "near", "high", "low"]
    value: JsonValue


class Offer(TypedDict):
    """An item. `row` counts non-blank data rows from 1; `match` is false if it misses part of the goal."""

    key: str
    row: int
    name: str
    match: bool
    values: dict[str, JsonValue]


class Reply(BaseModel):
    """All that the bot says and does in answer to one message."""

    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)

    text: str = Field(description="All that the bot says in answer.")
    source: Source = Field(description="The kind of skill or responder that answered.")
    focus: str | None = Field(None, description="The skill in focus after the turn, by its file's stem.")
    asking: str | None = Field(None, description="The dotted path of the plan step awaiting an answer.")
    slots: dict[str, JsonValue] = Field({}, description="The values of the plan in focus, by dotted path.")
    goal: list[Wish] = Field([], description="What the shopper wants, oldest first.")
    offer: Offer | None = Field(None, description="The item on the table.")
    effects: list[dict[str, JsonValue]] = Field(
        [], description="What this turn committed, by `kind` and `id`."
    )
    notices: list[dict[str, JsonValue]] = Field([], description="Messages that arrived since the last turn.")
    handoff: bool = Field(False, description="Whether the conversation waits for, or is with, a person.")
