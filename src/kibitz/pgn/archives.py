"""Opens compressed files. What they are is told by their first bytes, not by their names."""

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

from kibitz.pgn.errors import UnreadableFileError

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_BLOCK = 64 * 1024
_HEAD = 10
# 128 MiB, which is enough for every level of xz and zstd, and for `zstd --long`.
_WINDOW_LOG = 27
_LZMA_MEMORY = 2**_WINDOW_LOG + 2**20
_ZIP_ZSTD = 93
_ZIP_LZMA_END_MARKER = 2
_DAMAGE = (EOFError, zlib.error, lzma.LZMAError, zstd.ZstdError, zipfile.BadZipFile)
_WINDOWED = (lzma.LZMAError, zstd.ZstdError)
_DAMAGED = "This compressed file is damaged or cut short."
_NEEDS_MEMORY = "This compressed file needs too much memory to unpack. Unpack it first."
_PACKED_TWICE = "This compressed file holds another compressed file. Unpack it first."
_PACKED_RARELY = "This zip file needs a password, or is packed in a rare way. Unpack it first."
_TOO_MANY_MEMBERS = "This zip file holds too many files. Split it."


def members(
    file: IO[bytes], endings: tuple[str, str] = (".pgn", ".txt"), most_index_bytes: float = math.inf
) -> Iterator[tuple[str, Iterator[bytes]]]:
    """The name and the bytes of each member of a zip file, or else of the one nameless file.

    The members are those whose names have the first ending, or failing that the second.
    However well a file is compressed, only one block of it is unpacked at a time.
    """
    head = _read_exactly(file, _HEAD)
    whole = io.BufferedReader(_Rejoined(head, file))
    if (kind := _format_of(head)) != "zip":
        yield "", _checked(_unpacked(kind, whole))
        return
    # A zip file's index is at its end, and a pipe cannot seek.
    with tempfile.TemporaryFile() as spare, _explained():
        shutil.copyfileobj(whole, spare)
        size = spare.tell()
        archive = zipfile.ZipFile(_ZipSource(spare, size, most_index_bytes))
        for entry in _chosen(archive, endings, size):
            yield entry.filename, _checked(_unzipped(archive, entry))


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
    """`lzma.open` takes no memory limit. Joined files are read on, and padding is passed over."""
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


def _chosen(archive: zipfile.ZipFile, endings: tuple[str, str], size: int) -> list[zipfile.ZipInfo]:
    entries = [entry for entry in archive.infolist() if not entry.filename.startswith("__MACOSX/")]
    # Members that share their bytes would have a small file unpacked thousands of times.
    if sum(entry.compress_size for entry in entries) > size:
        raise zipfile.BadZipFile
    for ending in endings:
        if chosen := [entry for entry in entries if entry.filename.lower().endswith(ending)]:
            return chosen
    raise UnreadableFileError(f"This zip file holds no file whose name ends in {endings[0]}.")


def _unzipped(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Iterator[bytes]:
    """`zipfile` bounds the output of deflate alone, so the other methods are unpacked here."""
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
        raise UnreadableFileError(_PACKED_RARELY) from error


def _unpacked_member(entry: zipfile.ZipInfo, raw: IO[bytes]) -> Iterator[bytes]:
    if entry.compress_type != zipfile.ZIP_LZMA:
        return _unpacked("zstd" if entry.compress_type == _ZIP_ZSTD else "bzip2", raw)
    # After four bytes of version and length come the properties with which a .lzma file opens.
    size = 2**64 - 1 if entry.flag_bits & _ZIP_LZMA_END_MARKER else entry.file_size
    header = raw.read(9)[4:] + size.to_bytes(8, "little")
    return _lzma_blocks(lzma.LZMADecompressor(lzma.FORMAT_ALONE, _LZMA_MEMORY), header, raw)


def _checked(blocks: Iterator[bytes]) -> Iterator[bytes]:
    with _explained():
        if first := next(blocks, b""):
            if _format_of(first):
                raise UnreadableFileError(_PACKED_TWICE)
            yield first
            yield from blocks


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except MemoryError as error:
        raise UnreadableFileError(_NEEDS_MEMORY) from error
    except (*_DAMAGE, NotImplementedError, UnicodeDecodeError, OSError) as error:
        if getattr(error, "errno", None):  # The disk's fault, not the file's.
            raise
        # Neither library has a class of error for a window that is too large.
        is_large = isinstance(error, _WINDOWED) and "memory" in f"{error}".lower()
        raise UnreadableFileError(_NEEDS_MEMORY if is_large else _DAMAGED) from error


class _ZipSource:
    """A file for `zipfile`, which seeks and reads wherever the archive's own numbers say."""

    def __init__(self, file: IO[bytes], size: int, most_at_once: float) -> None:
        self._file, self._size, self._most_at_once = file, size, max(most_at_once, 2 * _BLOCK)
        self.tell, self.seekable = file.tell, file.seekable

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        place = offset + (0, self.tell(), self._size)[whence]
        if not 0 <= place <= self._size:
            raise OSError("The offset is outside the file.")
        return self._file.seek(place)

    def read(self, size: int = -1) -> bytes:
        size = min(size, self._size)
        if size > self._most_at_once:  # Only the index is read in so large a piece.
            raise UnreadableFileError(_TOO_MANY_MEMBERS)
        return self._file.read(size)


def _read_exactly(file: IO[bytes], size: int) -> bytes:
    data = b""
    while len(data) < size and (more := file.read(size - len(data))):
        data += more
    return data


class _Rejoined(io.RawIOBase):
    """A file with its first bytes put back."""

    def __init__(self, head: bytes, file: IO[bytes]) -> None:
        self._head = io.BytesIO(head)
        self._read = getattr(file, "read1", file.read)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._head.read(len(buffer)) or self._read(len(buffer))
        buffer[: len(data)] = data
        return len(data)
