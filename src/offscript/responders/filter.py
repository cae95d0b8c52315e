"""What a bot may not say, whichever responder proposes it."""

from collections.abc import Sequence

from offscript.language.phrases import Phrases
from offscript.language.tokens import tokenize
from offscript.spec.documents import shipped


class ContentFilter:
    def __init__(self, block: Sequence[str] = (), allow: Sequence[str] = ()) -> None:
        self._phrases = Phrases[str]()
        for phrase in {*shipped("language/data/unsayable.yaml")["profanity"].split(", "), *block} - {*allow}:
            self._phrases.add(phrase, "profanity")

    def objection(self, text: str) -> str | None:
        """Why this may not be said, if there is a reason."""
        return next((reasons[0] for _, reasons in self._phrases.find(tokenize(text))), None)
