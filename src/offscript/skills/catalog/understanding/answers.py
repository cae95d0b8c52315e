"""The top of the expectation stack: a short answer to what the assistant just asked."""

from offscript.dialogue.moves import Move
from offscript.language.reading import Reading
from offscript.skills.catalog.goal import Constraint
from offscript.skills.catalog.memory import Question
from offscript.skills.catalog.moves import (
    Accept,
    AskOrders,
    AskRange,
    Browse,
    CancelOrder,
    Close,
    Constrain,
    Drop,
    Hold,
    Praise,
    Reject,
)  # fmt: skip
from offscript.skills.catalog.shelf import Shelf


def answer(reading: Reading, question: Question, shelf: Shelf) -> list[Move]:
    """What 'yes' or 'no' does here. A message that says more than that is left to the next level."""
    if reading.is_only("courtesy"):
        is_yes = reading.tokens[-1].word == "please"
        return _yes(question, shelf, firm=False) if is_yes else []
    if reading.is_only("yes", "ok", "courtesy"):
        is_firm = reading.has("yes") and not reading.text.rstrip().endswith("?")
        is_thanks = not is_firm and reading.act.top == "thank"
        return [] if is_thanks else _yes(question, shelf, firm=is_firm)
    if reading.is_only("nay", "courtesy"):
        return _no(question)
    return []


def _yes(question: Question, shelf: Shelf, *, firm: bool) -> list[Move]:
    match question:
        case Question("offer"):
            return [Accept() if firm else Praise()]
        case Question("confirm"):
            return [Accept()]
        case Question("cancel", references=(reference,)):
            return [CancelOrder(reference)]
        case Question("search", constraints=constraints):
            return [Constrain(constraint) for constraint in constraints]
        case Question("column", str(column)) if firm:
            is_flag = shelf.columns[column].spec.kind == "flag"
            return [Constrain(Constraint(column, "in", (True,))) if is_flag else AskRange(column)]
        case Question("needs"):
            return [Browse()]
    return []


def _no(question: Question) -> list[Move]:
    match question:
        case Question("offer" | "which"):
            return [Reject()]
        case Question("confirm" | "search"):
            return [Hold()]
        case Question("cancel"):
            return [AskOrders()]
        case Question("column", str(column)):
            return [Drop(column)]
    return [Close()]
