"""Says why king and pawn against king is won or drawn.

The table gives the result. A rule of thumb is named only after it has been checked on the board,
and the opposition only where passing the move would change the result.
"""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from kibitz.board import Board
from kibitz.endgames import pawn_geometry as geometry
from kibitz.endgames.lookup import covers
from kibitz.messages import Message, MessageKey
from kibitz.reasons.explanation import Arrow
from kibitz.rules.constants import BLACK, PAWN, WHITE, Color, Square
from kibitz.rules.message_arguments import side_arg, square_arg, squares_arg
from kibitz.rules.squares import square_distance, square_rank


class Reason(StrEnum):
    OUTSIDE_SQUARE = auto()
    CANNOT_ENTER_SQUARE = auto()
    ESCORTED = auto()
    ON_KEY_SQUARE = auto()
    HAS_OPPOSITION = auto()
    TAKES_OPPOSITION = auto()
    REACHES_KEY_SQUARE = auto()
    PROMOTES = auto()

    PAWN_TAKEN = auto()
    STALEMATE_OR_PAWN_LOST = auto()
    PAWN_CAUGHT = auto()
    IN_CORNER = auto()
    REACHES_CORNER = auto()
    SHUT_IN = auto()
    DEFENDER_HAS_OPPOSITION = auto()
    DEFENDER_TAKES_OPPOSITION = auto()
    KEPT_FROM_KEY_SQUARES = auto()
    STOPPED = auto()


_KEYS = {
    Reason.OUTSIDE_SQUARE: MessageKey("endgame-outside-square"),
    Reason.CANNOT_ENTER_SQUARE: MessageKey("endgame-cannot-enter-square"),
    Reason.ESCORTED: MessageKey("endgame-escorted"),
    Reason.ON_KEY_SQUARE: MessageKey("endgame-on-key-square"),
    Reason.HAS_OPPOSITION: MessageKey("endgame-has-opposition"),
    Reason.TAKES_OPPOSITION: MessageKey("endgame-takes-opposition"),
    Reason.REACHES_KEY_SQUARE: MessageKey("endgame-reaches-key-square"),
    Reason.PROMOTES: MessageKey("endgame-promotes"),
    Reason.PAWN_TAKEN: MessageKey("endgame-pawn-taken"),
    Reason.STALEMATE_OR_PAWN_LOST: MessageKey("endgame-stalemate-or-pawn-lost"),
    Reason.PAWN_CAUGHT: MessageKey("endgame-pawn-caught"),
    Reason.IN_CORNER: MessageKey("endgame-in-corner"),
    Reason.REACHES_CORNER: MessageKey("endgame-reaches-corner"),
    Reason.SHUT_IN: MessageKey("endgame-shut-in"),
    Reason.DEFENDER_HAS_OPPOSITION: MessageKey("endgame-defender-has-opposition"),
    Reason.DEFENDER_TAKES_OPPOSITION: MessageKey("endgame-defender-takes-opposition"),
    Reason.KEPT_FROM_KEY_SQUARES: MessageKey("endgame-kept-from-key-squares"),
    Reason.STOPPED: MessageKey("endgame-stopped"),
}
_LESSONS = {
    "square-of-the-pawn": (Reason.OUTSIDE_SQUARE, Reason.CANNOT_ENTER_SQUARE, Reason.PAWN_CAUGHT),
    "opposition": (
        Reason.HAS_OPPOSITION, Reason.TAKES_OPPOSITION,
        Reason.DEFENDER_HAS_OPPOSITION, Reason.DEFENDER_TAKES_OPPOSITION,
    ),
    "key-squares": (Reason.ON_KEY_SQUARE, Reason.REACHES_KEY_SQUARE, Reason.KEPT_FROM_KEY_SQUARES),
    "rook-pawns": (Reason.IN_CORNER, Reason.REACHES_CORNER, Reason.SHUT_IN),
}  # fmt: skip


class PawnEnding(NamedTuple):
    winner: Color | None
    reason: Reason
    message: Message
    """The reason, which does not repeat the result."""
    squares: tuple[Square, ...]
    arrows: tuple[Arrow, ...]

    @property
    def lesson(self) -> str | None:
        """The id of the lesson that teaches the reason."""
        return next((name for name, reasons in _LESSONS.items() if self.reason in reasons), None)


class _Finding(NamedTuple):
    reason: Reason
    squares: Iterable[Square] = ()
    arrow: Arrow | None = None


def explain_pawn_ending(board: Board) -> PawnEnding | None:
    """Returns None unless the board has just the kings and a pawn, and a move can be made."""
    pawns = [(color, at) for color in (WHITE, BLACK) for at in board.pieces(PAWN, color)]
    if len(board.piece_map()) != 3 or not pawns or not covers(board) or not board.legal_moves:
        return None
    side, flip = pawns[0][0], 0 if pawns[0][0] == WHITE else 56
    king, enemy = ((board.king(color) or 0) ^ flip for color in (side, not side))
    ending = _Ending(king, pawns[0][1] ^ flip, enemy, board.turn == side)
    is_won = geometry.is_won(*ending)
    finding = ending.why_won() if is_won else ending.why_drawn()
    squares = tuple(sorted(at ^ flip for at in finding.squares))
    arrows = ((finding.arrow[0] ^ flip, finding.arrow[1] ^ flip),) if finding.arrow else ()
    message = _KEYS[finding.reason](
        side=side_arg(side),
        other=side_arg(not side),
        king=square_arg(king ^ flip),
        squares=squares_arg(squares),
        target=square_arg(arrows[0][1] if arrows else pawns[0][1]),
    )
    return PawnEnding(side if is_won else None, finding.reason, message, squares, arrows)


