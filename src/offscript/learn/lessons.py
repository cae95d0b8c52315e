"""Sentences as tensors, with what each head is to make of them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import torch
from tokenizers import Tokenizer
from torch import Tensor

from offscript.language.nlu.corpus import Example
from offscript.language.nlu.tagger import Label, labelled, tags_of
from offscript.language.sentences import for_the_encoder
from offscript.language.tokens import tokenize

UNLABELLED = -100
# So many batches are sorted by length together, which saves most of the padding.
POOL = 20


@dataclass(frozen=True)
class Lesson:
    ids: list[int]
    words: list[int]
    """For each piece, the index of its word, or -1."""
    labels: dict[str, int]
    """By head."""
    tags: list[int]
    """For each word, if it teaches entities."""


@dataclass(frozen=True)
class Batch:
    ids: Tensor
    mask: Tensor
    pooling: Tensor
    """For each sentence and word, a 1 at its pieces."""
    labels: dict[str, Tensor]
    tags: Tensor

    @classmethod
    def of(cls, lessons: Sequence[Lesson], device: torch.device) -> "Batch":
        def padded(rows: Sequence[Sequence[int]], filler: int) -> Tensor:
            width = max(map(len, rows))
            return torch.tensor(
                [[*row, *[filler] * (width - len(row))] for row in rows], dtype=torch.long, device=device
            )

        tags, words = (
            padded([one.tags for one in lessons], UNLABELLED),
            padded([one.words for one in lessons], -1),
        )
        return cls(
            padded([one.ids for one in lessons], 0),
            padded([[1] * len(one.ids) for one in lessons], 0),
            (torch.arange(tags.shape[1], device=device)[:, None] == words[:, None, :]).float(),
            {
                head: torch.tensor([one.labels[head] for one in lessons], device=device)
                for head in lessons[0].labels
            },
            tags,
        )


class Syllabus:
    """Makes lessons, and numbers the labels of each head as it meets them."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self.classes = defaultdict[str, dict[str, int]](dict)
        self.entities: list[Label] = []

    def of_examples(self, examples: Sequence[Example]) -> list[Lesson]:
        """A sentence that is repeated, as in a log, is given the more often the commoner it is."""
        has_marks, lessons = any(example.marks for example in examples), []
        for example, count in Counter(examples).items():
            tokens = tokenize(example.text)
            spans = list(labelled(tokens, example))
            self.entities += {label: None for _, label in spans if label not in self.entities}
            tags = tags_of(len(tokens), spans, self.entities).tolist() if has_marks else []
            lessons += [self.lesson(example.text, tags, intent=example.intent)] * count.bit_length()
        return lessons

    def lesson(self, text: str, tags: Sequence[int] = (), **labels: str) -> Lesson:
        encoding = self._tokenizer.encode(for_the_encoder(text, tokenize(text)), is_pretokenized=True)
        words = [-1 if word is None else word for word in encoding.word_ids]
        numbers = {
            head: self.classes[head].setdefault(name, len(self.classes[head]))
            for head, name in labels.items()
        }
        return Lesson(encoding.ids, words, numbers, list(tags[: max(words, default=-1) + 1]))


def batches(lessons: Sequence[Lesson], size: int, rng: Random) -> Iterator[list[Lesson]]:
    """Epoch after epoch, without end."""
    while True:
        shuffled, epoch = rng.sample(lessons, len(lessons)), []
        for start in range(0, len(shuffled), POOL * size):
            pool = sorted(shuffled[start : start + POOL * size], key=lambda one: len(one.ids))
            epoch += [pool[at : at + size] for at in range(0, len(pool), size)]
        yield from rng.sample(epoch, len(epoch))
