"""Which entities a text speaks of, and how surely."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from offscript.dialogue.history import Past
from offscript.knowledge.confidence import Setting
from offscript.knowledge.english import Commonness, head_of
from offscript.knowledge.graph import Entity, Graph
from offscript.knowledge.names import Found, Names, names_of
from offscript.knowledge.pronouns import REACH, Antecedent, antecedents_in, resolve
from offscript.language.encoder import Encoder
from offscript.language.phrases import Span
from offscript.language.reading import CONFIDENT, Mention, Reading
from offscript.language.tokens import Token, tokenize, words_of

# Below this, words are not even offered as a name.
FAINTEST = 0.25
# The most that any but the likeliest of several namesakes gets.
RUNNER_UP = 0.6
# Among namesakes, a label outweighs an alias of something a dozen times as well known, and
# having just been spoken of outweighs both. One with no weight at all keeps the last share.
SHARPNESS, RECENCY, CONTESTED = 24, 1000, 0.55
# For part of the name of someone who has just been spoken of.
JUST_NAMED = 0.85


class Linker:
    def __init__(self, graph: Graph, encoder: Encoder) -> None:
        self.graph = graph
        self._names = Names(graph, encoder)
        self._commonness = Commonness(encoder, _own_words(graph))

    def link(self, text: str) -> list[Mention]:
        """The names in a text, the surest first. Their spans count the tokens of `tokenize(text)`."""
        return self._link(text, tokenize(text), ())

    def read(self, reading: Reading, recent: Sequence[Past]) -> Reading:
        """The reading with its names and pronouns."""
        return replace(reading, mentions=self.mentions(reading.text, as_written(reading), recent))

    def mentions(self, text: str, tokens: Sequence[Token], recent: Sequence[Past]) -> tuple[Mention, ...]:
        earlier = antecedents_in(recent[-REACH:], self.graph, self._named_in)
        names = self._link(text, tokens, [one.entity for one in earlier])
        sure = [mention for mention in names if mention.confidence >= CONFIDENT]
        own = [Antecedent(self.graph.entities[one.entity], 0, ends=one.end) for one in sure]
        pronouns = [
            _mention(span, entity, confidence, is_pronoun=True)
            for span, entity, confidence in resolve(tokens, [*own, *earlier])
            if not any(name.covers(span) for name in sure)
        ]
        return tuple(_surest_first([*names, *pronouns]))

    def _named_in(self, text: str) -> set[str]:
        return {mention.entity for mention in self.link(text)}

    def _link(self, text: str, tokens: Sequence[Token], recent: Collection[Entity]) -> list[Mention]:
        found = list(self._names.find(tokens))
        setting = Setting(text, tokens, found, self._commonness)
        rated: dict[Span, dict[Entity, float]] = defaultdict(dict)
        for one in found:
            if (confidence := setting.confidence(one)) >= FAINTEST:
                namesakes = rated[Span(one.start, one.end)]
                namesakes[one.name.entity] = max(confidence, namesakes.get(one.name.entity, 0))
        for one in _short_names(tokens, recent):
            if setting.stands_alone(one) and setting.may_be_a_name(one):
                rated[Span(one.start, one.end)].setdefault(one.name.entity, JUST_NAMED)

        # A name inside a longer one is no name of its own, unless the longer is in doubt.
        hiding = [0.0] * len(tokens)
        mentions: list[Mention] = []
        for span in sorted(rated, key=lambda span: (-len(span), span.start)):
            best, above = max(rated[span].values()), min(hiding[span.start : span.end])
            if above < CONFIDENT:
                ceiling = RUNNER_UP if max(hiding[span.start : span.end]) >= RUNNER_UP else 1
                mentions += [
                    _mention(span, entity, min(share, ceiling))
                    for entity, share in _shared(rated[span], recent)
                ]
                hiding[span.start : span.end] = [max(best, old) for old in hiding[span.start : span.end]]
        return _surest_first(mentions)


def as_written(reading: Reading) -> Sequence[Token]:
    """A reading's tokens are mended toward the bot's own words, which would spoil a name."""
    tokens = tokenize(reading.text)
    return tokens if len(tokens) == len(reading.tokens) else reading.tokens


def _own_words(graph: Graph) -> set[str]:
    """The graph's words for its relations and types, which are no names."""
    kinds = {kind for entity in graph.entities.values() for kind in entity.kinds}
    labels = {word for relation in graph.relations for word in words_of(relation.label)}
    names = {entity.name.lower() for entity in graph.entities.values() if not entity.name.islower()}
    return (labels | set(map(head_of, kinds))) - names


def _short_names(tokens: Sequence[Token], recent: Collection[Entity]) -> Iterator[Found]:
    """First names and surnames of those who have just been spoken of, however many others bear them."""
    parts = [name for entity in recent for name in names_of(entity) if name.form in ("surname", "first name")]
    for index, token in enumerate(tokens):
        if name := next((name for name in parts if name.words == (token.word,)), None):
            yield Found(index, index + 1, name, 0)


def _shared(namesakes: dict[Entity, float], recent: Collection[Entity]) -> Iterator[tuple[Entity, float]]:
    """The likeliest is the one just spoken of, else the best named and known. Its rivals cost it a little."""
    weights = {
        entity: confidence**SHARPNESS * (entity.prominence + 1) * (RECENCY if entity in recent else 1)
        for entity, confidence in namesakes.items()
    }
    total = sum(weights.values())
    for rank, entity in enumerate(sorted(weights, key=lambda entity: (-weights[entity], entity.iri))):
        confidence = namesakes[entity] * (CONTESTED + (1 - CONTESTED) * weights[entity] / total)
        yield entity, min(confidence, RUNNER_UP) if rank else confidence


def _mention(span: Span, entity: Entity, confidence: float, *, is_pronoun: bool = False) -> Mention:
    return Mention(
        span.start, span.end, entity.iri, entity.name, entity.kinds, round(confidence, 3), is_pronoun
    )


def _surest_first(mentions: Sequence[Mention]) -> list[Mention]:
    return sorted(mentions, key=lambda mention: (-mention.confidence, mention.start))
