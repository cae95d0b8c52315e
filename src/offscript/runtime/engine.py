"""The whole of a turn: read, interpret and decide, render, commit."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from threading import Lock
from weakref import WeakValueDictionary

from offscript.dialogue.acts import Call, Returned, say
from offscript.dialogue.revisions import reintroduce
from offscript.dialogue.skill import Context, View
from offscript.dialogue.state import State
from offscript.dialogue.turn import Dialogue, Outcome
from offscript.errors import MessageError
from offscript.language.reading import Reading
from offscript.orders import FIND_ORDERS
from offscript.runtime import snapshots
from offscript.runtime.assembly import Assembly
from offscript.runtime.reply import Reply
from offscript.store import Conversation, Overtaken, Store

MAX_ID_LENGTH = 200


@dataclass(frozen=True)
class Turn:
    reading: Reading
    outcome: Outcome
    reply: Reply
    reached: frozenset[tuple[str, str]]
    """The steps of the running plans that have been asked or answered, by skill and dotted path."""


class Engine:
    def __init__(
        self, assembly: Assembly, db: str | None, seed: int | None, clock: Callable[[], datetime] | None
    ) -> None:
        self.assembly = assembly
        self.store = Store(db or assembly.folder.database)
        self._clock = clock or (lambda: datetime.now().astimezone())
        self._seed = seed
        self._locks = WeakValueDictionary[str, Lock]()
        self._locking = Lock()

    def take_turn(self, text: str, conversation: str, user: str | None) -> Turn:
        self._admit(text, conversation, user)
        # Neither a lone surrogate nor a NUL can be stored by every database.
        text = text.encode(errors="replace").decode().replace("\0", " ")
        with self._lock_of(conversation):
            while True:
                try:
                    return self._attempt(text, self.store.conversation(conversation, user))
                except Overtaken:
                    continue  # Another process took a turn of this conversation first; this one follows it.

    def _attempt(self, text: str, conversation: Conversation) -> Turn:
        dialogue, now = self.assembly.dialogue(), self._clock()
        state = snapshots.load(conversation.state, dialogue.skills) if conversation.state else State()
        reading = self.assembly.reader.read(text, now, self.assembly.wordlists(dialogue))

        seed = f"{conversation.secret if self._seed is None else self._seed}:{conversation.turns}"
        effect_key = f"{conversation.secret}:{conversation.effects}"
        context = Context(effect_key, now, Random(seed), conversation.id, conversation.user)
        while isinstance(outcome := dialogue.take_turn(state, reading, context), Call):
            results = {**context.results, outcome.key: self._perform(outcome, conversation)}
            context = replace(context, results=results, rng=Random(seed))

        views = _views(dialogue, outcome.state)
        reply = _reply(views, outcome, self.assembly.renderer.render(outcome.acts, context.rng))
        self.store.commit(
            conversation, snapshots.dump(outcome.state), now, text, reply.model_dump_json(), outcome.effects
        )
        reached = frozenset((skill, path) for skill, view in views.items() for path in view.reached)
        return Turn(reading, outcome, reply, reached)

    def opening(self) -> str:
        """What the bot says before anyone has spoken."""
        acts = (say("greet"), *reintroduce(self.assembly.dialogue().skills, State()))
        return self.assembly.renderer.render(acts, Random(self._seed))

    def standing(self, conversation: str, text: str) -> Reply:
        """A reply that says `text` and shows the conversation as it stands, without taking a turn."""
        dialogue, stored = self.assembly.dialogue(), self.store.conversation(conversation, None).state
        state = snapshots.load(stored, dialogue.skills) if stored else State()
        return _reply(_views(dialogue, state), Outcome(state, "fallback", (), ()), text)

    def _perform(self, call: Call, conversation: Conversation) -> Returned:
        if call.function == FIND_ORDERS:
            return Returned(self.store.orders_of(conversation, call.argument))
        return self.assembly.actions.perform(call)

    def _admit(self, text: str, conversation: str, user: str | None) -> None:
        limit = self.assembly.folder.spec.max_message_length
        if len(text) > limit:
            raise MessageError(
                f"the message is longer than {limit:,} characters (max_message_length in bot.yaml)"
            )
        check_id("conversation", conversation)
        check_id("user", user)

    def _lock_of(self, conversation: str) -> Lock:
        with self._locking:
            return self._locks.setdefault(conversation, Lock())


def check_id(kind: str, name: str | None) -> None:
    if name is not None and not (0 < len(name) <= MAX_ID_LENGTH and name.isprintable()):
        raise MessageError(f"a {kind} id must have 1 to {MAX_ID_LENGTH} printable characters")


def _views(dialogue: Dialogue, state: State) -> dict[str, View]:
    return {task.skill: dialogue.skills[task.skill].view(task.memory) for task in state.agenda.tasks}


def _reply(views: dict[str, View], outcome: Outcome, text: str) -> Reply:
    """A plan and its catalog are shown together, whichever of the two is in focus."""
    tasks, focus = outcome.state.agenda.tasks, next(iter(views), None)
    current = (task.skill for task in tasks if not task.finished or task.skill in (focus, *outcome.finished))
    plan = next((views[skill] for skill in current if views[skill].slots is not None), View())
    catalog = next((view for view in views.values() if view.goal is not None), View())
    return Reply.model_validate(
        {
            "text": text,
            "source": outcome.source,
            "focus": focus,
            "asking": views[focus].asking if focus else None,
            "slots": plan.slots or {},
            "goal": catalog.goal or [],
            "offer": catalog.offer,
            "effects": [effect.summary() for effect in outcome.effects],
        }
    )
