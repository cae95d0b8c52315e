"""More examples for the tagger, made by putting other values of an entity in its marks."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import cycle, groupby, islice
from random import Random

from offscript.language.nlu.corpus import Example

# So many marked examples teach enough by themselves.
ENOUGH = 400
MOST_EACH = 4


def variations(marked: Sequence[Example], listed: Mapping[str, Sequence[str]]) -> list[Example]:
    rng, values = Random(0), defaultdict[str, list[str]](list)
    for example in marked:
        for mark in example.marks:
            values[mark.entity].append(example.text[mark.start : mark.end])
    for entity, own in values.items():
        own += rng.sample(others := listed.get(entity, ()), min(len(others), 2 * len(own)))
    count = max(min(ENOUGH - len(marked), MOST_EACH * len(marked)), 0)
    return [_varied(example, values, rng) for example in islice(cycle(marked), count)]


def _varied(example: Example, values: Mapping[str, Sequence[str]], rng: Random) -> Example:
    text, marks, place = "", [], 0
    for (start, end), grouped in groupby(example.marks, lambda mark: (mark.start, mark.end)):
        together = list(grouped)
        text += example.text[place:start]
        value, place = rng.choice(values[together[0].entity]), end
        marks += [replace(mark, start=len(text), end=len(text) + len(value)) for mark in together]
        text += value
    return Example(text + example.text[place:], example.intent, tuple(marks))
