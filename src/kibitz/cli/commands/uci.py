"""`kibitz uci` runs the built-in engine as a UCI server, for any chess GUI."""

import os
import sys

_LONGEST_COMMAND = 1_000_000  # The moves of the longest possible game take a tenth of it.


def uci() -> None:
    from kibitz.engine.uci.lines import read_lines
    from kibitz.engine.uci.server import UciServer

    server = UciServer(_write_line)
    try:
        # At the end of piped commands, a search with a limit may still finish.
        if all(map(server.handle, read_lines(sys.stdin.fileno(), _LONGEST_COMMAND))):
            server.finish()
    finally:
        server.stop()
        server.finish()


def _write_line(line: str) -> None:
    # Unbuffered, so that nothing is left to fail at exit once the GUI has closed the pipe.
    data = f"{line}\n".encode(errors="replace")
    while data:
        data = data[os.write(sys.stdout.fileno(), data) :]
