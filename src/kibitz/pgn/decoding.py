"""Turns the bytes of a PGN file, which never says how it is encoded, into text."""

import codecs
import re
from collections.abc import Iterator
from itertools import chain

from kibitz.messages import Message
from kibitz.pgn.errors import UnreadableFileError

_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_SAMPLE = 1024
_OTHER_SCRIPTS = ["cp1251", "cp1253", "koi8_r", "gb18030"]
_FOREIGN_WORD = re.compile(rb"[\xc0-\xd6\xd8-\xff]{3}[\x80-\xff]*")
_HIGH_BYTE = re.compile(rb"[\x80-\xff]")
_ENOUGH_TO_GUESS = 200
_CODE_PAGE = {byte: bytes([byte]).decode("cp1252", "ignore") or byte for byte in range(128, 160)}


def decoded(blocks: Iterator[bytes], encoding: str | None) -> Iterator[str]:
    """Decodes blocks of bytes, and guesses their encoding unless one is named."""
    head = b""
    while len(head) < _SAMPLE and (block := next(blocks, b"")):
        head += block
    encoding = encoding or _wide_encoding(head[:_SAMPLE])
    blocks = chain([head], blocks)
    return _named(blocks, encoding) if encoding else _mixed(blocks)


def _named(blocks: Iterator[bytes], encoding: str) -> Iterator[str]:
    try:
        yield from codecs.iterdecode(blocks, encoding, "replace")
    except UnicodeError as error:
        raise UnreadableFileError(Message("file-wrong-encoding", encoding=encoding)) from error


def _wide_encoding(head: bytes) -> str | None:
    for bom, encoding in _BOMS.items():
        if head.startswith(bom):
            return encoding
    # Without a BOM, UTF-16 shows in the zero that goes with every ASCII letter.
    first, second = head[::2].count(0), head[1::2].count(0)
    if max(first, second) > max(len(head) // 4, 8 * min(first, second)):
        return "utf-16-be" if first > second else "utf-16-le"
    if b"\0" in head.rstrip(b"\0") or head.startswith((b"\0", b"%PDF-")):
        raise UnreadableFileError(Message("file-not-text"))
    return None


def _mixed(blocks: Iterator[bytes]) -> Iterator[str]:
    """Decodes each line as UTF-8, or else in an older encoding, since collections mix the two."""
    legacy = _Legacy()
    held = b""
    for block in blocks:
        cut = block.rfind(b"\n") + 1 or block.rfind(b"\r") + 1 or block.rfind(b" ") + 1
        if cut or len(held) > _SAMPLE:
            cut = cut or len(block)
            yield legacy.decode(held + block[:cut])
            held = b""
        held += block[cut:]
    yield legacy.decode(held)


class _Legacy:
    """Decodes what is not UTF-8 as Windows-1252, unless whole words are in another script."""

    def __init__(self) -> None:
        self._script: str | None = None

    def decode(self, data: bytes) -> str:
        try:
            return data.decode()
        except UnicodeDecodeError:
            lines = data.splitlines(keepends=True)
        if self._script is None:
            old = (line for line in lines if not _is_utf8(line))
            self._script = _guess_script(b"".join(old))
        return "".join(line.decode() if _is_utf8(line) else self._old(line) for line in lines)

    def _old(self, line: bytes) -> str:
        if self._script:
            return line.decode(self._script, "replace")
        return line.decode("latin-1").translate(_CODE_PAGE)


def _is_utf8(line: bytes) -> bool:
    return line.isascii() or line.decode(errors="ignore").encode() == line


def _guess_script(sample: bytes) -> str | None:
    """Returns an encoding, or None for accented Latin letters, which seldom come three in a row."""
    in_words = sum(map(len, _FOREIGN_WORD.findall(sample)))
    if 2 * in_words <= len(_HIGH_BYTE.findall(sample)):
        return None
    if in_words < _ENOUGH_TO_GUESS:
        return _OTHER_SCRIPTS[0]  # By far the commonest in chess.
    from charset_normalizer import from_bytes  # It is slow to import, and seldom needed.

    words = b" ".join(re.findall(rb"(?:[\x80-\xff][\x40-\xff]?)+", sample))
    best = from_bytes(words, cp_isolation=_OTHER_SCRIPTS).best()
    return best.encoding if best else _OTHER_SCRIPTS[0]
