"""The sentence encoder: an ONNX transformer and its tokenizer, from the Hugging Face cache or a folder."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from offscript.errors import EncoderError
from offscript.language.reading import Vectors

MODEL_FILE = "onnx/model_quantized.onnx"
TOKENIZER_FILE = "tokenizer.json"
MAX_PIECES = 256
BATCH_PIECES = 256
# A WordPiece vocabulary is ordered by frequency; words past this share of it are uncommon.
RARE_FROM = 0.4

_USE_A_FOLDER = (
    f"put {TOKENIZER_FILE} and {MODEL_FILE} in a folder, and name that folder in the OFFSCRIPT_ENCODER "
    "environment variable or as `encoder:` in bot.yaml"
)


@dataclass(frozen=True, eq=False)
class Encoded:
    pieces: Vectors
    """One vector for each word piece, the two special ones included."""
    words: Sequence[int | None]
    """For each piece, the index of its word."""

    def pool(self, start: int, end: int) -> Vectors:
        """The meaning of some of the words; zero for words past the encoder's reach."""
        chosen = [piece for piece, word in enumerate(self.words) if word is not None and start <= word < end]
        return unit_length(self.pieces[chosen].sum(axis=0))


def unit_length(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled


class Encoder:
    def __init__(self, model: Path, tokenizer: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        try:
            self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
            self._tokenizer = Tokenizer.from_file(str(tokenizer))
        except Exception as error:  # Neither library raises anything narrower.
            raise EncoderError(f"cannot open the encoder at {tokenizer.parent}: {_gist(error)}") from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_PIECES)
        self._inputs = [node.name for node in self._session.get_inputs()]
        self._rare_from = RARE_FROM * self._tokenizer.get_vocab_size()
        with model.open("rb") as weights:
            self.hash = hashlib.file_digest(weights, "sha256").hexdigest()[:16]

    def knows(self, word: str) -> bool:
        """Whether it is a whole word of the encoder's vocabulary, and so no typo."""
        return self._tokenizer.token_to_id(word) is not None

    def is_rare(self, word: str) -> bool:
        index = self._tokenizer.token_to_id(word)
        return bool(index is None or index > self._rare_from)

    def encode(self, words: Sequence[str]) -> Encoded:
        encoding = self._tokenizer.encode(list(words), is_pretokenized=True)
        return Encoded(self._run([encoding.ids])[0], encoding.word_ids)

    def encode_all(self, texts: Sequence[Sequence[str]], *, specials: bool) -> Vectors:
        """One vector for each text: with the special pieces for a sentence, without for a word or name."""
        ids = [self._tokenizer.encode(list(words), is_pretokenized=True).ids for words in texts]
        pooled: dict[int, Vectors] = {}
        # Texts of one length need no padding.
        for length, group in groupby(
            sorted(range(len(ids)), key=lambda i: len(ids[i])), lambda i: len(ids[i])
        ):
            members, size = list(group), max(BATCH_PIECES // length, 1)
            for start in range(0, len(members), size):
                batch = members[start : start + size]
                pieces = self._run([ids[member] for member in batch])
                pooled.update(zip(batch, (pieces if specials else pieces[:, 1:-1]).sum(axis=1), strict=True))
        return unit_length(np.array([pooled[index] for index in range(len(ids))], dtype=np.float32))

    def _run(self, batch: list[list[int]]) -> Vectors:
        ids = np.array(batch, dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        pieces: Vectors = self._session.run(None, {name: feed[name] for name in self._inputs})[0]
        return pieces


def open_encoder(name: str, bot_folder: Path) -> Encoder:
    """The encoder of that folder or hub name. The network is touched only for files not yet cached."""
    override = os.environ.get("OFFSCRIPT_ENCODER")
    folder = Path(override).expanduser() if override else bot_folder / Path(name).expanduser()
    if not override and not folder.is_dir():
        return _open(_fetch(name, MODEL_FILE), _fetch(name, TOKENIZER_FILE))
    for file in (MODEL_FILE, TOKENIZER_FILE):
        if not (folder / file).is_file():
            raise EncoderError(f"the encoder folder {folder} has no {file}; {_USE_A_FOLDER}")
    return _open(folder / MODEL_FILE, folder / TOKENIZER_FILE)


_open = cache(Encoder)


def _fetch(name: str, file: str) -> Path:
    import huggingface_hub

    try:
        cached = huggingface_hub.try_to_load_from_cache(name, file)
        return Path(cached if isinstance(cached, str) else huggingface_hub.hf_hub_download(name, file))
    except Exception as error:  # The hub client lets its HTTP library's errors through.
        raise EncoderError(
            f"cannot download the encoder {name} ({_gist(error)}); to work offline, {_USE_A_FOLDER}"
        ) from error


def _gist(error: Exception) -> str:
    return str(error).strip().split("\n")[0].split(". ")[0][:160] or type(error).__name__
