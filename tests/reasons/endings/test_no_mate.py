"""Why no mate was possible, and the mate that still was."""

import random
import re
from collections import Counter

import chess
import pytest

from kibitz import BLACK, COLORS, WHITE, Board, explain_ending
from kibitz.reasons.endings import EndingKind, explain_recorded, find_ending, timeout
from kibitz.rules.core import COMPILED
from tests.mate.oracles import assert_mates, blocked_board, cramped_board
from tests.reasons.endings.claims import squares
from tests.support import scaled

compiled_only = pytest.mark.skipif(not COMPILED, reason="searches too far for the interpreter")

WALL = "4k3/8/8/1p2p2p/1P2P2P/8/8/4K3 w"

# White's flag falls in each.
WHY_NOT = {
    "8/8/2k5/8/8/8/5Q2/K7 w": ["Black has only a king"],
    "8/8/2k5/8/8/8/5n2/K7 w": ["Black's king and knight can't close"],
    "6k1/8/8/2n5/8/8/3Q4/6K1 w": ["a queen that hemmed him in could always take the knight"],
    "8/8/2k5/8/8/8/8/K4b2 w": ["Black's bishop keeps to the light squares"],
    "8/8/2k5/8/8/8/7b/K5b1 w": ["Black's bishops all keep to the dark squares"],
    "8/8/2k5/8/8/8/R7/K4b2 w": ["only on the light squares. White could always step onto a dark"],
    "7k/8/8/8/8/8/1q5P/K7 w": ["the king on a1 must take the queen on b2", "too little"],
    "7k/8/8/8/8/8/1q2R3/K7 w": ["Every legal move of White's takes the queen on b2", "too little"],
    "k7/P7/Kq6/8/8/8/8/8 w": ["must take the queen on b6", "ends in stalemate"],
    "3k4/8/8/8/8/6p1/6Pp/7K w": ["g2, g3 and h2 are stuck", "White's king can never move again"],
    "8/8/8/8/8/1p6/pP6/1K1k4 w": ["the king on b1 must go to a1", "the position locks"],
    "8/8/8/8/8/1p1p4/1PkP4/K1BR4 w": ["only four legal moves", "ends in stalemate"],
    "8/8/8/8/8/1p1p4/1P1P4/K1Bk4 w": ["must go to b1", "No series of legal moves"],
    "7k/8/8/8/8/p1p5/P1P5/KB6 w": ["are stuck", "ever free the bishop on b1", "can never give"],
    "8/8/4k3/2p2p1p/1pP2P1P/1PK5/8/8 w": ["are stuck", "would always have a square"],
    WALL: ["b4, b5, e4, e5, h4 and h5 are stuck", "Black can never give him check"],
    "4k3/p7/8/p1p1p1p1/P1P1P1P1/8/P7/4K3 w": ["are stuck", "No pawn can ever", "never give him"],
    "3bk3/8/8/p1p1p1p1/P1P1P1P1/8/8/3BK3 w": ["are stuck", "never give him check"],
}


@pytest.mark.parametrize(("fen", "phrases"), WHY_NOT.items())
def test_a_drawn_timeout_gives_its_cause(fen, phrases):
    ending = explain_recorded(Board(fen), EndingKind.DRAWN_TIMEOUT, None)
    assert ending.text.startswith("A draw: White ran out of time, but Black could never")
    assert (ending.article, ending.lesson, ending.line) == ("6.9", "clock", ())
    assert ending.squares
    for detail, phrase in zip(ending.details, phrases, strict=True):
        assert phrase in detail.text


def test_a_dead_position_is_an_ending_but_no_outcome():
    board = Board(WALL)
    ending = explain_ending(board)
    assert board.outcome() is None
    assert find_ending(board) == (EndingKind.DEAD_POSITION, None)
    assert "locked for good" in ending.text
    assert set(ending.squares) == set(squares("b4 b5 e4 e5 h4 h5"))
    assert [len(detail.squares) for detail in ending.details] == [6, 24, 24]


def test_too_little_material_is_explained_for_each_side():
    details = explain_ending(Board("8/8/8/8/2k5/8/8/KB6 w")).details
    assert [detail.text.split()[:2] for detail in details] == [
        ["White's", "bishop"],
        ["Black", "has"],
    ]
    (kings,) = explain_ending(Board("8/8/8/8/2k5/8/8/K7 w")).details
    assert kings.squares == (chess.A1, chess.C4)


def test_a_board_without_kings_is_not_dead():
    assert explain_ending(Board("8/p7/8/8/8/8/8/R7 w", kings_required=False)) is None


@pytest.mark.parametrize("turn", "wb")
def test_whoever_could_mate_is_the_one_who_resigned_into_a_draw(turn):
    board = Board(f"k7/8/1K6/8/8/8/8/7R {turn}")
    ending = explain_recorded(board, EndingKind.DRAWN_RESIGNATION, None)
    assert ending.text == "A draw: White resigned, but Black could never have given checkmate."
    assert ending.details[0].text.startswith("Black has only a king")


