"""The dates and sides of imported games, the queue of reviews, and skipped puzzles.

The rules for dates, addresses and names are repeated here as they were at this revision, because
the app's own may change.
"""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_BATCH = 100
_TAG = re.compile(r'^\[(\S+) "(.*)"\]$', re.MULTILINE)
_NOT_NAMES = ("", "white", "black", "anonymous", "nn", "n.n.")
_games = sa.table("games", sa.column("id"), sa.column("terms", sa.JSON))
_events = sa.table("events", sa.column("game_id"), sa.column("kind"), sa.column("data", sa.JSON))
_reviews = sa.table("reviews", sa.column("game_id"), sa.column("data", sa.JSON))
_studies = sa.table(
    "studies", *map(sa.column, ["player_id", "game_id", "blunders"]), sa.column("sides", sa.JSON)
)


def upgrade() -> None:
    imported_games = op.create_table(
        "imported_games",
        _parent("game"),
        sa.Column("played_at", sa.DateTime),
        sa.Column("address", sa.String, index=True),
        sa.Column("white_key", sa.String),
        sa.Column("black_key", sa.String),
        sa.Column("own_side", sa.Boolean),
        sa.Column("side_chosen", sa.Boolean, nullable=False, server_default=sa.false()),
    )
    op.create_table(
        "own_names",
        _parent("player"),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("site", sa.String, primary_key=True),
        sa.Column("is_latest", sa.Boolean, nullable=False),
    )
    op.create_table(
        "review_queue",
        _parent("player"),
        _parent("game"),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("share", sa.Float, nullable=False),
        sa.Column("claimed_until", sa.DateTime),
        sa.Column("succeeded", sa.Boolean),
    )
    op.create_index("review_queue_by_game", "review_queue", ["game_id"])
    op.create_table(
        "puzzle_skips",
        _parent("player"),
        sa.Column("puzzle_id", sa.String, primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False),
    )
    op.add_column("studies", sa.Column("blunders", sa.Integer, nullable=False, server_default="0"))
    _describe_imports(op.get_bind(), imported_games)
    _count_blunders(op.get_bind())


def _parent(kind: str) -> sa.Column[str]:
    row = sa.ForeignKey(f"{kind}s.id", ondelete="CASCADE")
    return sa.Column(f"{kind}_id", sa.String, row, primary_key=True)


def _describe_imports(connection: sa.Connection, table: sa.Table) -> None:
    query = sa.select(_games, _events.c.data).where(
        _events.c.game_id == _games.c.id, _events.c.kind == "imported"
    )
    for rows in _batches(connection, query):
        studied = sa.select(_studies.c.game_id, _studies.c.sides)
        studied = studied.where(_studies.c.game_id.in_([row.id for row in rows]))
        sides = {game_id: own for game_id, own in connection.execute(studied) if own}
        connection.execute(sa.insert(table), [_facts(row, sides.get(row.id, [])) for row in rows])


def _facts(row: sa.Row[Any], sides: list[bool]) -> dict[str, Any]:
    tags = dict(_TAG.findall(row.data["pgn"].partition("\n\n")[0]))
    address = tags.get("Link") or tags.get("Site", "")
    keys = [(row.terms.get(f"{side}_name") or "").casefold() for side in ("white", "black")]
    white_key, black_key = (None if key in _NOT_NAMES else key for key in keys)
    return {
        "game_id": row.id,
        "played_at": _played_at(tags),
        "address": address if re.fullmatch(r"https://[!-~]{1,200}", address) else None,
        "white_key": white_key,
        "black_key": black_key,
        "own_side": sides[0] if len(sides) == 1 else None,
        "side_chosen": bool(sides),
    }


def _played_at(tags: dict[str, str]) -> datetime | None:
    for day, time in (("UTCDate", "UTCTime"), ("Date", "Time")):
        date = re.sub(r"[-/]", ".", tags.get(day, "")).replace(".??", ".01")
        for clock in (tags.get(time, ""), "12:00:00"):
            try:
                found = datetime.strptime(f"{date} {clock}", "%Y.%m.%d %H:%M:%S")
            except ValueError:
                continue
            if 1000 < found.year < 3000:
                return found
    return None


def _count_blunders(connection: sa.Connection) -> None:
    query = sa.select(_games, _reviews.c.data).where(_reviews.c.game_id == _games.c.id)
    for rows in _batches(connection, query):
        for row in rows:
            first_is_white = row.terms["fen"].split()[1] == "w"
            movers = [
                first_is_white == (index % 2 == 0)
                for index, move in enumerate(row.data["moves"])
                if move["judgment"] == "blunder"
            ]
            of_game = _studies.c.game_id == row.id
            for study in connection.execute(sa.select(_studies).where(of_game)).all():
                own = sa.update(_studies).where(of_game, _studies.c.player_id == study.player_id)
                connection.execute(own.values(blunders=sum(map(study.sides.count, movers))))


def _batches(connection: sa.Connection, query: sa.Select[Any]) -> Iterator[list[sa.Row[Any]]]:
    query, last = query.order_by(_games.c.id).limit(_BATCH), ""
    while rows := list(connection.execute(query.where(_games.c.id > last))):
        yield rows
        last = rows[-1].id
