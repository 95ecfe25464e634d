"""The habits of play that an opponent can have. Each teaches a beginner one defence."""

from collections.abc import Callable
from enum import StrEnum

from kibitz.board import Board
from kibitz.engine.hanging import material_gain
from kibitz.rules.constants import BISHOP, KING, KNIGHT, PAWN, QUEEN, Square
from kibitz.rules.move import Move
from kibitz.rules.squares import parse_square, square_distance
from kibitz.rules.values import PIECE_VALUES

_OPENING_MOVES = 12
# A move that suits the habit counts as at least this likely, next to the likeliest move.
_LEAST_SHARE = 0.03


class Style(StrEnum):
    QUEEN_RAIDER = "queen-raider"
    F7_ATTACKER = "f7-attacker"
    PAWN_GRABBER = "pawn-grabber"
    TRADER = "trader"


def valid_style(style: object) -> Style:
    if style not in list(Style):
        raise ValueError(f"A style is one of {', '.join(Style)}, not {style!r}.")
    return Style(str(style))


def with_habit(style: Style, board: Board, weights: dict[Move, float]) -> dict[Move, float]:
    """Returns the moves' weights, raised for those that suit the habit and lose no material.

    The habit gives way to anything urgent: it favours no move that leaves more to be won, by
    either side, than the likeliest move does.
    """
    likeliest = max(weights, key=weights.__getitem__)
    least, usual = _LEAST_SHARE * weights[likeliest], _material_after(board, likeliest)
    raised = dict(weights)
    for move, weight in weights.items():
        liking = _LIKINGS[style](board, move)
        if liking > 1 and _material_after(board, move) >= usual:
            raised[move] = max(weight, least) * liking
    return raised


def _material_after(board: Board, move: Move) -> int:
    """Returns the centipawns that a move takes, less the most that a capture in reply wins."""
    taken = PIECE_VALUES.get(board.piece_type_at(move.to_square) or 0, 0) * board.is_capture(move)
    board.push(move)
    replies = [reply for reply in board.legal_moves if board.is_capture(reply)]
    lost = max([0, *(material_gain(board, reply) for reply in replies)])
    board.pop()
    return 100 * taken - lost


def _queen_raider(board: Board, move: Move) -> float:
    """Brings the queen out at once, aims it at f7, and goes on attacking with it."""
    if board.fullmove_number > _OPENING_MOVES or not board.pieces(QUEEN, board.turn):
        return 1
    piece = board.piece_type_at(move.from_square)
    has_set_out = board.piece_type_at(_own(board, "d1")) != QUEEN
    if not has_set_out and piece == QUEEN:
        if _adds_attacker_of_f7(board, move):
            return 2000 if _is(board, move, "d1h5") else 400
        return 100 if square_distance(move.from_square, move.to_square) > 1 else 1
    if not has_set_out and piece == PAWN:
        return 100 if _is(board, move, "e2e4") else 20 if _is(board, move, "e2e3") else 1
    if has_set_out and piece in (QUEEN, BISHOP) and _adds_attacker_of_f7(board, move):
        return 100
    return 8 if piece == QUEEN and (board.is_capture(move) or board.gives_check(move)) else 1


def _f7_attacker(board: Board, move: Move) -> float:
    """Aims a bishop and a knight at f7, and takes there."""
    if board.fullmove_number > _OPENING_MOVES or board.piece_type_at(_own(board, "f7")) != PAWN:
        return 1
    if move.to_square == _own(board, "f7"):
        return 100
    if board.piece_type_at(move.from_square) in (KNIGHT, BISHOP):
        return 100 if _adds_attacker_of_f7(board, move) else 20 if _is(board, move, "g1f3") else 1
    return 100 if _is(board, move, "e2e4") else 1


def _pawn_grabber(board: Board, move: Move) -> float:
    """Takes any pawn that it can, and attacks those that nothing defends."""
    if board.piece_type_at(move.to_square) == PAWN or board.is_en_passant(move):
        return 60 if material_gain(board, move) > 0 else 6
    board.push(move)
    targets = board.attacks(move.to_square) & board.pieces(PAWN, board.turn)
    finds_loose_pawn = any(not board.is_attacked_by(board.turn, pawn) for pawn in targets)
    board.pop()
    return 4 if finds_loose_pawn else 1


def _trader(board: Board, move: Move) -> float:
    """Takes any piece for one of the same worth, and offers such trades."""
    worth = _worth(board, move.from_square)
    if board.is_capture(move) and _worth(board, move.to_square) >= worth:
        return 60 if worth > 1 else 6
    board.push(move)
    offers_trade = worth > 1 and any(
        board.color_at(square) == board.turn and _worth(board, square) == worth
        for square in board.attacks(move.to_square)
    )
    board.pop()
    return 5 if offers_trade else 1


def _worth(board: Board, square: Square) -> int:
    piece = board.piece_type_at(square)
    return PIECE_VALUES[piece] if piece and piece != KING else 0


def _own(board: Board, name: str) -> Square:
    """Returns the square that has this name for White, or its mirror image if Black is to move."""
    return parse_square(name) ^ (0 if board.turn else 56)


def _is(board: Board, move: Move, uci: str) -> bool:
    return (move.from_square, move.to_square) == (_own(board, uci[:2]), _own(board, uci[2:]))


def _adds_attacker_of_f7(board: Board, move: Move) -> bool:
    us, target = board.turn, _own(board, "f7")
    before = len(board.attackers(us, target))
    board.push(move)
    after = len(board.attackers(us, target))
    board.pop()
    return after > before


_LIKINGS: dict[Style, Callable[[Board, Move], float]] = {
    Style.QUEEN_RAIDER: _queen_raider,
    Style.F7_ATTACKER: _f7_attacker,
    Style.PAWN_GRABBER: _pawn_grabber,
    Style.TRADER: _trader,
}
