"""An order's quantity, and what its checkout learnt."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("orders", sa.Column("quantity", sa.Double, nullable=False, server_default="1"))
    op.add_column("orders", sa.Column("details", sa.JSON))
