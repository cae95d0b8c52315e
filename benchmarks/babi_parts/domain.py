"""The code half of a Hybrid Code Network, for both tasks: tracker, templates, context features and mask."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from string import Formatter

from babi_parts.corpus import Exchange, Restaurants
from babi_parts.lexicon import CALL, WISHES, WORDS, Lexicon, Values

QUESTIONS = WORDS["questions"]


@dataclass(frozen=True)
class Situation:
    """A turn as the domain code sees it."""

    text: str
    """The message, with each entity replaced by its kind."""
    context: tuple[bool, ...]
    values: Values
    barred: set[str]
    """Templates that would make no sense now."""
    template: str
    """That of the reference, which is known only once the turn is over."""
    response: str


class Domain:
    def __init__(self, known: Restaurants, training: Sequence[Sequence[Exchange]]) -> None:
        self._lexicon = Lexicon(known, [one.response for dialogue in training for one in dialogue])
        self._greeting = training[0][0].response
        templates = sorted({one.template for dialogue in training for one in self.situations(dialogue)})
        self._needs = {one: {key for _, key, *_ in Formatter().parse(one) if key} for one in templates}

    def allowed(self, now: Situation) -> list[str]:
        """The mask: every template that can be filled in and is not barred."""
        return [
            one for one, needs in self._needs.items() if needs <= now.values.keys() and one not in now.barred
        ]

    def situations(self, dialogue: Iterable[Exchange]) -> Iterator[Situation]:
        """As bAbI prescribes, each turn follows the reference's earlier responses, not the model's own."""
        lexicon, wishes, settled, template = self._lexicon, Values(), set(), None
        searched, results, waiting, current = None, {}, [], {}
        for exchange in dialogue:
            if has_returned := exchange.results is not None:
                results = exchange.results
                waiting = sorted(results.values(), key=lambda one: -int(one["rating"]))
            told = lexicon.wishes_in(exchange.message)
            is_new, wishes = not told.items() <= wishes.items(), wishes | told
            settled |= {*told, *([QUESTIONS.get(template)] if _is_indifferent(exchange.message) else [])}
            context = (
                *(kind in some for some in (wishes, told, settled) for kind in WISHES),
                *(is_new, searched is None, searched == wishes, lexicon.is_satisfiable(wishes)),
                lexicon.is_satisfiable({"cuisine": wishes["cuisine"]} if "cuisine" in wishes else {}),
                *(
                    has_returned,
                    bool(results),
                    bool(waiting),
                    bool(current),
                    wishes.items() <= current.items(),
                ),
            )
            values = lexicon.values(
                wishes, current=current, next=waiting[0] if waiting else lexicon.likeliest(wishes)
            )
            barred = {self._greeting} if template else set()
            barred |= {CALL, *QUESTIONS} if has_returned else set()

            # The greeting has the word 'ask', which is also a restaurant.
            response, is_a_greeting = exchange.response, exchange.response == self._greeting
            template, name = (
                (response, None) if is_a_greeting else lexicon.template(response, current.get("name"))
            )
            yield Situation(lexicon.anonymous(exchange.message), context, values, barred, template, response)
            if template == CALL:
                wishes = lexicon.queried(response)
                searched, results, waiting = wishes, {}, []
            if name:
                current = results.get(name, lexicon.known[name])
                waiting = [one for one in waiting if one["name"] != name]


def _is_indifferent(message: str) -> bool:
    return any(f" {phrase} " in f" {message} " for phrase in WORDS["indifference"])
