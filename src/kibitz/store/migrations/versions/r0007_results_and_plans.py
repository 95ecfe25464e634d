"""Results against the computer's characters, each day's plan, and the dates of puzzle tries."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "character_games",
        _parent("player"),
        sa.Column("game_id", sa.String, primary_key=True),
        sa.Column("terms", sa.JSON, nullable=False),
        sa.Column("winner", sa.Boolean),
        sa.Column("ply", sa.Integer, nullable=False),
        sa.Column("helped", sa.Boolean, nullable=False),
        sa.Column("ended_at", sa.DateTime, nullable=False),
    )
    op.create_table("helped_games", _parent("game"))
    op.create_table(
        "daily_plans",
        _parent("player"),
        sa.Column("starts_at", sa.DateTime, nullable=False),
        sa.Column("ends_at", sa.DateTime, nullable=False),
        sa.Column("items", sa.JSON, nullable=False),
    )
    op.add_column("tries", sa.Column("at", sa.DateTime))


def _parent(kind: str) -> sa.Column[str]:
    row = sa.ForeignKey(f"{kind}s.id", ondelete="CASCADE")
    return sa.Column(f"{kind}_id", sa.String, row, primary_key=True)
