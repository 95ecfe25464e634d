"""The installation, its players, their games and the games' events."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "installation",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner_key", sa.String, nullable=False),
        sa.Column("heartbeat", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("server_heartbeat", sa.BigInteger, nullable=False, server_default="0"),
    )
    op.create_table(
        "players",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("name", sa.String),
        sa.Column("keywords", sa.String),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("terms", sa.JSON, nullable=False),
        sa.Column("white_id", sa.String, sa.ForeignKey("players.id"), index=True),
        sa.Column("black_id", sa.String, sa.ForeignKey("players.id"), index=True),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("white_name", sa.String),
        sa.Column("black_name", sa.String),
        sa.Column("white_hidden", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("black_hidden", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("opponent", sa.String, nullable=False),
        sa.Column("keywords", sa.String, nullable=False),
        sa.Column("fingerprint", sa.String),
        sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.false(), index=True),
        sa.Column("updated_at", sa.DateTime, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("fen", sa.String, nullable=False),
        sa.Column("ply", sa.Integer, nullable=False),
        sa.Column("ending", sa.String),
        sa.Column("winner", sa.Boolean),
        sa.Column("deadline", sa.BigInteger, index=True),
        sa.UniqueConstraint("white_id", "fingerprint", name="imported_once"),
    )
    op.create_table(
        "events",
        sa.Column(
            "game_id", sa.String, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
    )
    _create_meeting_places()


def _create_meeting_places() -> None:
    op.create_table(
        "codes",
        sa.Column(
            "game_id", sa.String, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("code", sa.String, nullable=False, index=True, unique=True),
        sa.Column("expires", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "servers",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("heartbeat", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "presence",
        sa.Column(
            "game_id", sa.String, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("side", sa.Boolean, primary_key=True),
        sa.Column(
            "server", sa.String, sa.ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("here", sa.Boolean, nullable=False),
        sa.Column("since", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "signals",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("signals", sa.String, nullable=False),
    )
