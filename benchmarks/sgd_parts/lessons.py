"""What the training dialogues teach: intents, marked entities, types, and other names for values."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from sgd_parts.dialogues import ANY, Act, Dialogue, Slot, Turn

from offscript.language.nlu.corpus import key_of
from offscript.language.nlu.markup import Mark, marked
from offscript.language.quantities import find_quantities
from offscript.language.tokens import tokenize

# Sibling services name one thing differently. Such slots share an entity, and so their examples.
LIKE = {
    "city": ("destination", "location"),
    "name": ("restaurant_name", "hotel_name", "place_name"),
    "cuisine": ("category",),
    "date": ("check_in_date",),
    "party_size": ("number_of_seats",),
    "number_of_days": ("stay_length",),
}
FORMS = {"date": r"\d{4}-\d\d-\d\d", "time": r"\d\d:\d\d", "number": r"\d+", "yes_no": "True|False"}
AGREEING = {"AFFIRM", "AFFIRM_INTENT", "SELECT"}
# A phrase names a value if so many turns with it give that value, and such a share of all turns with it.
LEAST_TURNS, LEAST_SHARE, LONGEST_PHRASE = 2, 0.85, 3
# The power of that share in a phrase's worth, so that a longer phrase beats a word that may mislead.
PURITY = 4


def entity_of(slot: str) -> str:
    return next((entity for entity, slots in LIKE.items() if slot in slots), slot)


def intent_of(turn: Turn) -> str:
    """A turn has several acts, and an example one intent."""
    acts = {one.act for one in turn.acts}
    if "REQUEST_ALTS" in acts:
        return "another"
    if task := next((one.said for one in turn.acts if one.act == "INFORM_INTENT"), None):
        return re.split("(?<=[a-z])(?=[A-Z])", task)[0].lower()
    if acts & {"REQUEST", "INFORM"}:
        return "ask" if "REQUEST" in acts else "inform"
    return "agree" if acts & AGREEING else "deny" if acts & {"NEGATE", "NEGATE_INTENT"} else "thank"


class Lessons:
    def __init__(self, dialogues: list[Dialogue], slots: dict[str, list[Slot]]) -> None:
        self.dialogues = dialogues
        self._slots = {(service, one.name): one for service, own in slots.items() for one in own}
        self._turns = [(one.service, turn) for one in dialogues for turn in one.turns]
        self.values = defaultdict[str, set[str]](set)
        """By entity, the canonical values that users gave."""
        for _, turn in self._turns:
            for act in _given(turn):
                self.values[entity_of(act.slot)].add(str(act.meant))
        self.names = self._names()
        """By entity and by a categorical value's place in its schema, the phrases that give it."""

    def type_of(self, slot: Slot) -> str:
        values = slot.values or self.values[entity_of(slot.name)]
        fitting = (kind for kind, form in FORMS.items() if all(re.fullmatch(form, one) for one in values))
        return next(fitting, "choice" if slot.values else "text") if values else "text"

    def examples(self) -> dict[str, list[str]]:
        """By intent. A bot may not have a sentence under two, so it goes to its commonest."""
        found = defaultdict[str, list[tuple[str, str]]](list)
        for service, turn in self._turns:
            marks = sorted(self._marks(service, turn), key=lambda one: one.start)
            found[key_of(turn.text)].append((intent_of(turn), marked(turn.text, marks)))
        examples = defaultdict[str, list[str]](list)
        for labelled in found.values():
            intent = Counter(intent for intent, _ in labelled).most_common(1)[0][0]
            examples[intent].append(dict(labelled)[intent])
        return dict(examples)

    def listed(self) -> dict[str, list[str]]:
        """By entity, the names that the system told, as an author would list them from a database."""
        told = defaultdict[str, set[str]](set)
        for service, turn in self._turns:
            for act in turn.prompt:
                if (
                    act.said
                    and (slot := self._slots.get((service, act.slot)))
                    and self.type_of(slot) == "text"
                ):
                    told[entity_of(act.slot)].add(act.said)
        return {entity: sorted(values) for entity, values in told.items()}

    def idle_intents(self) -> list[str]:
        """Those with which no user gave a value."""
        giving = {intent_of(turn) for _, turn in self._turns if _given(turn)}
        return sorted({intent_of(turn) for _, turn in self._turns} - giving)

    def _marks(self, service: str, turn: Turn) -> list[Mark]:
        """The data set marks no categorical value, so those are looked for by figure or by name."""
        marks = [Mark(start, end, entity_of(slot)) for start, end, slot in turn.spans]
        tokens, given = tokenize(turn.text), _given(turn)
        for act in given:
            slot, entity = self._slots[service, act.slot], entity_of(act.slot)
            if act.meant not in slot.values:
                continue
            if self.type_of(slot) == "number":
                figures = (one for one in find_quantities(tokens) if one.amounts[0].value == int(act.meant))
                places = [(tokens[one.start].start, tokens[one.start].end) for one in figures]
            else:
                names = self.names[entity, slot.values.index(act.meant)]
                hits = (re.search(rf"\b{re.escape(name)}\b", turn.text, re.IGNORECASE) for name in names)
                places = [hit.span() for hit in hits if hit][:1]
            free = [(a, b) for a, b in places if not any(a < one.end and one.start < b for one in marks)]
            if len(free) == 1:
                marks.append(
                    Mark(*free[0], entity, value=act.meant if self.type_of(slot) == "yes_no" else None)
                )
        return marks

    def _names(self) -> dict[tuple[str, int], list[str]]:
        """Like slots list like values in one order, so that 'inexpensive' teaches 'cheap'."""
        everywhere, giving = Counter[str](), defaultdict[tuple[str, int], list[set[str]]](list)
        for service, turn in self._turns:
            if any(one.act == "REQUEST" for one in turn.acts):
                continue  # To ask whether there is wifi takes the same words as to want it.
            everywhere.update(phrases := set(_phrases(turn)))
            for act in _given(turn):
                slot = self._slots[service, act.slot]
                if self.type_of(slot) in ("choice", "yes_no"):
                    giving[entity_of(act.slot), slot.values.index(act.meant)].append(phrases)
        return defaultdict(list, {key: list(_covering(own, everywhere)) for key, own in giving.items()})


def _given(turn: Turn) -> list[Act]:
    return [one for one in turn.acts if one.act == "INFORM" and one.meant not in (None, ANY)]


def _phrases(turn: Turn) -> Iterator[str]:
    tokens = tokenize(turn.text)
    for first, token in enumerate(tokens):
        if "not" in (one.word for one in tokens[max(first - 2, 0) : first]):
            continue  # 'Not very costly' names a value only as a whole.
        for last in tokens[first : first + LONGEST_PHRASE]:
            if not any(start < last.end and token.start < end for start, end, _ in turn.spans):
                yield turn.text[token.start : last.end].lower()


def _covering(turns: list[set[str]], everywhere: Counter[str]) -> Iterator[str]:
    """The telling phrase that most of the turns have, then the same for the turns that are left."""
    counts = Counter(phrase for phrases in turns for phrase in phrases)
    telling = {one for one, n in counts.items() if n >= max(LEAST_TURNS, LEAST_SHARE * everywhere[one])}
    while left := Counter(phrase for phrases in turns for phrase in phrases & telling):
        worth = {one: count * (counts[one] / everywhere[one]) ** PURITY for one, count in left.items()}
        yield (best := min(left, key=lambda one: (-worth[one], len(one.split()), -len(one), one)))
        turns = [phrases for phrases in turns if best not in phrases]
