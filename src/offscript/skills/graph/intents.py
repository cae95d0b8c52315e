"""Which state the author's own intent leads to."""

from collections.abc import Collection, Mapping, Sequence

from offscript.language.reading import Reading
from offscript.language.verdicts import verdict


class Intents:
    def __init__(self, of_states: Mapping[str, Sequence[str]], verdicts: Mapping[bool, str]) -> None:
        """`verdicts` are the intents for yes and no."""
        self._verdicts = verdicts
        self._states: dict[str | None, list[str]] = {}
        for state, intents in of_states.items():
            for intent in intents:
                self._states.setdefault(intent, []).append(state)

    def state_for(self, reading: Reading, anywhere: Collection[str], expected: Collection[str]) -> str | None:
        """Where a yes or no is expected, any way of saying it will do, whatever the intent's examples."""
        if not self._states:
            return None
        intent = reading.parse.intent
        own = [intent, intent and intent.partition("/")[0]]
        said = verdict(reading) if reading.tokens and reading.parse.origin == "model" else None
        plain = [] if said is None else [self._verdicts.get(said)]
        # A model may take 'not really' for a yes, which the cue words do not.
        is_a_verdict = intent in self._verdicts.values()
        answers = [*plain, *own] if is_a_verdict else [*own, *plain]
        ways = [*((one, expected) for one in answers), *((one, anywhere) for one in own)]
        return next(
            (state for one, reach in ways for state in self._states.get(one, ()) if state in reach), None
        )
