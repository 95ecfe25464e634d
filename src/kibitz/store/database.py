"""Opens the database with care, and hands out transactions."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import sqlalchemy as sa

from kibitz.store.errors import StoreError, damaged, explained
from kibitz.store.tables import REVISION

LOCK_WAIT_SECONDS = 5.0
# Checking reads the whole file. In a larger one, damage shows when a query meets it.
CHECKED_UP_TO_BYTES = 100_000_000


class Database:
    """An SQLite file. Nothing is written to it until it is known to be sound and our own."""

    def __init__(self, path: Path, lock_wait: float = LOCK_WAIT_SECONDS) -> None:
        self.path = path
        self._lock_wait = lock_wait
        self._create_privately()
        url = sa.URL.create("sqlite", database=str(path))
        self._engine = sa.create_engine(url, connect_args={"timeout": lock_wait})
        sa.event.listen(self._engine, "connect", _configure)
        try:
            self._prepare()
        except StoreError:
            self.close()
            raise

    def reading(self) -> AbstractContextManager[sa.Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[sa.Connection]:
        """Leaving the block puts the changes on the disk."""
        # A read that later turns into a write would fail at once, and not wait for its turn.
        return self._transaction("BEGIN IMMEDIATE")

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql(begin)
                yield connection
        except sa.exc.DBAPIError as error:
            raise explained(error.orig, self.path) from error

    def _create_privately(self) -> None:
        """The file holds the owner's key, so other users of the machine may not read it."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
        except OSError as error:
            raise StoreError(
                f"The database {self.path} cannot be created ({error.strerror}). "
                "Set KIBITZ_HOME to a folder that you can write to."
            ) from error

    def _prepare(self) -> None:
        with self.reading() as connection:
            self._check_soundness(connection)
            revision = self._revision(connection)
        if revision != REVISION:
            self._migrate(revision)
        self._use_write_ahead_log()

    def _check_soundness(self, connection: sa.Connection) -> None:
        size = self.path.stat().st_size
        if size > CHECKED_UP_TO_BYTES:
            return
        # SQLite takes a file of one byte for an empty database, and would write over it.
        if size == 1 or connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise damaged(self.path)

    def _revision(self, connection: sa.Connection) -> str | None:
        """None for a new database."""
        tables = sa.inspect(connection).get_table_names()
        if not tables:
            return None
        if not {"alembic_version", "installation"} <= set(tables):
            raise StoreError(
                f"The database {self.path} is not one of Kibitz's, and has been left as it is. "
                "Move it away, or set KIBITZ_HOME to another folder."
            )
        revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
        if revision is None:
            raise damaged(self.path)
        return str(revision)

    def _migrate(self, revision: str | None) -> None:
        from kibitz.store import migrations  # Alembic is slow to import, and seldom needed.

        if revision is not None and revision not in migrations.revisions():
            raise StoreError(
                f"The database {self.path} was written by a newer Kibitz, and has been left as "
                "it is. Upgrade Kibitz to open it."
            )
        with self.writing() as connection:
            migrations.upgrade(connection)

    def _use_write_ahead_log(self) -> None:
        """Lets one process read while another writes. SQLite does not wait for this lock itself."""
        deadline = time.monotonic() + self._lock_wait
        while True:
            try:
                with self._transaction("PRAGMA journal_mode = WAL"):
                    return
            except StoreError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.05)


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # The driver's own BEGIN would leave migrations outside.
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
