"""Whether a message remarks on an entity or asks what the bot thinks of one, and of which."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from offscript.dialogue.skill import Context
from offscript.knowledge.linking import as_written
from offscript.language.phrases import Phrases, Span
from offscript.language.reading import CONFIDENT, LIKELY, Clause, Cue, Mention, Reading
from offscript.spec.documents import shipped

# After a reply from one of these, the user is chatting: 'I live in Paris' is then no address.
CHAT = frozenset({"backstory", "entity", "knowledge", "retrieval", "generative", "graph"})


def remarked_on(reading: Reading, context: Context) -> list[Mention]:
    """The surest first. There are none if any part of the message wants a fact or a service."""
    mentions = [mention for mention in reading.mentions if mention.confidence >= CONFIDENT]
    if not mentions:
        return []
    cues = _cues_in(reading, mentions)
    if any(cue.kind == "business" for cue in cues):
        return []
    is_chat = bool(context.recent) and context.recent[-1].source in CHAT
    # A pronoun is remarked on only beside its name: 'you should see Jaws, it is great'.
    named = {mention.entity for mention in mentions if not mention.is_pronoun}
    asked: list[Mention] = []
    remarked: list[Mention] = []
    for clause in _sentences(reading, mentions):
        own = [mention for mention in mentions if clause.covers(mention)]
        part = _Part(clause, [cue for cue in cues if clause.covers(cue)])
        if opinion := [mention for mention in own if part.asks_opinion_of(mention)]:
            asked += opinion
        elif part.is_only("tag", "filler"):
            continue
        elif part.wants_something():
            return []
        elif part.is_remark(is_in_task=bool(context.running), is_chat=is_chat):
            remarked += [mention for mention in own if mention.entity in named]
    return sorted(asked or remarked, key=mentions.index)


@dataclass(frozen=True)
class _Part:
    """A clause with its phrases."""

    clause: Clause
    cues: Sequence[Cue]

    def asks_opinion_of(self, mention: Mention) -> bool:
        """It has to be of the entity itself: 'do you like the capital of France?' is about Paris."""
        openers = {
            cue.kind
            for cue in self.cues
            if self._reach(self.clause.start, "lead", "filler") >= cue.start
            and cue.end <= mention.start <= self._reach(cue.end, "article", "medium", "filler")
        }
        if "asks opinion" in openers and self._ends_with(mention, "works", "tag", "second name"):
            return True
        is_judged = "asks judgement" in openers and self._has("judgement")
        return is_judged and self._ends_with(mention, "asks judgement", "article", "judgement")

    def wants_something(self) -> bool:
        start = self._reach(self.clause.start, "filler")
        opening = {cue.kind for cue in self.cues if cue.start == start}
        is_tagged = any(cue.kind == "tag" and cue.end == self.clause.end for cue in self.cues)
        return (
            (self.clause.question_mark and not (is_tagged and self._has("judgement")))
            or bool(opening & {"question", "command"} and not opening & {"exclamation", "statement"})
            or self._has("inquiry")
        )

    def is_remark(self, *, is_in_task: bool, is_chat: bool) -> bool:
        """A bare name, or 'Jaws director', is none. During a task, only a plain remark is one."""
        if self._has("experience") or (self._has("judgement") and self._has("subject", "exclamation")):
            return True
        has_feeling = self.clause.sentiment("positive", "negative") >= LIKELY
        return not is_in_task and self._has("subject") and (has_feeling or (is_chat and self._has("speaker")))

    def _ends_with(self, mention: Mention, *kinds: str) -> bool:
        """Whether nothing follows the mention but phrases of these kinds."""
        return self._reach(mention.end, "filler", "medium", *kinds) == self.clause.end

    def is_only(self, *kinds: str) -> bool:
        return self._reach(self.clause.start, *kinds) == self.clause.end

    def _has(self, *kinds: str) -> bool:
        return any(cue.kind in kinds for cue in self.cues)

    def _reach(self, place: int, *kinds: str) -> int:
        """How far phrases of these kinds lead from this place, one after another."""
        for cue in self.cues:
            if cue.kind in kinds and cue.start <= place < cue.end:
                place = cue.end
        return place


def _sentences(reading: Reading, mentions: Sequence[Mention]) -> Iterator[Clause]:
    """The reading's clauses, joined where one was cut after its first words or inside a name."""
    held: list[Clause] = []
    for clause in reading.clauses:
        held.append(clause)
        is_last = clause.end == len(reading.tokens)
        is_in_name = any(mention.start < clause.end < mention.end for mention in mentions)
        if is_last or (not is_in_name and _parts_two_thoughts(reading, clause.end)):
            main = max(held, key=len)
            yield Clause(
                held[0].start, clause.end, main.act, main.sentiment, clause.question_mark, main.vector
            )
            held = []


def _parts_two_thoughts(reading: Reading, place: int) -> bool:
    """The 'do you' of 'what do you think' opens none."""
    return reading.tokens[place].pause or "lead" not in _phrases().get((reading.word(place - 1),))


def _cues_in(reading: Reading, mentions: Sequence[Mention]) -> list[Cue]:
    """In order. The words of a name are no cue, as in 'Doctor Who' or 'Law and Order'."""
    tokens, names = as_written(reading), [mention for mention in mentions if not mention.is_pronoun]
    phrases = _phrases()
    found = [Cue(span.start, span.end, kind) for span, kinds in phrases.find(tokens) for kind in kinds]
    # Once more without the fillers, for 'have you ever seen' and 'I really like'.
    kept = [place for place, token in enumerate(tokens) if "filler" not in phrases.get((token.word,))]
    for span, kinds in phrases.find([tokens[place] for place in kept]):
        found += [Cue(kept[span.start], kept[span.end - 1] + 1, kind) for kind in kinds]
    free = {cue for cue in found if not any(name.covers(cue) for name in names)}
    joiners = {cue.end: cue.start for cue in free if cue.kind == "joiner"}
    free |= {Cue(joiners[name.start], name.end, "second name") for name in names if name.start in joiners}
    wishes: list[Span] = [cue for cue in free if cue.kind == "experience"]
    # 'I want to visit Rome' wants nothing of the bot.
    free -= {cue for cue in free if cue.kind == "business" and any(map(cue.overlaps, wishes))}
    return sorted(free, key=lambda cue: (cue.start, cue.end, cue.kind))


@cache
def _phrases() -> Phrases[str]:
    phrases = Phrases[str]()
    for kind, listed in shipped("responders/remarks.yaml").items():
        for phrase in listed.split(","):
            phrases.add(phrase, kind)
    return phrases
