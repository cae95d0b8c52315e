"""Users' zones, message ids, reminders, notices, the outbox and hand-offs."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_MOMENT = sa.DateTime(timezone=True)
_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_WAITING: dict[str, Any] = dict.fromkeys(
    ("sqlite_where", "postgresql_where"), sa.text("delivered_at IS NULL")
)


def upgrade() -> None:
    op.create_table(
        "users",
        sa.Column("id", sa.String(200), nullable=False),
        sa.Column("zone", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_users"),
    )
    op.add_column("conversations", sa.Column("zone", sa.Text))
    op.add_column("conversations", sa.Column("channel", sa.Text))
    op.add_column("conversations", sa.Column("handoff_id", sa.String(32)))
    op.add_column("conversations", sa.Column("holder", sa.String(32)))
    op.add_column("conversations", sa.Column("held_until", sa.DateTime(timezone=True)))
    _upgrade_turns()
    op.create_table(
        "reminders",
        sa.Column("id", sa.String(32), nullable=False),
        _conversation_id("reminders", index=False),
        sa.Column("user_id", sa.String(200)),
        sa.Column("about", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("at", _MOMENT, nullable=False),
        sa.Column("zone", sa.Text, nullable=False),
        sa.Column("rule", sa.Text),
        sa.Column("start", _MOMENT),
        sa.Column("fired_at", _MOMENT),
        sa.Column("updated_at", _MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_reminders"),
        sa.Index("ix_reminders_status_at", "status", "at"),
        sa.Index("ix_reminders_conversation_id_status_fired_at", "conversation_id", "status", "fired_at"),
        sa.Index("ix_reminders_user_id_status_fired_at", "user_id", "status", "fired_at"),
    )
    op.create_table(
        "notices",
        sa.Column("number", _SERIAL, nullable=False),
        sa.Column("id", sa.String(32), nullable=False),
        _conversation_id("notices", index=False),
        sa.Column("user_id", sa.String(200)),
        sa.Column("reminder_id", sa.String(32)),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("facts", sa.JSON, nullable=False),
        sa.Column("at", _MOMENT, nullable=False, index=True),
        sa.Column("delivered_at", _MOMENT),
        sa.Column("delivered_to", sa.String(200)),
        sa.PrimaryKeyConstraint("number", name="pk_notices"),
        sa.Index("ix_notices_conversation_id_number", "conversation_id", "number"),
        sa.Index("ix_notices_user_id_number", "user_id", "number"),
        *(
            sa.Index(f"ix_notices_{column}_delivered_at", column, "delivered_at", **_WAITING)
            for column in ("conversation_id", "user_id", "reminder_id")
        ),
        sqlite_autoincrement=True,
    )
    notice = sa.ForeignKey("notices.number", name="fk_outbox_notice_number", ondelete="CASCADE")
    op.create_table(
        "outbox",
        sa.Column("number", _SERIAL, nullable=False),
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("channel", sa.Text, nullable=False),
        _conversation_id("outbox"),
        sa.Column("thread", sa.Text, index=True),
        sa.Column("event", sa.Text, nullable=False),
        sa.Column("data", sa.JSON),
        sa.Column("notice_number", _SERIAL, notice, index=True),
        sa.Column("at", _MOMENT, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("retry_at", _MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("number", name="pk_outbox"),
        sa.Index("ix_outbox_channel_retry_at", "channel", "retry_at"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "handoffs",
        sa.Column("id", sa.String(32), nullable=False),
        _conversation_id("handoffs"),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("asked_at", _MOMENT, nullable=False),
        sa.Column("deadline", _MOMENT, index=True),
        sa.Column("operator", sa.Text),
        sa.Column("claimed_at", _MOMENT),
        sa.Column("ended_at", _MOMENT),
        sa.Column("ending", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_handoffs"),
    )


def _upgrade_turns() -> None:
    op.add_column("turns", sa.Column("message_id", sa.String(200)))
    op.add_column("turns", sa.Column("source", sa.Text, nullable=False, server_default="fallback"))
    op.add_column("turns", sa.Column("achieved", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("ix_turns_at", "turns", ["at"])
    op.create_index(
        "ix_turns_conversation_id_message_id", "turns", ["conversation_id", "message_id"], unique=True
    )

    # The replies so far are compact JSON, in which a quotation mark within a text is escaped.
    turns = sa.table("turns", sa.column("reply", sa.Text), sa.column("source"), sa.column("achieved"))
    for source in ("plan", "catalog", "rule", "faq"):
        op.execute(
            turns.update().where(turns.c.reply.contains(f'","source":"{source}"')).values(source=source)
        )
    op.execute(turns.update().where(turns.c.reply.contains(',"effects":[{')).values(achieved=sa.true()))


def _conversation_id(table: str, *, index: bool = True) -> sa.Column[str]:
    key = sa.ForeignKey("conversations.id", name=f"fk_{table}_conversation_id")
    return sa.Column("conversation_id", sa.String(200), key, nullable=False, index=index)
