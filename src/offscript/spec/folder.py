"""Where things are in a bot folder."""

from dataclasses import dataclass
from pathlib import Path

from offscript.errors import BotError, Place
from offscript.spec.bot import BotSpec
from offscript.spec.documents import Document


@dataclass(frozen=True)
class BotFolder:
    root: Path
    document: Document
    spec: BotSpec

    @classmethod
    def open(cls, root: Path) -> "BotFolder":
        if not (root / "bot.yaml").is_file():
            raise BotError(Place(root), "not a bot folder: it has no bot.yaml; make one with `offscript new`")
        document = Document.read(root / "bot.yaml")
        return cls(root, document, document.parse(BotSpec))

    @property
    def skill_files(self) -> list[Path]:
        return sorted(path for path in self.root.glob("skills/[!.]*") if path.suffix in (".yaml", ".yml"))

    @property
    def actions_file(self) -> Path:
        return self.root / "actions.py"

    @property
    def models(self) -> Path:
        return self.root / ".offscript" / "models"

    @property
    def database(self) -> Path:
        return self.root / ".offscript" / "bot.db"
