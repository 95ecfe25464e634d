"""Measures a server's peak memory while it imports large files, and while it refuses bad ones.

Each row has a fresh server, whose address space is limited as by `ulimit -v`. The row's files are
sent at once by different players, and a moment later yet another imports one short game. It needs
Linux and KIBITZ_CORPUS.
"""

import io
import lzma
import os
import re
import subprocess
import sys
import tempfile
import time
import zipfile
import zlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import httpx

from benchmarks.games import corpus
from kibitz.app.games.imports import MAX_GAME_NODES

ADDRESS_SPACE = 2**30
_HEAD_START_SECONDS = 0.3


def ordinary_file(source: str, size: int) -> bytes:
    """Repeats a corpus file's games up to a size, with a tag that makes each copy a new game."""
    games = re.split(rb"(?m)^(?=\[Event )", corpus(source).read_bytes())[1:]
    file = bytearray()
    for number in count():
        game = b'[Copy "%d"]\n%s\n\n' % (number, games[number % len(games)])
        if len(file) + len(game) > size:
            break
        file += game
    return bytes(file)


def bzip2_bomb(megabytes: int = 50) -> bytes:
    """Returns a zip file of spaces, in which a gigabyte takes under 1,000 bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_BZIP2) as file, file.open("a.pgn", "w") as member:
        for _ in range(megabytes):
            member.write(b" " * 1_000_000)
    return data.getvalue()


def endless_variations() -> bytes:
    return (b"1. e4 " + b"(d4)" * 990_000 + b" *\n\n") * 5


def largest_games() -> bytes:
    """Returns five games that are just within the limits of one game."""
    variations = b"(d4 {%s})" % (b"x" * 30) * (MAX_GAME_NODES // 2 - 10)
    return b"".join(b'[Round "%d"]\n\n1. e4 %s *\n\n' % (n, variations) for n in range(5))


def endless_faults() -> bytes:
    return b"".join(b'[Round "%d"]\n\n1. e4 %s*\n\n' % (n, b") " * 101) for n in range(10_000))


def zip_with_wrong_offset() -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as file:
        file.writestr("a.pgn", "1. e4 *")
    # The last six bytes are the offset of the directory, and the length of the comment.
    return data.getvalue()[:-6] + (2**31).to_bytes(4, "little") + b"\0\0"


def xz_with_huge_dictionary() -> bytes:
    """Returns a sound xz file of one move, whose header asks for a dictionary of 4 GB."""
    data = bytearray(lzma.compress(b"1. e4 *"))
    data[16] = 40  # The block's header takes bytes 12 to 19, and its checksum follows.
    data[20:24] = zlib.crc32(data[12:20]).to_bytes(4, "little")
    return bytes(data)


def limit_address_space(pid: int) -> None:
    import resource  # Windows lacks it, and its tests need only the files above.

    if sys.platform != "linux":
        sys.exit("This benchmark needs Linux.")
    resource.prlimit(pid, resource.RLIMIT_AS, (ADDRESS_SPACE, ADDRESS_SPACE))


def peak_megabytes(pid: int) -> float:
    """Returns the most resident memory that a process has had."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


@contextmanager
def _server() -> Iterator[tuple[str, int]]:
    """Yields the address and the process id of a server with an empty data folder."""
    command = [sys.executable, "-m", "kibitz", "serve", "--no-browser", "--port", "0"]
    with tempfile.TemporaryDirectory() as home:
        variables = os.environ | {"KIBITZ_HOME": home}
        with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as process:
            try:
                links = (re.search(r"http://[^/\s]+", line) for line in process.stdout or ())
                url = next(filter(None, links))[0]
                limit_address_space(process.pid)
                yield url, process.pid
            finally:
                process.terminate()


def _import(url: str, file: bytes) -> tuple[httpx.Response, float]:
    """Imports a file as a new player. Returns the answer, and the seconds that it took."""
    with httpx.Client(base_url=url, trust_env=False, timeout=None) as player:
        started = time.perf_counter()
        return player.post("/api/imports", content=file), time.perf_counter() - started


def measure(name: str, file: bytes, times: int = 1) -> None:
    with _server() as (url, pid), ThreadPoolExecutor(times) as pool:
        imports = [pool.submit(_import, url, file) for _ in range(times)]
        time.sleep(_HEAD_START_SECONDS)
        other, waited = _import(url, b"1. d4 *")
        other.raise_for_status()
        answer, seconds = max((job.result() for job in imports), key=lambda done: done[1])
        body = answer.json()
        said = f"Games added: {len(body['added']):,}" if answer.is_success else body["detail"]
        peak = peak_megabytes(pid)
    print(f"| {name} | {peak:.0f} MB | {seconds:.1f} s | {waited:.1f} s | {said} |", flush=True)


def main() -> None:
    lichess, annotated = "lichess-database-2021-10", "chessbase-world-matches-annotated"
    print("| files | peak memory | time | the other import | answer |")
    print("| --- | --- | --- | --- | --- |")
    measure("one move", b"1. e4 *")
    measure("a zip file of 1 GB of spaces, in bzip2", bzip2_bomb(1000))
    measure("5 games with 990,000 variations each", endless_variations())
    measure("10,000 games with 101 faults each", endless_faults())
    measure("a zip file with a wrong directory offset", zip_with_wrong_offset())
    measure("an xz file that declares a 4 GB dictionary", xz_with_huge_dictionary())
    measure("4 of 5 MB, from Lichess", ordinary_file(f"pgn/{lichess}.pgn", 5_000_000), 4)
    measure("3 of 20 MB, from Lichess", ordinary_file(f"pgn/{lichess}.pgn", 20_000_000), 3)
    measure("1 of 15 MB, annotated", ordinary_file(f"pgn/{annotated}.pgn", 15_000_000))
    measure("3 of the largest games allowed", largest_games(), 3)


if __name__ == "__main__":
    main()
