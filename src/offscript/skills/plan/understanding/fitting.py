"""A value read as what a step takes: the move that it makes, or the reason why it does not fit."""

from datetime import date, datetime, time
from typing import Any

from offscript.dialogue.acts import Fact, say
from offscript.dialogue.moves import Move
from offscript.language.quantities import Quantity
from offscript.language.times import Duration, Timing, settle
from offscript.language.tokens import stem, words_of
from offscript.skills.plan import conflicts, values, wording
from offscript.skills.plan.expressions import is_known
from offscript.skills.plan.memory import Option
from offscript.skills.plan.moves import Ambiguous, Give, GiveHalf, Misfit
from offscript.skills.plan.sheet import AS_PROPOSED
from offscript.skills.plan.tree import Slot
from offscript.skills.plan.understanding.findings import Finding
from offscript.skills.plan.understanding.message import Message
from offscript.skills.plan.understanding.shifting import direction, onward, shifted
from offscript.skills.plan.validating import as_an_answer
from offscript.units import unit_named

LARGEST = 1e15
YEARS_AROUND = 15
_LENGTHS = {
    "years": (12, 0, 0), "months": (1, 0, 0), "weeks": (0, 7, 0), "days": (0, 1, 0), "h": (0, 0, 3600),
    "min": (0, 0, 60),
}  # fmt: skip


def fit(finding: Finding, slot: Slot, message: Message) -> Move | None:
    """None if the value is of another kind altogether."""
    if (moved := shifted(finding, slot, message)) is not None:
        return checked(slot, [moved], message)
    if (entity := finding.tagged.get(slot.path)) and slot.node.type in ("text", "choice", "yes_no"):
        value = as_an_answer(slot.node, entity.value)
        if value is not None and slot.path not in finding.choices:
            return Give(slot.path, value)
    match slot.node.type:
        case "email" | "phone" as kind if value := getattr(finding, kind):
            return Give(slot.path, value)
        case "choice":
            return _choice(finding, slot, message)
        case "money" | "number":
            return _portion(finding, slot, message) or _amount(finding, slot, message)
        case "duration":
            return _length(finding, slot, message)
        case "date" | "time" | "datetime" if finding.timing and not direction(finding, message):
            return _moment(onward(finding.timing, slot, message), slot, message)
    return None


def misfit(slot: Slot, reason: str, **facts: Fact) -> Misfit:
    return Misfit(slot.path, say(f"plan.misfit.{reason}", **facts))


def checked(slot: Slot, readings: list[Any], message: Message) -> Move:
    """The one reading within the step's bounds, or the question which, or the bound that is broken."""
    sheet = message.scene.sheet
    within = [value for value in readings if not sheet.exceeded(slot, value)]
    if len(within) > 1:
        return Ambiguous(tuple(Option("give", slot.path, values.stored(value)) for value in within))
    if within:
        return Give(slot.path, values.stored(within[0]))
    key, bound = sheet.exceeded(slot, readings[0]) or ("min", None)
    if key == "min" and slot.node.spec.min is None and isinstance(bound, date):
        return misfit(slot, "past", value=values.shown(readings[0]))
    if key == "max" and slot.node.spec.max is None:
        return misfit(slot, "future", value=values.shown(readings[0]))
    facts: dict[str, Fact] = {"name": wording.name(sheet, slot), "dated": isinstance(bound, date | time)}
    return misfit(slot, key, limit=values.shown(bound, slot.node), **facts)


def _choice(finding: Finding, slot: Slot, message: Message) -> Move | None:
    if found := finding.choices.get(slot.path):
        return checked(slot, [(one,) for one in found] if slot.node.spec.many else list(found), message)
    number = finding.quantity.amounts[0].value if finding.is_bare_number and finding.quantity else None
    choices = message.scene.sheet.choices(slot) or ()
    numbers = [one for one in choices if str(one).replace(".", "", 1).isdecimal()]
    if chosen := [one for one in numbers if float(one) == number]:
        return Give(slot.path, chosen[:1] if slot.node.spec.many else chosen[0])
    return misfit(slot, "choice") if numbers and number else None


