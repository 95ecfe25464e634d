"""Reviews of games, puzzles, and what each player has made of them."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table("reviews", _key("game"), sa.Column("data", sa.JSON, nullable=False))
    op.create_table(
        "studies",
        _key("player"),
        _key("game"),
        sa.Column("sides", sa.JSON, nullable=False),
        sa.Column("moves", sa.Integer, nullable=False),
        sa.Column("counts", sa.JSON, nullable=False),
        sa.Index("studies_by_game", "game_id"),
    )
    op.create_table(
        "cards",
        _key("player"),
        sa.Column("id", sa.String, primary_key=True),
        _key("game", primary_key=False),
        sa.Column("puzzle", sa.JSON, nullable=False),
        sa.Column("due", sa.DateTime, nullable=False),
        sa.Column("memory", sa.JSON),
        sa.Index("cards_by_game", "game_id"),
    )
    op.create_table(
        "puzzles",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("fen", sa.String, nullable=False),
        sa.Column("moves", sa.String, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("themes", sa.String, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "shelves",
        sa.Column("theme", sa.String, primary_key=True),
        sa.Column("rating", sa.Integer, primary_key=True),
        sa.Column("puzzle_id", sa.String, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tries",
        _key("player"),
        sa.Column("puzzle_id", sa.String, primary_key=True),
        sa.Column("solved", sa.Boolean, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
    )


def _key(owner: str, primary_key: bool = True) -> sa.Column[str]:
    row = sa.ForeignKey(f"{owner}s.id", ondelete="CASCADE")
    return sa.Column(f"{owner}_id", sa.String, row, primary_key=primary_key, nullable=False)
