"""Fine-tuning an encoder on a bot's examples. Its heads are dropped, and the light models learned anew."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from itertools import islice
from random import Random

import torch
from torch import Tensor
from torch.nn.functional import normalize

from offscript.language.heads import flatten, shipped_examples
from offscript.language.nlu.corpus import Corpus
from offscript.language.nlu.variation import variations
from offscript.learn.joint import Joint, sentence_vectors
from offscript.learn.lessons import Batch, Lesson, Syllabus, batches
from offscript.learn.pretrained import Pretrained, Transformer

# The centre of a label is taken from this many of its examples.
CENTRE_FROM = 20

# All chosen on the development splits of benchmarks/nlu.py.
BATCH, EPOCHS, LEAST_STEPS = 32, 2, 150
RATE, HEAD_RATE = 1e-4, 2e-3
# Each step also has sentences of general conversation, which teach acts and sentiment.
GENERAL_BATCH, GENERAL_WEIGHT = 8, 0.1
# How firmly those keep their vectors, which FAQs, graphs and catalogs compare by fixed thresholds.
ANCHOR = 5.0


def fine_tune(pretrained: Pretrained, corpus: Corpus, progress: Callable[[int, int], None]) -> None:
    """Changes its weights. `progress` is told the steps done, and how many there are."""
    torch.manual_seed(0)
    device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    transformer, syllabus, rng = pretrained.transformer.to(device), Syllabus(pretrained.tokenizer), Random(0)
    marked = [example for example in corpus.examples if example.marks]
    own = syllabus.of_examples(corpus.examples + variations(marked, corpus.values))
    general = [
        syllabus.lesson(text, act=act, sentiment=sentiment)
        for text, act, sentiment in flatten(shipped_examples())
    ]
    centres = {
        head: _centres(transformer, own if head == "intent" else general, head, device)
        for head in syllabus.classes
    }
    original, joint = (
        deepcopy(transformer),
        Joint(transformer, centres, 2 * len(syllabus.entities) + 1).to(device),
    )

    steps = max(EPOCHS * len(own) // BATCH, LEAST_STEPS)
    optimiser = _optimiser(joint)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min(10 * (step + 1), steps - step) / steps
    )
    pairs = zip(batches(own, BATCH, rng), batches(general, GENERAL_BATCH, rng), strict=True)
    joint.train()
    for step, lessons in enumerate(islice(pairs, steps), start=1):
        specific, common = (Batch.of(part, device) for part in lessons)
        loss, vectors = joint.loss(common)
        drift = 1 - (vectors * _vectors(original, common)).sum(dim=1).mean()
        (joint.loss(specific)[0] + GENERAL_WEIGHT * loss + ANCHOR * drift).backward()
        torch.nn.utils.clip_grad_norm_(joint.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        progress(step, steps)
    joint.eval()


def _optimiser(joint: Joint) -> torch.optim.Optimizer:
    # Most of the weights, and no example says anything about most of them.
    joint.transformer.model.get_input_embeddings().requires_grad_(False)
    body = [weights for weights in joint.transformer.parameters() if weights.requires_grad]
    heads = [*joint.heads.parameters(), *joint.slots.parameters()]
    groups = [{"params": body, "lr": RATE}, {"params": heads, "lr": HEAD_RATE}]
    return torch.optim.AdamW(groups, fused=True)


@torch.no_grad()
def _vectors(transformer: Transformer, batch: Batch) -> Tensor:
    return sentence_vectors(transformer(batch.ids, batch.mask), batch)


def _centres(transformer: Transformer, lessons: Sequence[Lesson], head: str, device: torch.device) -> Tensor:
    members: dict[int, list[Lesson]] = {}
    for lesson in Random(0).sample(lessons, len(lessons)):
        members.setdefault(lesson.labels[head], []).append(lesson)
    groups = (Batch.of(members[label][:CENTRE_FROM], device) for label in sorted(members))
    return normalize(torch.stack([_vectors(transformer, group).mean(dim=0) for group in groups]))
