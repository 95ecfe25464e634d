"""Unpacks compressed files in bounded memory. Their first bytes tell the format, not names."""

import bz2
import copy
import gzip
import io
import lzma
import math
import shutil
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from kibitz.messages import Message
from kibitz.pgn.errors import UnreadableFileError

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

__all__ = ["members", "zstd"]

_BLOCK = 64 * 1024
_HEAD = 10
# 128 MiB, which is enough for every level of xz and zstd, and for `zstd --long`.
_WINDOW_LOG = 27
_LZMA_MEMORY = 2**_WINDOW_LOG + 2**20
_ZIP_ZSTD = 93
_ZIP_LZMA_END_MARKER = 2
_DAMAGE_ERRORS = (EOFError, zlib.error, lzma.LZMAError, zstd.ZstdError, zipfile.BadZipFile)
_ERRORS_WITH_WINDOW = (lzma.LZMAError, zstd.ZstdError)


def members(
    file: IO[bytes], endings: tuple[str, str] = (".pgn", ".txt"), max_index_bytes: float = math.inf
) -> Iterator[tuple[str, Iterator[bytes]]]:
    """Yields the name and the bytes of each member of a zip file. Any other file has the name "".

    The members are those whose names have the first ending, or failing that the second.
    However well a file is compressed, only one block of it is unpacked at a time.
    """
    head = _read_exactly(file, _HEAD)
    whole = io.BufferedReader(_PrefixedFile(head, file))
    if (kind := _format_of(head)) != "zip":
        yield "", _checked_blocks(_unpacked(kind, whole))
        return
    # A zip file's index is at its end, and a pipe cannot seek.
    with tempfile.TemporaryFile() as seekable, _as_unreadable_file():
        shutil.copyfileobj(whole, seekable)
        size = seekable.tell()
        archive = zipfile.ZipFile(_BoundedFile(seekable, size, max_index_bytes))
        for entry in _wanted_entries(archive, endings, size):
            yield entry.filename, _checked_blocks(_unzipped(archive, entry))


def _format_of(head: bytes) -> str | None:
    if head.startswith(b"PK\3\4"):
        return "zip"
    if head.startswith(b"\x1f\x8b"):
        return "gzip"
    if head.startswith(b"BZh") and head[4:_HEAD] in (b"1AY&SY", b"\x17rE8P\x90"):
        return "bzip2"
    if head.startswith(b"\xfd7zXZ"):
        return "xz"
    # Lichess packs with pzstd, whose files open with a skippable frame.
    if head.startswith(b"\x28\xb5\x2f\xfd") or head[1:4] == b"\x2a\x4d\x18":
        return "zstd"
    return None


def _unpacked(kind: str | None, file: Any) -> Iterator[bytes]:
    if kind == "xz":
        return _xz_blocks(file)
    if kind == "gzip":
        file = gzip.open(file)  # noqa: SIM115
    elif kind == "bzip2":
        file = bz2.open(file)  # noqa: SIM115
    elif kind == "zstd":
        file = zstd.open(file, options={zstd.DecompressionParameter.window_log_max: _WINDOW_LOG})
    return iter(lambda: file.read1(_BLOCK), b"")


def _xz_blocks(file: IO[bytes]) -> Iterator[bytes]:
    """Unpacks xz streams one after another, under a memory limit, which `lzma.open` lacks."""
    rest = file.read(_HEAD)
    while _format_of(rest) == "xz":
        stream = lzma.LZMADecompressor(lzma.FORMAT_XZ, _LZMA_MEMORY)
        yield from _lzma_blocks(stream, rest, file)
        rest = stream.unused_data.lstrip(b"\0")
        while len(rest) < _HEAD and (more := file.read(_BLOCK)):
            rest = (rest + more).lstrip(b"\0")


def _lzma_blocks(stream: lzma.LZMADecompressor, data: bytes, file: IO[bytes]) -> Iterator[bytes]:
    while True:
        if block := stream.decompress(data, _BLOCK):
            yield block
        if stream.eof:
            return
        data = file.read(_BLOCK) if stream.needs_input else b""
        if stream.needs_input and not data:
            raise EOFError


