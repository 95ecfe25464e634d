"""Puzzle streaks, and an index of imported puzzles by the themes that can now be chosen."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_NEW_THEMES = (
    "attackingF2F7", "capturingDefender", "defensiveMove", "deflection", "equality", "intermezzo",
    "opening", "pawnEndgame", "queenEndgame", "rookEndgame", "smotheredMate",
)  # fmt: skip
_puzzles = sa.table("puzzles", sa.column("id"), sa.column("rating"), sa.column("themes", sa.String))
_index = sa.table("shelves", *map(sa.column, ["theme", "rating", "puzzle_id"]))


def upgrade() -> None:
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "streaks",
        sa.Column("player_id", sa.String, player, primary_key=True),
        sa.Column("best", sa.Integer, nullable=False),
        sa.Column("solved", sa.JSON, nullable=False),
        sa.Column("puzzle_id", sa.String),
    )
    op.execute(sa.delete(_index).where(_index.c.theme.in_(_NEW_THEMES)))
    for theme in _NEW_THEMES:
        has_theme = (" " + _puzzles.c.themes + " ").contains(f" {theme} ")
        rows = sa.select(sa.literal(theme), _puzzles.c.rating, _puzzles.c.id).where(has_theme)
        op.execute(sa.insert(_index).from_select(["theme", "rating", "puzzle_id"], rows))
