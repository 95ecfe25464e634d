"""Reading puzzles and checking their answers."""

import gzip
import io

import pytest

from kibitz import Board
from kibitz.coach.puzzles.files import BadRow, read_puzzles
from kibitz.coach.puzzles.puzzle import Puzzle, check_answers
from kibitz.coach.puzzles.verdicts import explain_solution
from kibitz.messages import Message, message_of, paragraph
from kibitz.pgn import UnreadableFileError
from kibitz.pgn.archives import zstd
from kibitz.reasons.endings import explain_ending
from tests.support import corpus

FEN = "r2k4/8/8/3N4/8/8/P7/4K3 b - - 0 1"
FORK = Puzzle("00042", FEN, "d8e8", ("d5c7", "e8d7", "c7a8"), ("fork", "short"), 1200)
HEADER = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl\n"
ROW = f"00042,{FEN},d8e8 d5c7 e8d7 c7a8,1200,75,90,10,fork short,\n"


def message_for(failing):
    """Returns the message with which the rules refuse something."""
    with pytest.raises(ValueError) as raised:  # noqa: PT011
        failing()
    return message_of(raised.value)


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
        ("d5c7", "d5d7", message_for(lambda: FORK.board().push_uci("d5d7"))),
        ("1200", "hard", Message("puzzle-row-bad-rating", rating='"hard"', limit=5000)),
        (" c7a8", "", Message("puzzle-row-unpaired-moves")),
        ("4K3", "8", message_for(lambda: Board(FEN.replace("4K3", "8")))),
    ],
)
def test_a_bad_row_names_its_line_and_cause_and_spoils_no_other(old, new, cause):
    bad, good = read(HEADER + ROW.replace(old, new) + ROW)
    assert (bad, good) == (BadRow(2, cause), FORK)


@pytest.mark.parametrize(
    ("data", "key"),
    [
        ("", "puzzle-file-wrong-kind"),
        ("1. e4 e5 *", "puzzle-file-wrong-kind"),
        ("x" * 100_000, "puzzle-file-long-line"),
    ],
    ids=range(3),
)
def test_another_kind_of_file_is_refused(data, key):
    with pytest.raises(UnreadableFileError) as raised:
        read(data)
    assert message_of(raised.value).key == key


@pytest.mark.parametrize(("name", "count"), [("layout-2021.csv", 20), ("layout-2026.csv", 19)])
def test_the_layouts_of_lichess_are_read(name, count):
    rows = read(corpus(f"puzzles/{name}").read_bytes())
    assert len(rows) == count
    assert all(not isinstance(row, BadRow) and row.themes for row in rows)


def test_answers_are_followed_until_one_is_wrong():
    assert check_answers(FORK, ["Nc7"]).board.peek().uci() == "e8d7"
    assert str(check_answers(FORK, ["Nc7", "a3", "Nxa8"]).wrong_move) == "a2a3"


def test_a_solved_puzzle_is_described_as_it_ends():
    knight, rook = Message("piece-knight"), Message("piece-rook")
    assert explain_solution(FORK, check_answers(FORK, ["Nc7", "Nxa8"])).message == paragraph(
        Message("solved-idea", idea="fork"),
        Message("solved-by-capture", piece=knight, captured=rook, target="a8"),
    )
    mate = Puzzle("m", "3r2k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1", None, ("e2e8", "d8e8", "e1e8"), ())
    solved = check_answers(mate, ["Re8", "Rxe8"])
    assert explain_solution(mate, solved).message == explain_ending(solved.board).message


def test_any_mate_solves_a_puzzle():
    puzzle = Puzzle("two", "6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 1", None, ("a1a8",), ())
    assert puzzle.task() == Message("puzzle-find-mate", side=Message("side-white"), moves=1)
    assert check_answers(puzzle, ["Rb8"]).solved
