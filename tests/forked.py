"""Runs the command in a process that is forked from one with the slow imports already made.

That takes a third of the time of a new interpreter, and the tests run hundreds of commands.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from _kibitz_start import start

# None of these reads the environment when it is imported. `kibitz.cli` does, so it is left out.
_PRELOADED = [
    __name__,
    "kibitz.app.services",
    "kibitz.store.migrations",
    "psycopg",
    "rich.progress",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "typer",
]
_STREAMS = ("stdin", "stdout", "stderr")

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()


def run_forked(arguments, stdin, environment, timeout):
    """Returns what `subprocess.run` would, with the output as text."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_PRELOADED)
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, name) for name in _STREAMS]
        paths[0].write_text(stdin, encoding="utf-8")
        process = context.Process(target=_run, args=(arguments, environment, paths))
        process.start()
        process.join(timeout)
        if process.exitcode is None:
            process.kill()
            raise subprocess.TimeoutExpired(arguments, timeout)
        output = (path.read_text(encoding="utf-8") for path in paths[1:])
        return subprocess.CompletedProcess(arguments, process.exitcode, *output)


def _run(arguments, environment, paths):
    os.environ.clear()
    os.environ.update(environment)
    for number, (name, path) in enumerate(zip(_STREAMS, paths, strict=True)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT if number else os.O_RDONLY), number)
        stream = os.fdopen(number, "w" if number else "r", encoding="utf-8", closefd=False)
        setattr(sys, name, stream)
    sys.argv = ["kibitz", *arguments]
    start()
