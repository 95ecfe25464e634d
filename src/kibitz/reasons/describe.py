"""Legal moves and attacked squares, in words."""

from typing import NamedTuple

from kibitz.messages import Message, verbatim
from kibitz.reasons.names import name_at, pieces_on, side_name
from kibitz.reasons.refusal import Arrow
from kibitz.rules.constants import PAWN, PieceType, Square
from kibitz.rules.core import BoardCore
from kibitz.rules.move import Move
from kibitz.rules.piece import COLORS, piece_name
from kibitz.rules.position import castled_king, castled_rook
from kibitz.rules.squares import square_name

_MOVES = {
    "pass": "{side} passes",
    "kingside": "{side} castles kingside",
    "queenside": "{side} castles queenside",
    "move": "{side} {piece} to {target}",
    "move_from": "{side} {piece} from {origin} to {target}",
    "take": "{side} {piece} takes on {target}",
    "take_from": "{side} {piece} from {origin} takes on {target}",
    "en_passant": "{side} pawn from {origin} takes en passant on {target}",
}
_PROMOTION = "{move} and becomes a {promotion}"
_CHECKS = {"+": "{move}, check", "#": "{move}, checkmate"}
_NOTES = {
    "castling": "{side} castled: in one move, the king went to {king} and the rook to {rook}.",
    "en_passant": "En passant: the pawn on {victim} had just made a double step, "
    "so {side}'s pawn took it as if it had stopped on {target}.",
    "promotion": "{side}'s pawn reached the far end of the board and became a {promotion}.",
}
_ATTACKED = "{side} attacks {square} with {pieces}."
_DEFENDED = "{side} defends {square} with {pieces}."
_UNATTACKED = "Nothing attacks {square}."


class Attack(NamedTuple):
    text: str
    squares: tuple[Square, ...]
    arrows: tuple[Arrow, ...]

    @property
    def message(self) -> Message:
        return verbatim(self.text)


def describe_move(board: BoardCore, move: Move, *, tell_mate: bool = True) -> Message:
    words = describe(board, move)
    return verbatim(words if tell_mate else words.removesuffix(", checkmate"))


def special_move_note(board: BoardCore, move: Move) -> Message | None:
    note = surprise(board, move)
    return verbatim(note) if note else None


def describe(board: BoardCore, move: Move) -> str:
    """A legal move in words, before it is played.

    >>> describe(Board(), Move.from_uci("g1f3"))
    'White knight to f3'
    """
    san = board.san(move)
    if not move:
        return _MOVES["pass"].format(side=side_name(board.turn))
    words = _MOVES[_kind_of(board, move)].format(
        side=side_name(board.turn),
        piece=name_at(board, move.from_square),
        origin=square_name(move.from_square),
        target=square_name(move.to_square),
    )
    if move.promotion:
        words = _PROMOTION.format(move=words, promotion=piece_name(move.promotion))
    return _CHECKS.get(san[-1], "{move}").format(move=words)


def surprise(board: BoardCore, move: Move) -> str | None:
    """What a legal move does, if a beginner may not expect it."""
    side, origin, target = side_name(board.turn), move.from_square, move.to_square
    if move.promotion:
        return _NOTES["promotion"].format(side=side, promotion=piece_name(move.promotion))
    if board.is_en_passant(move):
        victim = square_name(target ^ 8)
        return _NOTES["en_passant"].format(side=side, victim=victim, target=square_name(target))
    if board.is_castling(move):
        king, rook = castled_king(origin, target), castled_rook(origin, target)
        return _NOTES["castling"].format(side=side, king=square_name(king), rook=square_name(rook))
    return None


def captured_by(board: BoardCore, move: Move) -> PieceType | None:
    return (board.piece_type_at(move.to_square) or PAWN) if board.is_capture(move) else None


def describe_attackers(board: BoardCore, square: Square) -> Attack:
    """Which pieces of each side bear on a square."""
    name = square_name(square)
    sentences, attackers = [], []
    for color in COLORS:
        if found := board.attackers(color, square):
            template = _DEFENDED if board.color_at(square) == color else _ATTACKED
            pieces = pieces_on(board, found)
            sentences.append(template.format(side=side_name(color), square=name, pieces=pieces))
            attackers += list(found)
    text = " ".join(sentences) or _UNATTACKED.format(square=name)
    return Attack(text, tuple(attackers), tuple((attacker, square) for attacker in attackers))


def _kind_of(board: BoardCore, move: Move) -> str:
    if board.is_castling(move):
        return "kingside" if move.to_square > move.from_square else "queenside"
    if board.is_en_passant(move):
        return "en_passant"
    piece = board.piece_at(move.from_square)
    rivals = board.attackers(board.turn, move.to_square) - [move.from_square]
    has_rival = any(
        board.piece_at(rival) == piece
        and board.is_legal(Move(rival, move.to_square, move.promotion))
        for rival in rivals
    )
    kind = "take" if board.is_capture(move) else "move"
    return f"{kind}_from" if has_rival else kind