def _portion(finding: Finding, slot: Slot, message: Message) -> Move | None:
    """An amount given by another: 'the rest', 'double it', '10%'."""
    current = message.scene.sheet.value(slot)
    if finding.factor and is_known(current):
        return amount(slot, current * finding.factor, message)
    if slot.node.type != "money":
        return None
    if finding.is_the_rest:
        proposal, room = message.scene.sheet.proposal(slot), conflicts.room(message.scene.sheet, slot)
        if slot == message.scene.awaited and is_known(proposal) and room not in (None, proposal):
            return Give(slot.path, values.stored(room))  # What was proposed is not the remainder.
        is_a_part = "propose" in slot.node.formulas or _whole_of(slot, message) is not None
        return Give(slot.path, AS_PROPOSED) if is_a_part else None
    whole = current if message.reading.word(finding.start - 1) == "by" else _whole_of(slot, message)
    share = _share(finding, message)
    return amount(slot, whole * share, message) if share and whole and is_known(whole) else None


def _amount(finding: Finding, slot: Slot, message: Message) -> Move | None:
    node, quantity = slot.node, finding.quantity
    if quantity is None or (
        node.type == "money" and (_share(finding, message) or _is_no_money(finding, slot, message))
    ):
        return None
    unit = unit_named(node.unit) if node.unit else None
    # In '3 nights' the unit is the step's own name.
    is_counted = node.type == "number" and (
        any(one.weight(slot) and one.overlaps(finding) for one in message.mentions)
        or (unit is None and _counts_its_unit(finding, slot, message))
    )
    if finding.timing and finding.timing.duration and not (is_counted or (unit and unit.dimension == "time")):
        return None
    # A sum of money has no three decimals, so 1.500 is fifteen hundred.
    for one in sorted(quantity.amounts, key=lambda one: -one.value * (node.type == "money")):
        is_any_currency = node.type == "money" and unit is None and one.unit and one.unit.dimension == "money"
        if one.unit is None or is_counted or is_any_currency:
            return amount(slot, _signed(one.value, quantity, message), message)
        if unit and (number := one.unit.convert(one.value, unit)) is not None:
            return amount(slot, _signed(number, quantity, message), message)
    given = quantity.amounts[0].unit
    if given and unit and given.dimension == unit.dimension == "money":
        return misfit(slot, "currency", currency=unit.symbol)
    return None


def _counts_its_unit(finding: Finding, slot: Slot, message: Message) -> bool:
    """'Three days', to 'how many days?'. So plain a word is not among a step's names."""
    own = map(stem, words_of(f"{slot.node.label} {slot.node.spec.ask or ''}"))
    is_its_own = stem(message.reading.word(finding.end - 1)) in own
    return slot.path in finding.tagged or bool(is_its_own and finding.timing and finding.timing.duration)


def _is_no_money(finding: Finding, slot: Slot, message: Message) -> bool:
    """The word 'one', and a year: 'I have one already', 'a 2019 Honda', 'a new car 2029'."""
    reading, word = message.reading, message.reading.word(finding.start)
    is_a_year = word.isdecimal() and abs(int(word) - reading.at.year) <= YEARS_AROUND and int(word) % 25 != 0
    is_all = slot == message.scene.awaited and len(message.findings) == 1
    return len(finding) == 1 and (word == "one" or (is_a_year and not is_all))


def amount(slot: Slot, number: float, message: Message) -> Move:
    if abs(number) >= LARGEST:
        return misfit(slot, "huge")
    if slot.node.whole and not float(number).is_integer():
        return misfit(slot, "whole", name=wording.name(message.scene.sheet, slot))
    return checked(slot, [round(number, 2 if slot.node.type == "money" else 9)], message)


def _signed(number: float, quantity: Quantity, message: Message) -> float:
    reading = message.reading
    start = reading.tokens[quantity.start].start
    before = reading.text[:start]
    has_sign = before.endswith(("-", "−")) and not before[-2:-1].strip()
    is_inside = any(
        token.gap == "-" for token in reading.tokens[quantity.start + 1 : quantity.end] if token.is_number
    )
    return (
        -number
        if has_sign or is_inside or reading.word(quantity.start - 1) in ("minus", "negative")
        else number
    )


