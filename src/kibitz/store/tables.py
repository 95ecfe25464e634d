"""The main tables' definitions. Every change here needs a migration, and a new REVISION."""

from datetime import UTC, datetime

import sqlalchemy as sa

REVISION = "0010"


class UtcDateTime(sa.TypeDecorator[datetime]):
    """A column of datetimes that are stored in UTC. SQLite would otherwise drop the time zone."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def parent_key(kind: str, primary_key: bool = True) -> sa.Column[str]:
    """Returns a foreign key to the "player", "game" or "server" with which a row is deleted."""
    row = sa.ForeignKey(f"{kind}s.id", ondelete="CASCADE")
    return sa.Column(f"{kind}_id", row, primary_key=primary_key, nullable=False)


# A later migration can drop only a constraint that has a name, and SQLite gives none itself.
metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(column_0_label)s",
    }
)

installation = sa.Table(
    "installation",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("owner_id", sa.String, nullable=False),
    # When a process last checked the clocks, in milliseconds from 1970. The second column is for
    # games between devices, which only a server checks, and the first is for all others.
    sa.Column("heartbeat", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("server_heartbeat", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("pin_hash", sa.String),
    sa.Column("pin_tries", sa.Integer, nullable=False, server_default="0"),
)

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("created_at", UtcDateTime, nullable=False),
    sa.Column("name", sa.String),
    sa.Column("keywords", sa.String),
    # Tells apart players who have no nickname, or the same one.
    sa.Column("number", sa.Integer, nullable=False, server_default="0", index=True),
    sa.Column("name_key", sa.String, index=True),
)

# SQLite has no sequences, and takes the highest number plus one instead.
player_numbers = sa.Sequence("player_numbers", metadata=metadata)

# A player's id is the digest of their first key, which needs no row. This table has the keys that
# were issued later, and the revoked ones, whose player is NULL.
player_keys = sa.Table(
    "player_keys",
    metadata,
    sa.Column("digest", sa.String, primary_key=True),
    sa.Column("player_id", sa.String),
)

# The owner's one-use links and signed-in browsers. `kind` is an `OwnerKeyKind`.
owner_keys = sa.Table(
    "owner_keys",
    metadata,
    sa.Column("digest", sa.String, primary_key=True),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("expires", UtcDateTime),
)

# Where servers run, so that `kibitz link` can print a whole link.
addresses = sa.Table(
    "addresses",
    metadata,
    sa.Column("machine", sa.String, primary_key=True),
    sa.Column("url", sa.String, primary_key=True),
    sa.Column("started_at", UtcDateTime, nullable=False),
)

games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("terms", sa.JSON, nullable=False),  # The fields of `GameSettings`.
    sa.Column("white_id", sa.ForeignKey("players.id"), index=True),
    sa.Column("black_id", sa.ForeignKey("players.id"), index=True),
    sa.Column("created_at", UtcDateTime, nullable=False),
    # Nicknames as they were when the seats were taken, so that renaming is no way to chat.
    sa.Column("white_name", sa.String),
    sa.Column("black_name", sa.String),
    # Whether that player has deleted the game from their own list.
    sa.Column("white_hidden", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("black_hidden", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("opponent", sa.String, nullable=False),
    sa.Column("keywords", sa.String, nullable=False),
    sa.Column("fingerprint", sa.String),  # Of an imported game's record.
    sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.false(), index=True),
    # The rest follows from the events, and is kept so that a list need not replay them.
    sa.Column("updated_at", UtcDateTime, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("fen", sa.String, nullable=False),
    sa.Column("ply", sa.Integer, nullable=False),
    sa.Column("ending", sa.String),
    sa.Column("winner", sa.Boolean),
    sa.Column("deadline", sa.BigInteger, index=True),
    sa.Column("import_id", sa.String, index=True),  # Shared by the games of one import.
    sa.UniqueConstraint("white_id", "fingerprint", name="imported_once"),
)

events = sa.Table(
    "events",
    metadata,
    parent_key("game"),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("data", sa.JSON, nullable=False),
    sa.Column("at", UtcDateTime, nullable=False),
)

# The short codes of games that wait for a friend.
codes = sa.Table(
    "codes",
    metadata,
    parent_key("game"),
    sa.Column("code", sa.String, nullable=False, index=True, unique=True),
    sa.Column("expires", sa.BigInteger, nullable=False),
)

# Each process that has had a game open, and when it was last known to be alive.
servers = sa.Table(
    "servers",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("heartbeat", sa.BigInteger, nullable=False),
)

# Which players have a game open on which server, and since when.
presence = sa.Table(
    "presence",
    metadata,
    parent_key("game"),
    sa.Column("side", sa.Boolean, primary_key=True),
    parent_key("server"),
    sa.Column("here", sa.Boolean, nullable=False),
    sa.Column("since", sa.BigInteger, nullable=False),
)

# What has changed lately, for other processes to read. See signals.py.
signals = sa.Table(
    "signals",
    metadata,
    sa.Column("number", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
    sa.Column("signals", sa.String, nullable=False),
)

# The stars that each player has earned in each exercise.
progress = sa.Table(
    "progress",
    metadata,
    parent_key("player"),
    sa.Column("lesson", sa.String, primary_key=True),
    sa.Column("exercise", sa.String, primary_key=True),
    sa.Column("stars", sa.Integer, nullable=False),
    sa.Column("at", UtcDateTime, nullable=False),
)

# Moves that were refused in real games, by the lesson that teaches the rule.
slips = sa.Table(
    "slips",
    metadata,
    parent_key("player"),
    sa.Column("lesson", sa.String, primary_key=True),
    sa.Column("times", sa.Integer, nullable=False),
)
