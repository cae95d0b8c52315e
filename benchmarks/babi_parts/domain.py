"""The code half of a Hybrid Code Network, for restaurants: entities, templates, context features, mask.

It is made from the knowledge base and the training dialogues alone, and serves both tasks.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from string import Formatter

from babi_parts.corpus import Exchange, Restaurants

WISHES = ("cuisine", "location", "price", "number")
DETAILS = ("phone", "address", "post_code")
# The only words here that are not taken from the data files.
SYNONYMS = {"moderately": "moderate", "center": "centre", "asian": "asian_oriental"}


@dataclass(frozen=True)
class Situation:
    """A turn as the domain code sees it."""

    text: str
    """The message, with each entity replaced by its kind."""
    context: tuple[bool, ...]
    values: dict[str, str]
    """What can be put into a template now."""
    template: str
    """That of the reference, which is known only once the turn is over."""
    response: str


class Domain:
    def __init__(self, known: Restaurants, training: Sequence[Sequence[Exchange]]) -> None:
        self._known = known
        responses = {exchange.response for dialogue in training for exchange in dialogue}
        # Task 6 also asks for cuisines that no restaurant serves.
        called = (response.split()[1] for response in responses if response.startswith("api_call"))
        self._kinds = {cuisine: "cuisine" for cuisine in called if not cuisine.startswith("R_")}
        for kind in ("name", *WISHES, *DETAILS):
            self._kinds |= {one[kind]: kind for one in known.values() if kind in one}
        self._wishes = SYNONYMS | {
            spelling: value
            for value, kind in self._kinds.items()
            if kind in WISHES
            for spelling in (value, value.replace("_", " "))
        }
        self._wish = re.compile(rf"\b(?:{'|'.join(sorted(self._wishes, key=len, reverse=True))})\b")
        # Task 6 writes a few long names with spaces.
        spaced, said = {name: name.replace("_", " ") for name in known}, "\n".join(responses)
        self._spelt = {name: text for name, text in spaced.items() if text.count(" ") > 2 and text in said}
        self._satisfiable = {
            frozenset((kind, one.get(kind)) for kind in kinds)
            for one in known.values()
            for size in range(len(WISHES) + 1)
            for kinds in combinations(WISHES, size)
        }
        templates = {one.template for dialogue in training for one in self.situations(dialogue)}
        self._needs = {
            one: {key for _, key, *_ in Formatter().parse(one) if key} for one in sorted(templates)
        }

    def allowed(self, situation: Situation) -> list[str]:
        """The mask: every template that can be filled in."""
        return [template for template, needs in self._needs.items() if needs <= situation.values.keys()]

    def situations(self, dialogue: Iterable[Exchange]) -> Iterator[Situation]:
        """As bAbI prescribes, each turn follows the reference's earlier responses, not the model's own."""
        wishes: dict[str, str] = {}
        searched, results, waiting, current = None, {}, [], {}
        for number, exchange in enumerate(dialogue):
            if exchange.results is not None:
                results = exchange.results
                waiting = sorted(results.values(), key=lambda one: -int(one["rating"]))
            said = (self._wishes[words] for words in self._wish.findall(exchange.message))
            told = {self._kinds[value]: value for value in said if value in self._kinds}
            is_new, wishes = not told.items() <= wishes.items(), wishes | told
            context = (
                *(kind in some for some in (wishes, told) for kind in WISHES),
                *(is_new, searched is None, searched == wishes, self._exists(wishes)),
                self._exists({"cuisine": wishes["cuisine"]} if "cuisine" in wishes else {}),
                *(exchange.results is not None, bool(results), bool(waiting), bool(current)),
                wishes.items() <= current.items(),
            )
            values = wishes | self._values("current", current) | self._values("next", *waiting[:1])
            # The greeting has the word 'ask', which is also a restaurant.
            template, name = (
                self._template(exchange.response, current) if number else (exchange.response, None)
            )
            yield Situation(self._anonymous(exchange.message), context, values, template, exchange.response)
            if exchange.response.startswith("api_call"):
                searched, results, waiting = wishes, {}, []
            if name:
                current = results.get(name, self._known[name])
                waiting = [one for one in waiting if one["name"] != name]

    def _exists(self, wishes: dict[str, str]) -> bool:
        return frozenset(wishes.items()) in self._satisfiable

    def _anonymous(self, message: str) -> str:
        return self._wish.sub(lambda found: self._kinds.get(self._wishes[found[0]], found[0]), message)

    def _values(self, role: str, restaurant: dict[str, str] | None = None) -> dict[str, str]:
        return {f"{role}_{kind}": self._spelt.get(one, one) for kind, one in (restaurant or {}).items()}

    def _template(self, response: str, current: dict[str, str]) -> tuple[str, str | None]:
        """With the restaurant that it speaks of: the current one, or else presumably the best one left."""
        for name, spelt in self._spelt.items():
            response = response.replace(spelt, name)
        words = response.split(" ")
        kinds = Counter(map(self._kinds.get, words))
        name = next((word for word in words if word in self._known), None)
        is_next = name not in (None, current.get("name"))
        role = "next_" if is_next else "current_" if name or any(kinds[one] for one in DETAILS) else ""
        # Several of a kind, as in 'cheap , moderate , or expensive', are part of the wording.
        slots = {
            word: f"{{{role}{kind}}}"
            for word in words
            if (kind := self._kinds.get(word)) and kinds[kind] == 1
        }
        return " ".join(slots.get(word, word) for word in words), name
