"""Requests for a fact that have no question in them, as in 'Mozart birthplace' and 'list his operas'."""

from collections.abc import Sequence
from functools import cache

from offscript.knowledge.questions.labels import parse_label
from offscript.knowledge.questions.words import Roots, found, spelt, thesaurus


def is_a_search(words: Sequence[str]) -> bool:
    """The name that it is about is left blank. It holds whether or not the graph has the fact."""
    if words[0] in spelt("listing"):
        return True
    is_a_sentence = not (spelt("personal") | spelt("auxiliaries")).isdisjoint(words)
    return not is_a_sentence and bool(found(words, _nouns()))


@cache
def _nouns() -> frozenset[Roots]:
    """Those that ask for a relation of any graph."""
    terms = (term for family in thesaurus() for term in family.labels)
    return frozenset(term.roots for term in terms if parse_label(term.text).is_noun)
