"""Keeping the turns of one conversation apart.

Between workers, a turn that loses the race to its commit is simply taken again. That will not do once it has
called the author's code, which may have placed an order, so it first holds the conversation in the store.
"""

import time
from datetime import UTC, datetime, timedelta
from threading import Lock
from uuid import uuid4
from weakref import WeakValueDictionary

from offscript.store import Store, conversations
from offscript.store.conversations import Conversation, Overtaken

# In seconds. A conversation waits so long at most for a worker that has died.
LONGEST = 60
TO_COMMIT = 5
POLL = 0.05


class Holds:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._worker = uuid4().hex
        self._locks = WeakValueDictionary[str, Lock]()
        self._locking = Lock()

    def lock_of(self, conversation: str) -> Lock:
        """Among this worker's own threads."""
        with self._locking:
            return self._locks.setdefault(conversation, Lock())

    def take(self, conversation: Conversation, seconds: float, at: datetime) -> Conversation:
        # By the real time, whatever a bot's clock is set to.
        until = datetime.now(UTC) + timedelta(seconds=min(seconds + TO_COMMIT, LONGEST))
        with self._store.writing() as db:
            return conversations.hold(db, conversation, self._worker, until, at)

    def wait_out(self, conversation: Conversation) -> None:
        """If another worker holds it, pauses and has the turn begin again."""
        until = conversation.held_until
        if until and conversation.holder != self._worker and until > datetime.now(UTC):
            time.sleep(POLL)
            raise Overtaken
