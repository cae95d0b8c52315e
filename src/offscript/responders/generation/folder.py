"""The `generator/` folder of a bot: a manifest, and three files for each model."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from offscript.errors import BotError, Place
from offscript.responders.generation.vocabulary import Vocabulary
from offscript.spec.generation import Level, Size

FORMAT = 1
MANIFEST, REHEARSAL = "generator.json", "rehearsal.json"


class Files(NamedTuple):
    encoder: Path
    decoder: Path
    weights: Path
    """Only continued training reads them."""


@dataclass(frozen=True)
class Manifest:
    level: Level
    size: Size
    words: tuple[str, ...]
    """Those that it may read. Any other is mended to one of them, or else is unknown."""
    source: Vocabulary
    target: Vocabulary
    topics: tuple[str, ...] = ()
    """Those that have a model of their own, beside the general one."""
    format: int = FORMAT

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        path = folder / MANIFEST
        try:
            stored = from_json(path.read_bytes())
            if isinstance(stored, dict) and stored.get("format") != FORMAT:
                raise BotError(Place(path), f"is not in format {FORMAT}; upgrade Offscript to read it")
            return _MANIFEST.validate_python(stored)
        except FileNotFoundError as error:
            raise BotError(
                Place(folder), "no generator has been trained; run `offscript generator`"
            ) from error
        except (OSError, ValueError, ValidationError) as error:
            raise BotError(Place(path), "is damaged; train it anew with `offscript generator`") from error

    def write(self, folder: Path) -> None:
        (folder / MANIFEST).write_bytes(_MANIFEST.dump_json(self))

    def files(self, folder: Path, topic: str | None) -> Files:
        name = "general" if topic is None else f"topic-{self.topics.index(topic) + 1}"
        return Files(*(folder / f"{name}.{end}" for end in ("encoder.onnx", "decoder.onnx", "safetensors")))


_MANIFEST = TypeAdapter(Manifest)
