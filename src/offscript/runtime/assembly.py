"""A bot folder assembled into the parts that a turn needs, and kept up with its data files."""

import logging
from collections.abc import Callable, Iterable
from pathlib import Path
from threading import Lock

from offscript.dialogue.turn import Dialogue
from offscript.errors import BotError, Place
from offscript.language.encoder import open_encoder
from offscript.language.grammar import Grammar, shipped_cues
from offscript.language.heads import Heads, shipped_examples
from offscript.language.models import Models
from offscript.language.reader import Reader
from offscript.responders import RESPONDERS
from offscript.runtime.actions import Actions
from offscript.runtime.rendering import Renderer
from offscript.skills import load_skill
from offscript.skills.loading import Loaded, Workshop
from offscript.spec.documents import Document, suggest
from offscript.spec.folder import BotFolder
from offscript.tables.table import Problem

log = logging.getLogger("offscript")

Stamp = list[tuple[int, int] | None]


class Assembly:
    """Validates every file of a bot, and trains whatever model is stale."""

    def __init__(self, root: Path, report: Callable[[str], None] = log.info) -> None:
        self.folder = folder = BotFolder.open(root)
        if not folder.skill_files:
            raise BotError(Place(root / "skills"), "the bot has no skill: this folder needs a .yaml file")
        self._documents = {path.stem: Document.read(path) for path in folder.skill_files}
        _check_names(folder, "cues", shipped_cues)
        _check_names(folder, "examples", shipped_examples)
        self.renderer = Renderer(folder)
        self.actions = Actions(folder.actions_file, folder.spec.action_timeout)

        encoder = open_encoder(folder.spec.encoder, root)
        grammar, models = Grammar(folder.spec.cues), Models(folder.models, report)
        self._workshop = Workshop(root, encoder, grammar, models, self.actions.functions)
        self._loaded = {
            name: load_skill(document, self._workshop) for name, document in self._documents.items()
        }
        self._stamps = {name: _stamp(loaded) for name, loaded in self._loaded.items()}
        self._reloading = Lock()
        self.reader = Reader(encoder, Heads.load(encoder, folder.spec.examples, models), grammar)

    @property
    def problems(self) -> list[Problem]:
        """The cells and rows that could not be read."""
        return [problem for loaded in self._loaded.values() for problem in loaded.problems]

    def dialogue(self) -> Dialogue:
        """The skills as of now. A data file that has become unreadable is logged, and its last version kept."""
        with self._reloading:
            for name, loaded in self._loaded.items():
                if (stamp := _stamp(loaded)) != self._stamps[name]:
                    self._stamps[name] = stamp
                    try:
                        self._loaded[name] = fresh = load_skill(self._documents[name], self._workshop)
                    except BotError as error:
                        log.error("%s; the last readable version stays in use", error)
                    else:
                        if len(fresh.problems) > len(loaded.problems):
                            log.warning("parts of the changed %s cannot be read; run `offscript check`", name)
            return Dialogue({name: loaded.skill for name, loaded in self._loaded.items()}, RESPONDERS)


def _stamp(loaded: Loaded) -> Stamp:
    stamps: Stamp = []
    for path in loaded.data_files:
        try:
            status = path.stat()
            stamps.append((status.st_mtime_ns, status.st_size))
        except OSError:
            stamps.append(None)
    return stamps


def _check_names(folder: BotFolder, key: str, known: Callable[[], Iterable[str]]) -> None:
    for name in getattr(folder.spec, key):
        if name not in known():
            raise BotError(
                folder.document.place(key, name),
                f"{key}: nothing is called {name!r}; {suggest(name, known())}",
            )
