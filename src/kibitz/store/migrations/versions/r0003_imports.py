"""Lets an import be undone whole."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("games", sa.Column("import_id", sa.String))
    op.create_index("ix_games_import_id", "games", ["import_id"])
