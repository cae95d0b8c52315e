"""The responders in order of priority, with the filter and the reranker (RubyStar, section 3)."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from offscript.dialogue.history import Past
from offscript.dialogue.responses import Generator, Responder, Response
from offscript.dialogue.skill import Context
from offscript.dialogue.trace import Candidate
from offscript.language.reading import Reading

R = TypeVar("R", bound=Responder)
Ranking = Callable[[Reading, Sequence[Past], Sequence[Response]], Sequence[float]]


@dataclass(frozen=True)
class Answer:
    source: str
    response: Response


@dataclass(frozen=True)
class Ladder:
    urgent: Sequence[Responder] = ()
    """Heard before any skill. They cannot be switched off."""
    upper: Sequence[Responder] = ()
    """Each can answer one clause of a message, and overrule a skill's guess."""
    lower: Sequence[Responder] = ()
    """They have their turn when no skill hears anything, unless they are sure."""
    last: Sequence[Responder] = ()
    """They only own up to having no answer."""
    objection: Callable[[str], str | None] = lambda text: None
    """Why a text may not be said."""
    rank: Ranking = lambda reading, recent, responses: [one.score for one in responses]
    generators: Sequence[Generator] = ()
    """They come between the lower ones and the last."""

    def without(self, sources: Collection[str]) -> "Ladder":
        def kept(responders: Sequence[R]) -> list[R]:
            return [one for one in responders if one.source not in sources]

        upper, lower, last = map(kept, (self.upper, self.lower, self.last))
        return replace(self, upper=upper, lower=lower, last=last, generators=kept(self.generators))

    def climb(
        self,
        responders: Sequence[Responder],
        reading: Reading,
        context: Context,
        will_do: Callable[[Response], bool] = lambda response: True,
    ) -> Answer | None:
        """The most engaging candidate of the first responder that has any which may be said."""
        for responder in responders:
            with context.trace.stage(f"decide.{responder.source}"):
                offered = responder.respond(reading, context)
            if offered and (best := self._best(responder.source, offered, reading, context, will_do)):
                return Answer(responder.source, best)
        return None

    def _best(
        self,
        source: str,
        offered: Sequence[Response],
        reading: Reading,
        context: Context,
        will_do: Callable[[Response], bool],
    ) -> Response | None:
        with context.trace.stage("decide.filter"):
            objections = [self.objection(one.text) for one in offered]
        fit = [place for place, one in enumerate(offered) if not objections[place] and will_do(one)]
        ranks: dict[int, float] = {}
        if len(fit) > 1:
            with context.trace.stage("decide.rerank"):
                scores = self.rank(reading, context.recent, [offered[place] for place in fit])
            ranks = {place: round(float(score), 4) for place, score in zip(fit, scores, strict=True)}
        best = max(fit, key=lambda place: ranks.get(place, 0), default=None)
        context.trace.candidates += [
            Candidate(
                source,
                one.text or " ".join(act.name for act in one.acts),
                round(float(one.score), 4),
                ranks.get(place),
                objections[place],
                place == best,
            )
            for place, one in enumerate(offered)
        ]
        return None if best is None else offered[best]
