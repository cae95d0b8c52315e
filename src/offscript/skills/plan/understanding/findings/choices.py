"""The choices that a message names."""

from collections.abc import Iterator, Sequence
from typing import Any

from offscript.language.phrases import Phrases, Span
from offscript.language.reading import Cue, Reading
from offscript.language.tokens import words_of
from offscript.skills.plan.understanding.mentions import place_of
from offscript.skills.plan.understanding.scene import Scene
from offscript.skills.plan.understanding.vocabulary import Vocabulary

Choices = dict[str, tuple[Any, ...]]
"""By path of each step that has the words among its choices. Several, if they fit more than one."""

SHORT_ANSWER = 4
SHORTEST_BEGINNING = 4


def choices_in(
    reading: Reading, cues: Sequence[Cue], scene: Scene, vocabulary: Vocabulary
) -> list[tuple[Span, Choices]]:
    """Longest first: by name, then by a word of one that was asked for, and failing both, by place."""
    names, parts = _phrases(scene, vocabulary)
    found = [pair for pair in names.find(reading.tokens) if _is_audible(reading, *pair, scene, vocabulary)]
    found.sort(key=lambda pair: -len(pair[0]))
    found += [
        (span, meant)
        for span, meant in parts.find(reading.tokens)
        if not any(span.overlaps(s) for s, _ in found)
    ]
    named = [
        (span, {path: tuple(choice for owner, choice in meant if owner == path) for path, _ in meant})
        for span, meant in found
    ]
    return named or list(_by_place(reading, cues, scene))


def _phrases(
    scene: Scene, vocabulary: Vocabulary
) -> tuple[Phrases[tuple[str, Any]], Phrases[tuple[str, Any]]]:
    names, parts = Phrases[tuple[str, Any]](vocabulary.grammar.glue), Phrases[tuple[str, Any]]()
    for slot in (slot for slot in scene.steps if slot.node.type == "choice"):
        # A choice that is a number is heard as one.
        for choice in (one for one in scene.sheet.choices(slot) or () if not str(one).isdecimal()):
            for text in (str(choice), *slot.node.choices.get(choice, vocabulary.synonyms.get(choice, ()))):
                names.add(text, (slot.path, choice))
                words = words_of(text) if slot == scene.awaited else ()
                # 'Blue' will do for 'light blue', and 'auto' for 'automatic'.
                beginnings = [text[:end] for end in range(SHORTEST_BEGINNING, len(text)) if len(words) == 1]
                for word in beginnings or (words if len(words) > 1 else ()):
                    if word.lower() not in vocabulary.grammar.words:
                        parts.add(word, (slot.path, choice))
    return names, parts


def _is_audible(
    reading: Reading, span: Span, meant: Sequence[tuple[str, Any]], scene: Scene, vocabulary: Vocabulary
) -> bool:
    """A choice such as 'M' or 'other' has to be in capitals, or be all but the whole answer."""
    token = reading.tokens[span.start]
    if len(span) > 1 or (len(token.word) > 1 and token.word not in vocabulary.grammar.glue):
        return True
    is_awaited = scene.awaited is not None and any(path == scene.awaited.path for path, _ in meant)
    return (is_awaited and len(reading.tokens) < SHORT_ANSWER) or (token.capital and token.word != "i")


def _by_place(reading: Reading, cues: Sequence[Cue], scene: Scene) -> Iterator[tuple[Span, Choices]]:
    """'The second one', and for a step that takes many, 'all of them'."""
    slot = scene.awaited
    if slot is None or slot.node.type != "choice" or len(reading.tokens) > 6:
        return
    listed = scene.sheet.choices(slot) or ()
    for cue in reading.cues:
        is_bare = reading.word(cue.end) in ("", "one", "option", "please")
        if is_bare and (place := place_of(cue.kind, len(listed))) is not None:
            yield cue, {slot.path: (listed[place],)}
    if slot.node.spec.many:
        yield from ((cue, {slot.path: listed[:1]}) for cue in cues if cue.kind == "all")
