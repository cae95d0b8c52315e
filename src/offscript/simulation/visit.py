"""One simulated shopper's dialogue with the real core."""

from dataclasses import dataclass, replace
from random import Random

from offscript.dialogue.acts import Act, Call, Returned, say
from offscript.dialogue.moves import Switch
from offscript.dialogue.outcome import Outcome
from offscript.dialogue.revisions import reintroduce
from offscript.dialogue.skill import Context
from offscript.dialogue.state import State
from offscript.dialogue.turn import Dialogue
from offscript.language.reading import Reading
from offscript.orders import FIND_ORDERS
from offscript.reminders import FIND_REMINDERS
from offscript.simulation.channels import NOW, Channel, Received
from offscript.simulation.errands import Errands
from offscript.simulation.hearing import hear
from offscript.simulation.rewards import sentiment_reward, task_reward
from offscript.simulation.shopper import ANGRY, PLEASED, Failure, Shopper, Utterance
from offscript.skills.catalog.memory import Memory
from offscript.skills.catalog.policy.space import MAX_TURNS


@dataclass(frozen=True)
class Turn:
    utterance: Utterance
    received: Received
    acts: tuple[Act, ...]
    task_reward: float
    sentiment_reward: float
    """By the shopper's true sentiment."""


class Visit:
    """The same seed gives the same shopper, whatever the policy and the channel."""

    def __init__(self, dialogue: Dialogue, skill: str, errands: Errands, channel: Channel, seed: str) -> None:
        self._dialogue, self._skill, self._channel = dialogue, skill, channel
        self._shelf, self._state, self._rng = errands.shelf, State(), Random(f"channel {seed}")
        self._context = Context(seed, NOW, Random(f"assistant {seed}"))
        self.shopper = Shopper(errands, Random(seed))
        self.turns: list[Turn] = []
        self.failure: Failure | None = None
        self.next: Received | None = channel.carry(self.shopper.utterances[0], Memory(), self._rng)
        """The message that awaits a reply. None once the visit is over."""

    @property
    def reward(self) -> float:
        """Eq. 14, summed."""
        return sum(turn.task_reward + turn.sentiment_reward for turn in self.turns)

    def finish(self) -> "Visit":
        while self.next:
            self.take_turn()
        return self

    def take_turn(self) -> Turn:
        """If the policy raises an exception, nothing has changed and the turn can be taken again."""
        assert self.next, "the visit is over"
        utterance, received, before = self.shopper.utterances[-1], self.next, self._memory()
        outcome = self._reply(received)
        self._state, count = outcome.state, len(self.turns) + 1
        memory = self._memory()
        answer = self.shopper.respond(hear(outcome, memory, self._shelf))
        if answer and count < MAX_TURNS:
            self.next, success, sentiment = (
                self._channel.carry(answer, memory, self._rng),
                None,
                answer.sentiment,
            )
        else:
            self.next, self.failure = None, "out of turns" if answer else self.shopper.failure
            success, sentiment = (False, ANGRY) if self.failure else (True, PLEASED)
        earned = task_reward(count, _slots(memory) - _slots(before), success=success)
        self.turns.append(Turn(utterance, received, outcome.acts, earned, sentiment_reward(sentiment)))
        return self.turns[-1]

    def _memory(self) -> Memory:
        task = self._state.agenda.task_of(self._skill)
        return task.memory if task else Memory()

    def _reply(self, received: Received) -> Outcome:
        """The author's functions are never called: they count as done, and look-ups find nothing."""
        context = replace(self._context, sentiment=received.sentiment)
        while isinstance(outcome := self._attempt(received, context), Call):
            result = Returned([] if outcome.function in (FIND_ORDERS, FIND_REMINDERS) else None)
            context = replace(context, results={**context.results, outcome.key: result})
        return outcome

    def _attempt(self, received: Received, context: Context) -> Outcome | Call:
        dialogue, state, message = self._dialogue, self._state, received.message
        if isinstance(message, Reading):
            return dialogue.take_turn(state, message, context)
        if not message:
            return Outcome(
                state, "fallback", (), (say("not_understood"), *reintroduce(dialogue.skills, state))
            )
        return dialogue.apply(
            state, message if state.agenda.focus else [Switch(self._skill), *message], context
        )


def _slots(memory: Memory) -> int:
    return len({wish.column for wish in memory.goal.constraints})
