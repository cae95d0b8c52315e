"""Texts with their meanings, kept on disk so that each is encoded only once."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from offscript.language.encoder import Encoder
from offscript.language.models import Model, Models
from offscript.language.reading import Vectors
from offscript.language.sentences import for_the_encoder
from offscript.language.tokens import tokenize

Halves = NDArray[np.float16]
"""Vectors in half the room, which moves a cosine by less than 0.001."""

BATCH = 10_000
NOTICED_FROM = 500


def encoded(texts: Sequence[str], encoder: Encoder) -> Vectors:
    """As a message is, so that the same words have the same vector."""
    return encoder.encode_all([for_the_encoder(text, tokenize(text)) for text in texts], specials=True)


def packed(texts: Sequence[str]) -> NDArray[Any]:
    """Lines of text as an array, since a model's header has room for only so much."""
    return np.frombuffer("".join(f"{text}\n" for text in texts).encode(), np.uint8)


def unpacked(array: NDArray[Any]) -> list[str]:
    return array.tobytes().decode().split("\n")[:-1]


def vectors_of(texts: Sequence[str], name: str, encoder: Encoder, models: Models) -> Halves:
    """A row for each of some lines. Those that the model of this name had last time are not encoded again."""
    model, inputs = f"retrieval-{name}", [encoder.hash]
    old: list[str] = []
    parts: list[NDArray[Any]] = []
    if stored := models.load(model, inputs):
        old, parts = unpacked(stored.arrays["texts"]), [stored.arrays["vectors"]]
        if old == list(texts):
            return parts[0]

    new = list(dict.fromkeys(texts).keys() - set(old))
    # Texts of one length are encoded together.
    new.sort(key=lambda text: (len(text), text))
    for start in range(0, len(new), BATCH):
        if len(new) >= NOTICED_FROM:
            models.report(f"Encoding {name}: {start:,} of {len(new):,} done")
        parts.append(encoded(new[start : start + BATCH], encoder).astype(np.float16))
    rows = {text: row for row, text in enumerate([*old, *new])}
    vectors = np.concatenate(parts)[[rows[text] for text in texts]]
    models.save(model, inputs, Model({"texts": packed(texts), "vectors": vectors}, {"name": [name]}))
    return vectors
