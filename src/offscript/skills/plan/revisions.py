"""One revision for each deviation: a small transformation of the agenda, and what to say of it."""

from collections.abc import Callable

from pydantic import JsonValue

from offscript.skills.plan import conflicts, values, wording
from offscript.skills.plan.agenda import expand
from offscript.skills.plan.exchange import Exchange
from offscript.skills.plan.expressions import is_known
from offscript.skills.plan.memory import Intention
from offscript.skills.plan.sheet import AS_PROPOSED
from offscript.skills.plan.tree import Slot

# --- Revisions that decide something. They write to `turn.edits`. ---


def give(turn: Exchange, slot: Slot, value: JsonValue) -> None:
    if turn.sheet.edited(turn.edits).is_ruled_out(slot):
        turn.say("not_applicable", name=wording.name(turn.sheet, slot))
    elif value == 0 and slot.node.type == "money" and slot.stands_for_its_part:
        refuse(turn, slot.subject)
    elif value == AS_PROPOSED and "propose" not in slot.node.formulas:
        if (rest := conflicts.room(turn.sheet.edited(turn.edits), slot)) is None:
            turn.say("misfit.type", expected=wording.expected(turn.sheet, slot))
        else:
            turn.edits[slot.path] = values.stored(rest)
    else:
        turn.edits[slot.path] = value


def refuse(turn: Exchange, slot: Slot) -> None:
    node, sheet = slot.node, turn.sheet
    if slot.is_entry:
        turn.edits[slot.path] = False
        _after_removal(turn, slot)
    elif slot.is_part and node.spec.optional:
        entries = sheet.entries(slot) if slot.is_list else []
        turn.edits |= dict.fromkeys((*(entry.path for entry in entries), slot.path), False)
    elif node.is_given and (node.spec.optional or node.spec.hidden or node.default is not None):
        turn.edits[slot.path] = node.default
    elif node.type == "yes_no" and node.is_given:
        turn.edits[slot.path] = False
    elif slot.opens_an_optional_part or (node.type == "item" and slot.subject.is_entry):
        part = slot.subject
        is_only_entry = part.is_entry and part.parent and sheet.entries(part.parent) == [part]
        refuse(turn, part.parent if is_only_entry and part.parent and part.node.spec.optional else part)
    elif switch := sheet.switch_of(slot):
        turn.edits[switch.path] = False
    else:
        insist(turn, slot)


def _after_removal(turn: Exchange, entry: Slot) -> None:
    """To turn down the entry that is being begun is to want no more."""
    assert entry.parent
    others = [one for one in turn.sheet.entries(entry.parent) if one != entry]
    is_blank = not any(entry.holds(path) and path != entry.path for path in turn.memory.answers)
    if is_blank and (others or entry.node.spec.optional):
        turn.edits[entry.parent.path] = False
    elif is_blank:
        del turn.edits[entry.path]
        insist(turn, entry.parent)


def insist(turn: Exchange, slot: Slot) -> None:
    """The user will not give what the plan cannot do without: say so, and name the ways out."""
    optional = next((part for part in slot.lineage()[1:] if part.node.spec.optional or part.is_entry), None)
    part = wording.name(turn.sheet, optional) if optional else None
    why = wording.authored(turn.sheet, slot, "why")
    turn.say("required", name=wording.name(turn.sheet, slot), why=why, part=part)


def be_unsure(turn: Exchange, slot: Slot) -> None:
    if slot.node.default is not None:
        turn.edits[slot.path] = slot.node.default
    elif slot.node.is_given and is_known(turn.sheet.proposal(slot)):
        turn.edits[slot.path] = AS_PROPOSED
    else:
        turn.quote(wording.explanation(turn.sheet, slot))
        turn.say("unsure", can_skip=slot.node.spec.optional or slot.opens_an_optional_part)


