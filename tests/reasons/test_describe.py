"""Legal moves and attacked squares in words."""

import chess
import pytest

from kibitz import STARTING_FEN, Board, IllegalMoveError, Move, describe
from kibitz.reasons.describe import describe_attackers, describe_move, special_move_note
from tests.reasons.arguments import arguments_of, assert_says, keys_in, oracle_for
from tests.support import after, random_game, scaled

CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 9"
PROMOTIONS = "3r3k/2P1P3/8/8/8/8/1p6/R6K w"


def expected_key(oracle, move):
    if oracle.is_castling(move):
        return "castles-kingside" if oracle.is_kingside_castling(move) else "castles-queenside"
    if oracle.is_en_passant(move):
        return "en-passant"
    kind = ["promotion"] * bool(move.promotion) + ["capture"] * oracle.is_capture(move)
    same_type = oracle.pieces_mask(oracle.piece_type_at(move.from_square), oracle.turn)
    rivals = oracle.generate_legal_moves(same_type, chess.BB_SQUARES[move.to_square])
    is_ambiguous = len({rival.from_square for rival in rivals}) > 1
    return "-".join((kind or ["move"]) + ["from"] * is_ambiguous)


def check_description(board, oracle, move):
    """Returns the keys that were checked."""
    message, theirs = describe_move(board, move), oracle.parse_uci(move.uci())
    keys = {message.key}
    assert str(message)
    if oracle.gives_check(theirs):
        mates = oracle.san(theirs).endswith("#")
        assert message.key == ("describe-checkmate" if mates else "describe-check")
        message = message.arguments["move"]
    assert_says(
        message,
        f"describe-{expected_key(oracle, theirs)}",
        side=oracle.turn,
        piece=oracle.piece_type_at(theirs.from_square),
        origin=theirs.from_square,
        target=move.to_square,
        promotion=theirs.promotion,
    )
    return keys | {message.key}


def test_every_description_agrees_with_python_chess():
    boards = [Board(PROMOTIONS), Board(PROMOTIONS).mirror(), Board(CASTLES), after("e4 a6 e5 d5")]
    boards += [after("f3 e5 g4"), after("d4 d5 Nf3 e6"), after("e4 d5 c4 a6")]
    boards += [Board("r6k/1P6/8/8/8/8/8/7K w"), after("e4 d5")]
    for seed in range(scaled(4)):
        boards += [
            board.copy() for board in random_game(seed, seed % 2, 80) if board.ply() % 8 == 0
        ]
    seen = set()
    for board in boards:
        oracle = oracle_for(board)
        for move in board.legal_moves:
            seen |= check_description(board, oracle, move)
    tested_below = {"pass", "attackers", "defenders", "no-attackers"}
    tested_below |= {"note-castling", "note-en-passant", "note-promotion"}
    assert keys_in("descriptions.ftl") - seen == {f"describe-{key}" for key in tested_below}


def test_the_null_move_is_a_pass():
    assert_says(describe_move(Board(), Move.null()), "describe-pass", side=chess.WHITE)


def test_the_side_or_the_mate_can_be_left_out():
    board, mate = after("f3 e5 g4"), Move.from_uci("d8h4")
    assert describe(board, mate) == "Black queen to h4, checkmate"
    assert str(describe_move(board, mate, tell_mate=False)) == "Black queen to h4"
    assert str(describe_move(board, mate, tell_side=False)) == "queen to h4, checkmate"


def test_an_illegal_move_cannot_be_described():
    with pytest.raises(IllegalMoveError):
        describe(Board(), Move.from_uci("e2e5"))


@pytest.mark.parametrize(
    ("fen", "moves", "text", "key", "arguments"),
    [
        (CASTLES, "", "O-O-O", "castling", {"king": chess.C1, "rook": chess.D1}),
        (
            STARTING_FEN,
            "e4 a6 e5 d5",
            "exd6",
            "en-passant",
            {"taken": chess.D5, "target": chess.D6},
        ),
        (PROMOTIONS, "", "c8R", "promotion", {"promotion": chess.ROOK}),
    ],
)
def test_a_special_move_has_a_note(fen, moves, text, key, arguments):
    board = after(moves, fen)
    note = special_move_note(board, board.parse_move(text))
    assert_says(note, f"describe-note-{key}", side=chess.WHITE, **arguments)


def test_an_ordinary_move_has_no_note():
    assert special_move_note(after("e4 d5"), Move.from_uci("e4d5")) is None


def test_what_attacks_and_defends_a_square():
    found = describe_attackers(after("e4 e5 Nf3 Nc6"), chess.E5)
    attack, defence = arguments_of(found.message)["sentences"]
    assert_says(attack, "describe-attackers", side=chess.WHITE, pieces=[(chess.KNIGHT, chess.F3)])
    assert_says(defence, "describe-defenders", side=chess.BLACK, pieces=[(chess.KNIGHT, chess.C6)])
    assert found.arrows == ((chess.F3, chess.E5), (chess.C6, chess.E5))
    nothing = describe_attackers(Board(), chess.E5)
    assert_says(nothing.message, "describe-no-attackers", square=chess.E5)
