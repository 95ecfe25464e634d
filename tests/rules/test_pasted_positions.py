"""A position is found in whatever was pasted, while `Board` itself stays strict."""

import pytest

from kibitz import Board
from kibitz.app.errors import BadSetupError
from kibitz.app.games.setup import starting_board
from tests.support import cases

PIECES = "8/5k2/8/8/3R4/8/2K5/8"
FEN = f"{PIECES} b - - 7 52"


@pytest.mark.parametrize("case", cases("pasted_fen"))
def test_pasted_case(case):
    assert starting_board(case["text"]).fen() == case["fen"]


@pytest.mark.parametrize(
    "text",
    [
        f"\u201c{FEN}\u201d",
        f"`{FEN}`.\n",
        f"position fen {FEN}",
        f"\ufeff{FEN.replace(' ', chr(0xA0))}",
        f"lichess.org/editor/{FEN.replace(' ', '_')}?color=black",
        f"https://www.chess.com/analysis?tab=analysis&fen={FEN.replace(' ', '%20')}&flip=true",
        f"{PIECES} b - - bm Ke6; hmvc 7; fmvn 52;",
        f"{FEN} ;D1 5",
        f'{FEN} c0 "hmvc 33"; id "a"',
        f'[SetUp "1"]\n[FEN "{FEN}"]',
        f"[fen]{FEN}[/fen]",
        f"m.chess.com/practice?fen={FEN.replace(' ', '+')}&moveList=&is960=false",
    ],
)
def test_only_the_app_finds_a_position_in_other_text(text):
    assert starting_board(text).fen() == FEN
    with pytest.raises(ValueError, match="FEN"):
        Board(text)


@pytest.mark.parametrize(
    "text",
    [
        f"position fen {FEN} moves f7e6",
        f"{PIECES} b - - moves f7e6",
        f'[FEN "{FEN}"]\n\n52... Ke6 ; Best.',
        f"https://www.chess.com/analysis?fen={FEN.replace(' ', '+')}&moves=f7e6",
        f"https://www.chess.com/practice?fen={FEN.replace(' ', '+')}&moveList=1S",
        f"{FEN}; 52... Ke6",
        f"{FEN} moves f7e6;",
        f'[FEN "{FEN}"] 52... Ke6 ; Best.',
        f"{FEN}\n{FEN}",
        f"8/{FEN}",
        f"{PIECES} b - - x 52",
        "https://lichess.org/abcdefgh",
    ],
)
def test_a_text_that_may_mean_another_position_is_refused(text):
    with pytest.raises(BadSetupError):
        starting_board(text)


@pytest.mark.parametrize("case", cases("epd"))
def test_epd_case(case):
    board, operations = Board.from_epd(case["text"])
    assert board.fen() == case["fen"]
    assert [move.uci() for move in operations.get("bm", [])] == (case["bm"] or [])


@pytest.mark.parametrize("rest", ["- 7 52 bm Ke6;", "; 7 52 - bm Ke6; -", "7 52 bm Ke6; - ; id a;"])
def test_epd_may_have_spare_dashes_and_semicolons_anywhere(rest):
    board, operations = Board.from_epd(f"{PIECES} b - - {rest}")
    assert (board.fen(), operations["bm"]) == (FEN, [board.parse_san("Ke6")])
