"""Repetitions and the fifty-move rule point to the right moves."""

import chess
import pytest

from kibitz import BLACK, D5, E4, E5, PAWN, QUEEN, STARTING_FEN, WHITE, Board, Move, explain_ending
from kibitz.reasons.endings import EndingKind, explain_recorded
from tests.reasons.arguments import assert_says
from tests.support import after, random_game, scaled

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "


def claimed(board, kind=EndingKind.THREEFOLD_REPETITION):
    return explain_recorded(board, kind, None)


def replay(board):
    """Returns python-chess's board after each number of moves."""
    boards = [chess.Board(board.root().fen())]
    for move in board.move_stack:
        boards.append(boards[-1].copy(stack=False))
        boards[-1].push_uci(move.uci())
    return boards


def play_quiet_moves(board, plies):
    """Plays on without a capture, a pawn move, a check or a repetition."""
    for _ in range(plies):
        for move in sorted(board.legal_moves, key=str):
            board.push(move)
            if board.halfmove_clock and not board.is_check() and not board.is_repetition(2):
                break
            board.pop()
    return board


def test_three_occurrences_of_a_claim():
    ending = claimed(after(SHUFFLE * 2))
    assert_says(ending.message, "ending-threefold-repetition-at", side=WHITE, numbers=[1, 3, 5])
    assert [(detail.ply, detail.text) for detail in ending.details] == [
        (0, "The first time: at the start of the game."),
        (4, "The second time: after Black's move 2."),
        (8, "The third time: after Black's move 4."),
    ]
    assert ending.squares == (chess.G1, chess.G8)


def test_five_occurrences_end_the_game():
    ending = explain_ending(after("e4 " + "Nf6 Nf3 Ng8 Ng1 " * 4))
    assert [detail.ply for detail in ending.details] == [1, 5, 9, 13, 17]
    assert_says(ending.message, "ending-fivefold-repetition-at", numbers=[1, 3, 5, 7, 9])
    assert_says(ending.details[0].message, "detail-repetition", occurrence=1, side=WHITE, number=1)


def test_a_high_move_number_has_no_comma():
    ending = claimed(after(SHUFFLE * 2, STARTING_FEN.removesuffix("1") + "1000"))
    assert ending.text.endswith("at moves 1000, 1002 and 1004.")


@pytest.mark.parametrize(
    ("moves", "plies"),
    [
        ("e4 Nf6 e5 d5 " + "Nf3 Nc6 Ng1 Nb8 " * 3, [8, 12, 16]),
        ("Nf3 Nf6 " + "Rg1 Rg8 Rh1 Rh8 " * 3, [6, 10, 14]),
        (SHUFFLE * 3, [0, 4, 8, 12]),
    ],
    ids=["en passant was possible", "castling was allowed", "claimed late"],
)
def test_which_occurrences_count(moves, plies):
    assert [detail.ply for detail in claimed(after(moves)).details] == plies


def check_occurrence(boards, occurrence, detail):
    if not detail.ply:
        assert_says(detail.message, "detail-repetition-at-start")
        return
    before = boards[detail.ply - 1]
    move = {"side": before.turn, "number": before.fullmove_number}
    assert_says(detail.message, "detail-repetition", occurrence=occurrence, **move)


def test_occurrences_in_random_games_agree_with_python_chess():
    claims = 0
    for seed in range(scaled(30)):
        for board in random_game(seed):
            if board.is_repetition(3):
                claims += 1
                boards, details = replay(board), claimed(board).details
                same = [ply for ply, old in enumerate(boards) if old.epd() == boards[-1].epd()]
                assert [detail.ply for detail in details] == same
                for occurrence, detail in enumerate(details, 1):
                    check_occurrence(boards, occurrence, detail)
                break
    assert claims >= scaled(30) // 10


@pytest.mark.parametrize(
    ("opening", "key", "arguments"),
    [
        ("e4 d5 exd5", "capture", {"number": 2, "side": WHITE, "piece": PAWN, "taken": D5}),
        (
            "e4 d5 exd5 Qxd5",
            "capture",
            {"number": 2, "side": BLACK, "piece": QUEEN, "victim": PAWN},
        ),
        ("e4 e6 e5 d5 exd6", "capture", {"number": 3, "side": WHITE, "victim": PAWN, "taken": D5}),
        ("e4 e5", "pawn-move", {"number": 1, "side": BLACK, "target": E5}),
    ],
)
def test_the_count_began_with_the_last_capture_or_pawn_move(opening, key, arguments):
    start = after(opening)
    last = start.peek()
    ending = claimed(play_quiet_moves(start, 100), EndingKind.FIFTY_MOVES)
    side, number = arguments["side"], arguments["number"]
    assert_says(ending.message, "ending-fifty-moves-since", side=side, number=number)
    (detail,) = ending.details
    assert_says(detail.message, f"detail-count-since-{key}", **arguments)
    assert detail.ply == len(opening.split())
    assert detail.arrows == ((last.from_square, last.to_square),)


def test_seventy_five_moves_end_the_game():
    board = play_quiet_moves(after("e4 d5 exd5"), 150)
    ending = explain_ending(board)
    assert_says(ending.message, "ending-seventyfive-moves-since", side=WHITE, number=2)
    assert board.move_stack[ending.details[0].ply - 1] == Move(E4, D5)


def test_a_game_that_never_made_progress_points_to_its_start():
    board = play_quiet_moves(Board("r3k3/8/8/8/8/8/8/R3K3 w"), 100)
    (detail,) = claimed(board, EndingKind.FIFTY_MOVES).details
    assert_says(detail.message, "detail-count-since-start")
    assert (detail.ply, detail.arrows) == (0, ())


@pytest.mark.parametrize(("clock", "plies"), [(150, 0), (140, 10)])
def test_a_count_from_a_fen_has_no_known_start(clock, plies):
    ending = explain_ending(
        play_quiet_moves(Board(f"r3k3/8/8/8/8/8/8/R3K3 w - - {clock} 90"), plies)
    )
    (detail,) = ending.details
    assert_says(ending.message, "ending-seventyfive-moves")
    assert_says(detail.message, "detail-count-unknown")
    assert detail.ply is None
