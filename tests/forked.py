"""Runs the command in a process that is forked from one with the slow imports already made.

That takes a third of the time of a new interpreter, and the tests run hundreds of them.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
import threading
from multiprocessing.connection import Connection
from pathlib import Path

from _kibitz_start import start

# None of these reads the environment when it is imported. `kibitz.cli` does, so it is left out.
_PRELOADED = [
    __name__,
    "kibitz.server.http_server",
    "kibitz.store.migrations",
    "psycopg",
    "rich.progress",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "typer",
]
# Other variables may act on the interpreter, or on what has already been imported.
_HARMLESS_VARIABLES = {"KIBITZ_DATABASE", "KIBITZ_ENGINE"}


def can_fork(variables):
    has_method = "forkserver" in multiprocessing.get_all_start_methods()
    return has_method and variables.keys() <= _HARMLESS_VARIABLES


class ForkedCommand:
    """The part of `subprocess.Popen` that tests use. `stderr` is a file descriptor."""

    def __init__(self, arguments, environment, stdin=os.devnull, stderr=2):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_PRELOADED)
        reader, writer = context.Pipe(duplex=False)
        # A descriptor reaches the new process only inside a Connection.
        with reader, writer, Connection(os.dup(stderr)) as errors:
            given = arguments, environment, stdin, writer, errors
            self._process = context.Process(target=_run, args=given, daemon=True)
            self._process.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()), encoding="utf-8")
        self.pid, self.terminate, self.kill = (
            self._process.pid, self._process.terminate, self._process.kill,
        )  # fmt: skip

    def send_signal(self, number):
        os.kill(self.pid, number)

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self._process.exitcode is None:
            raise subprocess.TimeoutExpired("kibitz", timeout)
        return self._process.exitcode

    def communicate(self, timeout):
        """Returns the rest of the output, and kills the command if that takes too long."""
        timer = threading.Timer(timeout, self.kill)
        timer.start()
        with self.stdout:
            output = self.stdout.read()
        self.wait()
        assert timer.is_alive(), "the command did not end"
        timer.cancel()
        return output, None


def run_forked(arguments, stdin, environment, timeout):
    """Returns what `subprocess.run` would, with the output as text."""
    with tempfile.TemporaryDirectory() as folder:
        typed, errors = Path(folder, "stdin"), Path(folder, "stderr")
        typed.write_text(stdin, encoding="utf-8")
        with errors.open("wb") as file:
            command = ForkedCommand(arguments, environment, typed, file.fileno())
        output, _ = command.communicate(timeout)
        return subprocess.CompletedProcess(
            arguments, command.wait(), output, errors.read_text(encoding="utf-8")
        )


def _run(arguments, environment, stdin, stdout, stderr):
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(os.open(stdin, os.O_RDONLY), 0)
    os.dup2(stdout.fileno(), 1)
    os.dup2(stderr.fileno(), 2)
    for number, (name, mode) in enumerate((("stdin", "r"), ("stdout", "w"), ("stderr", "w"))):
        setattr(sys, name, os.fdopen(number, mode, encoding="utf-8", closefd=False))
    sys.stderr.reconfigure(line_buffering=True)
    sys.argv = ["kibitz", *arguments]
    start()
