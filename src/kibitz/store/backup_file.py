"""The format of a backup: Kibitz's database as one SQLite file, with a table for the lessons.

SQLite cannot tell that a stored value has been damaged, so two fields of the file's header seal
it. The user version holds a checksum of all that follows the header. The change counter holds a
fixed mark, which any later write through SQLite removes, and the checksum then no longer applies.
"""

import os
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sa

from kibitz.messages import Message
from kibitz.store.database import LOCK_WAIT_SECONDS, require_known_revision
from kibitz.store.errors import StoreError, sqlite_code
from kibitz.store.sqlite import SqliteDatabase

Lessons = Mapping[bytes, bytes]
"""The content of each file in the lessons folder, by its path within that folder."""

DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

_MAGIC = b"SQLite format 3\0"
_HEADER_BYTES = 100
_CHANGE_COUNTER, _USER_VERSION, _VALID_FOR = 24, 60, 92  # Offsets of four-byte fields.
_MARK = b"Kbtz"


def log_of(path: Path) -> Path:
    """Returns the path of a database's write-ahead log."""
    return Path(f"{path.resolve()}-wal")


def connect(path: Path) -> sqlite3.Connection:
    """Opens a file for reading, so that neither it nor the folder is changed."""
    if log_of(path).exists():
        access = "mode=ro"  # Otherwise, closing would move the log's commits into the file.
    elif os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK):
        access = "mode=rw"  # Otherwise, closing would leave an empty log behind.
    else:
        access = "immutable=1"
    uri = f"{path.resolve().as_uri()}?{access}"
    return sqlite3.connect(uri, uri=True, timeout=LOCK_WAIT_SECONDS, isolation_level=None)


@contextmanager
def editing(draft: Path) -> Iterator[sqlite3.Connection]:
    """Opens a temporary copy. It is thrown away after any failure, so it needs no journal."""
    with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = OFF")
        yield connection


@contextmanager
def transaction(draft: Path) -> Iterator[sa.Connection]:
    with editing(draft) as connection:
        engine = sa.create_engine("sqlite://", creator=lambda: connection, poolclass=sa.StaticPool)
        try:
            with engine.begin() as editor:
                editor.exec_driver_sql("BEGIN")
                yield editor
        except sa.exc.DBAPIError as error:
            if isinstance(error.orig, sqlite3.Error):
                raise error.orig from error
            raise


def copy(source: sqlite3.Connection, draft: Path) -> None:
    """Copies one moment of the source, while others may go on writing to it."""
    source.execute("BEGIN")
    try:
        # This waits for a lock only so long, whereas `backup` would retry for ever.
        source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        with editing(draft) as target:
            source.backup(target)
    finally:
        source.rollback()


def is_sound(draft: Path) -> bool:
    with editing(draft) as connection:
        return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def finish(draft: Path, lessons: Lessons) -> None:
    """Turns a copy of the database into a backup, by adding the lessons and the checksum."""
    with editing(draft) as connection:
        connection.execute("BEGIN")
        # The database has this table already if it is a backup that was put in place by hand.
        connection.execute("DROP TABLE IF EXISTS backup_lessons")
        connection.execute("CREATE TABLE backup_lessons (path BLOB PRIMARY KEY, content BLOB)")
        connection.executemany("INSERT INTO backup_lessons VALUES (?, ?)", lessons.items())
        connection.execute("COMMIT")
    fields = {_CHANGE_COUNTER: _MARK, _VALID_FOR: _MARK, _USER_VERSION: _checksum(draft)}
    with draft.open("r+b") as file:
        for offset, value in fields.items():
            file.seek(offset)
            file.write(value)
        file.flush()
        os.fsync(file.fileno())


def is_sealed(path: Path) -> bool:
    """Returns whether the file is a backup to which nothing has been written since."""
    return _header(path)[_CHANGE_COUNTER:][:4] == _MARK


def installation_of(path: Path) -> str | None:
    """Returns the id that tells this data from that of any other Kibitz."""
    with closing(connect(path)) as connection:
        row = connection.execute("SELECT id FROM installation").fetchone()
    return str(row[0]) if row else None


def unpack(path: Path, draft: Path) -> Lessons | None:
    """Checks a backup or a plain database, and makes the draft this release's database of it.

    Returns the lessons, or None for a plain database, which says nothing of them.
    """
    broken = StoreError(Message("restore-damaged-file", file=str(path)))
    header = _header(path)
    if not header.startswith(_MAGIC):
        raise _foreign(path)
    if is_sealed(path) and header[_USER_VERSION:][:4] != _checksum(path):
        raise broken
    try:
        with closing(connect(path)) as source:
            copy(source, draft)
        if not is_sound(draft) or _ends_within_a_page(path, header):
            raise broken
        lessons = _take_lessons(draft, path)
    except sqlite3.Error as error:
        if sqlite_code(error) in DAMAGE_CODES:
            raise broken from error
        raise
    if not _upgrade(draft):
        raise broken
    return lessons


def _take_lessons(draft: Path, path: Path) -> Lessons | None:
    with editing(draft) as connection:
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not {"alembic_version", "installation"} <= names:
            raise _foreign(path)
        for (revision,) in connection.execute("SELECT version_num FROM alembic_version").fetchall():
            require_known_revision(revision, str(path))
        if "backup_lessons" not in names:
            return None
        query = "SELECT CAST(path AS BLOB), CAST(coalesce(content, '') AS BLOB) FROM backup_lessons"
        lessons = dict(connection.execute(query))
        connection.execute("DROP TABLE backup_lessons")
    return lessons


def _upgrade(draft: Path) -> bool:
    """Migrates the draft. Returns False if it then lacks a column, or has orphaned rows."""
    from kibitz.store import migrations

    try:
        SqliteDatabase(draft).close()
    except StoreError as error:
        cause = getattr(error.__cause__, "orig", None)
        if sqlite_code(cause) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise
        return False
    with sa.create_engine("sqlite://").begin() as blank, transaction(draft) as connection:
        migrations.upgrade(blank)
        has_orphans = connection.exec_driver_sql("PRAGMA foreign_key_check").first()
        return not has_orphans and _columns(blank) <= _columns(connection)


def _columns(connection: sa.Connection) -> set[tuple[str, str]]:
    found = sa.inspect(connection).get_multi_columns()
    return {(table, column["name"]) for (_, table), columns in found.items() for column in columns}


def _ends_within_a_page(path: Path, header: bytes) -> bool:
    """SQLite reads the missing end of a last page as zeros, and may not notice."""
    page_bytes = int.from_bytes(header[16:18])
    return path.stat().st_size % (65536 if page_bytes == 1 else page_bytes) != 0


def _foreign(path: Path) -> StoreError:
    return StoreError(Message("restore-foreign-file", file=str(path)))


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_HEADER_BYTES)


def _checksum(path: Path) -> bytes:
    checksum = 0
    with path.open("rb") as file:
        file.seek(_HEADER_BYTES)
        while block := file.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum.to_bytes(4)
