"""A transformer from the hub or a folder, and its export as the two files that an `Encoder` opens."""

import logging
import warnings
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import torch
import transformers
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer

from offscript.errors import EncoderError
from offscript.language.encoder import MAX_PIECES, MODEL_FILE, TOKENIZER_FILE
from offscript.spec.bot import DEFAULT_ENCODER

# The default encoder is an ONNX copy of this one.
SOURCES = {DEFAULT_ENCODER: "sentence-transformers/all-MiniLM-L6-v2"}


class Transformer(torch.nn.Module):
    """A vector for each word piece."""

    def __init__(self, model: transformers.PreTrainedModel) -> None:
        super().__init__()
        self.model = model

    def forward(self, input_ids: torch.Tensor, attention_mask: torch.Tensor) -> torch.Tensor:
        pieces: torch.Tensor = self.model(input_ids=input_ids, attention_mask=attention_mask)[0]
        return pieces


@dataclass(frozen=True)
class Pretrained:
    transformer: Transformer
    tokenizer: Tokenizer

    @classmethod
    def load(cls, name: str) -> Self:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        source = SOURCES.get(name, name)
        try:
            model = transformers.AutoModel.from_pretrained(
                source, use_safetensors=True, dtype=torch.float32, attn_implementation="eager"
            )
            # Words come one by one, so a tokenizer that marks a word by the space before it has to add that.
            tokenizer = transformers.AutoTokenizer.from_pretrained(source, add_prefix_space=True)
        except Exception as error:  # The hub client lets its HTTP library's errors through.
            gist = str(error).partition("\n")[0][:200]
            raise EncoderError(f"cannot load {source} for PyTorch, from safetensors: {gist}") from error
        if model.config.is_encoder_decoder:
            raise EncoderError(
                f"{source} writes text; name an encoder, such as a sentence-transformers model"
            )
        backend = Tokenizer.from_str(tokenizer.backend_tokenizer.to_str())
        backend.no_padding()
        backend.enable_truncation(MAX_PIECES)
        return cls(Transformer(model).eval(), backend)

    def export(self, folder: Path) -> None:
        (folder / MODEL_FILE).parent.mkdir(parents=True, exist_ok=True)
        self.tokenizer.save(str(folder / TOKENIZER_FILE))
        ids, axes = torch.tensor([self.tokenizer.encode("a few words").ids] * 2), {0: "batch", 1: "pieces"}
        with TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
            exact = Path(scratch) / "model.onnx"
            torch.onnx.export(
                self.transformer.cpu().eval(),
                (ids, torch.ones_like(ids)),
                exact,
                input_names=["input_ids", "attention_mask"],
                output_names=["last_hidden_state"],
                dynamic_axes=dict.fromkeys(("input_ids", "attention_mask", "last_hidden_state"), axes),
                opset_version=17,
                dynamo=False,
            )
            logging.disable(logging.WARNING)  # Its advice goes to the root logger.
            try:
                # Seven bits, since eight can overflow on processors without VNNI.
                quantize_dynamic(
                    exact,
                    folder / MODEL_FILE,
                    per_channel=True,
                    reduce_range=True,
                    weight_type=QuantType.QInt8,
                )
            finally:
                logging.disable(logging.NOTSET)
