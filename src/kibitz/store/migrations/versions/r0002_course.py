"""Each player's progress through the course, and the rules that they trip over in games."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "progress",
        sa.Column("player_id", sa.String, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("lesson", sa.String, primary_key=True),
        sa.Column("exercise", sa.String, primary_key=True),
        sa.Column("stars", sa.Integer, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "slips",
        sa.Column("player_id", sa.String, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("lesson", sa.String, primary_key=True),
        sa.Column("times", sa.Integer, nullable=False),
    )
