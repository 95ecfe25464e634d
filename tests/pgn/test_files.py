"""Files are read in any encoding and compression, and in bounded memory."""

import bz2
import gzip
import io
import lzma
import tracemalloc
import zipfile
from contextlib import suppress
from functools import partial

import pytest

from benchmarks.import_memory import bzip2_bomb, xz_with_huge_dictionary, zip_with_wrong_offset
from kibitz import pgn
from kibitz.messages import Message
from kibitz.pgn.archives import zstd
from kibitz.pgn.files import read_members
from tests.pgn.support import sans
from tests.support import scaled

GAME = '[Event "?"]\n[White "{}"]\n\n1. e4 {{ [%clk 0:01:00] }} e5 2. Nf3 *\n\n'


def names(data, **options):
    return [game.headers["White"] for game in pgn.read_games(io.BytesIO(data), **options)]


def refusal_of(data, **limits):
    """Returns the key of the error that reading a file raises."""
    with pytest.raises(pgn.UnreadableFileError) as raised:
        [list(games) for _, games in read_members(io.BytesIO(data), **limits)]
    return raised.value.message.key


def zipped(data, method=zipfile.ZIP_DEFLATED, **more):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", method) as file:
        for name, contents in {"club/GAMES.PGN": data, "readme.txt": b"1. e4", **more}.items():
            file.writestr(name, contents)
    return archive.getvalue()


def lichess_zstd(data):
    return b"\x50\x2a\x4d\x18\4\0\0\0\0\0\0\0" + zstd.compress(data[:9]) + zstd.compress(data[9:])


PACKERS = [gzip.compress, bz2.compress, lzma.compress, zstd.compress, lichess_zstd, zipped]
PACKERS += [partial(zipped, method=method) for method in (zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *[("Žofie ♞", kind) for kind in ("utf-8", "utf-8-sig", "utf-16", "utf-32")],
        *[("Žofie ♞", kind) for kind in ("utf-16-le", "utf-16-be")],
        ("Jörn O\u2019Hara", "cp1252"),
        ("Müller", "cp1252"),
        ("Иванова, Мария", "cp1251"),
        ("Юлия", "cp1251"),
        ("Παπαδόπουλος", "cp1253"),
        ("\ufffd", "utf-8"),
    ],
)
def test_encoding_is_found(name, encoding):
    assert names(GAME.format(name).encode(encoding)) == [name]


def test_encoding_can_be_named():
    assert names(GAME.format("Łęcka").encode("cp1250"), encoding="cp1250") == ["Łęcka"]


def test_one_name_late_in_a_long_file_shows_its_older_encoding():
    """From one name, chardet cannot tell Windows-1252 from 1250. These letters are in both."""
    name = "Réti, Jürgen"
    data = (GAME.format("A") * scaled(5000) + GAME.format(name)).encode("cp1252")
    told = []
    for _, games in read_members(io.BytesIO(data), on_older_encoding=told.append):
        *_, last = games
    assert (last.headers["White"], last.errors) == (name, [])
    assert told in (["Windows-1252"], ["Windows-1250"])


@pytest.mark.parametrize("encoding", [None, "UTF-8"])
def test_a_game_that_does_not_decode_keeps_its_moves_and_gets_a_fault(encoding):
    sound = GAME.format("Réti").encode() + b"%" + b" " * 300_000 + b"\n"
    data = sound + GAME.format("Réti").encode("cp1252") + GAME.format("Réti").encode()
    first, second, third = pgn.read_games(io.BytesIO(data), encoding=encoding)
    assert [one.headers["White"] for one in (first, second, third)] == ["Réti", "R\ufffdti", "Réti"]
    assert (first.errors, sans(second), third.errors) == ([], "e4 e5 Nf3", [])
    [fault] = second.errors
    assert (fault.line, fault.message) == (8, Message("pgn-undecodable", encoding="UTF-8"))


@pytest.mark.parametrize("pack", PACKERS)
def test_compression_is_told_by_contents(pack):
    assert names(pack(GAME.format("Réti").encode("cp1252") * 3)) == ["Réti"] * 3


@pytest.mark.parametrize("pack", PACKERS)
def test_cut_archive_is_an_error(pack):
    assert refusal_of(pack(GAME.format("A").encode() * 3)[:-9]) == "file-damaged"


def test_joined_xz_files_are_all_read():
    first, second = (lzma.compress(GAME.format(name).encode()) for name in "AB")
    assert names(first + b"\0" * 4 + second) == ["A", "B"]


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_no_damaged_byte_of_a_zip_file_is_a_crash_or_changes_its_games(method):
    sound = zipped(GAME.format("Réti").encode(), method)
    for place in range(4, len(sound)):
        for mask in (1, 0xFF):
            damaged = sound[:place] + bytes([sound[place] ^ mask]) + sound[place + 1 :]
            with suppress(pgn.UnreadableFileError):
                # With its name damaged, the member is passed over for the text file.
                assert names(damaged) in (["Réti"], ["?"])


@pytest.mark.parametrize(
    ("make", "key"),
    [
        (bzip2_bomb, "file-too-much-text"),
        (zip_with_wrong_offset, "file-damaged"),
        (xz_with_huge_dictionary, "file-needs-memory"),
        (lambda: zipped(gzip.compress(b"1. e4 *")), "file-compressed-twice"),
        (
            lambda: zipped(b"", **{f"{number}.pgn": b"" for number in range(5000)}),
            "file-zip-too-many-members",
        ),
    ],
)
def test_an_archive_that_would_take_much_memory_is_refused_in_little(make, key):
    data = make()
    tracemalloc.start()
    try:
        assert refusal_of(data, max_bytes=200_000) == key
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_every_pgn_file_in_a_zip_is_read():
    more = {"b.pgn": GAME.format("B").encode("utf-16"), "__MACOSX/._b.pgn": b"\0\5"}
    assert names(zipped(GAME.format("A").encode(), **more)) == ["A", "B"]


def test_picture_is_refused():
    assert refusal_of(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))) == "file-not-text"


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