def _share(finding: Finding, message: Message) -> float | None:
    if finding.quantity is None:
        return finding.share
    first = finding.quantity.amounts[0]
    if first.unit and first.unit.symbol == "%":
        return first.value / 100
    return 0.5 if message.reading.word(finding.start) == "half" and first.value == 0.5 else None


def _whole_of(slot: Slot, message: Message) -> Any:
    """What a constraint measures this step against, as the total in 'a + b <= total'."""
    sheet = message.scene.sheet
    for scope in slot.lineage():
        for rule in scope.node.rules:
            left, _, right = rule.expression.sides or (None, "", None)
            for parts, whole in ((left, right), (right, left)):
                if parts and whole and whole.name and slot in sheet.named_in(parts, scope):
                    return sheet.evaluate(whole, scope)
    return None


def _length(finding: Finding, slot: Slot, message: Message) -> Move | None:
    timing, today = finding.timing, message.reading.at.date()
    if timing is None and finding.is_bare_number and finding.quantity:
        return _bare_length(finding.quantity.amounts[0].value, slot, message)
    if timing is None or timing.rule or not (timing.duration or timing.days or timing.vague):
        return None
    if timing.duration:
        return checked(slot, [timing.duration], message)
    if not timing.days:
        return misfit(slot, "vague", said=message.reading.written(timing))
    if timing.days[0] < today:
        return misfit(slot, "past", value=message.reading.written(timing))
    lengths = [Duration.between(today, day) for day in timing.days]
    if timing.vague and lengths[0].months > 1:
        lengths = [Duration(lengths[0].months + (lengths[0].days > 0))]  # 'March 2029' is exact to the month.
    return checked(slot, list(dict.fromkeys(lengths)), message)


def _bare_length(number: float, slot: Slot, message: Message) -> Move | None:
    """In the step's unit, or in that of the value that it answers: 'two years?' 'No, three.'"""
    is_awaited, held = slot == message.scene.awaited, message.scene.sheet.value(slot)
    name = slot.node.unit or (
        unit_named(str(held).split()[1]).symbol if is_awaited and is_known(held) else ""
    )
    if (unit := _LENGTHS.get(name)) and number.is_integer() and number < 1000:
        return checked(slot, [Duration(*(int(number) * size for size in unit))], message)
    names_another = any(one.is_strong and not one.weight(slot) for one in message.mentions)
    return misfit(slot, "unit") if is_awaited and not names_another else None


def _moment(timing: Timing, slot: Slot, message: Message) -> Move | None:
    kind, said = slot.node.type, message.reading.written(timing)
    is_doubtful = timing.invalid or timing.rule or timing.vague
    has_it = {"date": timing.days, "time": timing.clocks}.get(str(kind), timing.days or timing.clocks)
    has_only_the_other = (timing.days or timing.clocks) and not timing.rule
    if not has_it and (has_only_the_other or not is_doubtful):
        return None
    if is_doubtful:
        return misfit(
            slot, "invalid" if timing.invalid else "recurring" if timing.rule else "vague", said=said
        )
    if kind != "datetime":
        return checked(slot, list(timing.days if kind == "date" else timing.clocks), message)

    now, current = message.reading.at, message.scene.sheet.edited(message.scene.memory.wishes).value(slot)
    half = message.scene.memory.halves.get(slot.path, "")
    held = (current.date(), current.time()) if isinstance(current, datetime) else (None, None)
    day = date.fromisoformat(half) if "-" in half else held[0]
    clock = time.fromisoformat(half) if ":" in half else held[1]
    days, clocks = timing.days or ((day,) if day else ()), timing.clocks or ((clock,) if clock else ())
    if not (days and clocks):
        if days and not slot.node.past and max(days) < now.date():
            return misfit(slot, "past", value=values.shown(days[0]))
        halves = [Option("half", slot.path, values.stored(one)) for one in days or clocks]
        return Ambiguous(tuple(halves)) if len(halves) > 1 else GiveHalf(slot.path, str(halves[0].value))
    moments = [moment for one in days for other in clocks if (moment := settle(one, other, now))]
    if not moments:
        return misfit(slot, "skipped", day=values.shown(days[0]), time=values.shown(clocks[0]))
    return checked(slot, moments, message)
