"""One model fitted to pairs, in buckets of like length, until the held-out loss stops falling."""

import time
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import islice
from math import inf
from random import Random

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from offscript.learn.generation.model import Seq2Seq
from offscript.responders.generation.folder import Manifest
from offscript.responders.generation.masking import UNKNOWN, is_mark
from offscript.responders.generation.pairs import Pair
from offscript.responders.generation.script import CONTEXT_WORDS, NEXT_MESSAGE, USER
from offscript.responders.generation.vocabulary import END, START, units

BATCH = 32
# So many batches are sorted by length together, which leaves little padding and still mixes them.
BUCKET = 20
OPERATORS_SHARE = 0.8
MOST_ROUNDS, PATIENCE = 40, 4
# A round is an epoch, but of no fewer and no more pairs than these.
ROUND = 1_000, 8_000
MOST_HELD_OUT = 1_000
RATES = {"small": 0.003, "paper": 0.0005}
# How often a word is hidden, a context cut to its last message, and another exchange put before it.
HIDING, CUTTING, JOINING = 0.1, 0.3, 0.2


@dataclass(frozen=True)
class Trial:
    """On the held-out pairs."""

    loss: float
    exact: float
    """The share of replies in which every step is right."""


class Fitting:
    def __init__(self, model: Seq2Seq, manifest: Manifest, rng: Random) -> None:
        self._model, self._manifest, self._rng = model, manifest, rng
        self._optimiser = torch.optim.AdamW(model.parameters(), RATES[manifest.size], fused=True)

    def run(
        self, pairs: Sequence[Pair], held_out: Sequence[Pair], seconds: float, report: Callable[[str], None]
    ) -> Trial:
        """Leaves the model as it was after its best round."""
        deadline, held_out = time.monotonic() + seconds, held_out[:MOST_HELD_OUT]
        best, weights, waited = Trial(inf, 0), None, 0
        stream, length = self._mixed(pairs), min(max(len(pairs), ROUND[0]), ROUND[1])
        for number in range(1, MOST_ROUNDS + 1):
            self._model.train()
            for batch in self._buckets([self._varied(pair, pairs) for pair in islice(stream, length)]):
                self._learn(batch)
                if time.monotonic() > deadline:
                    break
            trial = self._tried(held_out)
            report(f"Round {number}: held-out loss {trial.loss:.3f}")
            waited = 0 if trial.loss < best.loss - 0.002 else waited + 1
            if trial.loss < best.loss:
                best, weights = trial, deepcopy(self._model.state_dict())
            if is_late := time.monotonic() > deadline:
                report("warning: the time ran out while it was still learning; --minutes gives it more")
            if waited == PATIENCE or is_late:
                break
        self._model.load_state_dict(weights or self._model.state_dict())
        return best

    def _mixed(self, pairs: Sequence[Pair]) -> Iterator[Pair]:
        """Operators' and the bot's own replies, 80 to 20 however many there are of each (section 5)."""

        def endless(own: Sequence[Pair]) -> Iterator[Pair]:
            while True:
                yield from self._rng.sample(own, len(own))

        operators, bots = (
            endless([pair for pair in pairs if pair.is_operators == kind] or pairs) for kind in (True, False)
        )
        while True:
            yield next(operators if self._rng.random() < OPERATORS_SHARE else bots)

    def _varied(self, pair: Pair, others: Sequence[Pair]) -> Pair:
        """An operator comes in after several failed messages, but the generator at any point."""
        context = pair.context
        if self._rng.random() < CUTTING:
            marks = [place for place, token in enumerate(context) if token in (USER, NEXT_MESSAGE)]
            context = (USER, *context[marks[-1] + 1 :]) if marks else context
        if self._rng.random() < JOINING:
            other = self._rng.choice(others)
            context = (*other.context, *other.as_context, *context)[-CONTEXT_WORDS:]
        hidden = (UNKNOWN if not is_mark(one) and self._rng.random() < HIDING else one for one in context)
        return replace(pair, context=tuple(hidden))

    def _buckets(self, pairs: Sequence[Pair]) -> list[Sequence[Pair]]:
        batches: list[Sequence[Pair]] = []
        for start in range(0, len(pairs), BUCKET * BATCH):
            own = pairs[start : start + BUCKET * BATCH]
            own = sorted(own, key=lambda pair: (len(pair.context) // 20, len(pair.reply) // 10))
            batches += [own[first : first + BATCH] for first in range(0, len(own), BATCH)]
        return self._rng.sample(batches, len(batches))

    def _learn(self, batch: Sequence[Pair]) -> None:
        self._optimiser.zero_grad()
        torch.autograd.backward(self._losses(batch)[0].mean())
        nn.utils.clip_grad_norm_(self._model.parameters(), 1)
        self._optimiser.step()

    def _tried(self, pairs: Sequence[Pair]) -> Trial:
        self._model.eval()
        with torch.no_grad():
            losses, exact = map(torch.cat, zip(*map(self._losses, self._buckets(pairs)), strict=True))
        return Trial(losses.mean().item(), exact.float().mean().item())

    def _losses(self, batch: Sequence[Pair]) -> tuple[Tensor, Tensor]:
        """For each pair: its cross-entropy, and whether the likeliest reply is the true one."""
        level, source, target = self._manifest.level, self._manifest.source, self._manifest.target
        contexts = [torch.tensor(source.slots(units(pair.context, level))) for pair in batch]
        replies = [torch.tensor(target.slots([START, *units(pair.reply, level), END])) for pair in batch]
        padded, parts = pad_sequence(replies, True), torch.tensor([pair.part_of_day for pair in batch])
        logits, wanted = self._model(pad_sequence(contexts, True), parts, padded[:, :-1]), padded[:, 1:]
        losses = nn.functional.cross_entropy(logits.transpose(1, 2), wanted, ignore_index=0, reduction="none")
        return losses.sum(dim=1), ((logits.argmax(dim=-1) == wanted) | (wanted == 0)).all(dim=1)
