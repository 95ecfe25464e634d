"""A recorded ending is explained whatever the board shows, and never gainsaid."""

import re
import subprocess
import sys

import pytest

import kibitz
from kibitz import BLACK, WHITE, Board, Move, explain_ending
from kibitz.reasons.endings import WORDING, EndingKind, explain_recorded, summarize
from tests.mate.oracles import blocked_board, cramped_board
from tests.support import after, scaled

WINS = {EndingKind.CHECKMATE, EndingKind.RESIGNATION, EndingKind.TIMEOUT, EndingKind.RECORDED_WIN}
WINS.add(EndingKind.DESERTION)


def assorted_boards():
    yield from (Board(), Board.from_chess960_pos(7), after("f3 e5 g4 Qh4"))
    yield after("Nf3 Nf6 Ng1 Ng8 " * 7)
    yield Board("7k/5Q2/6K1/8/8/8/8/8 b - - 150 99")
    for fen in ("8/8/8/8/8/8/8/8 w", "8/8/8/p7/P7/8/8/8 w", "kr6/pp6/8/3N4/8/8/8/8 b"):
        yield Board(fen, kings_required=False)
    passing = after("e4")
    for _ in range(150):
        passing.push(Move.null())
    yield passing
    for seed in range(scaled(20)):
        yield from (blocked_board(seed), cramped_board(seed))


@pytest.mark.parametrize("kind", EndingKind)
def test_any_kind_on_any_board(kind):
    for board in assorted_boards():
        before = board.fen(), board.move_stack
        for winner in (WHITE, BLACK) if kind in WINS else (None,):
            ending = explain_recorded(board, kind, winner)
            assert (ending.article, ending.lesson) == WORDING[kind][:2]
            if kind in WINS:
                assert ("White wins" in ending.text or "to White" in ending.text) == winner
                assert summarize(kind, winner).startswith("White" if winner else "Black")
            else:
                assert "wins" not in ending.text
            assert not ending.line or kind == EndingKind.TIMEOUT
            for said in (ending, *ending.details):
                assert re.fullmatch(r"([A-Z][^.{}]+\. ?){1,2}", said.text), said.text
                assert "None" not in said.text
            assert {each.ply for each in ending.details} <= {None, *range(len(before[1]) + 1)}
        assert (board.fen(), board.move_stack) == before


@pytest.mark.parametrize("kind", EndingKind)
def test_a_board_that_does_not_bear_the_record_out_adds_nothing(kind):
    ending = explain_recorded(after("e4 e5"), kind, BLACK if kind in WINS else None)
    assert (ending.squares, ending.arrows, ending.details, ending.line) == ((), (), (), ())


def test_only_a_board_is_accepted():
    with pytest.raises(TypeError, match="A Board is needed"):
        explain_ending("8/8/8/8/2k5/8/8/K7 w")


def test_the_mate_finder_loads_at_its_first_use():
    script = (
        "import sys, kibitz; assert 'kibitz.mate' not in sys.modules;"
        "assert set(kibitz.__all__) <= set(dir(kibitz));"
        "from kibitz import *; assert type(can_mate(Board(), WHITE, nodes=0)) is Verdict"
    )
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)
    assert not hasattr(kibitz, "can_castle")
