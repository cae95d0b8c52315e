"""Clauses about ordering. An order takes both the words for one and a reader that agrees; else it asks."""

import re
from collections.abc import Sequence

from offscript.dialogue.moves import Move
from offscript.language.reading import Cue, Reading
from offscript.orders import REFERENCE
from offscript.skills.catalog.memory import Memory
from offscript.skills.catalog.moves import Accept, AskOrders, CancelOrder, Hold, Keys
from offscript.skills.catalog.understanding.passage import Passage
from offscript.skills.catalog.understanding.references import Reference
from offscript.skills.catalog.understanding.senses import Noun, Theme, Unknown

DOUBTFUL, AGREES, SURE, CERTAIN = 0.12, 0.3, 0.6, 0.8


def about_orders(reading: Reading, passages: Sequence[Passage], memory: Memory, named: Keys) -> Move | None:
    """Cancelling an order, or asking after one."""
    found = re.search(REFERENCE, reading.text.upper())
    reference = found.group() if found else None
    if (
        memory.question
        and memory.question.kind == "cancel"
        and (reference or named)
        and not reading.has("not", "no")
    ):
        return CancelOrder(reference, named, clear=not reading.has("question"))
    for passage in passages:
        for cue in passage.cues("cancel"):
            if passage.negated(cue):
                return AskOrders() if memory.order else None
            is_about_order = (
                reference
                or named
                or reading.has("an order")
                or (memory.order and all(m.guessed or isinstance(m.sense, Noun) for m in passage.mentions))
            )
            if is_about_order or reading.act("cancel_order") > SURE:
                is_enquiry = (
                    passage.opens_with("question", "asks")
                    or reading.has("condition")
                    or passage.before(cue, "hedge", within=3)
                )
                is_polite = passage.word(cue.start - 1) == "i" and passage.word(cue.start - 2) in (
                    "can",
                    "could",
                )
                return CancelOrder(reference, named, clear=not is_enquiry and not is_polite)
    if memory.order and (reading.has("undo") or reading.act("cancel_order", "quit", "undo") > SURE):
        return CancelOrder(clear=reading.has("undo"))
    if reading.act("cancel_order") > SURE and reading.has("an order") and not reading.has("not"):
        return CancelOrder(reference, clear=False)
    is_asking = reading.act("order_status") > (AGREES if reading.has("an order") else SURE)
    return AskOrders(reference) if reference or (is_asking and reading.act.top == "order_status") else None


def acceptance(passage: Passage, pointed: list[Reference]) -> Accept | Hold | None:
    act = max(passage.clause.act("accept"), passage.reading.act("accept", "affirm"))
    verb = next((cue for cue in passage.cues("buy") if _has_object(passage, cue, pointed)), None)
    cue = verb or next(iter(passage.cues("deal")), None)
    items = pointed[0].items if pointed else ()
    if cue is None:
        is_meant = (
            passage.clause.act("accept") > SURE
            and not passage.has("not", "question")
            and not _wants_a_kind(passage)
        )
        return Accept(items, clear=False) if is_meant else None
    if passage.negated(cue) or passage.has("not") and passage.clause.act("hold") > AGREES:
        return (
            Hold()
            if passage.clause.act("hold", "cancel_order") >= passage.clause.act("reject", "feedback")
            or passage.has("hedge")
            else None
        )
    if passage.opens_with("question", "asks") and passage.word(passage.clause.start) != "why":
        return None
    doubts = [
        hedge
        for hedge in passage.cues("hedge")
        if not any(r.overlaps(hedge) for r in pointed) and not _is_courteous(passage, hedge)
    ]
    if doubts and passage.clause.act("hold") > passage.clause.act("accept"):
        return Hold()
    if act < 0.1 and not (verb and passage.has("it") and passage.reading.has("condition")) and not pointed:
        return None
    is_single = not any(
        q.amounts[0].value > 1 and 0 <= q.start - cue.end <= 1 for q in passage.without(pointed).quantities
    )
    is_agreed = act >= CERTAIN or (act >= DOUBTFUL and _is_first_person(passage, cue, pointed))
    return Accept(items, clear=is_agreed and not doubts and is_single and len(pointed) <= 1)


def _is_first_person(passage: Passage, verb: Cue, pointed: list[Reference]) -> bool:
    """Whether nothing before the verb makes it someone else's wish, a report or a joke."""
    leads = [*passage.cues("lead-in", "yes", "ok", "approval", "courtesy"), *pointed]
    start = max(
        (i for i in range(passage.clause.start, verb.start + 1) if passage.reading.tokens[i].pause),
        default=passage.clause.start,
    )
    is_led = all(any(lead.start <= index < lead.end for lead in leads) for index in range(start, verb.start))
    is_plain = not any(mention.guessed and mention.start > verb.start for mention in passage.mentions)
    return is_led and is_plain


def is_qualified(passages: Sequence[Passage], accepted_at: int) -> bool:
    """Whether the rest of the message holds a doubt, or a condition that the table cannot settle."""
    return any(
        passage.has("condition")
        or (
            passage.has("contrast") and bool(passage.of(Unknown) or passage.of(Theme) or passage.has("hedge"))
        )
        or (
            passage.clause.start >= accepted_at
            and (
                passage.clause.act("hold", "reject", "cancel_order", "quit", "undo") > SURE
                or passage.has("retraction", "hedge")
            )
        )
        for passage in passages
    )


def _is_courteous(passage: Passage, hedge: Cue) -> bool:
    """'I would like to order it' is no hedge."""
    return passage.word(hedge.end) in ("like", "love")


def _wants_a_kind(passage: Passage) -> bool:
    return any(
        passage.word(cue.end) in ("a", "an", "some", "something") for cue in passage.cues("buy", "want")
    )


def _has_object(passage: Passage, verb: Cue, pointed: list[Reference]) -> bool:
    """Whether what is bought is a particular item: 'take it', and not 'take photos' or 'buy a phone'."""
    if passage.word(verb.start - 1) in (
        "a",
        "an",
        "the",
        "my",
        "your",
        "good",
        "this",
        "that",
        "any",
        "which",
        "what",
    ):
        return False
    if (
        passage.word(verb.end + 1) in ("back", "away", "off", "easy", "that")
        and passage.word(verb.end) != "up"
    ):
        return False
    if passage.word(verb.end - 1) in ("it", "this", "that", "up"):
        return (
            not passage.has("request")
            and passage.word(verb.end) not in ("to", "cheaper")
            and not (
                passage.word(verb.start) in ("want", "have", "get")
                and passage.mentions
                and not passage.has("condition")
            )
        )
    following = passage.word(verb.end + (passage.word(verb.end) in ("me", "up", "for")))
    is_pointed = any(0 <= reference.start - verb.end <= 3 for reference in pointed) or (
        following == "the"
        and (passage.word(verb.end + 1) == "one" or isinstance(passage.at(verb.end + 1), Noun))
    )
    return is_pointed or following in (
        "it",
        "this",
        "that",
        "them",
        "these",
        "those",
        "one",
        "two",
        "2",
        "3",
        "now",
        "please",
        "",
    )
