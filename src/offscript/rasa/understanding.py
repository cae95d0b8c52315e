"""A project's NLU data as nlu.yaml."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from offscript.language.nlu.corpus import Corpus, key_of
from offscript.language.nlu.formulas import VERDICTS, Formulas
from offscript.language.nlu.markup import marked
from offscript.rasa.domain import Domain
from offscript.rasa.nlu import read_nlu
from offscript.rasa.project import Project

FALLBACK_INTENT = "nlu_fallback"


def corpus_of(project: Project, domain: Domain, used: Iterable[str]) -> Corpus:
    """With no fault left in it. An intent that is declared or `used`, and has no example, is for buttons."""
    corpus = Corpus()
    unused = read_nlu(project.documents, corpus, domain.entities)
    for fault in (*unused, *corpus.faults, *corpus.empty_intents()):
        project.omit(fault.place, fault.cause)
    for fault in corpus.conflicts():
        project.omit(fault.place, f"{fault.cause}, where it stays")
    owners = {key_of(example.text): example.intent for example in reversed(corpus.examples)}
    corpus.examples = [
        one for one in dict.fromkeys(corpus.examples) if owners[key_of(one.text)] == one.intent
    ]

    known = corpus.names
    corpus.payloads = [
        one for one in dict.fromkeys([*domain.intents, *used]) if one not in {*known, FALLBACK_INTENT}
    ]
    found = corpus.roles
    for name, entry in domain.entities.items():
        if name not in found:
            corpus.values[name] = []
            project.omit(
                entry.place, f"no example marks the entity {name!r}, so only buttons and forms give it"
            )
    return corpus


def answering_intents(corpus: Corpus) -> set[str]:
    """Those that mean nothing without their question: yes, no, and whatever mostly carries a value."""
    totals = Counter(example.intent for example in corpus.examples)
    marked = Counter(example.intent for example in corpus.examples if example.marks)
    formulas = Formulas(corpus.examples).intents
    verdicts = (formulas.get(act, act) for act in VERDICTS.values())
    return {"inform", *verdicts, *(one for one in totals if 2 * marked[one] > totals[one])}


def nlu_file(corpus: Corpus) -> dict[str, Any]:
    intents, synonyms = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    for example in corpus.examples:
        intents[example.intent].append(marked(example.text, example.marks))
    for name, value in corpus.synonyms.items():
        synonyms[value].append(name)
    entities = {
        name: without_blanks(values=corpus.values.get(name), patterns=corpus.patterns.get(name)) or None
        for name in (*corpus.values, *corpus.patterns)
    }
    return without_blanks(
        intents=dict(intents), payloads=corpus.payloads, entities=entities, synonyms=dict(synonyms)
    )


def without_blanks(**entries: Any) -> dict[str, Any]:
    return {key: value for key, value in entries.items() if value not in (None, [], {}, ())}
