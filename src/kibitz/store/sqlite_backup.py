"""Copies a SQLite database for a backup, and replaces it by one."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from kibitz.store import backup_file
from kibitz.store.backup_file import DAMAGE_CODES, log_of
from kibitz.store.errors import StoreError, damaged, from_sqlite_error, in_use, no_data, sqlite_code

_LOCK_WAIT_SECONDS = 0.5


class SqliteBackups:
    def __init__(self, path: Path) -> None:
        self.name = str(path)
        self._path = path.resolve()

    def files(self) -> list[Path]:
        return [Path(f"{self._path}{ending}") for ending in ("", "-wal", "-shm", "-journal")]

    def installation(self) -> str | None:
        """Returns the installation's id. Raises StoreError if there is no data."""
        if not (self._path.is_file() and self._path.stat().st_size):
            raise no_data(self.name)
        try:
            return backup_file.installation_of(self._path)
        except sqlite3.Error as error:
            if sqlite_code(error) == sqlite3.SQLITE_ERROR:  # It lacks Kibitz's tables.
                raise no_data(self.name) from error
            raise from_sqlite_error(error, self.name) from error

    def copy_to(self, draft: Path) -> None:
        with closing(backup_file.connect(self._path)) as source:
            self._copy(source, draft)

    @contextmanager
    def replacing(
        self, draft: Path, confirm: Callable[[], None], copy: Path, files: Path
    ) -> Iterator[bool]:
        """Puts the draft in the database's place when the block ends, unless it is in use.

        Yields whether the old data could be saved to `copy`. Whatever may be missing there, since
        the database or its log is damaged, is kept byte for byte in the folder `files`.
        """
        self._path.parent.mkdir(parents=True, exist_ok=True)
        has_log = _has_content(log_of(self._path))
        if has_log:  # Taking the lock empties the log, and drops any part of it that is damaged.
            self._keep_files(files)
        connection = self._lock()
        try:
            confirm()
            is_copied = connection is not None and self._try_copy(connection, copy)
            if not is_copied:
                if connection:
                    connection.close()
                if not has_log:
                    self._keep_files(files)
            yield is_copied
            if not (connection and is_copied):
                connection = self._start_afresh()
            # From here SQLite's own journal makes the change all or nothing, with no log left.
            connection.execute("PRAGMA journal_mode = DELETE")
            Path(f"{self._path}-shm").unlink(missing_ok=True)
            with backup_file.editing(draft) as source:
                source.backup(connection)
        finally:
            if connection:
                connection.close()

    def _lock(self) -> sqlite3.Connection | None:
        """Returns a connection that keeps all others out, or None if no database can be read.

        Every open connection holds a shared lock on the file, which the system frees at a kill.
        """
        if not self._path.exists():
            return None
        connection = sqlite3.connect(self._path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
        try:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
            connection.rollback()
        except sqlite3.Error as error:
            connection.close()
            if sqlite_code(error) in DAMAGE_CODES:
                return None
            is_busy = sqlite_code(error) == sqlite3.SQLITE_BUSY
            raise (in_use(self.name) if is_busy else from_sqlite_error(error, self.name)) from error
        return connection

    def _copy(self, source: sqlite3.Connection, draft: Path) -> None:
        try:
            backup_file.copy(source, draft)
            is_sound = backup_file.is_sound(draft)
        except sqlite3.Error as error:
            if sqlite_code(error) not in DAMAGE_CODES:
                raise
            is_sound = False
        if not is_sound:
            raise damaged(self.name)

    def _try_copy(self, connection: sqlite3.Connection, copy: Path) -> bool:
        """Returns False if the database is empty, damaged or another program's."""
        with suppress(StoreError):
            self._copy(connection, copy)
            query = "SELECT 1 FROM sqlite_master WHERE name = 'installation'"
            return bool(connection.execute(query).fetchall())
        return False

    def _keep_files(self, folder: Path) -> None:
        """No connection may be open here, since closing any handle of a file frees its locks."""
        for file in filter(_has_content, self.files()):
            if not file.name.endswith("-shm"):
                folder.mkdir(mode=0o700, exist_ok=True)
                with Path(shutil.copy(file, folder)).open("r+b") as kept:
                    os.fsync(kept.fileno())

    def _start_afresh(self) -> sqlite3.Connection:
        for file in self.files()[1:]:
            file.unlink(missing_ok=True)
        self._path.touch(mode=0o600)
        os.truncate(self._path, 0)  # The file itself stays, and so keeps its owner.
        if (connection := self._lock()) is None:
            raise damaged(self.name)
        return connection


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0
