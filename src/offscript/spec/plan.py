"""The format of a plan skill's file: the straight path, as a tree of steps."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from offscript.spec.documents import Spec
from offscript.spec.scalars import Scalar, Texts, Words
from offscript.spec.variables import Value

MAX_REPEATS = 100
USUAL_REPEATS = 20

Type = Literal[
    "text", "number", "money", "duration", "date", "time", "datetime", "choice", "yes_no", "email", "phone",
    "item",
]  # fmt: skip


class ConstraintSpec(Spec):
    """Something that has to hold between steps."""

    rule: str = Field(description="An expression, such as 'check_out > check_in'.")
    say: str | None = Field(None, description="What to say when it is broken, before the figures.")


Constraint = Annotated[
    ConstraintSpec,
    BeforeValidator(
        lambda value: {"rule": value} if isinstance(value, str) else value,
        json_schema_input_type=str | ConstraintSpec,
    ),
]


class StepSpec(Spec):
    """A value to ask for or work out, something to say, or a sub-plan of further steps."""

    type: Type | None = Field(None, description="What kind of value it is. Default: text, or choice.")
    ask: str | None = Field(None, description="The question. For an optional sub-plan: whether it is wanted.")
    label: str | None = Field(None, description="What the assistant calls it, as in 'the ___'.")
    words: Words = Field((), description="Other names that users have for it.")
    after: Words = Field((), description="Words that its value follows, such as 'from'.")
    explain: str | None = Field(None, description="The answer to 'what does that mean?'")
    why: str | None = Field(None, description="The answer to 'why do you ask?'")
    optional: bool = Field(False, description="Whether the user may refuse it.")
    when: Scalar | None = Field(None, description="An expression: the step applies only while it is true.")
    hidden: bool = Field(False, description="Never asked for or shown; taken if the user gives it.")
    entity: Texts = Field((), description="The entities that fill it, each as 'city' or 'city as origin'.")
    intents: dict[Scalar, Value] = Field({}, description="The value that each of these intents gives it.")
    ignore: Texts = Field((), description="Intents that are never an answer to its question.")
    prompt: Texts = Field((), description="Responses or functions that put its question, in place of 'ask'.")

    default: Scalar | None = Field(None, description="The value if the user skips it or does not mind.")
    propose: Scalar | None = Field(None, description="An expression: a value to accept or refuse.")
    compute: Scalar | None = Field(None, description="An expression that gives the value.")
    action: str | None = Field(None, description="A function of actions.py that gives the value.")
    needs: Words | None = Field(None, description="The steps that the action uses. Default: all before it.")

    min: Scalar | None = Field(None, description="The least value: a literal or an expression.")
    max: Scalar | None = Field(None, description="The greatest value.")
    whole: bool | None = Field(None, description="Whether a number has to be whole.")
    unit: str | None = Field(None, description="The unit or currency of a bare number.")
    past: bool | None = Field(None, description="Whether a date lies in the past, and not ahead.")
    free: bool = Field(False, description="Whether any message can be the text, if it has not the entity.")
    pattern: str | None = Field(None, description="A regular expression that a text has to match.")
    choices: tuple[Scalar, ...] | dict[Scalar, Words] | str | None = Field(
        None, description="A list; a mapping to other names for each; or an expression such as item.Colours."
    )
    many: bool = Field(False, description="Whether several choices can be taken.")
    catalog: str | None = Field(None, description="The catalog skill that an item is picked from.")
    order: bool = Field(False, description="Whether confirming the plan orders the item.")

    say: str | None = Field(None, description="Said when the step is reached, or its value is worked out.")
    ask_proposed: str | None = Field(None, description="The question that puts a proposal.")
    ask_volunteered: str | None = Field(None, description="The question that confirms a value given early.")
    ask_more: str | None = Field(None, description="The question whether to repeat a sub-plan.")
    summary: str | None = Field(None, description="Its line in the summary; '' for none.")

    steps: "dict[str, StepSpec] | None" = Field(None, min_length=1, description="Makes it a sub-plan.")
    repeat: bool | Annotated[int, Field(ge=2, le=MAX_REPEATS)] = Field(
        False,
        description=f"Whether the sub-plan repeats (up to {USUAL_REPEATS} times), or how often at most.",
    )
    constraints: tuple[Constraint, ...] = Field((), description="Checked for each repeat of the sub-plan.")


class PlanSpec(Spec):
    """A skill that fills in a tree of steps."""

    kind: Literal["plan"] = "plan"
    enabled: bool = Field(True, description="If false, the plan is checked but never runs.")
    title: str | None = Field(None, description="What the assistant calls it, as in 'back to ___'.")
    examples: Words = Field((), description="Messages that start it.")
    intent: Texts = Field((), description="Intents that start it.")
    start: bool = Field(True, description="If false, only its intent or another skill starts it.")
    ignore: Texts = Field((), description="Intents that are never an answer to its questions.")
    opening: str | None = Field(None, description="Invites the user to start, if the bot opens with it.")
    intro: str | None = Field(None, description="Said once, before the first question.")
    explain: str | None = Field(None, description="What the plan is for.")
    strategy: str = Field("follow", description="On a change of subject: 'follow' the user, or 'lead'.")
    currency: str | None = Field(None, description="The currency of its money steps, such as USD.")
    steps: dict[str, StepSpec] = Field(min_length=1, description="By name, in the order of asking.")
    constraints: tuple[Constraint, ...] = ()
    confirm: bool = Field(True, description="Whether it ends with a summary for the user to confirm.")
    recheck: bool = Field(True, description="Whether a value given early is confirmed when its step comes.")
    validate_with: str | None = Field(
        None, alias="validate", description="A function that can change or turn down each message's values."
    )
    form: bool = Field(False, description="Whether the open steps are also offered as a form.")
    on_finish: str | None = Field(None, description="A function of actions.py, called with the answers.")
    done: str | None = Field(None, description="Said at the end.")
    do: Texts = Field((), description="Responses to give and functions to call at the end, in order.")
    then: str | None = Field(None, description="What follows it: a plan, or a state as 'graph.state'.")


def steps_in(steps: dict[str, StepSpec] | None) -> Iterator[StepSpec]:
    for step in (steps or {}).values():
        yield step
        yield from steps_in(step.steps)
