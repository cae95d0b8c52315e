"""The generators that a bot has switched on. One that is missing leaves a working bot."""

from collections.abc import Iterator
from dataclasses import dataclass

from offscript.dialogue.expectations import Skills
from offscript.dialogue.proposals import Steerable, tags_in
from offscript.dialogue.responses import Generator
from offscript.errors import BotError
from offscript.language.encoder import Encoder
from offscript.spec.documents import suggest
from offscript.spec.folder import BotFolder
from offscript.spec.generation import GeneratorSpec
from offscript.tables.table import Problem


@dataclass(frozen=True)
class Generators:
    loaded: tuple[Generator, ...] = ()
    lack: Problem | None = None
    """Why the trained one is not among them, though it is switched on."""

    @classmethod
    def load(cls, folder: BotFolder, skills: Skills, encoder: Encoder) -> "Generators":
        others = tuple(_of_a_language_model(folder, skills, encoder))
        if (spec := folder.spec.generator) is None:
            return cls(others)
        from offscript.responders.generation.responder import Generated

        _check(spec, folder, skills)
        try:
            return cls((Generated(folder.generator, spec.min_confidence), *others))
        except BotError as error:
            return cls(others, Problem(error.place, f"{error.cause}. The bot works without it."))


def _of_a_language_model(folder: BotFolder, skills: Skills, encoder: Encoder) -> Iterator[Generator]:
    if (spec := folder.spec.language_model) is None:
        return
    from offscript.responders.language_model.responders import Briefing, SecondReader, Writer

    examples = [
        text
        for skill in skills.values()
        for text in (skill.labels.values() if isinstance(skill, Steerable) else filter(None, [skill.title]))
    ]
    briefing = Briefing(folder.spec.name, spec.about, examples)
    yield from [SecondReader(briefing, encoder)] if spec.reads else []
    yield from [Writer(briefing, encoder)] if spec.generates else []


def _check(spec: GeneratorSpec, folder: BotFolder, skills: Skills) -> None:
    tags = tags_in(skills)
    for tag in (tag for tag in spec.acknowledgements if tag not in tags):
        place = folder.document.place("generator", "acknowledgements", tag)
        raise BotError(place, f"no action tag is called {tag!r}; {suggest(tag, tags)}")
    for name in (name for name in spec.domains if name not in skills):
        place = folder.document.place("generator", "domains")
        raise BotError(place, f"no skill is called {name!r}; {suggest(name, skills)}")
