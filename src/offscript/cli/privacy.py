"""`offscript export` and `offscript erase`: all that is stored about one person."""

import json
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from offscript.cli.terminal import Database, Folder, out
from offscript.errors import OffscriptError, StoreError

if TYPE_CHECKING:
    from offscript.store.privacy import Subject

User = Annotated[
    str | None, typer.Option("--user", metavar="ID", help="A user, with all their conversations.")
]
Conversation = Annotated[
    str | None, typer.Option("--conversation", metavar="ID", help="One conversation, as when it has no user.")
]


def export(folder: Folder, user: User = None, conversation: Conversation = None, db: Database = None) -> None:
    """Write all that is stored about a user, as JSON."""
    from offscript.spec.folder import BotFolder
    from offscript.store import Store, privacy

    subject, default = _subject(user, conversation), BotFolder.open(folder).database
    with closing(Store(db or default)) as store:
        found = privacy.export(store, subject)
    print(json.dumps({subject.kind: subject.id, **found}, indent=2))


def erase(folder: Folder, user: User = None, conversation: Conversation = None, db: Database = None) -> None:
    """Remove all that is stored about a user, their orders and reminders too. It cannot be undone."""
    from offscript.spec.folder import BotFolder
    from offscript.store import Store, privacy

    subject, default = _subject(user, conversation), BotFolder.open(folder).database
    with closing(Store(db or default)) as store:
        counts = privacy.erase(store, subject)
        out.print(f"Erased {subject}. Rows removed:")
        for table, count in counts.items():
            out.print(f"  {table:<14}{count:>7,}")
        try:
            store.scrub()
        except StoreError as error:
            remedy = "stop the server and run VACUUM on the file"
            raise StoreError(f"the rows are gone, but traces may remain ({error}); {remedy}") from error


def _subject(user: str | None, conversation: str | None) -> "Subject":
    from offscript.runtime.message import check_id
    from offscript.store.privacy import Subject

    if (user is None) == (conversation is None):
        raise OffscriptError("give either --user or --conversation")
    subject = Subject("conversation", conversation or "") if user is None else Subject("user", user)
    check_id(subject.kind, subject.id)
    return subject
