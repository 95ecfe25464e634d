"""Backs up and restores all the data: the database, and the teacher's lessons."""

import itertools
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from kibitz.app.services import DATABASE_NAME, LESSONS_NAME, data_folder, database_address
from kibitz.messages import Message, MessageKey
from kibitz.messages.os_errors import os_cause
from kibitz.store import backup_file
from kibitz.store.backup_file import Lessons
from kibitz.store.connecting import locate
from kibitz.store.errors import StoreError
from kibitz.store.postgres_backup import PostgresBackups
from kibitz.store.sqlite_backup import SqliteBackups


class Backups:
    """Unlike `Services`, this neither creates nor migrates the database. It raises StoreError."""

    def __init__(self, database: str | None = None) -> None:
        self._folder = data_folder()
        self._lessons = self._folder / LESSONS_NAME
        place = locate(database_address(self._folder, database))
        self._data = SqliteBackups(place) if isinstance(place, Path) else PostgresBackups(place)
        self.name = self._data.name

    def require_possible(self, target: Path) -> None:
        """Raises unless there is data, and the target is no part of it."""
        self._data.installation()
        if self._is_live(target) or target.resolve().is_relative_to(self._lessons.resolve()):
            raise StoreError(Message("backup-target-is-data", file=str(target)))

    def is_earlier_backup(self, path: Path) -> bool:
        """Returns whether a file is a backup of this same data, and so may be overwritten.

        A backup of other data does not count, or a fresh start would wipe out the last good one.
        """
        try:
            is_sealed = backup_file.is_sealed(path)
            return is_sealed and backup_file.installation_of(path) == self._data.installation()
        except (sqlite3.Error, OSError):
            return False

    def save(self, draft: Path) -> None:
        """Fills an empty file with a checked backup."""
        with _reporting_failure(MessageKey("backup-failed")):
            self._data.copy_to(draft)
            backup_file.finish(draft, _read_lessons(self._lessons))

    def restore(self, source: Path, confirm: Callable[[], None]) -> list[Path]:
        """Puts back a backup, a plain database or a copy of a data folder.

        `confirm` is called once that is known to be possible, and may raise. Returns where the
        replaced data is kept.
        """
        with _reporting_failure(MessageKey("restore-failed")):
            file = source / DATABASE_NAME if source.is_dir() else source
            if not file.is_file():
                raise StoreError(Message("restore-no-file", file=str(file)))
            if self._is_live(file):
                raise StoreError(Message("restore-source-is-data", file=str(file)))
            self._folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=".restoring-", dir=self._folder) as scratch:
                draft = _new_private_file(Path(scratch, "new.db"))
                lessons = backup_file.unpack(file, draft)
                if (source / LESSONS_NAME).is_dir():
                    lessons = _read_lessons(source / LESSONS_NAME)
                if not all(_is_lesson_path(_path(name)) for name in lessons or ()):
                    raise StoreError(Message("restore-path-outside-lessons", file=str(file)))
                return self._replace(draft, lessons, confirm)

    def _replace(
        self, draft: Path, lessons: Lessons | None, confirm: Callable[[], None]
    ) -> list[Path]:
        copy, files = _new_private_file(draft.with_name("old.db")), draft.with_name("old")
        kept_copy, kept_files = self._unused_names()
        with self._data.replacing(draft, confirm, copy, files) as is_copied:
            old_lessons = _read_lessons(self._lessons)
            if is_copied:
                backup_file.finish(copy, old_lessons)
                copy.rename(kept_copy)
            if files.exists() or not is_copied:
                _write_lessons(files / LESSONS_NAME, old_lessons)
            if files.exists():
                files.chmod(0o700)
                shutil.move(files, kept_files)
        if lessons is not None:
            with _reporting_failure(MessageKey("restore-lessons-failed")):
                _write_lessons(self._lessons, lessons)
        return [path for path in (kept_copy, kept_files) if path.exists()]

    def _unused_names(self) -> tuple[Path, Path]:
        stem = f"before-restore-{datetime.now():%Y%m%d-%H%M%S}"
        names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
        pairs = ((self._folder / f"{name}.db", self._folder / f"{name}-files") for name in names)
        return next(pair for pair in pairs if not any(path.exists() for path in pair))

    def _is_live(self, path: Path) -> bool:
        return any(
            path.resolve() == file or (path.exists() and file.exists() and path.samefile(file))
            for file in self._data.files()
        )


@contextmanager
def _reporting_failure(key: MessageKey) -> Iterator[None]:
    """Turns a failure of a file into a StoreError, whose message takes the cause."""
    try:
        yield
    except OSError as error:
        cause = os_cause(error)
        if error.filename:
            cause = Message("os-error-at-file", cause=cause, file=str(error.filename))
        raise StoreError(key(cause=cause)) from error
    except sqlite3.Error as error:
        raise StoreError(key(cause=str(error))) from error


def _new_private_file(path: Path) -> Path:
    path.touch(mode=0o600)
    return path


def _path(name: bytes) -> Path:
    return Path(os.fsdecode(name))


def _is_lesson_path(path: Path) -> bool:
    """Hidden files, such as a version control's, are neither saved nor removed."""
    is_inside = bool(path.parts) and not path.anchor
    return is_inside and not any(part.startswith(".") or "\0" in part for part in path.parts)


def _read_lessons(folder: Path) -> Lessons:
    def fail(error: OSError) -> None:
        raise error

    walk = os.walk(folder, onerror=fail) if folder.is_dir() else ()
    paths = (Path(parent, name).relative_to(folder) for parent, _, names in walk for name in names)
    return {
        os.fsencode(path.as_posix()): (folder / path).read_bytes()
        for path in paths
        if _is_lesson_path(path) and (folder / path).is_file()
    }


def _write_lessons(folder: Path, lessons: Lessons) -> None:
    """A file that already has the right content is left alone, since it may be a link."""
    present = _read_lessons(folder)
    for name, _ in present.items() - lessons.items():
        (folder / _path(name)).unlink()
    for name, content in lessons.items() - present.items():
        path = folder / _path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
