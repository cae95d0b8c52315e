"""Where things are in a bot folder."""

from dataclasses import dataclass
from pathlib import Path

from offscript.errors import BotError, Place
from offscript.spec.bot import FORMAT, BotSpec
from offscript.spec.documents import Document


def bot_file(root: Path) -> Path:
    """The file that makes a folder a bot."""
    try:
        if (root / "bot.yaml").is_file():
            return root / "bot.yaml"
    except OSError as error:
        raise BotError(Place(root), f"cannot be read: {error.strerror}") from error
    raise BotError(Place(root), "not a bot folder: it has no bot.yaml; make one with `offscript new`")


def _yaml_files(root: Path, pattern: str) -> list[Path]:
    return sorted(path for path in root.glob(pattern) if path.suffix in (".yaml", ".yml"))


@dataclass(frozen=True)
class BotFolder:
    root: Path
    document: Document
    spec: BotSpec

    @classmethod
    def open(cls, root: Path) -> "BotFolder":
        document = Document.read(bot_file(root))
        # Before anything else, since a later format's keys would look like typos.
        if isinstance(version := document.data.get("format"), int) and version > FORMAT:
            cause = f"this Offscript reads format {FORMAT}, not {version}; upgrade Offscript"
            raise BotError(document.place("format"), cause)
        return cls(root, document, document.parse(BotSpec))

    @property
    def skill_files(self) -> list[Path]:
        return _yaml_files(self.root, "skills/[!.]*")

    @property
    def nlu_files(self) -> list[Path]:
        return _yaml_files(self.root, "nlu.*") + _yaml_files(self.root, "nlu/[!.]*")

    @property
    def responses_file(self) -> Path:
        return self.root / "responses.yaml"

    @property
    def own_encoder(self) -> Path:
        """Where `offscript train` puts an encoder that it has fine-tuned or converted."""
        return self.root / "encoder"

    @property
    def reranker_file(self) -> Path:
        return self.root / "reranker.safetensors"

    @property
    def faq_file(self) -> Path:
        return self.root / "faq.yaml"

    @property
    def actions_file(self) -> Path:
        return self.root / "actions.py"

    @property
    def models(self) -> Path:
        return self.root / ".offscript" / "models"

    @property
    def checkpoints(self) -> Path:
        return self.root / ".offscript" / "checkpoints"

    @property
    def database(self) -> Path:
        return self.root / ".offscript" / "bot.db"
