"""What the tagger sees of a word besides its vector."""

from collections.abc import Sequence

from offscript.language.nlu.lexicon import Match
from offscript.language.sentences import Sentence

VERSION = 2
WIDTH = 28
"""The most features that one word has."""


def features_of(sentence: Sentence, intent: str | None, matches: Sequence[Match]) -> list[list[str]]:
    words = ["^", "^", *("0" if token.is_number else token.word for token in sentence.tokens), "$", "$"]
    found = []
    for place, token in enumerate(sentence.tokens):
        earlier, before, word, after, later = words[place : place + 5]
        gap_after = sentence.tokens[place + 1].gap if place + 1 < len(sentence.tokens) else " "
        shape = f"{min(len(token.word), 6)} digits" if token.is_number else f"{token.capital} {token.rare}"
        own = [
            "bias", f"word {token.word}", f"ends {word[-3:]}", f"begins {word[:3]}", f"shape {shape}",
            f"gap {token.gap[:3]!r}", f"gap after {gap_after[:3]!r}",
            f"-2 {earlier}", f"-1 {before}", f"+1 {after}", f"+2 {later}",
            f"-2-1 {earlier} {before}", f"-1 0 {before} {word}", f"0+1 {word} {after}",
            f"+1+2 {after} {later}", f"intent {intent}",
            f"intent 0 {intent} {word}", f"intent -1 {intent} {before}",
        ]  # fmt: skip
        known = [
            f"{one.source} {one.entity} {place == one.start} {min(len(one), 3)}"
            for one in matches
            if one.start <= place < one.end
        ]
        found.append([*own, *known][:WIDTH])
    return found
