"""Opens compressed files. What they are is told by their first bytes, not by their names."""

import bz2
import gzip
import io
import lzma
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
_DAMAGE = (EOFError, zlib.error, lzma.LZMAError, zstd.ZstdError, zipfile.BadZipFile)


def members(
    file: IO[bytes], endings: tuple[str, str] = (".pgn", ".txt")
) -> Iterator[tuple[str, Iterator[bytes]]]:
    """The name and the bytes of each member of a zip file, or else of the one nameless file.

    The members are those whose names have the first ending, or failing that the second.
    """
    head = _read_exactly(file, 10)
    whole = io.BufferedReader(_Rejoined(head, file))
    if not head.startswith(b"PK\3\4"):
        yield "", _blocks(_decompressed(head, whole))
        return
    # A zip file's index is at its end, and a pipe cannot seek.
    with tempfile.TemporaryFile() as spare, _explained():
        shutil.copyfileobj(whole, spare)
        yield from _unzipped(zipfile.ZipFile(spare), endings)


def _decompressed(head: bytes, file: IO[bytes]) -> Any:
    if head.startswith(b"\x1f\x8b"):
        return gzip.open(file)
    if head.startswith(b"BZh") and head[4:] in (b"1AY&SY", b"\x17rE8P\x90"):
        return bz2.open(file)
    if head.startswith(b"\xfd7zXZ"):
        return lzma.open(file)
    # Lichess packs with pzstd, whose files open with a skippable frame.
    if head.startswith(b"\x28\xb5\x2f\xfd") or head[1:4] == b"\x2a\x4d\x18":
        return zstd.open(file, options={zstd.DecompressionParameter.window_log_max: 30})
    return file


def _unzipped(
    archive: zipfile.ZipFile, endings: tuple[str, str]
) -> Iterator[tuple[str, Iterator[bytes]]]:
    names = [name for name in archive.namelist() if not name.startswith("__MACOSX/")]
    chosen = [name for name in names if name.lower().endswith(endings[0])]
    chosen = chosen or [name for name in names if name.lower().endswith(endings[1])]
    if not chosen:
        raise UnreadableFileError(f"This zip file holds no file whose name ends in {endings[0]}.")
    for name in chosen:
        try:
            member = archive.open(name)
        except RuntimeError as error:
            cause = "needs a password, or is packed in a rare way"
            raise UnreadableFileError(f"This zip file {cause}. Unpack it first.") from error
        with member:
            yield name, _blocks(member)


def _blocks(file: Any) -> Iterator[bytes]:
    with _explained():
        while block := file.read1(_BLOCK):
            yield block


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, NotImplementedError, UnicodeDecodeError, OSError) as error:
        if getattr(error, "errno", None):  # The disk's fault, not the file's.
            raise
        raise UnreadableFileError("This compressed file is damaged or cut short.") from error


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
