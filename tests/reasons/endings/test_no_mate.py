"""Why no mate was possible, and the mate that still was."""

from collections import Counter

import chess
import pytest

from kibitz import BLACK, COLORS, WHITE, Board, explain_ending
from kibitz.reasons.endings import EndingKind, explain_recorded, find_ending, no_mate, timeout
from kibitz.rules.core import COMPILED
from tests.mate.oracles import assert_mates, blocked_board, cramped_board
from tests.reasons.arguments import assert_says, said_by
from tests.reasons.endings.no_mate_claims import verify
from tests.support import scaled

compiled_only = pytest.mark.skipif(not COMPILED, reason="searches too far for the interpreter")

WALL = "4k3/8/8/1p2p2p/1P2P2P/8/8/4K3 w"

# White's flag falls in each. With it are the ends of its details' keys.
WHY_NOT = {
    "8/8/2k5/8/8/8/5Q2/K7 w": "material-king",
    "8/8/2k5/8/8/8/5n2/K7 w": "material-knight",
    "6k1/8/8/2n5/8/8/3Q4/6K1 w": "material-knight-against-queen",
    "8/8/2k5/8/8/8/8/K4b2 w": "material-bishop",
    "8/8/2k5/8/8/8/7b/K5b1 w": "material-bishops",
    "8/8/2k5/8/8/8/R7/K4b2 w": "material-bishop-against-major",
    "7k/8/8/8/8/8/1q5P/K7 w": "forced-capture lines-material",
    "7k/8/8/8/8/8/1q2R3/K7 w": "forced-captures lines-material",
    "k7/P7/Kq6/8/8/8/8/8 w": "forced-capture lines-stalemate",
    "3k4/8/8/8/8/6p1/6Pp/7K w": "lock-pawns lock-fixed-king",
    "8/8/8/8/8/1p6/pP6/1K1k4 w": "forced-move lines-locked",
    "8/8/8/8/8/1p1p4/1PkP4/K1BR4 w": "forced-few lines-stalemate",
    "8/8/8/8/8/1p1p4/1P1P4/K1Bk4 w": "forced-move lines-mixed",
    "7k/8/8/8/8/p1p5/P1P5/KB6 w": "lock-pawns lock-pieces lock-fixed-king",
    "8/8/4k3/2p2p1p/1pP2P1P/1PK5/8/8 w": "lock-pawns lock-always-escapes",
    WALL: "lock-pawns lock-no-check",
    "4k3/p7/8/p1p1p1p1/P1P1P1P1/8/P7/4K3 w": "lock-pawns lock-no-promotion lock-no-check",
    "3bk3/8/8/p1p1p1p1/P1P1P1P1/8/8/3BK3 w": "lock-pawns lock-no-check",
}


def keys_of(details):
    return " ".join(detail.message.key.removeprefix("detail-") for detail in details)


@pytest.mark.parametrize(("fen", "keys"), WHY_NOT.items())
def test_a_drawn_timeout_gives_its_cause(fen, keys):
    ending = explain_recorded(Board(fen), EndingKind.DRAWN_TIMEOUT, None)
    assert_says(ending.message, "ending-drawn-timeout", mover=WHITE, opponent=BLACK)
    assert (ending.article, ending.lesson, ending.line) == ("6.9", "clock", ())
    assert ending.squares
    assert keys_of(ending.details) == keys
    assert said_by(ending.details[-1]).side == BLACK
    verify(fen, ending.details)


@pytest.mark.parametrize(
    ("fen", "key"),
    [
        ("k7/7P/8/8/8/8/5q2/7K w", "detail-forced-promotion"),
        ("8/8/8/8/8/7p/4k2P/6KR w H", "detail-forced-castling"),
    ],
)
def test_a_forced_promotion_or_castling_is_named(fen, key):
    # Neither position is a draw, so no public call would describe its moves.
    choices, _ = no_mate._forced_lines(Board(fen, chess960=True), BLACK)
    assert_says(choices.message, key, side=WHITE)
    verify(fen, [choices], plies=0)


def test_a_dead_position_is_an_ending_but_no_outcome():
    board = Board(WALL)
    ending = explain_ending(board)
    assert board.outcome() is None
    assert find_ending(board) == (EndingKind.DEAD_POSITION, None)
    assert_says(ending.message, "ending-locked")
    wall = [chess.B4, chess.B5, chess.E4, chess.E5, chess.H4, chess.H5]
    assert list(ending.squares) == said_by(ending.details[0]).origins == wall
    assert [len(detail.squares) for detail in ending.details] == [6, 24, 24]


def test_too_little_material_is_explained_for_each_side():
    white, black = explain_ending(Board("8/8/8/8/2k5/8/8/KB6 w")).details
    assert_says(white.message, "detail-material-bishop", side=WHITE, shade="light")
    assert_says(black.message, "detail-material-king", side=BLACK)
    (kings,) = explain_ending(Board("8/8/8/8/2k5/8/8/K7 w")).details
    assert_says(kings.message, "detail-material-only-kings")
    assert kings.squares == (chess.A1, chess.C4)


