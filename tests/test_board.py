"""Where Board goes beyond python-chess, or differs on purpose."""

import copy
import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import kibitz
from kibitz import A1, B1, C1, E4, Board, IllegalMoveError, Move, Piece, SquareSet
from kibitz.messages import message_of
from tests.reasons.arguments import assert_says
from tests.support import after, random_game

CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"


def test_push_refuses_an_illegal_move_with_its_explanation_and_changes_nothing():
    board, move = Board(), Move.from_uci("f1c4")
    with pytest.raises(IllegalMoveError, match="pawn on e2 is in the way") as caught:
        board.push(move)
    assert pickle.loads(pickle.dumps(caught.value)).refusal == kibitz.explain(board, move)
    assert board == Board()


def test_the_null_move_passes_except_in_check():
    board = Board()
    board.push(Move.null())
    assert (board.turn, board.is_legal(Move.null()), board.pop()) == (False, False, Move.null())
    with pytest.raises(IllegalMoveError, match="can't pass: your king is in check"):
        after("e4 f6 Qh5").push_san("--")


@pytest.mark.parametrize(
    ("call", "text", "error", "key", "arguments"),
    [
        ("parse_san", "Zz9", kibitz.InvalidMoveError, "unreadable", {}),
        ("parse_san", "ra3", kibitz.AmbiguousMoveError, "ambiguous", {"choices": ["R1a3", "R5a3"]}),
        ("parse_san", "kh1", kibitz.InvalidMoveError, "wrong-notation", {"proper": "Kh1"}),
        ("parse_san", "Kg3", IllegalMoveError, "king-shape", {}),
        ("parse_uci", "Kh1", kibitz.InvalidMoveError, "wrong-notation", {"proper": "g1h1"}),
        ("parse_uci", "a1a6", IllegalMoveError, "blocked-by-own", {"at": kibitz.A5}),
    ],
)
def test_strict_notation_errors_have_the_familiar_classes(call, text, error, key, arguments):
    with pytest.raises(error) as raised:
        getattr(Board("6k1/8/8/R7/8/8/8/R5K1 w"), call)(text)
    assert_says(raised.value.message, f"refusal-{key}", **arguments)


def test_legal_moves_is_a_sequence_that_outlives_its_position():
    board = Board()
    moves = board.legal_moves
    board.push(random.Random(1).choice(moves))
    assert len(moves) == moves.count() == 20
    assert [moves[0], *moves[1:-1], moves[-1]] == list(moves) == list(reversed(moves))[::-1]
    assert random.Random(1).sample(moves, 20) != list(moves)
    assert not after("f3 e5 g4 Qh4").legal_moves


def test_castling_onto_the_rook_is_recorded_as_the_kings_two_steps():
    board = Board(CASTLES)
    board.push(Move.from_uci("e1h1"))
    assert board.move_stack == [Move.from_uci("e1g1")]


def test_uci_takes_the_usual_castling_in_chess960_too():
    assert Board(CASTLES, chess960=True).parse_uci("e1g1") == Move.from_uci("e1h1")


def test_find_move_makes_a_queen_unless_told_otherwise():
    board = Board("8/P6k/8/8/8/8/8/K7 w")
    assert board.find_move(kibitz.A7, kibitz.A8).uci() == "a7a8q"
    assert board.find_move(kibitz.A7, kibitz.A8, kibitz.ROOK).uci() == "a7a8r"


@pytest.mark.parametrize(
    ("fen", "key", "arguments"),
    [
        ("", "fen-empty", {}),
        ("8" * 1001, "fen-too-long", {"limit": 1000}),
        ("hello", "fen-rank-count", {"count": 1}),
        ("8/8/8/8/8/8/8/K7 w", "position-no-king", {"side": False}),
        ("k7/8/8/8/8/8/8/KK6 w", "position-several-kings", {"side": True, "count": 2}),
        ("kP6/8/8/8/8/8/8/K7 w", "position-pawn-on-back-rank", {"square": kibitz.B8}),
        (
            "k7/8/8/8/8/8/R7/K7 w",
            "position-opposite-check",
            {"opponent": False, "piece": kibitz.ROOK, "square": kibitz.A2},
        ),
        ("k7/8/8/8/8/8/8/K6X w", "fen-symbol", {"rank": 1, "text": '"X"'}),
        ("k7/8/88/8/8/8/8/K7 w", "fen-rank-length", {"rank": 6, "count": 16}),
        ("k7/8/8/8/8/8/8/K7 x", "fen-turn", {}),
        ("k7/8/8/8/8/8/8/K7 w Z", "fen-castling", {}),
        ("k7/8/8/8/8/8/8/K7 w - e9", "fen-en-passant", {}),
        ("k7/8/8/8/8/8/8/K7 w - - -1 1", "fen-halfmove-clock", {}),
        ("k7/8/8/8/8/8/8/K7 w - - 0 x", "fen-move-number", {}),
        ("k7/8/8/8/8/8/8/K7 w - - 0 1 more", "fen-extra-field", {"text": '"more"'}),
    ],
)
def test_a_bad_fen_is_refused_with_its_cause_and_changes_nothing(fen, key, arguments):
    board = after("e4")
    with pytest.raises(ValueError) as raised:  # noqa: PT011
        board.set_fen(fen)
    assert_says(message_of(raised.value), f"notation-{key}", **arguments)
    assert board.pop() == Move.from_uci("e2e4")


