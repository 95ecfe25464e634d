"""Cuts a pipe's bytes into lines, which UCI lets end in LF, in CR or in both."""

import os
import re
from collections.abc import Iterator

_LINE_END = re.compile(rb"[\r\n]")
_BYTES_AT_ONCE = 8192


def read_lines(descriptor: int, longest: int) -> Iterator[str]:
    """Yields each line that is not blank, decoded and stripped, as soon as it ends.

    Once more than `longest` bytes wait without a line end, they are yielded as a line, and what
    follows begins another. That bounds the memory but is no hard limit: it is checked after each
    read, so a line may be up to _BYTES_AT_ONCE longer.

    Python's universal newlines would hold a line back after a CR, to see whether an LF follows.
    """
    unended = b""
    while data := os.read(descriptor, _BYTES_AT_ONCE):
        *ended, unended = _LINE_END.split(unended + data)
        if len(unended) > longest:
            ended, unended = [*ended, unended], b""
        yield from _decoded(ended)
    yield from _decoded([unended])


def _decoded(lines: list[bytes]) -> Iterator[str]:
    return filter(None, (line.decode("utf-8-sig", "replace").strip() for line in lines))
