"""A bidirectional GRU encoder and a GRU decoder with attention (section 4.1), and their export to ONNX."""

import warnings
from dataclasses import dataclass

import safetensors.torch
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from offscript.responders.generation.folder import Files, Manifest
from offscript.responders.generation.script import PARTS_OF_DAY
from offscript.spec.generation import Size


@dataclass(frozen=True)
class Shape:
    layers: int
    hidden: int
    embedding: int
    dropout: float


SHAPES: dict[Size, Shape] = {"small": Shape(1, 128, 96, 0.3), "paper": Shape(3, 512, 512, 0.3)}
# The time of day is one input beside hundreds, and would else be learnt last.
GAIN = 5


def _gru(shape: Shape, *, bidirectional: bool) -> nn.GRU:
    dropout = shape.dropout if shape.layers > 1 else 0
    return nn.GRU(
        shape.embedding,
        shape.hidden,
        shape.layers,
        batch_first=True,
        dropout=dropout,
        bidirectional=bidirectional,
    )


class Encoder(nn.Module):
    def __init__(self, shape: Shape, tokens: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(tokens, shape.embedding, padding_idx=0)
        nn.init.normal_(self.embedding.weight, std=0.3)
        self.dropout = nn.Dropout(shape.dropout)
        self.gru = _gru(shape, bidirectional=True)
        self.bridge = nn.Linear(3 * shape.hidden, shape.hidden)

    def forward(self, context: Tensor, lengths: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """A state for each token, and the decoder's first. With no `lengths`, nothing is padded."""
        embedded = self.dropout(self.embedding(context))
        if lengths is None:
            memory, last = self.gru(embedded)
        else:
            packed, last = self.gru(pack_padded_sequence(embedded, lengths, True, enforce_sorted=False))
            memory = pad_packed_sequence(packed, True, padding_value=-1)[0]  # No state is lower.
        # The forward pass ends on the latest message. Pooling keeps what it has forgotten by then.
        thought = self.bridge(self.dropout(torch.cat([last[-2], memory.amax(dim=1)], dim=-1))).tanh()
        return memory, thought.repeat(self.gru.num_layers, 1, 1)


class Decoder(nn.Module):
    def __init__(self, shape: Shape, tokens: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(tokens, shape.embedding)
        self.part_of_day = nn.Embedding(len(PARTS_OF_DAY), shape.hidden)
        nn.init.zeros_(self.part_of_day.weight)  # So a part of the day that it never saw says nothing.
        self.dropout = nn.Dropout(shape.dropout)
        self.gru = _gru(shape, bidirectional=False)
        self.query = nn.Linear(shape.hidden, 2 * shape.hidden, bias=False)
        self.blend = nn.Linear(3 * shape.hidden, shape.hidden)
        self.choice = nn.Linear(shape.hidden, tokens)

    def steps(
        self, last: Tensor, part: Tensor, hidden: Tensor, memory: Tensor, padding: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        """Logits after each of these tokens, with Luong's 'general' attention."""
        states, hidden = self.gru(self.dropout(self.embedding(last)), hidden)
        scores = self.query(states) @ memory.transpose(1, 2)
        if padding is not None:
            scores = scores.masked_fill(padding[:, None], -torch.inf)
        blended = self.blend(torch.cat([states, scores.softmax(dim=-1) @ memory], dim=-1))
        blended = (blended + GAIN * self.part_of_day(part)[:, None]).tanh()
        return self.choice(self.dropout(blended)), hidden

    def forward(self, last: Tensor, part: Tensor, hidden: Tensor, memory: Tensor) -> tuple[Tensor, Tensor]:
        """One step for each hypothesis of a beam, which share one `memory`."""
        logits, hidden = self.steps(last[:, None], part, hidden, memory)
        return logits[:, 0].log_softmax(dim=-1), hidden


class Seq2Seq(nn.Module):
    def __init__(self, manifest: Manifest) -> None:
        super().__init__()
        self.encoder = Encoder(SHAPES[manifest.size], manifest.source.size)
        self.decoder = Decoder(SHAPES[manifest.size], manifest.target.size)

    def forward(self, contexts: Tensor, parts: Tensor, before: Tensor) -> Tensor:
        padding = contexts == 0
        memory, hidden = self.encoder(contexts, (~padding).sum(dim=1))
        return self.decoder.steps(before, parts, hidden, memory, padding)[0]

    def load(self, files: Files) -> None:
        self.load_state_dict(safetensors.torch.load_file(files.weights))

    def save(self, files: Files) -> None:
        self.eval()
        files.weights.write_bytes(safetensors.torch.save(self.state_dict()))
        context, beam = torch.ones(1, 5, dtype=torch.long), torch.ones(2, dtype=torch.long)
        memory, hidden = self.encoder(context)
        with warnings.catch_warnings(action="ignore"):
            torch.onnx.export(
                self.encoder,
                (context,),
                files.encoder,
                input_names=["context"],
                dynamic_axes={"context": {1: "length"}},
                opset_version=17,
                dynamo=False,
            )
            axes = {"last": {0: "beam"}, "part": {0: "beam"}, "hidden": {1: "beam"}, "memory": {1: "length"}}
            torch.onnx.export(
                self.decoder,
                (beam, beam, hidden.repeat(1, 2, 1), memory),
                files.decoder,
                input_names=list(axes),
                dynamic_axes=axes,
                opset_version=17,
                dynamo=False,
            )
