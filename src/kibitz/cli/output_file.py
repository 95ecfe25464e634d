"""Writes a command's output file atomically, and never replaces a user's own file unasked."""

import errno
import os
import secrets
import shutil
import stat
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, TextIO

import typer

from kibitz.cli.keyboard import confirm, is_interactive
from kibitz.cli.output import CommandError
from kibitz.messages import Message, translate
from kibitz.messages.os_errors import os_cause
from kibitz.rules.errors import printable

Force = Annotated[bool, typer.Option("--force", help=translate(Message("output-help-force")))]


class OutputFile:
    """Checks the path when it is made, so that a refusal comes before the command's work.

    A file with content is replaced only if `is_own` recognises it as the command's own earlier
    output, if the user agrees at a terminal, or by `force`.
    """

    def __init__(self, path: Path, is_own: Callable[[Path], bool], force: bool) -> None:
        self._shown, self._is_own, self._force = printable(str(path)), is_own, force
        with self._errors_explained():
            status = _status(path)
            if status and stat.S_ISDIR(status.st_mode):
                raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
            self.standard_stream = _standard_stream(path)
            self.is_stream = bool(
                self.standard_stream or (status and not stat.S_ISREG(status.st_mode))
            )
            # A symbolic link stays, and the file behind it is replaced.
            self._path = path if self.is_stream else path.resolve()
            self._seen = _version(self._path)
            self.had_content = bool(not self.is_stream and status and status.st_size)
            if not self.is_stream:
                self._require_writable()
            is_foreign = self.had_content and not force and not is_own(self._path)
        if is_foreign:
            self._ask()

    def write(self, text: str) -> None:
        with self.replacing() as draft:
            draft.write_text(text, encoding="utf-8", newline="\n")

    @contextmanager
    def replacing(self, private: bool = False) -> Iterator[Path]:
        """Yields an empty file to fill. It takes the old one's place only if the block succeeds."""
        can_rename = not self.is_stream and os.access(self._path.parent, os.W_OK)
        folder = self._path.parent if can_rename else Path(tempfile.gettempdir())
        draft = folder / f".kibitz-{secrets.token_hex(6)}.tmp"
        with self._errors_explained():
            try:
                is_new = can_rename and not self._path.exists()
                draft.touch(0o666 if is_new and not private else 0o600, exist_ok=False)
                yield draft
                self._require_unchanged()
                if not (can_rename and self._rename(draft, private)):
                    self._copy(draft, private)
                self._seen = _version(self._path)
            finally:
                draft.unlink(missing_ok=True)

    def _ask(self) -> None:
        if not is_interactive():
            raise CommandError(Message("output-refused", file=self._shown))
        if not confirm(Message("output-ask", file=self._shown)):
            raise CommandError(Message("output-kept", file=self._shown))

    def _require_writable(self) -> None:
        self._path.parent.stat()
        if not os.access(self._path if self._path.exists() else self._path.parent, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

    def _require_unchanged(self) -> None:
        """Raises if the user has saved something under this name while the command ran."""
        if self.is_stream or self._force or _version(self._path) in (self._seen, None):
            return
        if not self._is_own(self._path):
            raise CommandError(Message("output-changed", file=self._shown))

    def _rename(self, draft: Path, private: bool) -> bool:
        """Returns False if the file cannot be replaced, as when it is mounted into a container."""
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        if old := _status(self._path):
            if not private:
                shutil.copymode(self._path, draft)
            if sys.platform != "win32":
                with suppress(OSError):  # Only root may give a file away.
                    os.chown(draft, old.st_uid, old.st_gid)
        try:
            draft.replace(self._path)
        except OSError as error:
            if error.errno in (errno.EBUSY, errno.EPERM):
                return False
            raise
        return True

    def _copy(self, draft: Path, private: bool) -> None:
        if private and not self.is_stream:
            self._path.chmod(0o600)
        with draft.open("rb") as source:
            if stream := self.standard_stream:
                stream.flush()
                shutil.copyfileobj(source, stream.buffer)
                stream.flush()
            else:
                with self._path.open("wb") as target:
                    shutil.copyfileobj(source, target)

    @contextmanager
    def _errors_explained(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            raise
        except OSError as error:
            message = Message("output-cannot-write", file=self._shown, cause=os_cause(error))
            raise CommandError(message) from error


def is_behind(path: Path, stream: TextIO) -> bool:
    """Returns whether the stream reads or writes this file, as after a shell's redirection."""
    try:
        return os.path.samestat(path.stat(), os.fstat(stream.fileno()))
    except OSError:
        return False


def _standard_stream(path: Path) -> TextIO | None:
    """Finds the stream that writes this path. Reopening it would wipe what a shell appends to."""
    return next((stream for stream in (sys.stdout, sys.stderr) if is_behind(path, stream)), None)


def _status(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except FileNotFoundError:
        return None


def _version(path: Path) -> tuple[int, int] | None:
    """Returns a value that changes with the file's content, or None if it is missing or empty."""
    status = _status(path)
    return (status.st_size, status.st_mtime_ns) if status and status.st_size else None
