"""All the deeds that a bot has, and all the names that its skills can refer to."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from offscript.dialogue.variables import Variables
from offscript.errors import BotError
from offscript.language.nlu.corpus import Corpus
from offscript.skills.deeds.responses import Responses
from offscript.spec.documents import Document, suggest

CANCEL, RESTART, END = "task.cancel", "conversation.restart", "turn.end"
BUILT_INS = (CANCEL, RESTART, END)


@dataclass(frozen=True)
class Repertoire:
    responses: Responses
    functions: Collection[str]
    plans: Collection[str]
    variables: Variables
    corpus: Corpus
    verdicts: dict[bool, str] = field(default_factory=dict)
    """The intents that stand for yes and for no."""

    @cached_property
    def known(self) -> dict[str, set[str]]:
        roles = self.corpus.roles
        return {
            "intent": self.corpus.names,
            "entity": {*roles, *(f"{entity} as {role}" for entity, own in roles.items() for role in own)},
            "response, function or plan": {*self.responses.names, *self.functions, *self.plans, *BUILT_INS},
        }

    def check(self, document: Document, spec: object, *keys: str) -> None:
        """The names under each key of a state, plan, step or variable, which stands at `keys`."""
        for key, kind, names in _references(spec):
            for name in names:
                if name not in self.known[kind]:
                    hint = suggest(name, sorted(self.known[kind]))
                    raise BotError(document.place(*keys, key), f"{key}: no {kind} is called {name!r}; {hint}")


def _references(spec: object) -> Iterator[tuple[str, str, Iterable[str]]]:
    for kind, keys in (
        ("intent", ("intent", "intents", "only", "ignore")),
        ("entity", ("entity",)),
        ("response, function or plan", ("do", "prompt")),
    ):
        yield from ((key, kind, getattr(spec, key, ())) for key in keys)
