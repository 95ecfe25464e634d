"""Real files are read as python-chess reads them, and are written back without loss."""

import io

import chess.pgn
import pytest

from kibitz import pgn
from tests.pgn.support import tree
from tests.support import corpus

# Where Kibitz reads a file differently, and what it reads: the games, and how many have errors.
DIFFERENT = {
    # python-chess makes a game of a result that follows a blank line, or of text that is no PGN.
    "chessbase-null-move-z0": (1, 0),
    "kokopu-misc": (15, 1),
    "kokopu-semantic-error": (7, 6),
    "kokopu-syntactic-error-1": (22, 15),
    "kokopu-syntactic-error-2": (0, 0),
    "kokopu-syntactic-error-3": (0, 0),
    # It loses a game after an open brace or indented tags, and a tag that lacks its quote.
    "kokopu-syntactic-error-4": (2, 1),
    "kokopu-syntactic-error-5": (2, 1),
    "chessops-leading-whitespace": (4, 0),
    # Other variants are named as unsupported.
    "chessops-headers-and-moves-on-the-same-line": (3, 3),
    "kokopu-antichess": (2, 2),
    "kokopu-horde": (1, 1),
    "kokopu-optional-kings": (3, 3),
    "python-chess-antichess-programfox": (2, 2),
    "python-chess-knightvuillaume-jannlee-zh-lichess": (1, 1),
    "python-chess-saturs-jannlee-zh-lichess": (1, 1),
}


def read_by_python_chess(path):
    try:
        handle = io.StringIO(path.read_text("utf-8"))
    except UnicodeDecodeError:
        handle = io.StringIO(path.read_text("cp1252"))
    return iter(lambda: chess.pgn.read_game(handle), None)


@pytest.mark.compiled
@pytest.mark.parametrize("pattern", ["[a-k]*.pgn", "[l-z]*.pgn", "edge-cases/*.pgn"])
def test_files_read_as_python_chess_reads_them_and_survive_a_round_trip(pattern):
    paths = sorted(corpus("pgn").glob(pattern))
    assert paths
    for path in paths:
        ours = list(pgn.read_games(path))
        if path.stem in DIFFERENT:
            assert (len(ours), sum(bool(game.errors) for game in ours)) == DIFFERENT[path.stem], (
                path
            )
        else:
            for game, theirs in zip(ours, read_by_python_chess(path), strict=True):
                assert (game.headers, tree(game)) == (dict(theirs.headers), tree(theirs)), path
        written = "\n\n".join(game.export(columns=None) for game in ours)
        for game, again in zip(ours, pgn.read_games(io.StringIO(written)), strict=True):
            assert tree(again) == tree(game), path
            assert game.headers.items() <= again.headers.items(), path


@pytest.mark.compiled
def test_annotated_games_are_folded_and_keep_their_words():
    for game in pgn.read_games(corpus("pgn/chessbase-world-matches-annotated.pgn")):
        folded = game.export(headers=False)
        assert max(map(len, folded.splitlines())) < 80
        assert folded.split() == game.export(headers=False, columns=None).split()
