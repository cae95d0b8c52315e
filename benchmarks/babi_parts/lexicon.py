"""The entities of a restaurant task, from its knowledge base and its training dialogues alone."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from itertools import combinations
from pathlib import Path

import yaml
from babi_parts.corpus import Restaurants

WISHES = ("cuisine", "location", "number", "price")
DETAILS = ("phone", "address", "post_code")
WORDS = yaml.safe_load(Path(__file__).with_name("words.yaml").read_text("utf-8"))
CALL = "api_call {query}"

Values = dict[str, str]


class Lexicon:
    def __init__(self, known: Restaurants, responses: Collection[str]) -> None:
        self.known = known
        # Task 6 also asks for cuisines that no restaurant serves.
        called = (response.split()[1] for response in responses if response.startswith("api_call"))
        served = (one for response in responses for one in re.findall(r"serv(?:es|ing) (\w+) food", response))
        self._kinds = {cuisine: "cuisine" for cuisine in (*called, *served) if not cuisine.startswith("R_")}
        for kind in ("name", *WISHES, *DETAILS):
            self._kinds |= {one[kind]: kind for one in known.values() if kind in one}
        self._queried = [kind for kind in WISHES if kind in self._kinds.values()]
        self._wishes = WORDS["synonyms"] | {
            spelling: value
            for value, kind in self._kinds.items()
            if kind in WISHES
            for spelling in (value, value.replace("_", " "))
        }
        self._wish = re.compile(rf"\b(?:{'|'.join(sorted(self._wishes, key=len, reverse=True))})\b")
        # Task 6 writes a few long names with spaces.
        spaced, said = {name: name.replace("_", " ") for name in known}, "\n".join(responses)
        self._spelt = {name: text for name, text in spaced.items() if text.count(" ") > 2 and text in said}
        self._named, self._described = Counter(), defaultdict(Counter)
        for words in map(self._words, responses):
            for name in (word for word in words if word in known):
                self._named[name] += 1
                for word in (word for word in words if self._kinds.get(word) in WISHES):
                    self._described[name, self._kinds[word]][word] += 1
        self._satisfiable = {
            frozenset((kind, one.get(kind)) for kind in kinds)
            for one in known.values()
            for size in range(len(WISHES) + 1)
            for kinds in combinations(WISHES, size)
        }

    def wishes_in(self, message: str) -> Values:
        said = (self._wishes[words] for words in self._wish.findall(message))
        return {self._kinds[value]: value for value in said if value in self._kinds}

    def anonymous(self, message: str) -> str:
        return self._wish.sub(lambda found: self._kinds.get(self._wishes[found[0]], found[0]), message)

    def is_satisfiable(self, wishes: Values) -> bool:
        return frozenset(wishes.items()) in self._satisfiable

    def queried(self, call: str) -> Values:
        pairs = zip(self._queried, call.split()[1:], strict=True)
        return {kind: value for kind, value in pairs if not value.startswith("R_")}

    def likeliest(self, wishes: Values) -> Values:
        """Task 6 also offers restaurants that no call has returned."""
        return max(
            self.known.values(), key=lambda one: (len(wishes.items() & one.items()), self._named[one["name"]])
        )

    def values(self, wishes: Values, **restaurants: Values) -> Values:
        """What can be put into a template."""
        return wishes | {
            "query": " ".join(wishes.get(kind, f"R_{kind}") for kind in self._queried),
            **{
                f"{role}_{kind}": self._as_said(restaurant["name"], kind, value)
                for role, restaurant in restaurants.items()
                for kind, value in restaurant.items()
            },
        }

    def template(self, response: str, current: str | None) -> tuple[str, str | None]:
        """With the restaurant that it names: the current one, or else presumably the best one left."""
        if response.startswith("api_call"):
            return CALL, None
        words = self._words(response)
        kinds = Counter(map(self._kinds.get, words))
        name = next((word for word in words if word in self.known), None)
        is_about_one = name or any(kinds[one] for one in DETAILS)
        role = "next_" if name not in (None, current) else "current_" if is_about_one else ""
        # Several of a kind, as in 'cheap , moderate , or expensive', are part of the wording.
        slots = {word: kind for word in words if (kind := self._kinds.get(word)) and kinds[kind] == 1}
        return " ".join(f"{{{role}{slots[word]}}}" if word in slots else word for word in words), name

    def _words(self, response: str) -> list[str]:
        for name, spelt in self._spelt.items():
            response = response.replace(spelt, name)
        return response.split(" ")

    def _as_said(self, name: str, kind: str, value: str) -> str:
        """The system of task 6 disagrees with the knowledge base on a few restaurants."""
        said = self._described.get((name, kind))
        return said.most_common(1)[0][0] if said else self._spelt.get(value, value)