def test_nobody_is_named_where_either_may_have_resigned():
    ending = explain_recorded(Board(WALL), EndingKind.DRAWN_RESIGNATION, None)
    assert "a player resigned" in ending.text
    assert ending.details == explain_ending(Board(WALL)).details


def side_in(pattern, text):
    found = re.search(pattern, text)
    return found and found[1] == "White"


def assert_lasts(detail, start, later):
    """Holds a claim about the rest of the game against one later position."""
    text = detail.text
    if "stuck for good" in text or "Nothing can ever free" in text:
        assert all(later.piece_at(at) == start.piece_at(at) for at in squares(text))
    if "No pawn can ever" in text:
        assert not any(move.promotion for move in later.legal_moves)
    if (side := side_in(r"(\w+) can never give him check", text)) is not None:
        assert later.king(not side) in detail.squares
        assert not (later.is_check() and later.turn != side)
    if (side := side_in(r"(\w+)'s king (?:would always have|could always step)", text)) is not None:
        escapes = [move for move in later.legal_moves if move.from_square == later.king(side)]
        assert escapes or not (later.is_check() and later.turn == side)


def test_what_is_said_of_a_lock_holds_in_every_game_from_there():
    locks = 0
    for seed in range(scaled(500)):
        board = (cramped_board if seed % 2 else blocked_board)(seed)
        details = explain_recorded(board, EndingKind.DRAWN_TIMEOUT, None).details
        if details:
            locks += "stuck for good" in details[0].text
            chance, start = random.Random(seed), chess.Board(board.fen())
            later = start.copy()
            while len(later.move_stack) < 80 and (moves := list(later.legal_moves)):
                later.push(chance.choice(moves))
                for detail in details:
                    assert_lasts(detail, start, later)
    assert locks >= scaled(40)


def assert_choices(detail, oracle):
    moves = list(oracle.legal_moves)
    assert set(detail.arrows) == {(move.from_square, move.to_square) for move in moves}
    if count := re.search(r"has only (\w+) legal", detail.text):
        assert count[1] == ["one", "two", "three", "four"][len(moves) - 1]
    if "take" in detail.text:
        for move in moves:
            oracle.push(move)
            assert oracle.color_at(squares(detail.text)[-1]) != oracle.turn
            assert oracle.occupied.bit_count() < oracle.root().occupied.bit_count()
            oracle.pop()


def every_line_meets(oracle, test, depth=8):
    if test(oracle):
        return True
    children = []
    for move in oracle.legal_moves if depth else ():
        children.append(oracle.copy(stack=False))
        children[-1].push(move)
    return bool(children) and all(every_line_meets(child, test, depth - 1) for child in children)


def test_what_is_said_of_forced_lines_holds_in_all_of_them():
    ends = {
        "ends in stalemate": chess.Board.is_stalemate,
        "White gives checkmate first": lambda end: end.is_checkmate() and end.turn == BLACK,
        "Black is left with too little": lambda end: end.has_insufficient_material(BLACK),
    }
    seen = Counter()
    for seed in range(max(scaled(3_000), 1_000)):
        board = cramped_board(seed)
        if board.turn == BLACK or not 0 < len(board.legal_moves) <= 4:
            continue
        oracle = chess.Board(board.fen())
        for detail in explain_recorded(board, EndingKind.DRAWN_TIMEOUT, None).details:
            if detail.arrows:
                seen["choices"] += 1
                assert_choices(detail, oracle)
            for phrase in filter(detail.text.__contains__, ends):
                seen["ends"] += 1
                assert every_line_meets(oracle, ends[phrase]), board.fen()
    assert min(seen["choices"], seen["ends"]) >= scaled(15)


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
    assert "Even with so little" in ending.text
    *_, mate = ending.line
    for move in ending.line[:-1]:
        board.push(move)
    assert f"on move {board.fullmove_number}," in ending.details[1].text
    assert squares(ending.details[1].text) == [mate.to_square, board.king(not winner)]
    promotions = [move.to_square for move in ending.line[:-1] if move.promotion]
    told = [squares(each.text)[0] for each in ending.details if each.text.startswith("On the way")]
    assert told == promotions


def test_a_loss_on_time_against_an_army_needs_no_proof():
    ending = explain_recorded(Board(), EndingKind.TIMEOUT, BLACK)
    assert ending.text == "White ran out of time, so Black wins."
    assert (ending.details, ending.line) == ((), ())


def test_a_mate_that_is_not_found_is_not_promised(monkeypatch):
    monkeypatch.setattr(timeout, "VIEW_NODES", 1)
    ending = explain_recorded(Board("8/8/8/7p/2k5/8/8/KB6 b"), EndingKind.TIMEOUT, WHITE)
    assert (ending.text, ending.line) == ("Black ran out of time, so White wins.", ())
