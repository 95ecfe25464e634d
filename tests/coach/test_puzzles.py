import gzip
import io

import chess
import pytest

from kibitz.coach.puzzles.files import BadRow, read_puzzles, starter_puzzles
from kibitz.coach.puzzles.puzzle import Puzzle, follow, moral
from kibitz.coach.review.analyst import Analyst
from kibitz.coach.review.attempts import refute
from kibitz.engine import Engine
from kibitz.pgn import UnreadableFileError
from kibitz.pgn.archives import zstd
from tests.support import corpus

FEN = "r2k4/8/8/3N4/8/8/P7/4K3 b - - 0 1"
FORK = Puzzle("00042", FEN, "d8e8", ("d5c7", "e8d7", "c7a8"), ("fork", "short"), 1200)
HEADER = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl\n"
ROW = f"00042,{FEN},d8e8 d5c7 e8d7 c7a8,1200,75,90,10,fork short,\n"


def read(data):
    return list(read_puzzles(io.BytesIO(data.encode() if isinstance(data, str) else data)))


@pytest.mark.parametrize(
    "data",
    [
        HEADER + ROW,
        ROW,
        (HEADER + ROW).replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        (HEADER + ROW).replace(",", "\t").encode("utf-16"),
        (HEADER + ROW).replace("\n", "\r"),
        "sep=,\nMy puzzles\n\n" + HEADER + ROW + ",,,,\n" + HEADER,
        HEADER + ROW.replace("00042", "42").replace("1200", '"1,200"'),
        f"Themes,Rating,Moves,FEN,Puzzle ID\nfork short,1200.0,d8e8 d5c7 e8d7 c7a8,{FEN},00042",
        ROW.replace("1200", "1.2E+03"),
        gzip.compress(ROW.encode(), mtime=0),
        zstd.compress(ROW.encode()),
    ],
    ids=range(11),
)
def test_every_way_of_saving_a_row_gives_the_same_puzzle(data):
    assert read(data) == [FORK]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("d5c7", "d5d7", "knight"),
        ("1200", "hard", "rating"),
        (" c7a8", "", "pairs"),
        ("4K3", "8", "king"),
    ],
)
def test_a_bad_row_names_its_line_and_cause_and_spoils_no_other(old, new, cause):
    bad, good = read(HEADER + ROW.replace(old, new) + ROW)
    assert (bad.line, cause in bad.cause, good) == (2, True, FORK)


@pytest.mark.parametrize("data", ["", "1. e4 e5 *", "x" * 100_000], ids=range(3))
def test_another_kind_of_file_is_refused(data):
    with pytest.raises(UnreadableFileError, match="not a file of puzzles"):
        read(data)


@pytest.mark.parametrize(("name", "count"), [("layout-2021.csv", 20), ("layout-2026.csv", 19)])
def test_the_layouts_of_lichess_are_read(name, count):
    rows = read(corpus(f"puzzles/{name}").read_bytes())
    assert len(rows) == count
    assert all(not isinstance(row, BadRow) and row.themes for row in rows)


def test_answers_are_followed_until_one_is_wrong():
    assert follow(FORK, ["Nc7"]).board.peek().uci() == "e8d7"
    assert str(follow(FORK, ["Nc7", "a3", "Nxa8"]).wrong) == "a2a3"
    assert moral(FORK, follow(FORK, ["Nc7", "Nxa8"])).startswith("A fork: your knight")


def test_any_mate_solves_a_puzzle():
    puzzle = Puzzle("two", "6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 1", None, ("a1a8",), ())
    assert puzzle.task == "Find checkmate for White in one move."
    assert follow(puzzle, ["Rb8"]).solved


@pytest.mark.compiled
def test_a_wrong_answer_is_refuted_without_giving_the_right_one_away():
    board = Puzzle("", "r3k3/pp4pp/8/3N4/8/8/PP4PP/6K1 w - - 0 1", None, (), ()).board()
    verdict = refute(board, board.parse_move("Nc7"), board.parse_move("Nf6"), Analyst(Engine()))
    assert (verdict.good, "f6" in verdict.text, "c7" in verdict.text) == (False, True, False)


def test_the_starter_puzzles_are_many_different_and_legal():
    puzzles = starter_puzzles()
    assert len({puzzle.board().epd() for puzzle in puzzles}) == len(puzzles) >= 300
    for puzzle in puzzles:
        board = chess.Board(puzzle.fen)
        for uci in (puzzle.lead, *puzzle.solution):
            board.push_uci(uci)
        assert board.is_checkmate() == ("mate" in puzzle.themes)
