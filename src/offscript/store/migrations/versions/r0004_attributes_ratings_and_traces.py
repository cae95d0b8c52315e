"""What lasts about a user, a conversation's variant and rating, and how each turn came about."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "attributes",
        sa.Column("user_id", sa.String(200), nullable=False),
        sa.Column("kind", sa.String(20), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("value", sa.JSON),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("user_id", "kind", "name", name="pk_attributes"),
    )
    op.add_column("conversations", sa.Column("variant", sa.Text))
    op.add_column("conversations", sa.Column("rating", sa.Integer))
    op.add_column("turns", sa.Column("trace", sa.JSON))
