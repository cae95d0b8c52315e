"""Conversations with the graph of facts alone, with no bot around it."""

from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from talking import NOW

from offscript.dialogue.history import Past
from offscript.dialogue.skill import Context
from offscript.knowledge.graph import Graph
from offscript.knowledge.linking import Linker
from offscript.language.encoder import open_encoder
from offscript.language.grammar import Grammar
from offscript.language.heads import Heads
from offscript.language.models import Models
from offscript.language.reader import Reader
from offscript.language.reading import CONFIDENT
from offscript.responders.facts import Facts
from offscript.runtime.rendering import Renderer
from offscript.spec.bot import DEFAULT_ENCODER

GRAPHS = Path(__file__).parents[1] / "knowledge/graphs"


class Asker:
    def __init__(self, *files):
        encoder = open_encoder(DEFAULT_ENCODER, GRAPHS)
        self.graph = Graph.load(files)
        self.linker = Linker(self.graph, encoder)
        with TemporaryDirectory() as scratch:
            models = Models(Path(scratch))
            self._facts = Facts(self.graph, self.linker, encoder, models)
            self._reader = Reader(encoder, Heads.of_acts(encoder, {}, models), Grammar())
        self._renderer = Renderer(SimpleNamespace(spec=SimpleNamespace(name=None, replies={})))

    def turn(self, message, source, *names):
        """A turn that something else answered, which was about the entities of these names."""
        iris = {entity.name: entity.iri for entity in self.graph.entities.values()}
        return Past(message, "", source, tuple(iris[name] for name in names))

    def converse(self, *turns):
        """The reading of the last message and the response to it. Earlier turns may be given as they were."""
        recent = ()
        for turn in turns:
            if isinstance(turn, str):
                reading = self.linker.read(self._reader.read(turn, NOW), recent)
                responses = self._facts.respond(reading, Context("", NOW, Random(0), recent=recent))
                response = responses[0] if responses else None
                named = [one.entity for one in reading.mentions if one.confidence >= CONFIDENT]
                entities = tuple(dict.fromkeys([*named, *(response.about if response else ())]))
                turn = Past(turn, "", "knowledge" if response else "fallback", entities)
            recent += (turn,)
        return reading, response

    def __call__(self, *turns):
        """What is said to the last message, or None."""
        _, response = self.converse(*turns)
        return response and self._renderer.render(response.acts, Random(0))


@cache
def asker(name):
    return Asker(GRAPHS / name)
