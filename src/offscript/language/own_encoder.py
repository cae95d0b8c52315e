"""The encoder that `offscript train` has made for one bot, from the one that its bot.yaml names."""

from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from offscript.errors import EncoderError
from offscript.language.encoder import Encoder, in_folder, open_encoder
from offscript.spec.folder import BotFolder

ORIGIN_FILE = "offscript.json"


class Origin(BaseModel):
    format: int = Field(1, le=1)
    base: str
    is_fine_tuned: bool
    """For whoever finds the folder."""

    def write(self, folder: Path) -> None:
        (folder / ORIGIN_FILE).write_text(self.model_dump_json(indent=2), "utf-8")


def origin_of(folder: Path) -> Origin | None:
    """None if `offscript train` did not make that folder."""
    try:
        return Origin.model_validate_json((folder / ORIGIN_FILE).read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValidationError) as error:
        cause = "is damaged, or from a later Offscript; upgrade, or delete that folder"
        raise EncoderError(f"{folder / ORIGIN_FILE} {cause}") from error


def encoder_of(bot: BotFolder) -> Encoder:
    origin = origin_of(bot.own_encoder)
    if origin and origin.base == bot.spec.encoder:
        return in_folder(bot.own_encoder)
    return open_encoder(bot.spec.encoder, bot.root)
