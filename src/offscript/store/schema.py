"""The tables as of `REVISION`. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import JSON, Column, DateTime, Double, ForeignKey, Integer, MetaData, String, Table, Text

REVISION = "0002"

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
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
    Column("updated_at", DateTime(timezone=True), nullable=False),
)

turns = Table(
    "turns",
    metadata,
    Column("conversation_id", ForeignKey("conversations.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", DateTime(timezone=True), nullable=False),
    Column("message", Text, nullable=False),
    Column("reply", Text, nullable=False),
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
    Column("placed_at", DateTime(timezone=True), nullable=False),
    Column("cancelled_at", DateTime(timezone=True)),
    Column("quantity", Double, nullable=False, server_default="1"),
    Column("details", JSON),
)