def _wanted_entries(
    archive: zipfile.ZipFile, endings: tuple[str, str], size: int
) -> list[zipfile.ZipInfo]:
    entries = [entry for entry in archive.infolist() if not entry.filename.startswith("__MACOSX/")]
    # Members that share their bytes would have a small file unpacked thousands of times.
    if sum(entry.compress_size for entry in entries) > size:
        raise zipfile.BadZipFile
    for ending in endings:
        if chosen := [entry for entry in entries if entry.filename.lower().endswith(ending)]:
            return chosen
    raise UnreadableFileError(Message("file-zip-lacks-ending", ending=endings[0]))


def _unzipped(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Iterator[bytes]:
    """Unpacks a member in blocks. `zipfile` can do that only for deflate, so this does the rest."""
    if entry.compress_type not in (zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA, _ZIP_ZSTD):
        with _opened(archive, entry) as member:
            yield from _unpacked(None, member)
        return
    raw = copy.copy(entry)
    raw.compress_type, raw.file_size = zipfile.ZIP_STORED, entry.compress_size
    del raw.CRC  # It is that of the unpacked bytes.
    checksum = 0
    with _opened(archive, raw) as member:
        for block in _unpacked_member(entry, member):
            checksum = zlib.crc32(block, checksum)
            yield block
    if checksum != entry.CRC:
        raise zipfile.BadZipFile


def _opened(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    try:
        return archive.open(entry)
    except RuntimeError as error:
        raise UnreadableFileError(Message("file-zip-unsupported")) from error


def _unpacked_member(entry: zipfile.ZipInfo, raw: IO[bytes]) -> Iterator[bytes]:
    if entry.compress_type != zipfile.ZIP_LZMA:
        return _unpacked("zstd" if entry.compress_type == _ZIP_ZSTD else "bzip2", raw)
    # After four bytes of version and length come the properties with which a .lzma file opens.
    size = 2**64 - 1 if entry.flag_bits & _ZIP_LZMA_END_MARKER else entry.file_size
    header = raw.read(9)[4:] + size.to_bytes(8, "little")
    return _lzma_blocks(lzma.LZMADecompressor(lzma.FORMAT_ALONE, _LZMA_MEMORY), header, raw)


def _checked_blocks(blocks: Iterator[bytes]) -> Iterator[bytes]:
    with _as_unreadable_file():
        if first := next(blocks, b""):
            if _format_of(first):
                raise UnreadableFileError(Message("file-compressed-twice"))
            yield first
            yield from blocks


@contextmanager
def _as_unreadable_file() -> Iterator[None]:
    """Turns the errors of the compression libraries into UnreadableFileError."""
    try:
        yield
    except MemoryError as error:
        raise UnreadableFileError(Message("file-needs-memory")) from error
    except (*_DAMAGE_ERRORS, NotImplementedError, UnicodeDecodeError, OSError) as error:
        if getattr(error, "errno", None):  # The disk's fault, not the file's.
            raise
        # Neither library has a class of error for a window that is too large.
        if isinstance(error, _ERRORS_WITH_WINDOW) and "memory" in str(error).lower():
            raise UnreadableFileError(Message("file-needs-memory")) from error
        raise UnreadableFileError(Message("file-damaged")) from error


class _BoundedFile:
    """Bounds the seeks and reads of `zipfile`, which trusts the archive's offsets and sizes."""

    def __init__(self, file: IO[bytes], size: int, max_read: float) -> None:
        self._file, self._size, self._max_read = file, size, max(max_read, 2 * _BLOCK)
        self.tell, self.seekable = file.tell, file.seekable

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        place = offset + (0, self.tell(), self._size)[whence]
        if not 0 <= place <= self._size:
            raise OSError("The offset is outside the file.")
        return self._file.seek(place)

    def read(self, size: int = -1) -> bytes:
        size = min(size, self._size)
        if size > self._max_read:  # Only the index is read in so large a piece.
            raise UnreadableFileError(Message("file-zip-too-many-members"))
        return self._file.read(size)


def _read_exactly(file: IO[bytes], size: int) -> bytes:
    data = b""
    while len(data) < size and (more := file.read(size - len(data))):
        data += more
    return data


class _PrefixedFile(io.RawIOBase):
    """Reads a file from its start, although its first bytes have already been taken from it."""

    def __init__(self, head: bytes, file: IO[bytes]) -> None:
        self._head = io.BytesIO(head)
        self._read = getattr(file, "read1", file.read)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._head.read(len(buffer)) or self._read(len(buffer))
        buffer[: len(data)] = data
        return len(data)
