"""The database as a SQLite file, which is the default. It has one writer at a time."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from kibitz.messages import Message
from kibitz.messages.os_errors import os_cause
from kibitz.store.database import LOCK_WAIT_SECONDS, Database
from kibitz.store.errors import StoreError, damaged, from_sqlite_error

# Checking reads the whole file. In a larger one, damage shows when a query meets it.
CHECKED_UP_TO_BYTES = 100_000_000
_LOG_BYTES_KEPT = 32_000_000


class SqliteDatabase(Database):
    def __init__(self, path: Path, lock_wait: float = LOCK_WAIT_SECONDS) -> None:
        self._path, self._lock_wait = path, lock_wait
        self._write_lock = threading.Lock()
        self._create_privately()
        url = sa.URL.create("sqlite", database=str(path))
        engine = sa.create_engine(url, connect_args={"timeout": lock_wait}, pool_size=10)
        sa.event.listen(engine, "connect", _configure)
        super().__init__(engine, str(path))

    def reading(self) -> AbstractContextManager[sa.Connection]:
        return self._transaction("BEGIN")

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        # SQLite's own waiting is by sleeping, so this process's threads queue here instead.
        is_locked = self._write_lock.acquire(timeout=self._lock_wait)
        try:
            # A read that later turns into a write would fail at once, and not wait for its turn.
            with self._transaction("BEGIN IMMEDIATE") as connection:
                yield connection
        finally:
            if is_locked:
                self._write_lock.release()

    def wake_listeners_after_commit(self, connection: sa.Connection) -> None:
        """Does nothing, since SQLite cannot wake another process."""

    def wipe_deleted(self) -> None:
        # `secure_delete` blanks the new pages, but the old ones stay in the log until it is cut.
        with suppress(StoreError), self._transaction("PRAGMA wal_checkpoint(TRUNCATE)"):
            pass

    def _store_error(self, error: BaseException | None) -> StoreError:
        return from_sqlite_error(error, self.name)

    @contextmanager
    def _migrating(self) -> Iterator[sa.Connection]:
        """A table is altered by copying and dropping it, which must not delete its dependents."""
        try:
            with self._transaction("PRAGMA foreign_keys = OFF", "BEGIN IMMEDIATE") as connection:
                yield connection
                if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                    raise damaged(self.name)
        finally:
            self._engine.dispose()  # A new connection enforces them again.

    def _create_privately(self) -> None:
        """Creates the file so that other users of the machine cannot read the players' work."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if not self._path.exists():
                self._path.touch(mode=0o600)
        except OSError as error:
            raise StoreError(
                Message("database-not-created", name=str(self._path), cause=os_cause(error))
            ) from error

    def _prepare(self) -> None:
        self._check_soundness()
        super()._prepare()
        self._use_write_ahead_log()

    def _check_soundness(self) -> None:
        size = self._path.stat().st_size
        if size > CHECKED_UP_TO_BYTES:
            return
        with self.reading() as connection:
            # SQLite takes a file of one byte for an empty database, and would write over it.
            if size == 1 or connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise damaged(self.name)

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
    # On macOS a plain fsync stops at the drive's cache, so a power cut could damage the file.
    connection.execute("PRAGMA checkpoint_fullfsync = ON")
    # One large import would otherwise leave a log of its size for as long as Kibitz runs.
    connection.execute(f"PRAGMA journal_size_limit = {_LOG_BYTES_KEPT}")
    connection.execute("PRAGMA secure_delete = ON")  # A removed player leaves no trace in the file.