def keep(turn: Exchange) -> None:
    """A change is called off, or else the wish that is in conflict."""
    if asked := turn.memory.intended("ask"):
        turn.memory = turn.memory.dropping(asked)
    else:
        turn.remember(wishes={})
    turn.say("kept")


def deny(turn: Exchange, slot: Slot) -> None:
    """Ask for the value outright. One that was volunteered, and so perhaps misheard, is forgotten."""
    memory = turn.memory
    if slot.path in memory.volunteered:
        turn.remember(
            answers={path: value for path, value in memory.answers.items() if path != slot.path},
            volunteered=tuple(path for path in memory.volunteered if path != slot.path),
        )
    turn.memory = turn.memory.intending(Intention("ask", slot.path))
    turn.say("all_right")


def take_up(turn: Exchange, slot: Slot) -> Slot | None:
    """Include an optional part that the user turns to, or add an entry to a list. Gives the part to go to."""
    sheet = turn.sheet.edited(turn.edits)
    if sheet.is_ruled_out(slot):
        turn.say("not_applicable", name=wording.name(sheet, slot))
        return None
    if slot.is_list:
        unfinished = (one for one in sheet.entries(slot) if next(expand(one, sheet, turn.memory), None))
        if (entry := next(unfinished, None) or sheet.next_entry(slot)) is None:
            turn.say("full", name=wording.name(sheet, slot), count=len(sheet.entries(slot)))
            return None
        slot = entry
    part = slot.subject
    if part.is_part and part.parent and sheet.answers.get(part.path) is not True:
        turn.edits[part.path] = True
    return slot


# --- Revisions that change what is asked next. ---


def follow(turn: Exchange, slot: Slot) -> None:
    """Figure 4: go to the part that the user brought up, and then return in so many words."""
    _mean_to_return(turn, slot)
    turn.memory = turn.memory.intending(Intention("visit", slot.path))


def lead(turn: Exchange, slot: Slot) -> None:
    """Promise to come to that part, and stay with the question in hand."""
    current = turn.question
    if current.slot.holds(slot.path) or slot.holds(current.slot.path) or not current.is_on_the_path:
        return
    turn.memory = turn.memory.intending(Intention("promise", slot.path))
    first = current.slot.subject
    why = wording.authored(turn.sheet, first, "why")
    turn.say("later", name=wording.name(turn.sheet, slot), first=wording.name(turn.sheet, first), why=why)


STRATEGIES: dict[str, Callable[[Exchange, Slot], None]] = {"follow": follow, "lead": lead}
"""What a plan does when the user changes the subject."""


def jump(turn: Exchange, slot: Slot) -> None:
    sheet, memory = turn.sheet, turn.memory
    turn.memory = memory.dropping([one for one in memory.intended("later") if slot.holds(one.path)])
    if sheet.is_reachable(slot) and next(expand(slot, sheet, memory), None):
        said = len(turn.acts)
        STRATEGIES[turn.plan.spec.strategy](turn, slot)
        if len(turn.acts) == said and not turn.edits.keys() - {slot.path, slot.subject.path}:
            turn.say("all_right")
    elif not sheet.is_reachable(slot) or (sheet.applies(slot) is None and slot.is_part):
        lead(turn, slot)  # Whether it applies depends on an answer that is still to come.
    else:
        revisit(turn, slot)


def revisit(turn: Exchange, slot: Slot) -> None:
    """Ask again for what the user wants to change. In a conflict, suggest the value that would settle it."""
    sheet = turn.sheet
    targets = [one for one in sheet.walk(slot) if one.node.is_given and not one.node.spec.hidden]
    if not slot.is_part and not slot.node.is_given:
        sources = tuple(wording.name(sheet, one) for one in sheet.sources([slot]) if one != slot)
        turn.say("worked_out", name=wording.name(sheet, slot), sources=sources)
        slot, targets = sheet.root, []
    remedies = conflicts.remedies(sheet, turn.memory.wishes)
    remedial = [one for one in targets if remedies.get(one) is not None]
    if slot.parent and (len(remedial) == 1 or len(targets) == 1):
        slot = (remedial or targets)[0]
    if sheet.is_ruled_out(slot) or not sheet.is_reachable(slot):
        turn.say("not_applicable", name=wording.name(sheet, slot))
        return
    _mean_to_return(turn, slot)
    turn.memory = turn.memory.intending(Intention("ask", slot.path, values.stored(remedies.get(slot))))