class _Ending(NamedTuple):
    """A position as if the pawn were White's. `king` is the pawn's own."""

    king: Square
    pawn: Square
    enemy: Square
    is_pawns_turn: bool

    def why_won(self) -> _Finding:
        king, pawn, enemy, is_pawns_turn = self
        path, keys = geometry.path(pawn), geometry.key_squares(pawn)
        chasers = [enemy] if is_pawns_turn else [enemy, *geometry.enemy_moves(king, pawn, enemy)]
        nearest = min(square_distance(at, path[-1]) for at in chasers)
        if nearest > geometry.moves_to_promote(pawn) and king not in path:
            reason = Reason.OUTSIDE_SQUARE if is_pawns_turn else Reason.CANNOT_ENTER_SQUARE
            return _Finding(reason, geometry.square_of_pawn(pawn, enemy), (pawn, path[-1]))
        if enemy not in path and all(at in geometry.steps(king) for at in path):
            return _Finding(Reason.ESCORTED, path)
        if king in keys:
            return _Finding(Reason.ON_KEY_SQUARE, keys)
        if self._is_opposition():
            return _Finding(Reason.HAS_OPPOSITION, (king, enemy))
        if is_pawns_turn and (finding := self._gains_opposition()):
            return finding
        if geometry.reaches_key_square(*self):
            return _Finding(Reason.REACHES_KEY_SQUARE, keys)
        return _Finding(Reason.PROMOTES)

    def why_drawn(self) -> _Finding:
        king, pawn, enemy, is_pawns_turn = self
        if not is_pawns_turn and pawn in geometry.enemy_moves(king, pawn, enemy):
            return _Finding(Reason.PAWN_TAKEN, (pawn,), (enemy, pawn))
        # The positions in which the enemy is next to move.
        ahead = geometry.successors(king, pawn, enemy) if is_pawns_turn else [(king, pawn)]
        if all(geometry.catches_pawn(*later, enemy) for later in ahead):
            return _Finding(Reason.PAWN_CAUGHT, (pawn,))
        replies = [(later[1], geometry.enemy_moves(*later, enemy)) for later in ahead]
        if all(not moves or at in moves for at, moves in replies):
            return _Finding(Reason.STALEMATE_OR_PAWN_LOST, (pawn,))
        if geometry.is_rook_pawn(pawn) and (finding := self._rook_pawn(ahead)):
            return finding
        if self._is_opposition():
            return _Finding(Reason.DEFENDER_HAS_OPPOSITION, (king, enemy))
        if not is_pawns_turn:
            later = (self._replace(enemy=at, is_pawns_turn=True) for at in replies[0][1])
            drawn = [it for it in later if not geometry.is_won(*it)]
            if all(it._is_opposition() for it in drawn):
                return _Finding(Reason.DEFENDER_TAKES_OPPOSITION, (), (enemy, drawn[0].enemy))
        if not geometry.reaches_key_square(*self):
            return _Finding(Reason.KEPT_FROM_KEY_SQUARES, geometry.key_squares(pawn))
        return _Finding(Reason.STOPPED)

    def _is_opposition(self) -> bool:
        """Returns whether the kings face each other, and the side to move would rather pass."""
        king, pawn, enemy, _ = self
        is_check = enemy in geometry.steps(pawn) and enemy - pawn in (7, 9)
        return (
            geometry.are_opposed(king, enemy)
            and not is_check
            and geometry.is_won(king, pawn, enemy, False)
            and not geometry.is_won(king, pawn, enemy, True)
        )

    def _gains_opposition(self) -> _Finding | None:
        """Finds the move that does, unless the king can get to a key square without it."""
        king, pawn, enemy, _ = self
        later = [_Ending(*it, enemy, False) for it in geometry.successors(king, pawn, enemy)]
        won = [it for it in later if square_rank(it.pawn) < 7 and geometry.is_won(*it)]
        keys = geometry.key_squares(pawn)
        # A step that merely keeps the win is no other way. It has to come nearer to a key square.
        nearest = min(square_distance(king, at) for at in keys)
        others = (it for it in won if not it._is_opposition())
        if any(min(square_distance(it.king, at) for at in keys) < nearest for it in others):
            return None
        for it in (it for it in won if it.king != king and it._is_opposition()):
            return _Finding(Reason.TAKES_OPPOSITION, (), (king, it.king))
        return None

    def _rook_pawn(self, ahead: list[tuple[Square, Square]]) -> _Finding | None:
        king, pawn, enemy, _ = self
        corner = geometry.path(pawn)[-1]
        if enemy == corner:
            return _Finding(Reason.IN_CORNER, (corner,))
        if all(geometry.reaches_corner(*later, enemy) for later in ahead):
            return _Finding(Reason.REACHES_CORNER, (corner,))
        is_in_the_way = king in geometry.path(pawn)[-3:] and square_rank(enemy) >= 5
        if is_in_the_way and not geometry.reaches_key_square(*self):
            return _Finding(Reason.SHUT_IN, geometry.key_squares(pawn))
        return None
