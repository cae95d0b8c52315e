"""The format of a graph skill's file: states, and the edges between them."""

from datetime import time
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, HttpUrl, model_validator

from offscript.spec.documents import Spec
from offscript.spec.plan import Constraint, StepSpec
from offscript.spec.scalars import Scalar, Texts, Words, one_or_several

MAX_STATES = 3000
MAX_HCN_STATES = 200


class ButtonSpec(Spec):
    """Something to press. With only a label, that is sent as the user's message."""

    label: Scalar = Field(min_length=1)
    to: str | None = Field(None, description="The state that it leads to. This is an edge.")
    say: Scalar | None = Field(None, description="The message that it sends.")
    url: HttpUrl | None = Field(None, description="The page that it opens.")

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(one is not None for one in (self.to, self.say, self.url)) > 1:
            raise ValueError("a button takes only one of 'to', 'say' and 'url'")
        return self


class CardSpec(Spec):
    """One thing to look at."""

    title: Scalar
    subtitle: Scalar | None = None
    image: HttpUrl | None = None
    details: Texts = ()
    buttons: tuple[ButtonSpec, ...] = ()


class ReminderSpec(Spec):
    """One kind of reminder, for a state whose action is reminder.set."""

    about: str | None = Field(None, description="What it is about, if the user does not say.")
    ask_when: str | None = Field(None, description="The question that asks for its time.")
    suggest: Texts = Field((), description="Quick replies to that question.")
    hours: tuple[time, time] = Field(
        (time(7), time(22, 59)), description="A time such as 'at 5' is read so that it falls between these."
    )
    words: Words = Field((), description="What users call such a reminder, to find it again by.")


class BranchSpec(Spec):
    """Where the conversation goes on to within the same turn."""

    to: str = Field(description="A plan, or a state of this graph.")
    when: Scalar | None = Field(
        None, description="A condition. The first branch that meets its own is taken."
    )


Branches = Annotated[
    tuple[BranchSpec, ...],
    BeforeValidator(
        lambda given: [{"to": one} if isinstance(one, str) else one for one in one_or_several(given)],
        json_schema_input_type=str | list[str | BranchSpec],
    ),
]


class StateSpec(Spec):
    """A point in a conversation: how it is reached, what it collects and does, and what is said there."""

    examples: Texts = Field((), description="Messages that lead here. The most similar one wins.")
    patterns: Texts = Field((), description="Tried before the examples, as in 'cancel|delete ... reminder'.")
    intent: Texts = Field((), description="Intents that lead here.")
    anything: bool = Field(False, description="Whether it takes any answer that no state beside it does.")
    fallback: bool = Field(False, description="Whether a message that nothing understands leads here.")
    next: Texts = Field((), description="The states that can follow this one.")
    start: bool | None = Field(
        None, description="Whether it is always in reach. Default: if no edge leads here."
    )
    generic: bool = Field(False, description="Answers at any time, and leaves the conversation where it was.")

    title: str | None = Field(None, description="What the assistant calls its task. Default: the graph's.")
    intro: str | None = Field(None, description="Said before the first question of its steps.")
    steps: dict[str, StepSpec] = Field({}, description="Slots to fill, written as those of a plan.")
    constraints: tuple[Constraint, ...] = ()
    confirm: bool = Field(False, description="Whether the steps end with a summary for the user to confirm.")
    form: bool = Field(False, description="Whether the open slots are also offered as a form.")
    action: str | None = Field(
        None, description="A function of actions.py, or a built-in such as reminder.set."
    )
    reminder: ReminderSpec = ReminderSpec()

    set: dict[Scalar, Scalar] = Field({}, description="The text that each of these variables is given.")
    remember: dict[Scalar, Scalar] = Field({}, description="The same for facts about the user, which last.")
    topic: str | None = Field(
        None, description="For a sub-dialogue that ends here: a topic to turn to, 'suggested' or 'another'."
    )

    say: Texts = Field((), description="The reply, or several to choose from.")
    do: Texts = Field((), description="Responses to give and functions to call after it, in order.")
    prompt: Texts = Field((), description="Responses or functions that ask a question, in place of 'ask'.")
    ask: str | None = Field(None, description="A question after it, which is put again after a digression.")
    mine: str | None = Field(
        None, description="For a sub-dialogue: the assistant's own answer, if its question is turned back."
    )
    quick_replies: Texts = ()
    buttons: tuple[ButtonSpec, ...] = ()
    cards: tuple[CardSpec, ...] = ()
    then: Branches = Field(
        (), description="A plan or state to go on to at once, or branches with conditions."
    )

    @property
    def is_heard(self) -> bool:
        """Whether a message can lead here."""
        return bool(self.examples or self.patterns or self.intent or self.anything)

    @property
    def all_buttons(self) -> list[ButtonSpec]:
        return [*self.buttons, *(button for card in self.cards for button in card.buttons)]


class GraphSpec(Spec):
    """A skill that moves between states by what a message resembles."""

    kind: Literal["graph"] = "graph"
    enabled: bool = Field(True, description="If false, the graph is checked but never runs.")
    title: str | None = Field(None, description="What the assistant calls it, as in 'back to ___'.")
    opening: str | None = Field(None, description="Invites the user to start, if the bot opens with it.")
    quick_replies: Texts = Field((), description="Offered with the opening.")
    begin: str | None = Field(None, description="The state with which the assistant itself opens it.")
    when: Scalar | None = Field(None, description="A condition without which it cannot start.")
    trivia: str | None = Field(
        None, description="For a sub-dialogue: the collection of articles, one of which it tells."
    )
    matcher: Literal["encoder", "tfidf", "hcn"] = Field(
        "encoder", description="How similarity is measured, or 'hcn' for a trained network."
    )
    features: Literal["pooled", "cnn"] = Field(
        "pooled", description="What the network reads: the sentence's vector, or with a CNN each word's too."
    )
    threshold: float | None = Field(
        None, gt=0, le=1, description="The least similarity. Default: the matcher's."
    )
    currency: str | None = Field(None, description="The currency of its money steps, such as USD.")
    next: Texts = Field((), description="The states that are in reach whenever the graph has the focus.")
    ignore: Texts = Field((), description="Patterns of messages that only look as if they were for it.")
    states: dict[Scalar, StateSpec] = Field(min_length=1, max_length=MAX_STATES)
