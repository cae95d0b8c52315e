"""The public sets made harder, in ways that real data is."""

from collections import Counter
from dataclasses import replace
from itertools import cycle
from random import Random

from nlu_parts import sets

SIZES = (3, 10, 30, 100)
TYPO_RATE, SHORTEST = 0.3, 4


def with_typos(text, rng):
    """In three of ten words of four letters or more, a letter is dropped, doubled or swapped."""

    def slip(word):
        if len(word) < SHORTEST or not word.isalpha() or rng.random() >= TYPO_RATE:
            return word
        at = rng.randrange(1, len(word) - 1)
        slips = [word[at + 1], word[at] + word[at : at + 2], word[at + 1] + word[at]]
        return word[:at] + rng.choice(slips) + word[at + 2 :]

    return " ".join(map(slip, text.split()))


def mistyped(data, split):
    clean, rng = sets.banking77(data, split), Random(0)
    held_out = [replace(one, text=with_typos(one.text, rng)) for one in clean.held_out]
    return sets.Split(clean.train, held_out)


def unbalanced(data, split):
    """The intents have each of the sizes in turn. All are tested alike."""
    whole, taken, train = sets.clinc150(data, split, few=False), Counter(), []
    sizes = dict(zip(sorted({example.intent for example in whole.train}), cycle(SIZES)))
    for example in whole.train:
        taken[example.intent] += 1
        train += [example] if taken[example.intent] <= sizes[example.intent] else []
    return sets.Split(train, whole.held_out)
