"""Groups imported games by their import, gives study chapters titles, and adds keywords.

The rules for titles, keywords and fingerprints are repeated here as they were at this revision,
because the app's own may change.
"""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_BATCH = 100
_TAG = re.compile(r'^\[(\S+) "(.*)"\]$', re.MULTILINE)
_games = sa.table(
    "games",
    *map(sa.column, ["id", "white_id", "keywords", "fingerprint", "import_id"]),
    sa.column("terms", sa.JSON),
)
_events = sa.table("events", *map(sa.column, ["game_id", "kind", "at"]), sa.column("data", sa.JSON))


def upgrade() -> None:
    op.add_column("games", sa.Column("import_id", sa.String))
    op.create_index("ix_games_import_id", "games", ["import_id"])
    op.create_table(
        "imports",
        sa.Column("player_id", sa.String, sa.ForeignKey("players.id", ondelete="CASCADE")),
        sa.Column("id", sa.String),
        sa.Column("cancelled", sa.Boolean, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "id"),
    )
    connection = op.get_bind()
    update = sa.update(_games).where(_games.c.id == sa.bindparam("game"))
    for rows in _batches(connection):
        changes = [_changes(row) for row in rows]
        _keep_fingerprints_unique(connection, rows, changes)
        connection.execute(update, changes)


def _batches(connection: sa.Connection) -> Iterator[list[sa.Row[Any]]]:
    """Yields every game in batches, each with its PGN if it was imported."""
    is_record = (_events.c.game_id == _games.c.id) & (_events.c.kind == "imported")
    query = sa.select(_games, _events.c.data, _events.c.at).outerjoin(_events, is_record)
    query, last = query.order_by(_games.c.id).limit(_BATCH), ""
    while rows := list(connection.execute(query.where(_games.c.id > last))):
        yield rows
        last = rows[-1].id


def _changes(row: sa.Row[Any]) -> dict[str, Any]:
    terms, fingerprint, import_id = dict(row.terms), row.fingerprint, None
    if row.data:
        text = row.data["pgn"]
        head = _TAG.findall(text.partition("\n\n")[0])
        tags = {name: re.sub(r'\\([\\"])', r"\1", value) for name, value in head}
        terms["title"], terms["occasion"] = _title_and_occasion(tags)
        shown = [terms["title"], terms["occasion"]]
        shown += [_label(tags.get(name, "")) for name in ("StudyName", "ChapterName")]
        words = re.sub(r"[\s{};]+", " ", text)
        fingerprint = _hash(f"{row.data['moves']}\n{words}")
        # The games of one import were stored with one time.
        import_id = "released-" + _hash(f"{row.white_id} {row.at}")[:24]
    else:
        shown = [_time_control(terms)]
    keywords = " ".join(map(_normalized, filter(None, [row.keywords, *shown])))
    changed = {"terms": terms, "keywords": keywords, "fingerprint": fingerprint}
    return changed | {"import_id": import_id, "game": row.id}


def _keep_fingerprints_unique(
    connection: sa.Connection, rows: list[sa.Row[Any]], changes: list[dict[str, Any]]
) -> None:
    """Lets the second of two copies that differ only in layout keep its old fingerprint."""
    query = sa.select(_games.c.white_id, _games.c.fingerprint).where(
        _games.c.white_id.in_({row.white_id for row in rows}),
        _games.c.fingerprint.in_([change["fingerprint"] for change in changes]),
    )
    taken = set(map(tuple, connection.execute(query)))
    for row, change in zip(rows, changes, strict=True):
        key = row.white_id, change["fingerprint"]
        if key in taken:
            change["fingerprint"] = row.fingerprint
        taken.add(key)


def _title_and_occasion(tags: dict[str, str]) -> tuple[str | None, str | None]:
    def tag(name: str) -> str | None:
        return _label(tags.get(name, ""))

    date = (tag("Date") or tag("UTCDate") or "").replace(".??", "").replace(".", "-")
    title, event = None, tag("Event") or tag("StudyName")
    named = [tag(side) not in (None, side) for side in ("White", "Black")]
    if tag("ChapterName") and not all(named):
        title, event = tag("ChapterName"), tag("StudyName") or event
    elif not all(named) and "lichess.org/study/" in tags.get("Site", "") and event:
        study, _, chapter = tags.get("Event", "").partition(": ")
        title, event = (_label(chapter), _label(study)) if _label(chapter) else (event, None)
    elif not any(named):
        title, event = event or tag("Opening"), None
    return title, ", ".join(filter(None, [date, event])) or None


def _label(text: str) -> str | None:
    value = " ".join(text[:100].replace("\u200d", "").split())
    shown = "".join(letter if letter.isprintable() else "?" for letter in value)
    return shown if value.strip("?.-* ") else None


def _time_control(terms: dict[str, Any]) -> str | None:
    times = terms.get("white_time"), terms.get("black_time")
    minutes = dict.fromkeys(f"{time / 60_000:.4g}" for time in times if time is not None)
    return f"{'/'.join(minutes)}+{terms['increment'] / 1000:g}" if minutes else None


def _normalized(text: str) -> str:
    parts = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(c if c.isprintable() else " " for c in parts if not unicodedata.combining(c))
    joined = re.sub(r"(?<=\d) ?([+/]) ?(?=\d)", r"\1", plain)
    return re.sub(r"\b(\d{4})\.(\d\d)\.(\d\d)\b", r"\1-\2-\3", joined)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