def test_a_board_without_kings_is_not_dead():
    assert explain_ending(Board("8/p7/8/8/8/8/8/R7 w", kings_required=False)) is None


@pytest.mark.parametrize("turn", "wb")
def test_whoever_could_mate_is_the_one_who_resigned_into_a_draw(turn):
    board = Board(f"k7/8/1K6/8/8/8/8/7R {turn}")
    ending = explain_recorded(board, EndingKind.DRAWN_RESIGNATION, None)
    assert_says(ending.message, "ending-drawn-resignation-by", side=WHITE, opponent=BLACK)
    assert_says(ending.details[0].message, "detail-material-king", side=BLACK)


def test_nobody_is_named_where_either_may_have_resigned():
    ending = explain_recorded(Board(WALL), EndingKind.DRAWN_RESIGNATION, None)
    assert_says(ending.message, "ending-drawn-resignation")
    assert ending.details == explain_ending(Board(WALL)).details


def test_what_is_said_of_a_lock_holds_in_a_random_game_from_there():
    locks = 0
    for seed in range(scaled(500)):
        board = (cramped_board if seed % 2 else blocked_board)(seed)
        if details := explain_recorded(board, EndingKind.DRAWN_TIMEOUT, None).details:
            locks += details[0].message.key == "detail-lock-pawns"
            verify(board.fen(), details, seed)
    assert locks >= scaled(40)


def test_what_is_said_of_forced_lines_holds_in_all_of_them():
    seen = Counter()
    for seed in range(max(scaled(3_000), 1_000)):
        board = cramped_board(seed)
        if board.turn == WHITE and 0 < len(board.legal_moves) <= 4:
            details = explain_recorded(board, EndingKind.DRAWN_TIMEOUT, None).details
            verify(board.fen(), details, plies=4)
            seen.update(keys_of(details).split())
    choices = sum(count for key, count in seen.items() if key.startswith("forced"))
    ends = seen["lines-stalemate"] + seen["lines-mated"] + seen["lines-material"]
    assert min(choices, ends) >= scaled(15)


@compiled_only
@pytest.mark.parametrize("winner", COLORS)
@pytest.mark.parametrize(
    "fen",
    [
        "8/8/8/7p/2k5/8/8/KB6 b - - 0 60",
        "8/8/8/8/3N4/p7/k7/2K5 b - - 0 60",
        "k7/7r/1K6/3N4/8/8/8/8 b - - 0 60",
        "8/8/2k5/8/8/8/6P1/6K1 b - - 0 60",
        "k7/2P5/1K6/8/8/8/7p/8 b - - 0 60",
        "8/8/8/8/2k5/8/8/KNN5 b - - 0 60",
    ],
)
def test_a_loss_on_time_against_very_little_plays_out_the_mate(fen, winner):
    board = Board(fen) if winner else Board(fen).mirror()
    ending = explain_recorded(board, EndingKind.TIMEOUT, winner)
    assert_mates(board, winner, ending.line)
    assert_says(ending.message, "ending-timeout-mate-possible", winner=winner, loser=not winner)
    rule, mate, *rest = (detail.message for detail in ending.details)
    assert_says(rule, "detail-timeout-rule")

    oracle = chess.Board(board.fen())
    *moves, last = (chess.Move.from_uci(move.uci()) for move in ending.line)
    for move in moves:
        if move.promotion:
            promotion = {"side": oracle.turn, "piece": move.promotion, "target": move.to_square}
            assert_says(rest.pop(0), "detail-timeout-promotion", **promotion)
        oracle.push(move)
    king = oracle.king(not winner)
    assert_says(
        mate,
        "detail-timeout-mate-by-promotion" if last.promotion else "detail-timeout-mate",
        number=oracle.fullmove_number,
        side=winner,
        piece=last.promotion or oracle.piece_type_at(last.from_square),
        target=last.to_square,
        king=king,
    )
    oracle.push(last)
    if own := oracle.attacks(king) & oracle.occupied_co[not winner]:
        pieces = [(oracle.piece_type_at(square), square) for square in own]
        assert_says(rest.pop(), "detail-timeout-hemmed-in", pieces=pieces)
    assert not rest


def test_a_loss_on_time_against_an_army_needs_no_proof():
    ending = explain_recorded(Board(), EndingKind.TIMEOUT, BLACK)
    assert_says(ending.message, "ending-timeout", winner=BLACK, loser=WHITE)
    assert (ending.details, ending.line) == ((), ())


def test_a_mate_that_is_not_found_is_not_promised(monkeypatch):
    monkeypatch.setattr(timeout, "VIEW_NODES", 1)
    ending = explain_recorded(Board("8/8/8/7p/2k5/8/8/KB6 b"), EndingKind.TIMEOUT, WHITE)
    assert_says(ending.message, "ending-timeout", winner=WHITE, loser=BLACK)
    assert ending.line == ()
