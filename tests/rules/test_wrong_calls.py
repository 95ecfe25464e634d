"""No text and no call, however wrong, may crash the compiled core or leave a board corrupt."""

import contextlib
import inspect

import chess
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import kibitz
from kibitz import Board, Move, Piece, SquareSet
from tests.support import after, scaled

REJECTED = (ValueError, TypeError, IndexError)
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
CALLS = [n for n in dir(Board) if not n.startswith("_") and inspect.isroutine(getattr(Board, n))]

squares = st.integers(0, 63)
moves = st.builds(Move, squares, squares, st.none() | st.integers(1, 6))
move_texts = st.text("abcdefgh12345678NBRQKOSx=+#-0 ", max_size=7) | st.text(max_size=8)
anything = st.one_of(
    st.sampled_from([None, True, False, 64, -1, 2**31, 2**64, 1.5, b"e4", [], [64], {}, object()]),
    squares,
    moves,
    move_texts,
)
placements = st.dictionaries(squares, st.sampled_from("pnbrqPNBRQ").map(Piece.from_symbol))


def assert_sound(board):
    """Asserts that a board has python-chess's moves, and survives undoing and redoing them."""
    fen = board.fen(en_passant="xfen")
    oracle = chess.Board(fen, chess960=board.chess960)
    assert sorted(map(str, board.legal_moves)) == sorted(map(str, oracle.legal_moves))
    again = board.root()
    for move in board.move_stack:
        again.push(move)
    assert again.fen(en_passant="xfen") == fen


@given(st.lists(st.tuples(st.sampled_from(CALLS), st.lists(anything, max_size=3)), max_size=25))
def test_any_calls_with_any_arguments(calls):
    board = after("a4", KIWIPETE)
    for name, arguments in calls:
        before = board.fen(), board.move_stack
        try:
            getattr(board, name)(*arguments)
        except (*REJECTED, AttributeError):
            assert (board.fen(), board.move_stack) == before
    assert_sound(board)


@given(move_texts, st.sampled_from(["parse_san", "parse_uci", "parse_move"]))
def test_any_text_is_a_legal_move_or_an_explained_error(text, call):
    board = after("a4", KIWIPETE)
    try:
        move, refusal = getattr(board, call)(text), None
    except ValueError as error:
        move, refusal = None, error.refusal
    if move is None:
        assert refusal.text.isprintable()
    else:
        assert move in board.legal_moves or move == Move.null()


@given(st.integers(0, len(KIWIPETE)), st.integers(0, 3), st.text(max_size=3) | move_texts)
def test_any_damage_to_a_fen_is_refused_or_gives_a_sound_board(at, cut, insertion):
    with contextlib.suppress(ValueError):
        assert_sound(Board(KIWIPETE[:at] + insertion + KIWIPETE[at + cut :]))


@given(
    st.lists(st.sampled_from(["8", "8", "8", "3R4", "7", "r8", "88", "", "8" * 60]), max_size=17)
)
@example(["r7"] * 7 + ["7R"])
@example(["8"] * 16)
@example(["88", "", *["8"] * 6])
def test_a_fen_has_eight_ranks_of_eight_squares(ranks):
    field = "/".join(ranks)
    try:
        expected = chess.BaseBoard(field).board_fen()
    except ValueError:
        with pytest.raises(ValueError, match="FEN"):
            Board(field, kings_required=False)
    else:
        assert Board(field, kings_required=False).board_fen() == expected


@given(placements, squares, squares, st.text("KQkqABCGHabcgh", max_size=5), squares, st.booleans())
def test_any_set_up_is_refused_or_plays_soundly(pieces, white, black, rights, crossed, chess960):
    pieces = {at: p for at, p in pieces.items() if p.piece_type != kibitz.PAWN or 8 <= at < 56}
    pieces |= {white: Piece.from_symbol("K"), black: Piece.from_symbol("k")}
    try:
        placement = Board.from_piece_map(pieces).board_fen()
    except ValueError:
        return
    board = Board(f"{placement} w {rights or '-'} {kibitz.square_name(crossed)}", chess960=chess960)
    for move in board.legal_moves:
        board.push(board.parse_san(board.san(move)))
        board.pop()
    assert board.board_fen() == placement
    assert_sound(board)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: Board().pop(), IndexError, "no move"),
        (lambda: Board().peek(), IndexError, "No move"),
        (lambda: Board().piece_at(64), ValueError, "0 to 63"),
        (lambda: Board().attackers(kibitz.WHITE, -1), ValueError, "0 to 63"),
        (lambda: Board().king("white"), TypeError, "WHITE or BLACK"),
        (lambda: Board().pieces(7, kibitz.WHITE), ValueError, "1 to 6"),
        (lambda: Board().push(None), TypeError, "Move is needed"),
        (lambda: Board().push("e2e4"), TypeError, "Move is needed"),
        (lambda: Board().push_san(None), TypeError, "text"),
        (lambda: Board().legal_moves[20], IndexError, "only 20"),
        (lambda: Board().legal_moves[-(2**70)], IndexError, "only 20"),
        (lambda: Board(None), TypeError, "from_piece_map"),
        (lambda: Board(b"8/8"), TypeError, "FEN is text"),
        (lambda: Board("8" * 10**6), ValueError, "longer than"),
        (lambda: Board(KIWIPETE + "0" * 20), ValueError, "9 digits"),
        (lambda: Board.from_chess960_pos(960), ValueError, "0 to 959"),
        (lambda: Move(0, 64), ValueError, "0 to 63"),
        (lambda: Move(0, 1, 7), ValueError, "1 to 6"),
        (lambda: SquareSet(2**64), ValueError, "64 bits"),
        (lambda: kibitz.perft(None, 1), TypeError, "Board is needed"),
        (lambda: kibitz.perft(Board(), 10**6), ValueError, "depth"),
        (lambda: kibitz.explain(Board(), None), TypeError, "Move or its text"),
    ],
)
def test_a_wrong_call_names_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_a_game_of_twenty_thousand_plies_is_played_and_undone():
    board = Board()
    rounds = scaled(5000)
    for text in ["Nf3", "Nf6", "Ng1", "Ng8"] * rounds:
        board.push_san(text)
    assert board.is_repetition(rounds + 1)
    assert not board.is_repetition(rounds + 2)
    assert board.copy().root().fen() == kibitz.STARTING_FEN


def test_a_board_full_of_queens():
    board = Board("kBQQQQQQ/BR5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -")
    assert len({board.san(move) for move in board.legal_moves}) == 270
    assert_sound(
        Board("knqqqqqq/nnqqqqqq/" + "qqqqqqqq/" * 2 + "QQQQQQQQ/" * 2 + "QQQQQQNN/QQQQQQNK")
    )


def test_a_subclass_that_skips_its_set_up_is_an_empty_board():
    if not kibitz.rules.core.COMPILED:
        pytest.skip("only compiled code could crash here")
    board = Board.__new__(Board)
    assert (board.fen(), len(board.legal_moves)) == ("8/8/8/8/8/8/8/8 b - - 0 1", 0)
    board.push(Move.null())
    assert board.pop() == Move.null()


def test_an_argument_that_rewrites_the_board_while_it_is_read_does_no_harm():
    board = after("e4 e5")

    class BoardChangingIndex:
        def __index__(self):
            board.set_fen(KIWIPETE)
            return kibitz.E5

    assert board.piece_at(BoardChangingIndex()) is not None
    assert board.copy(stack=BoardChangingIndex()).fen() == KIWIPETE
