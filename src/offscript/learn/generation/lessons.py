"""What a generator is to learn: the transcripts' pairs with nothing personal left, and the graphs' own."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache

from offscript.dialogue.proposals import tag_of, tags_in
from offscript.errors import BotError, Place
from offscript.language.own_encoder import encoder_of
from offscript.language.tokens import Token, tokenize
from offscript.responders.generation.folder import Manifest
from offscript.responders.generation.masking import is_mark
from offscript.responders.generation.pairs import Pair, Preparation, Transcript, common_words, within
from offscript.responders.generation.script import Line, context_of, token_of
from offscript.responders.retrieval.names import GivenNames
from offscript.runtime.assembly import Assembly
from offscript.skills.graph.skill import GraphSkill
from offscript.skills.topics.naming import topic_in
from offscript.spec.generation import GeneratorSpec

FEWEST_REPLIES, FEWEST_FURTHER_REPLIES, FEWEST_USERS = 200, 20, 10
# A word that this share of the conversations has in lower case is a word, though 'karen' is a name too.
EVERYDAY = 0.02


@dataclass(frozen=True)
class Lessons:
    pairs: list[Pair]
    words: list[str]
    dropped: Counter[str]
    """How many of the operators' replies were left out, by cause."""

    @property
    def replies(self) -> int:
        return sum(pair.is_operators for pair in self.pairs)

    @property
    def losses(self) -> str:
        return "; ".join(f"{count:,} {cause}" for cause, count in self.dropped.most_common(8) if count)


def lessons_of(
    assembly: Assembly, transcripts: Sequence[Transcript], earlier: Manifest | None, place: Place
) -> Lessons:
    """`place` is where the transcripts came from, to refuse them by if they are too few."""
    spec, skills = assembly.folder.spec.generator or GeneratorSpec(), assembly.dialogue().skills
    preparation = Preparation(tags_in(skills), spec.acknowledgements, spec.domains or skills)
    if spec.per_topic:
        preparation.topic_of = _topics(assembly)
    found = [pair for transcript in transcripts for pair in preparation.pairs(transcript)]
    examples = list(_examples(assembly))
    public = (word for pair in examples for word in pair.context if not is_mark(word))
    common = common_words(found, _names(assembly, transcripts))
    words = list(dict.fromkeys([*(earlier.words if earlier else ()), *public, *common]))
    allowed = set(words)
    kept = [(pair, within(allowed, pair)) for pair in found]
    preparation.dropped["with a name or a rare word"] += sum(
        pair.is_operators and not own for pair, own in kept
    )
    lessons = Lessons([*(own for _, own in kept if own), *examples], words, preparation.dropped)
    _refuse_too_few(lessons, FEWEST_FURTHER_REPLIES if earlier else FEWEST_REPLIES, place)
    return lessons


def _refuse_too_few(lessons: Lessons, fewest: int, place: Place) -> None:
    users = len({pair.user for pair in lessons.pairs if pair.is_operators})
    if lessons.replies < fewest or users < FEWEST_USERS:
        needed = f"it takes {fewest} usable replies of operators, to {FEWEST_USERS} users or more"
        losses = f" (left out: {lessons.losses})" if lessons.losses else ""
        found = f"there are {lessons.replies} replies, to {users} users"
        raise BotError(place, f"too little to learn from: {needed}; {found}{losses}")


def _examples(assembly: Assembly) -> Iterator[Pair]:
    """So every state has its tag, whether or not an operator has ever had cause to use it."""
    for name, skill in assembly.dialogue().skills.items():
        if not isinstance(skill, GraphSkill):
            continue
        for state in skill.labels:
            for text in skill.spec.states[state].examples:
                context = tuple(context_of([Line("user", text)]))
                yield Pair(context, (token_of(tag_of(name, state)),), is_operators=False)


def _names(assembly: Assembly, transcripts: Sequence[Transcript]) -> Callable[[str], bool]:
    """Whether a word is a given name, which however many users share it is not to be learnt."""
    plain, capitalised = Counter[str](), Counter[str]()
    for transcript in transcripts:
        tokens = [
            (one, line.text[one.start].islower()) for line in transcript.lines for one in tokenize(line.text)
        ]
        plain.update({token.word for token, is_lower in tokens if is_lower})
        capitalised.update({token.word for token, _ in tokens if token.capital})
    proper = {word for word, count in capitalised.items() if count >= plain[word]}
    given = GivenNames(proper, encoder_of(assembly.folder))
    everyday = EVERYDAY * len(transcripts)
    return lambda word: (
        (word in proper or plain[word] < everyday) and Token(word, 0, 0, capital=word in proper) in given
    )


def _topics(assembly: Assembly) -> Callable[[str], str | None]:
    background, now = assembly.background, datetime.now(UTC)
    if not (background and background.classifier):
        place = assembly.folder.document.place("generator", "per_topic")
        raise BotError(place, "per_topic needs a topics skill, whose classifier tells the topics apart")
    return cache(lambda message: topic_in(background.read(assembly.reader.read(message, now), ())))
