"""The tables as of `REVISION`. A change here needs a migration in `migrations/versions`."""

from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
    false,
    text,
)

REVISION = "0004"


class Moment(TypeDecorator[datetime]):
    """Stored and given back in UTC, since SQLite keeps no zone."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=value.tzinfo or UTC).astimezone(UTC)


Serial = BigInteger().with_variant(Integer, "sqlite")
_IS_WAITING = text("delivered_at IS NULL")

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

users = Table(
    "users",
    metadata,
    Column("id", String(200), primary_key=True),
    Column("zone", Text),
)

attributes = Table(
    "attributes",
    metadata,
    Column("user_id", String(200), primary_key=True),
    Column("kind", String(20), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("value", JSON),
    Column("at", Moment, nullable=False),
)

conversations = Table(
    "conversations",
    metadata,
    Column("id", String(200), primary_key=True),
    Column("user_id", String(200), index=True),
    Column("secret", String(32), nullable=False),
    Column("turns", Integer, nullable=False),
    Column("effects", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("updated_at", Moment, nullable=False),
    Column("zone", Text),
    Column("channel", Text),
    # The hand-off that is open. A turn is committed only if this is as it was read.
    Column("handoff_id", String(32)),
    # The worker whose turn is calling the author's code. Others wait for its commit, or for that time.
    Column("holder", String(32)),
    Column("held_until", Moment),
    Column("variant", Text),
    Column("rating", Integer),
)

turns = Table(
    "turns",
    metadata,
    Column("conversation_id", ForeignKey("conversations.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Moment, nullable=False, index=True),
    Column("message", Text, nullable=False),
    Column("reply", Text, nullable=False),
    Column("message_id", String(200)),
    Column("source", Text, nullable=False, server_default="fallback"),
    Column("achieved", Boolean, nullable=False, server_default=false()),
    # The candidates for the reply with their scores, and the time that each stage took.
    Column("trace", JSON),
    Index(None, "conversation_id", "message_id", unique=True),
)

orders = Table(
    "orders",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("reference", String(32), nullable=False, unique=True, index=True),
    Column("conversation_id", ForeignKey("conversations.id"), nullable=False, index=True),
    Column("user_id", String(200), index=True),
    Column("skill", Text, nullable=False),
    Column("item_key", Text, nullable=False),
    Column("item_row", Integer, nullable=False),
    Column("item_name", Text, nullable=False),
    Column("item_values", JSON, nullable=False),
    Column("price", Double),
    Column("currency", Text),
    Column("placed_at", Moment, nullable=False),
    Column("cancelled_at", Moment),
    Column("quantity", Double, nullable=False, server_default="1"),
    Column("details", JSON),
)

reminders = Table(
    "reminders",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("conversation_id", ForeignKey("conversations.id"), nullable=False),
    Column("user_id", String(200)),
    Column("about", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("at", Moment, nullable=False),
    Column("zone", Text, nullable=False),
    Column("rule", Text),
    Column("start", Moment),
    Column("fired_at", Moment),
    Column("updated_at", Moment, nullable=False),
    Index(None, "status", "at"),
    Index(None, "conversation_id", "status", "fired_at"),
    Index(None, "user_id", "status", "fired_at"),
)

notices = Table(
    "notices",
    metadata,
    Column("number", Serial, primary_key=True),
    Column("id", String(32), nullable=False),
    Column("conversation_id", ForeignKey("conversations.id"), nullable=False),
    # Set if it is for the user in whichever conversation, as a reminder is.
    Column("user_id", String(200)),
    Column("reminder_id", String(32)),
    Column("kind", Text, nullable=False),
    Column("facts", JSON, nullable=False),
    Column("at", Moment, nullable=False, index=True),
    Column("delivered_at", Moment),
    Column("delivered_to", String(200)),
    Index(None, "conversation_id", "number"),
    Index(None, "user_id", "number"),
    # With no statistics, SQLite prefers these to the two above only for having a second column that fits.
    *(
        Index(None, column, "delivered_at", sqlite_where=_IS_WAITING, postgresql_where=_IS_WAITING)
        for column in ("conversation_id", "user_id", "reminder_id")
    ),
    # Clients keep the last number that they saw, so none may be used twice.
    sqlite_autoincrement=True,
)

outbox = Table(
    "outbox",
    metadata,
    Column("number", Serial, primary_key=True),
    Column("id", String(32), nullable=False),
    Column("channel", Text, nullable=False),
    Column("conversation_id", ForeignKey("conversations.id"), nullable=False, index=True),
    Column("thread", Text, index=True),
    Column("event", Text, nullable=False),
    Column("data", JSON),
    Column("notice_number", Serial, ForeignKey("notices.number", ondelete="CASCADE"), index=True),
    Column("at", Moment, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("retry_at", Moment, nullable=False),
    Index(None, "channel", "retry_at"),
    sqlite_autoincrement=True,
)

handoffs = Table(
    "handoffs",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("conversation_id", ForeignKey("conversations.id"), nullable=False, index=True),
    Column("reason", Text, nullable=False),
    Column("asked_at", Moment, nullable=False),
    # Null once it has ended.
    Column("deadline", Moment, index=True),
    Column("operator", Text),
    Column("claimed_at", Moment),
    Column("ended_at", Moment),
    Column("ending", Text),
)
