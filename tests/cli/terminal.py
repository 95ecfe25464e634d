"""Runs the command at a real terminal."""

import os
import select
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tests.conftest import KIBITZ, environment

UNIX_ONLY = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and terminals")


class Terminal:
    def __init__(self, process, keys):
        self.process, self._keys, self._shown = process, keys, b""

    def until(self, text):
        """Waits until this text is shown, and returns all the output so far."""
        while text.encode() not in self._shown:
            assert select.select([self._keys], [], [], 30)[0], self._shown
            self._shown += os.read(self._keys, 65536)
        return self._shown.decode(errors="replace")

    def answer(self, prompt, line):
        self.until(prompt)
        os.write(self._keys, f"{line}\n".encode())

    def transcript(self, lines):
        """Types these lines ahead, and returns all that is shown until the command ends."""
        os.write(self._keys, "".join(f"{line}\n" for line in lines).encode())
        deadline = time.monotonic() + 60
        while True:
            has_ended = self.process.poll() is not None
            if select.select([self._keys], [], [], 0.05)[0]:
                self._shown += os.read(self._keys, 65536)
            elif has_ended:
                return self._shown.decode()
            assert time.monotonic() < deadline, self._shown


@contextmanager
def terminal(home, *arguments, **variables):
    ours, theirs = os.openpty()
    settings = {"TERM": "xterm-256color", "COLORTERM": "", "NO_COLOR": ""} | variables
    options = {"env": environment(home, **settings), "stdin": theirs, "stdout": theirs}
    with subprocess.Popen([*KIBITZ, *arguments], **options) as process:
        try:
            yield Terminal(process, ours)
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
