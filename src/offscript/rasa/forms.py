"""Forms as plans."""

from typing import Any

from offscript.rasa.domain import Domain
from offscript.rasa.slots import Slots
from offscript.rasa.understanding import without_blanks
from offscript.spec.variables import identifier


def steps_of(name: str, domain: Domain, slots: Slots, deeds: set[str]) -> dict[str, Any]:
    """A validating action may ask for further slots, so those that could be meant are hidden steps."""
    required = domain.forms[name].slots
    taken = {slot for form in domain.forms.values() for slot in form.slots}
    further = [
        slot.name
        for slot in domain.slots.values()
        if validator_of(name, deeds) and slot.name not in required
        if slots.is_written_for(slot, name) or (slot.name not in taken and _prompt(name, slot.name, deeds))
    ]
    return {
        identifier(slot): without_blanks(prompt=_prompt(name, slot, deeds), hidden=slot in further or None)
        | slots.step(domain.slots[slot], name)
        for slot in (*required, *further)
    }


def validator_of(form: str, deeds: set[str]) -> str | None:
    return name if (name := f"validate_{form}") in deeds else None


def title_of(form: str) -> str:
    words = [word for word in identifier(form).split("_") if word and word.lower() != "form"]
    return " ".join(["the", *words, "form"])


def _prompt(form: str, slot: str, deeds: set[str]) -> str | None:
    names = (f"{kind}_ask_{scope}{slot}" for scope in (f"{form}_", "") for kind in ("action", "utter"))
    return next((name for name in names if name in deeds), None)
