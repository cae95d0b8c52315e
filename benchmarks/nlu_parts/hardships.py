"""The public sets made harder, in ways that real data is."""

from collections import Counter
from dataclasses import replace
from itertools import cycle
from random import Random

from nlu_parts import sets

SIZES = (3, 10, 30, 100)
TYPO_RATE, SHORTEST = 0.3, 4


def mistyped(data, split):
    """In three of ten words of four letters or more, a letter is dropped, doubled or swapped."""
    clean, rng = sets.banking77(data, split), Random(0)

    def slip(word):
        if len(word) < SHORTEST or not word.isalpha() or rng.random() >= TYPO_RATE:
            return word
        at = rng.randrange(1, len(word) - 1)
        return (
            word[:at]
            + rng.choice([word[at + 1], word[at] + word[at : at + 2], word[at + 1] + word[at]])
            + word[at + 2 :]
        )

    held_out = [replace(one, text=" ".join(map(slip, one.text.split()))) for one in clean.held_out]
    return sets.Split(clean.train, held_out)


def unbalanced(data, split):
    """The intents have each of the sizes in turn. All are tested alike."""
    whole, taken, train = sets.clinc150(data, split, few=False), Counter(), []
    sizes = dict(zip(sorted({example.intent for example in whole.train}), cycle(SIZES)))
    for example in whole.train:
        taken[example.intent] += 1
        train += [example] if taken[example.intent] <= sizes[example.intent] else []
    return sets.Split(train, whole.held_out)
