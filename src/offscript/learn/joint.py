"""The joint intent and slot model of Tiwari et al., section 6.2, with sentiment and dialogue-act heads."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, normalize

from offscript.learn.lessons import UNLABELLED, Batch
from offscript.learn.pretrained import Transformer

# What a cosine is multiplied by to make a logit.
SCALE = 8.0


class Joint(nn.Module):
    def __init__(self, transformer: Transformer, centres: Mapping[str, Tensor], tags: int) -> None:
        """A head starts from the centres of its labels, so that it does not begin by pulling at random."""
        super().__init__()
        self.transformer = transformer
        self.heads = nn.ParameterDict({head: nn.Parameter(own) for head, own in centres.items()})
        self.slots = nn.Linear(centres["intent"].shape[1], tags)

    def loss(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The negative logarithm of Eq. 17 with a factor for each further head, and the sentence vectors."""
        pieces = self.transformer(batch.ids, batch.mask)
        vectors = sentence_vectors(pieces, batch)
        losses = [
            cross_entropy(SCALE * vectors @ normalize(self.heads[head]).T, labels)  # Eq. 15
            for head, labels in batch.labels.items()
        ]
        if batch.tags.numel():
            logits = self.slots(SCALE * normalize(batch.pooling @ pieces, dim=-1))  # Eq. 16
            total = cross_entropy(
                logits.transpose(1, 2), batch.tags, ignore_index=UNLABELLED, reduction="sum"
            )
            losses.append(total / len(vectors))
        return torch.stack(losses).sum(), vectors


def sentence_vectors(pieces: Tensor, batch: Batch) -> Tensor:
    """The mean of the pieces, as in serving, where the paper takes the first."""
    return normalize((pieces * batch.mask[..., None]).sum(dim=1))
