"""Adds the tables for revocable keys and the PIN, and gives each player a number."""

import hashlib

import sqlalchemy as sa
from alembic import op

from kibitz.store.nicknames import name_key

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _create_tables()
    _revoke_the_owners_key()
    _number_the_players()


def _create_tables() -> None:
    op.create_table(
        "player_keys",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("player_id", sa.String),
    )
    op.create_table(
        "owner_keys",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("expires", sa.DateTime),
    )
    op.create_table(
        "addresses",
        sa.Column("machine", sa.String, primary_key=True),
        sa.Column("url", sa.String, primary_key=True),
        sa.Column("started_at", sa.DateTime, nullable=False),
    )


def _revoke_the_owners_key() -> None:
    """The owner keeps their id, which is the digest of the key that was stored in clear."""
    op.alter_column("installation", "owner_key", new_column_name="owner_id")
    op.add_column("installation", sa.Column("pin_hash", sa.String))
    op.add_column(
        "installation", sa.Column("pin_tries", sa.Integer, nullable=False, server_default="0")
    )
    connection = op.get_bind()
    for key in connection.scalars(sa.text("SELECT owner_id FROM installation")).all():
        owner = {"id": hashlib.sha256(key.encode()).hexdigest()[:32]}
        connection.execute(sa.text("UPDATE installation SET owner_id = :id"), owner)
        connection.execute(sa.text("INSERT INTO player_keys (digest) VALUES (:id)"), owner)


def _number_the_players() -> None:
    op.add_column("players", sa.Column("number", sa.Integer, nullable=False, server_default="0"))
    op.add_column("players", sa.Column("name_key", sa.String))
    connection = op.get_bind()
    players = connection.execute(sa.text("SELECT id, name FROM players ORDER BY created_at, id"))
    rows = [
        {"id": player.id, "number": number, "key": player.name and name_key(player.name)}
        for number, player in enumerate(players.all(), 1)
    ]
    if rows:
        update = "UPDATE players SET number = :number, name_key = :key WHERE id = :id"
        connection.execute(sa.text(update), rows)
    op.create_index("ix_players_number", "players", ["number"])
    op.create_index("ix_players_name_key", "players", ["name_key"])
