"""Runs an engine's process and exchanges lines with it.

Every call has a timeout, and the process ends when this one does, even by SIGKILL.
"""

import os
import signal
import subprocess
import sys
import threading
import weakref
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import SimpleQueue
from subprocess import DEVNULL, PIPE
from typing import IO, Any

from kibitz.engine.errors import EngineError, EngineNotFoundError
from kibitz.engine.uci.lines import read_lines
from kibitz.messages import Message
from kibitz.messages.os_errors import os_cause

# The guard is a second child process, whose only job is to kill the engine. Its input ends when
# this process does, even by SIGKILL. It then kills its own process group, which the engine and its
# children have joined, or on Windows the process whose id it was sent.
_GUARD = "import os, sys; os.kill(int(sys.stdin.read() or 0), 9)"
_LONGEST_LINE = 65536  # In bytes.
_MOST_UNREAD_LINES = 4096  # Beyond these the oldest are dropped, so a flood cannot fill the memory.
_SECONDS_TO_EXIT = 1.0


class Process:
    """A child process. Each pipe has a thread, because a timeout on a pipe is not portable."""

    def __init__(self, command: Sequence[str], **popen_args: Any) -> None:
        guard = [sys.executable, "-I", "-S", "-c", _GUARD]
        self._guard = subprocess.Popen(
            guard, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, **_detached({}, group=0)
        )
        try:
            settings = _detached({"stderr": PIPE, **popen_args}, group=self._guard.pid)
            self._child = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, **settings)
        except BaseException as error:
            self._kill_guard()
            if isinstance(error, OSError):
                kind = EngineNotFoundError if isinstance(error, FileNotFoundError) else EngineError
                cause = os_cause(error)
                raise kind(
                    Message("engine-cannot-start", program=command[0], cause=cause)
                ) from error
            raise
        if sys.platform == "win32" and self._guard.stdin:
            os.write(self._guard.stdin.fileno(), b"%d" % self._child.pid)
        self._stdin_queue: SimpleQueue[str | None] = SimpleQueue()
        self._stdout = _LineReader(self._child.stdout, _MOST_UNREAD_LINES)
        self._stderr = _LineReader(self._child.stderr, 1)
        self._ending = threading.Lock()
        _in_background(_write, self._child.stdin, self._stdin_queue)
        weakref.finalize(self, _abandon, self._guard.stdin, self._stdin_queue)

    def send(self, line: str) -> None:
        self._stdin_queue.put(line)

    def receive(self, seconds: float) -> str | None:
        """Returns the next line, or None if none comes in time. Raises EOFError at the end."""
        return self._stdout.next(seconds)

    def end(self, *, gracefully: bool) -> None:
        """Kills the program and its children. If `gracefully`, it first has a moment to exit."""
        with self._ending:
            if self._guard.returncode is not None:
                return
            self._stdin_queue.put(None)
            if gracefully:
                self._await_exit()
            self._child.kill()
            self._kill_guard()
            self._await_exit()

    def death_message(self, engine: str) -> Message:
        """Says how the program ended, with the last line of its standard error."""
        code = self._child.returncode or 0
        status = (
            Message("engine-exit-signal", number=-code)
            if code < 0
            else Message("engine-exit-status", number=code)
        )
        if output := self._stderr.last(_SECONDS_TO_EXIT)[:200]:
            return Message("engine-died-with-output", engine=engine, status=status, output=output)
        return Message("engine-died", engine=engine, status=status)

    def _await_exit(self) -> None:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_SECONDS_TO_EXIT)

    def _kill_guard(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._guard.pid, signal.SIGKILL)
        self._guard.kill()
        with suppress(subprocess.TimeoutExpired):
            self._guard.communicate(timeout=_SECONDS_TO_EXIT)


class _LineReader:
    """Reads a pipe in a thread, and keeps its latest lines that are not blank."""

    def __init__(self, pipe: IO[bytes] | None, most: int) -> None:
        self._lines: deque[str] = deque(maxlen=most)
        self._changed = threading.Condition()
        self._ended = pipe is None
        if pipe:
            _in_background(self._read, pipe)

    def next(self, seconds: float) -> str | None:
        with self._changed:
            self._changed.wait_for(lambda: self._lines or self._ended, seconds)
            if self._ended and not self._lines:
                raise EOFError
            return self._lines.popleft() if self._lines else None

    def last(self, seconds: float) -> str:
        with self._changed:
            self._changed.wait_for(lambda: self._ended, seconds)
            return self._lines[-1] if self._lines else ""

    def _read(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            for line in read_lines(pipe.fileno(), _LONGEST_LINE):
                with self._changed:
                    self._lines.append(line)
                    self._changed.notify_all()
        with self._changed:
            self._ended = True
            self._changed.notify_all()


def _detached(settings: dict[str, Any], group: int) -> dict[str, Any]:
    """Keeps a terminal's Ctrl-C from a child, and on Windows gives it no window of its own."""
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
        return settings | {"creationflags": settings.get("creationflags", 0) | flags}
    return {"process_group": group} | settings


def _abandon(guard_input: IO[bytes] | None, stdin_queue: SimpleQueue[str | None]) -> None:
    """Makes the guard process kill a program that nobody closed."""
    stdin_queue.put(None)
    if guard_input:
        guard_input.close()


def _write(pipe: IO[bytes], stdin_queue: SimpleQueue[str | None]) -> None:
    with suppress(OSError), pipe:  # The reader is the one to notice a death.
        while (line := stdin_queue.get()) is not None:
            pipe.write(line.encode(errors="replace") + b"\n")
            pipe.flush()


def _in_background(work: Callable[..., None], *arguments: object) -> None:
    threading.Thread(target=work, args=arguments, name="engine pipe", daemon=True).start()
