"""A bot's responders, built from its files and put in order of priority."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from offscript.dialogue.ladder import Ladder
from offscript.dialogue.responses import Responder
from offscript.dialogue.skill import Skill
from offscript.errors import BotError, Place
from offscript.language.encoder import Encoder
from offscript.language.grammar import Grammar
from offscript.language.models import Models
from offscript.language.reading import Reading
from offscript.responders.breaks import Breaks
from offscript.responders.care import Care
from offscript.responders.fallback import Fallback
from offscript.responders.faq import Faq
from offscript.responders.filter import ContentFilter
from offscript.responders.recollection import Recollection
from offscript.responders.rules import Refusal, Rules
from offscript.responders.sympathy import Sympathy
from offscript.responders.talk import Talk
from offscript.spec.documents import Document
from offscript.spec.folder import BotFolder

if TYPE_CHECKING:
    from offscript.knowledge.base import Knowledge


@dataclass(frozen=True)
class Makings:
    folder: BotFolder
    encoder: Encoder
    grammar: Grammar
    models: Models
    intents: Collection[str]
    content_filter: ContentFilter
    knowledge: "Knowledge | None"
    """None for a bot with no knowledge, feeds or corpora. It does not even import what needs those."""
    catalogs: Sequence[Skill[Any]]
    chats: bool
    host: str | None
    """The name of its topics skill."""

    def names_the_goods(self, reading: Reading) -> bool:
        """With several catalogs, that would be a choice among them."""
        return len(self.catalogs) == 1 and self.catalogs[0].is_named(reading, self.catalogs[0].start())

    def documents(self, name: str) -> list[Document]:
        return list(map(Document.read, self.folder.files(name)))


def load_ladder(makings: Makings) -> Ladder:
    upper = [*_written(makings), *_knowing(makings)]
    sells = bool(makings.catalogs)
    urgent, lower = [Care(makings.encoder, makings.models)], [Rules(sells), *_retrieving(makings)]
    last: list[Responder] = [Refusal(sells), Fallback(makings.chats, makings.host)]
    if makings.knowledge is None and not makings.folder.reranker_file.exists():
        return Ladder(urgent, upper, lower, last, makings.content_filter.objection)
    from offscript.responders.reranking import Reranker

    reranker = Reranker.load(makings.folder.reranker_file, makings.encoder)
    return Ladder(urgent, upper, lower, last, makings.content_filter.objection, reranker.scores)


def _written(makings: Makings) -> Iterator[Responder]:
    encoder, grammar, models = makings.encoder, makings.grammar, makings.models
    yield Sympathy(grammar)
    yield Breaks(grammar, makings.names_the_goods)
    if makings.chats:
        yield Recollection(grammar)
    for source, name in (("rule", "smalltalk.yaml"), ("backstory", "backstory.yaml")):
        if documents := makings.documents(name):
            yield Talk.load(source, documents, makings.intents, encoder, grammar, models)
    for place, document in enumerate(makings.documents("faq.yaml")):
        yield Faq.load(document, encoder, grammar, models, f"faq{place or ''}")


def _knowing(makings: Makings) -> Iterator[Responder]:
    documents = makings.documents("entities.yaml")
    if (knowledge := makings.knowledge) is None:
        for document in documents:
            raise BotError(Place(document.path), "there are no entities to speak of: knowledge/ is empty")
        return
    from offscript.responders.entities import Entities
    from offscript.responders.facts import Facts

    if documents:
        yield Entities.load(documents, knowledge.graph, lambda: knowledge.library)
    yield Facts(knowledge.graph, knowledge.linker, makings.encoder, makings.models)


def _retrieving(makings: Makings) -> Iterator[Responder]:
    if knowledge := makings.knowledge:
        from offscript.responders.current import CurrentRetrieval

        corpora = makings.folder.files_under("corpora")
        yield CurrentRetrieval(corpora, lambda: knowledge.library, makings.encoder, makings.models)
