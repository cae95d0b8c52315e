"""What in the examples makes a score mean less than it seems to."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from offscript.language.nlu.corpus import OUT_OF_SCOPE, Corpus, key_of

MOST_OF_A_KIND = 5


def caveats(train: Corpus, test: Corpus | None) -> Iterator[str]:
    conflicts = train.conflicts()
    yield from map(str, conflicts[:MOST_OF_A_KIND])
    if conflicts:
        yield f"{len(conflicts):,} such in all; each sentence is learned under all its labels"
    if len({example.intent for example in train.examples} - {OUT_OF_SCOPE}) == 1:
        yield "there is only one intent to choose, so accuracy says nothing"
    yield from islice(_strangers(train, test) if test else _loners(train), MOST_OF_A_KIND)
    if test is None:
        return
    seen = {key_of(example.text) for example in train.examples}
    if repeats := sum(key_of(example.text) in seen for example in test.examples):
        yield f"{repeats:,} of the {len(test.examples):,} test sentences are also training examples"


def _strangers(train: Corpus, test: Corpus) -> Iterator[str]:
    known = {*train.intents, OUT_OF_SCOPE}
    for one in test.examples:
        if one.intent not in known:
            known.add(one.intent)
            yield f"{one.place}: no example to learn from is labelled {one.intent!r}, so these count as wrong"


def _loners(train: Corpus) -> Iterator[str]:
    counts = Counter(example.intent for example in train.examples)
    for one in train.examples:
        if counts[one.intent] == 1:
            yield f"{one.place}: this is the only example of {one.intent!r}, so it is not scored"