def postpone(turn: Exchange, slot: Slot) -> None:
    memory = turn.memory
    memory = memory.dropping([one for one in memory.intended("visit", "ask") if slot.subject.holds(one.path)])
    turn.memory = memory.intending(Intention("later", slot.path))
    is_next = slot.holds(turn.question.slot.path)
    turn.say("cannot_wait" if is_next else "postponed", name=wording.name(turn.sheet, slot))
    if is_next:
        turn.memory = memory


def _mean_to_return(turn: Exchange, detour: Slot) -> None:
    left = turn.pending
    if left and left.is_on_the_path and left.slot.path not in turn.edits:
        subject = left.slot.subject
        if not subject.holds(detour.path) and not (detour.parent and detour.holds(subject.path)):
            turn.memory = turn.memory.intending(Intention("return", subject.path))


# --- Revisions that embed a clarification, after which the same question comes again. ---


def explain(turn: Exchange, slot: Slot) -> None:
    if _explain_the_conflict(turn, slot):
        return
    text, hint = wording.explanation(turn.sheet, slot), wording.expected(turn.sheet, slot)
    turn.quote(text)
    # The question that follows names the choices anyway.
    is_told = slot.node.type == "choice" and turn.question.slot == slot
    if not (text or is_told) or (slot.node.type == "choice" and not is_told):
        turn.say("explained", name=wording.name(turn.sheet, slot), expected=hint, is_whole=not slot.parent)


def justify(turn: Exchange, slot: Slot) -> None:
    sheet, formula = turn.sheet, slot.node.formulas.get("compute") or slot.node.formulas.get("propose")
    if _explain_the_conflict(turn, slot):
        return
    reasons = (
        wording.authored(sheet, one, key) for one in (slot, slot.subject) for key in ("why", "explain")
    )
    if formula and (figures := wording.facts(sheet, sheet.named_in(formula, slot))):
        turn.say("derived", figures=figures)
        turn.quote(wording.authored(sheet, slot, "say") if is_known(sheet.value(slot)) else None)
        return
    can_skip = slot.node.spec.optional or slot.opens_an_optional_part
    turn.say("why", reason=next(filter(None, reasons), None), title=turn.plan.title, can_skip=can_skip)


def _explain_the_conflict(turn: Exchange, slot: Slot) -> bool:
    """While one is being repaired, a plain 'why?' or 'what can I do?' is about that."""
    question = turn.question
    if is_meant := (question.kind, question.slot) == ("repair", slot):
        turn.acts += conflicts.explanation(turn.sheet, turn.memory.wishes)
    return is_meant


def recall(turn: Exchange, slot: Slot) -> None:
    # A total is told as it stands, though more may be added.
    sheet = turn.sheet.edited(
        {
            one.path: False
            for one in turn.sheet.slots
            if one.is_list and turn.sheet.applies(one) and any(map(one.holds, turn.memory.answers))
        }
    )
    if not slot.parent or slot.is_list:
        turn.say("so_far", lines=wording.summary(sheet, slot), is_final=turn.memory.is_finished)
    elif facts := wording.facts(sheet, list(sheet.walk(slot))):
        turn.say("recalled", facts=facts)
    else:
        room = conflicts.room(sheet, slot)
        turn.quote(wording.authored(sheet, slot, "explain") if room is None else None)
        left = None if room is None else values.shown(room, slot.node)
        turn.say("not_yet", name=wording.name(sheet, slot), is_out=not sheet.value(slot), left=left)
