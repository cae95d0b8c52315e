"""A bAbI task as dialogues for the network, and the ways of answering it that are compared."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from math import ceil
from pathlib import Path
from statistics import mean

import numpy as np
from babi_parts import corpus
from babi_parts.domain import Domain, Situation

from offscript.language.reading import Reading
from offscript.learn.hcn import Settings, Trainer
from offscript.skills.graph.hcn.features import Turn
from offscript.skills.graph.hcn.network import Network

Policy = Callable[[Sequence[Turn]], Iterator[str]]
"""A template for each turn of a dialogue."""

# How often the network is scored on the development split, to choose its epochs.
EPOCHS_A_TRIAL = 2


class Task:
    def __init__(self, data: Path, number: int, read: Callable[[str], Reading]) -> None:
        self._data, self._number, self._read = data, number, cache(read)
        self._domain = Domain(corpus.knowledge(data, number), corpus.dialogues(data, number, "trn"))
        self._split = cache(self._prepared)

    def score(self, policy: Policy, split: str) -> tuple[float, float]:
        """The share of turns, and of whole dialogues, whose filled-in response is the reference exactly."""
        marks = [
            [
                template.format_map(situation.values) == situation.response
                for template, situation in zip(policy(turns), situations, strict=True)
            ]
            for turns, situations in self._split(split)
        ]
        return mean(mark for dialogue in marks for mark in dialogue), mean(map(all, marks))

    def ceiling(self, split: str) -> float:
        """The share of turns that some allowed template gets right, once it is filled in."""
        return mean(
            any(one.format_map(situation.values) == situation.response for one in turn.allowed)
            for dialogue in self._split(split)
            for turn, situation in zip(*dialogue, strict=True)
        )

    def trained(self, settings: Settings, most: int, *, remembers: bool = True) -> tuple[Policy, int]:
        """The network after the number of epochs that does best on the development split, and that number."""
        dialogues = self._lessons()
        steps = EPOCHS_A_TRIAL * ceil(len(dialogues) / settings.batch)
        if not remembers:
            turns = [[one] for dialogue in dialogues for one in dialogue]
            dialogues, settings = (
                turns,
                replace(settings, batch=settings.batch * len(turns) // len(dialogues)),
            )
        trainer, trials = Trainer(dialogues, settings), []
        for epochs in range(EPOCHS_A_TRIAL, most + 1, EPOCHS_A_TRIAL):
            policy = by_network(Network(trainer.train(steps)), remembers=remembers)
            trials.append((self.score(policy, "dev")[0], policy, epochs))
            if trials[-1][0] == 1:
                break
        return max(trials, key=lambda trial: trial[0])[1:]

    def nearest(self) -> Policy:
        """The commonest allowed answer to the most similar training message that has one."""
        answers = defaultdict(Counter)
        for turn, template in (one for dialogue in self._lessons() for one in dialogue):
            answers[turn.reading][template] += 1
        ranked = [[template for template, _ in counts.most_common()] for counts in answers.values()]
        vectors = np.stack([reading.vector for reading in answers])

        def answer(turn: Turn) -> str:
            order = np.argsort(-vectors @ turn.reading.vector)
            return next(template for place in order for template in ranked[place] if template in turn.allowed)

        return lambda turns: map(answer, turns)

    def _lessons(self) -> list[list[tuple[Turn, str]]]:
        return [
            [(turn, situation.template) for turn, situation in zip(*dialogue, strict=True)]
            for dialogue in self._split("trn")
        ]

    def _prepared(self, split: str) -> list[tuple[list[Turn], list[Situation]]]:
        prepared = []
        for dialogue in corpus.dialogues(self._data, self._number, split):
            situations = list(self._domain.situations(dialogue))
            turns = [
                Turn(self._read(one.text), before and before.template, self._domain.allowed(one), one.context)
                for before, one in zip([None, *situations], situations, strict=False)
            ]
            prepared.append((turns, situations))
        return prepared


def by_network(network: Network, *, remembers: bool) -> Policy:
    def policy(turns: Sequence[Turn]) -> Iterator[str]:
        recollection = ()
        for turn in turns:
            scores, recollection = network.step(turn, recollection if remembers else ())
            yield scores.top

    return policy
