"""Encodings, compression and streaming."""

import bz2
import gzip
import io
import lzma
import tracemalloc
import zipfile

import pytest

from kibitz import pgn
from kibitz.pgn.archives import zstd
from tests.pgn.support import sans
from tests.support import scaled

GAME = '[Event "?"]\n[White "{}"]\n\n1. e4 {{ [%clk 0:01:00] }} e5 2. Nf3 *\n\n'


def names(data, **options):
    return [game.headers["White"] for game in pgn.read_games(io.BytesIO(data), **options)]


def zipped(data, **more):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as file:
        for name, contents in {"club/GAMES.PGN": data, "readme.txt": b"1. e4", **more}.items():
            file.writestr(name, contents)
    return archive.getvalue()


def lichess_zstd(data):
    return b"\x50\x2a\x4d\x18\4\0\0\0\0\0\0\0" + zstd.compress(data[:9]) + zstd.compress(data[9:])


PACKERS = [gzip.compress, bz2.compress, lzma.compress, zstd.compress, lichess_zstd, zipped]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *[("Žofie ♞", kind) for kind in ("utf-8", "utf-8-sig", "utf-16", "utf-32")],
        *[("Žofie ♞", kind) for kind in ("utf-16-le", "utf-16-be")],
        ("Jörn O\u2019Hara", "cp1252"),
        ("Иванова, Мария", "cp1251"),
    ],
)
def test_encoding_is_found(name, encoding):
    assert names(GAME.format(name).encode(encoding)) == [name]


def test_encoding_can_be_named():
    assert names(GAME.format("Łęcka").encode("cp1250"), encoding="cp1250") == ["Łęcka"]


def test_files_of_different_encodings_may_have_been_joined():
    kinds = ["utf-8", "cp1252", "utf-8-sig"] * scaled(1000)
    assert names(b"".join(GAME.format("Réti").encode(kind) for kind in kinds)) == ["Réti"] * len(
        kinds
    )


@pytest.mark.parametrize("pack", PACKERS)
def test_compression_is_told_by_contents(pack):
    assert names(pack(GAME.format("Réti").encode("cp1252") * 3)) == ["Réti"] * 3


@pytest.mark.parametrize("pack", PACKERS)
def test_cut_archive_is_an_error(pack):
    with pytest.raises(pgn.UnreadableFileError, match="damaged or cut short"):
        names(pack(GAME.format("A").encode() * 3)[:-9])


def test_every_pgn_file_in_a_zip_is_read():
    more = {"b.pgn": GAME.format("B").encode("utf-16"), "__MACOSX/._b.pgn": b"\0\5"}
    assert names(zipped(GAME.format("A").encode(), **more)) == ["A", "B"]


def test_picture_is_refused():
    with pytest.raises(pgn.UnreadableFileError, match="not a text file"):
        names(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))


@pytest.mark.parametrize("size", [1, 2, 7])
def test_games_do_not_depend_on_where_the_pieces_of_text_end(size):
    class Trickle(io.StringIO):
        def read(self, wanted=-1):
            return super().read(min(wanted, size))

    text = '1. e4\r\n\r\n1... e5 1/2-1/2 {a}\r\n\r\n[A "\\"]"]\r\n1. d4 {b\r\n[B "c"]\r\n} Ke7'
    first, second = pgn.read_games(Trickle(text))
    assert first.export(headers=False) == "1. e4 e5 { a } 1/2-1/2"
    assert (sans(second), second.headers["A"], second.errors[0].line) == ("d4", '"]', 8)


@pytest.mark.compiled
@pytest.mark.parametrize("text", [GAME.format("A"), "Only titles, and never a game.\n" * 200])
def test_memory_does_not_grow_with_the_file(text, tmp_path, monkeypatch):
    monkeypatch.setattr("kibitz.pgn.reader.MAX_GAME_LENGTH", 20_000)

    def peak(size):
        path = tmp_path / "games.pgn"
        path.write_text(text * (size // len(text)))
        tracemalloc.start()
        for game in pgn.read_games(path):
            game.mainline_moves()
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(2_000_000) < 1.2 * peak(200_000)
