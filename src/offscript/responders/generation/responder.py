"""The generator as a responder: a reply in words, or an action tag for the graph."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from math import exp
from pathlib import Path
from statistics import fmean

from offscript.dialogue.acts import Call, say
from offscript.dialogue.history import Past
from offscript.dialogue.proposals import Proposal
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.errors import BotError, Place
from offscript.language.grammar import Grammar
from offscript.language.reading import LIKELY, Reading
from offscript.language.spelling import Wordlist, respell
from offscript.reminders import FIND_NOTIFICATIONS
from offscript.responders.claims import claims_an_effect, is_unhelpful
from offscript.responders.generation.folder import Manifest
from offscript.responders.generation.masking import JOIN, NAME, OF_TIME, UNKNOWN, Piece, is_mark, masked
from offscript.responders.generation.network import Hypothesis, Network
from offscript.responders.generation.script import Line, context_of, part_of_day, tag_in
from offscript.responders.generation.vocabulary import rejoined, sentence, units

LONGEST = {"word": 40, "character": 240}
# Of a message in which it knows less than this share of the telling words, it would only guess from habit.
KNOWN_SHARE = 0.4


class Generated:
    source = "generative"
    proposes = True

    def __init__(self, folder: Path, min_confidence: float) -> None:
        self._manifest = manifest = Manifest.read(folder)
        self._least = min_confidence
        self._glue = Grammar().glue
        self._words = set(manifest.words)
        self._wordlist = Wordlist(manifest.words)
        try:
            self._networks = {
                topic: Network(*manifest.files(folder, topic)[:2], manifest.source, manifest.target)
                for topic in (None, *manifest.topics)
            }
        except Exception as error:  # onnxruntime raises nothing narrower.
            raise BotError(Place(folder), "is damaged; train it anew with `offscript generator`") from error

    def respond(self, reading: Reading, context: Context) -> list[Response]:
        message = Line("user", reading.text)
        alone = [*map(self._known, context_of([message]))]
        telling = [word for word in alone[1:] if word not in self._glue]
        if not telling or fmean(word != UNKNOWN for word in telling) < KNOWN_SHARE:
            return []
        script = [*map(self._known, context_of([*_lines(context), message]))]
        # A course of talk that is like none in its training may confuse it where the message would not.
        found = (
            self._best(one, reading, context) for one in ([script, alone] if script != alone else [alone])
        )
        return next(filter(None, found), [])

    def _best(self, script: Sequence[str], reading: Reading, context: Context) -> list[Response]:
        level, topics = self._manifest.level, reading.topic.of if reading.topic else {}
        topic = next((name for name, share in topics.items() if share >= LIKELY), None)
        network = self._networks.get(topic, self._networks[None])
        found = network.search(units(script, level), part_of_day(context.now), LONGEST[level])
        for_tags = sum(exp(sum(one.chances)) for one in found if one.units and tag_in(one.units[0]))
        responses = (self._response(one, for_tags, reading, context) for one in found)
        return [one for one in responses if one and one.score >= self._least][:1]

    def _known(self, token: str) -> str:
        word = token if token in self._words or is_mark(token) else respell(token, [self._wordlist])
        return word if word in self._words or is_mark(word) else UNKNOWN

    def _response(
        self, one: Hypothesis, for_tags: float, reading: Reading, context: Context
    ) -> Response | None:
        tokens = rejoined(one.units, self._manifest.level)
        if len(tokens) == 1 and (tag := tag_in(tokens[0])):
            proposal = Proposal(_with_what_is_collected(reading.text, context.recent), tag)
            return Response(
                (say("generative.text", text=tag),), score=exp(sum(one.chances)), proposal=proposal
            )
        text = _filled(tokens, _collected(reading, context))
        if not text or claims_an_effect(text):
            return None
        # Operators say one thing in many ways, so a text is judged word by word, and against the tags.
        score = min(exp(sum(one.chances) / (len(tokens) + 1)), 1 - for_tags)
        return Response(
            (say("generative.text", text=text),),
            leads_back=not text.endswith("?"),
            score=score,
            is_unhelpful=is_unhelpful(text),
        )


def _lines(context: Context) -> list[Line]:
    """An apology is left out, as it is in training, where an operator's reply follows the message."""
    lines: list[Line] = []
    for turn in context.recent:
        lines.append(Line("user", turn.message, at=turn.at))
        lines += [Line("bot", turn.reply, turn.tag, turn.at)] if turn.source != "fallback" else []
    request = Call(FIND_NOTIFICATIONS, FIND_NOTIFICATIONS, only_reads=True)
    rung: Sequence[datetime] = context.result_of(request).value
    lines += [Line("notification", at=at) for at in rung]
    return sorted(lines, key=lambda line: line.at or context.now)


def _collected(reading: Reading, context: Context) -> dict[str, str]:
    """The paper's 'entities collected so far': the latest of each kind that the user has said."""
    texts = [*(turn.message for turn in context.recent), reading.text]
    found = {piece.token: piece.written for text in texts for piece in masked(text) if piece.is_entity}
    found.pop(UNKNOWN, None)
    return found | {NAME: context.visitor.told.get("name", "")}


def _filled(tokens: Sequence[str], collected: Mapping[str, str]) -> str | None:
    """None if a placeholder has nothing to stand for. 'Hi _name_!' does without a name."""
    if any(is_mark(token) and token not in (JOIN, *collected) for token in tokens):
        return None
    words: list[str] = []
    for token in tokens:
        if word := collected.get(token, token):
            words.append(word)
        elif words[-1:] == [","]:
            words.pop()
    return sentence(words)


def _with_what_is_collected(message: str, recent: Sequence[Past]) -> str:
    """A time that the generator has just asked more about belongs to the request that this completes."""
    last = recent[-1] if recent else None
    if not (last and last.source == Generated.source and last.tag is None and last.reply.endswith("?")):
        return message

    def times(text: str) -> list[Piece]:
        return [piece for piece in masked(text) if piece.token in OF_TIME]

    return message if times(message) else " ".join([message, *(one.written for one in times(last.message))])