def test_a_rank_of_one_square_is_in_the_singular():
    with pytest.raises(ValueError, match="has 1 square instead"):
        Board("k/8/8/8/8/8/8/K7 w")


def test_a_merely_unreachable_position_loads():
    assert len(Board("7k/8/8/8/8/NNNNN3/NNNNN3/K7 w").pieces(kibitz.KNIGHT, True)) == 10


def test_an_en_passant_square_is_kept_for_a_pinned_pawn_but_not_printed():
    board = Board("7k/8/8/K1pP3r/8/8/8/8 w - c6 0 40")
    assert (board.ep_square, board.fen().split()[3]) == (kibitz.C6, "-")
    assert after("e4").ep_square is None


def test_a_board_for_lessons_needs_no_kings():
    board = Board.from_piece_map({E4: Piece.from_symbol("n")}, turn=False, kings_required=False)
    assert (len(board.legal_moves), board.king(False), board.is_check()) == (8, None, False)


def test_the_turn_and_counters_can_be_set_until_a_move_is_pushed():
    board = Board()
    board.turn, board.halfmove_clock, board.fullmove_number = kibitz.BLACK, 7, 30
    assert board.fen().endswith(" b KQkq - 7 30")
    board.push_san("e5")
    with pytest.raises(ValueError, match="Moves have been pushed"):
        board.turn = kibitz.BLACK


@pytest.mark.parametrize(
    "duplicate", [Board.copy, copy.copy, copy.deepcopy, lambda b: pickle.loads(pickle.dumps(b))]
)
def test_a_copy_or_pickle_has_the_whole_game_and_is_independent(duplicate):
    *_, board = random_game(3, chess960=True, plies=60)
    twin = duplicate(board)
    assert (twin, twin.chess960, twin.move_stack) == (board, True, board.move_stack)
    twin.pop()
    assert len(board.move_stack) == len(twin.move_stack) + 1


def test_a_copy_may_keep_only_the_last_moves():
    board = after("e4 e5 Nf3")
    assert board.copy(stack=False).move_stack == []
    assert board.copy(stack=2).root() == after("e4")


def test_moves_and_pieces_are_values():
    move, piece = Move(kibitz.E7, kibitz.E8, promotion=kibitz.QUEEN), Piece(kibitz.ROOK, False)
    assert pickle.loads(pickle.dumps({move, piece})) == {Move.from_uci("e7e8q"), piece}
    assert (str(move), str(piece), piece.unicode_symbol()) == ("e7e8q", "r", "♜")
    with pytest.raises(AttributeError):
        move.promotion = kibitz.ROOK


def test_square_sets_iterate_count_test_and_combine():
    left, right = SquareSet([A1, B1]), SquareSet([B1, C1])
    assert (list(left | right), len(left), A1 in left, A1 in right) == ([0, 1, 2], 2, True, False)
    assert (left & right, left - right, left ^ right) == ([B1], [A1], [A1, C1])
    assert (len(~left), left.issubset(left | right), left.isdisjoint(right)) == (62, True, False)


def test_threads_with_boards_of_their_own_do_not_disturb_each_other():
    def final_fen(seed):
        *_, board = random_game(seed, plies=80)
        return board.fen(), kibitz.perft(board, 2)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(final_fen, range(8))) == list(map(final_fen, range(8)))


@pytest.mark.parametrize(
    ("epd", "key"),
    [
        ("4k3/8/8/8/8/8/8/R3K3 w", "notation-epd-field-count"),
        ("8/8/8/8/8/8/8/R3K3 w - -", "notation-position-no-king"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 1 2", "notation-epd-operation"),
        ('4k3/8/8/8/8/8/8/R3K3 w - - id "open;', "notation-epd-operation"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - bm Rb2;", "refusal-rook-shape"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - hmvc many;", "notation-fen-halfmove-clock"),
    ],
)
def test_bad_epd_is_explained_and_changes_nothing(epd, key):
    board = Board()
    board.push_san("e4")
    with pytest.raises(ValueError) as raised:  # noqa: PT011
        board.set_epd(epd)
    assert_says(message_of(raised.value), key)
    assert board.pop().uci() == "e2e4"
