"""Exercises and puzzles that are under way, and retakes of tests."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "attempts",
        _player(),
        sa.Column("lesson", sa.String, primary_key=True),
        sa.Column("exercise", sa.String, primary_key=True),
        sa.Column("digest", sa.String, nullable=False),
        sa.Column("seed", sa.BigInteger, nullable=False),
        sa.Column("entries", sa.JSON, nullable=False),
        sa.Column("marked", sa.JSON, nullable=False),
        sa.Column("seconds", sa.Float, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "retakes",
        _player(),
        sa.Column("lesson", sa.String, primary_key=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("earlier", sa.JSON, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "puzzle_attempts",
        _player(),
        sa.Column("puzzle_id", sa.String, primary_key=True),
        sa.Column("steps", sa.Integer, nullable=False),
        sa.Column("is_latest", sa.Boolean, nullable=False),
    )


def _player() -> sa.Column[str]:
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player_id", sa.String, player, primary_key=True)
