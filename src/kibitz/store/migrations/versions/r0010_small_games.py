"""The small games, which are played with only some of the pieces."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "small_games",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("opponent", sa.String, nullable=False),
        sa.Column("strength", sa.String, nullable=False),
        sa.Column("host_id", sa.String, _player(), nullable=False, index=True),
        sa.Column("guest_id", sa.String, _player(), index=True),
        sa.Column("host_is_white", sa.Boolean, nullable=False),
        sa.Column("moves", sa.String, nullable=False),
        sa.Column("next_id", sa.String),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("updated_at", sa.DateTime, nullable=False),
    )


def _player() -> sa.ForeignKey:
    return sa.ForeignKey("players.id", ondelete="CASCADE")
