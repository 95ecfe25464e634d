"""A recorded ending is explained whatever the board shows, and never contradicted."""

import subprocess
import sys

import pytest

import kibitz
from kibitz import BLACK, WHITE, Board, Move, explain_ending
from kibitz.reasons.endings import (
    KIND_INFO,
    EndingKind,
    ending_summary,
    ending_title,
    explain_recorded,
)
from tests.mate.oracles import blocked_board, cramped_board
from tests.reasons.arguments import assert_says, keys_in, said_by
from tests.reasons.endings import claims, no_mate_claims
from tests.support import after, scaled

WINS = {EndingKind.CHECKMATE, EndingKind.RESIGNATION, EndingKind.TIMEOUT, EndingKind.RECORDED_WIN}
WINS.add(EndingKind.DESERTION)
FULLER_MESSAGES = {
    EndingKind.CHECKMATE: "ending-checkmate-by",
    EndingKind.INSUFFICIENT_MATERIAL: "ending-locked",
    EndingKind.DEAD_POSITION: "ending-locked",
    EndingKind.THREEFOLD_REPETITION: "ending-threefold-repetition-at",
    EndingKind.FIVEFOLD_REPETITION: "ending-fivefold-repetition-at",
    EndingKind.FIFTY_MOVES: "ending-fifty-moves-since",
    EndingKind.SEVENTYFIVE_MOVES: "ending-seventyfive-moves-since",
    EndingKind.DRAWN_RESIGNATION: "ending-drawn-resignation-by",
    EndingKind.TIMEOUT: "ending-timeout-mate-possible",
}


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
            assert (ending.article, ending.lesson) == KIND_INFO[kind][:2]
            key = f"ending-{kind.replace('_', '-')}"
            assert ending.message.key in (key, FULLER_MESSAGES.get(kind))
            assert kind not in WINS or said_by(ending).winner == winner
            assert not ending.line or kind == EndingKind.TIMEOUT
            assert all(each.text for each in (ending, *ending.details))
            assert {each.ply for each in ending.details} <= {None, *range(len(before[1]) + 1)}
        assert (board.fen(), board.move_stack) == before


@pytest.mark.parametrize("kind", EndingKind)
def test_a_board_that_does_not_bear_the_record_out_adds_nothing(kind):
    ending = explain_recorded(after("e4 e5"), kind, BLACK if kind in WINS else None)
    assert (ending.squares, ending.arrows, ending.details, ending.line) == ((), (), (), ())


@pytest.mark.parametrize("kind", EndingKind)
def test_only_the_messages_of_a_win_depend_on_the_winner(kind):
    assert str(ending_title(kind))
    summaries, sentences = set(), set()
    for winner in (WHITE, BLACK):
        summary = ending_summary(kind, winner)
        assert_says(summary, f"ending-summary-{kind.replace('_', '-')}", winner=winner)
        summaries.add(str(summary))
        sentences.add(explain_recorded(after("e4 e5"), kind, winner).text)
    assert len(summaries) == len(sentences) == (2 if kind in WINS else 1)


def test_every_detail_has_a_test_of_its_claim():
    # test_counted_draws.py and test_no_mate.py check these directly.
    direct = {"repetition", "repetition-at-start", "count-unknown"}
    direct |= {"count-since-capture", "count-since-pawn-move", "count-since-start"}
    direct |= {"timeout-rule", "timeout-mate", "timeout-mate-by-promotion"}
    direct |= {"timeout-promotion", "timeout-hemmed-in"}
    unchecked = keys_in("ending-details.ftl") - {*claims.CHECKERS, *no_mate_claims.CHECKERS}
    assert unchecked == {f"detail-{key}" for key in direct}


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
