"""Generate if not retrieve (section 5): the skills answer when they are sure, and else a generator does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from offscript.dialogue.acts import Call, say
from offscript.dialogue.expectations import Skills, is_chat, is_firm, is_waiting, leader_of
from offscript.dialogue.handoff import Reason
from offscript.dialogue.ladder import Answer, Ladder
from offscript.dialogue.moves import Discard, Move, Switch
from offscript.dialogue.outcome import Outcome
from offscript.dialogue.proposals import Proposal, Steerable, is_plain, label_of, moves_of
from offscript.dialogue.responses import Response
from offscript.dialogue.skill import Context
from offscript.dialogue.state import State
from offscript.dialogue.widgets import quick_replies
from offscript.language.reading import Reading
from offscript.language.verdicts import verdict

SOURCE = "generative"


@dataclass(frozen=True)
class Limits:
    """After how many turns of each sort a person is called (section 5.2); 0 for never."""

    failures: int = 0
    generated: int = 0
    unhelpful: int = 0


@dataclass(frozen=True)
class Hybrid:
    skills: Skills
    ladder: Ladder
    limits: Limits
    apply: Callable[[State, Sequence[Move], Context], Outcome | Call]
    lead_back: Callable[[State, Sequence[Answer], Context], Outcome | Call]

    def in_place_of(
        self, guess: Sequence[Move], state: State, reading: Reading, context: Context
    ) -> Outcome | Call | None:
        """A generator's turn instead of a skill's guess, or of the apology if there is none."""
        if not (self.ladder.generators and reading.tokens) or is_firm(guess) or is_chat(guess):
            return None
        is_a_graphs = isinstance(self.skills[self._guesser(guess, state)], Steerable)
        if not is_a_graphs and is_plain(guess, reading):
            return None
        # A graph would begin something on a mere resemblance, as with 'weather tomorrow'.
        may_speak = not guess or (is_a_graphs and not is_waiting(self.skills, state.agenda.focus))

        def will_do(response: Response) -> bool:
            if response.proposal:
                return bool(moves_of(response.proposal, self.skills, state.agenda, context)[1])
            return may_speak

        generators = [one for one in self.ladder.generators if one.proposes or not guess]
        if (answer := self.ladder.climb(generators, reading, context, will_do)) is None:
            return None
        if proposal := answer.response.proposal:
            return self._steered(proposal, state, context)
        return self._spoken(answer, state, context)

    def confirmed(
        self, proposal: Proposal, state: State, reading: Reading, context: Context
    ) -> Outcome | Call | None:
        """The turn after 'Do you mean…?'. None if the message says something other than yes or no."""
        if (agrees := verdict(reading)) is None or reading.quantities:
            return None
        heard, moves = moves_of(proposal, self.skills, state.agenda, context, is_confirmed=True)
        if agrees and moves:
            return self.apply(state, moves, replace(context, reading=heard))
        return self.lead_back(state, [Answer("rule", Response((say("generative.declined"),)))], context)

    def _guesser(self, guess: Sequence[Move], state: State) -> str:
        if guess and isinstance(guess[0], Switch):
            return guess[0].skill
        return leader_of(self.skills, state.agenda)

    def _steered(self, proposal: Proposal, state: State, context: Context) -> Outcome | Call:
        """The core is pure, so the turn can be tried out. If it would do anything, the user is asked."""
        heard, moves = moves_of(proposal, self.skills, state.agenda, context)
        tried = self.apply(state, moves, replace(context, reading=heard))
        if isinstance(tried, Call) and tried.only_reads:
            return tried
        if isinstance(tried, Outcome) and not _does_anything(tried, state):
            return replace(tried, source=SOURCE)
        answers = quick_replies([say("button.yes"), say("button.no")])
        acts = say("generative.confirm", text=label_of(proposal, self.skills)), answers
        return Outcome(replace(state, proposal=proposal, said=acts), SOURCE, (), acts)

    def _spoken(self, answer: Answer, state: State, context: Context) -> Outcome | Call | None:
        if reason := self._exhausted(state, answer.response):
            handed_over = Outcome(
                replace(state, generated=0, unhelpful=0),
                "rule",
                (),
                (say("handoff.failures"),),
                handoff=reason,
            )
            return handed_over if context.is_staffed else None
        unhelpful = state.unhelpful + answer.response.is_unhelpful
        return self.lead_back(replace(state, unhelpful=unhelpful), [answer], context)

    def _exhausted(self, state: State, response: Response) -> Reason | None:
        if 0 < self.limits.generated <= state.generated:
            return "generated"
        return "unhelpful" if response.is_unhelpful and 0 < self.limits.unhelpful <= state.unhelpful else None


def _does_anything(tried: Outcome, before: State) -> bool:
    keeps = tried.state.told != before.told or tried.state.variables != before.variables
    return keeps or bool(tried.effects) or any(isinstance(move, Discard) for move in tried.moves)


def counted(outcome: Outcome) -> Outcome:
    """A run of generated turns ends when the user is back in a skill's flow. An apology does not end it."""
    run = outcome.state.generated
    if outcome.source == SOURCE and not outcome.moves:
        run += 1
    elif outcome.source != "fallback":
        run = 0
    return replace(outcome, state=replace(outcome.state, generated=run))
