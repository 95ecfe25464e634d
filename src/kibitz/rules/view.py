"""The read-only part of `Board`: the queries that need the position, but not its history."""

import cython

from kibitz.rules.constants import Color, PieceType, Square
from kibitz.rules.move import Move
from kibitz.rules.piece import Piece
from kibitz.rules.square_set import Squares, SquareSet

if not cython.compiled:
    from kibitz.rules.arguments import valid_color, valid_piece_type, valid_square
    from kibitz.rules.attacks import piece_attacks
    from kibitz.rules.constants import KING, PAWN, ROOK, Bitboard
    from kibitz.rules.endings import has_lasted, lacks_mating_material
    from kibitz.rules.move import code_of
    from kibitz.rules.move_code import from_sq, to_sq
    from kibitz.rules.movegen import attackers_of, checkers_of, count_moves
    from kibitz.rules.native import bit
    from kibitz.rules.piece import shared_piece
    from kibitz.rules.position import Position
    from kibitz.rules.square_set import mask_of, square_set, squares_in


class BoardView:
    """The base of `Board`, with the methods that change nothing."""

    if not cython.compiled:
        __slots__ = ("_position",)

    def __cinit__(self) -> None:
        # Compiled, this runs even if a subclass skips __init__, so there always is a position.
        self._position = Position.__new__(Position)

    def piece_at(self, square: Square) -> Piece | None:
        """Returns the piece on a square, or None."""
        return self._piece_at(valid_square(square))

    def piece_type_at(self, square: Square) -> PieceType | None:
        """Returns the type of the piece on a square, or None."""
        at = valid_square(square)
        return self._position.types[at] if self._position.types[at] else None

    def color_at(self, square: Square) -> Color | None:
        """Returns the colour of the piece on a square, or None."""
        at = valid_square(square)
        return self._position.color_at(at) == 1 if self._position.types[at] else None

    def piece_map(self, *, mask: Squares | None = None) -> dict[Square, Piece]:
        """Returns every piece by its square, or those on some squares only."""
        chosen = self._squares_or_occupied(mask)
        squares = squares_in(self._position.occupied() & chosen)
        return {at: self._piece_at(at) for at in reversed(squares)}  # type: ignore[misc]

    def pieces(self, piece_type: PieceType, color: Color) -> SquareSet:
        """Returns where the pieces of one type and colour stand."""
        kind, side = valid_piece_type(piece_type), valid_color(color)
        return square_set(self._position.pieces(kind, side))

    def king(self, color: Color) -> Square | None:
        """Returns where this side's king stands. None only with `kings_required=False`."""
        side = valid_color(color)
        at = self._position.king(side)
        return at if at >= 0 else None

    def attacks(self, square: Square) -> SquareSet:
        """Returns the squares that a square's piece attacks or defends, even if it is pinned."""
        at = valid_square(square)
        position = self._position
        if not position.types[at]:
            return square_set(0)
        reach = piece_attacks(position.types[at], position.color_at(at), at, position.occupied())
        return square_set(reach)

    def attackers(self, color: Color, square: Square, occupied: Squares | None = None) -> SquareSet:
        """Returns this side's attackers of a square, as if just `occupied` were in the way."""
        return square_set(self._attackers(color, square, occupied))

    def is_attacked_by(self, color: Color, square: Square, occupied: Squares | None = None) -> bool:
        """Returns whether a piece of this side attacks a square, even a pinned one."""
        return self._attackers(color, square, occupied) != 0

    def checkers(self) -> SquareSet:
        """Returns the pieces that give check."""
        return square_set(checkers_of(self._position, self._position.turn))

    def is_pinned(self, color: Color, square: Square) -> bool:
        """Returns whether a piece on this square alone shields this side's king from a check."""
        side, at = valid_color(color), valid_square(square)
        position = self._position
        king = position.king(side)
        if king < 0:
            return False
        shielded = attackers_of(position, side ^ 1, king, position.occupied() | bit(at))
        return attackers_of(position, side ^ 1, king, position.occupied() & ~bit(at)) != shielded

    @property
    def castling_rights(self) -> int:
        """A mask of the rooks that may still castle. `SquareSet(mask)` lists their squares."""
        return self._position.castling

    def has_kingside_castling_rights(self, color: Color) -> bool:
        """Returns whether this side may castle toward the h-file, now or later."""
        side = valid_color(color)
        return self._castling_rooks(side) & ~(self._position.pieces(KING, side) - 1) != 0

    def has_queenside_castling_rights(self, color: Color) -> bool:
        """Returns whether this side may castle toward the a-file, now or later."""
        side = valid_color(color)
        return self._castling_rooks(side) & (self._position.pieces(KING, side) - 1) != 0

    def is_capture(self, move: Move) -> bool:
        """Returns whether a move takes a piece, en passant too."""
        code = code_of(move)
        enemies = self._position.by_color[self._position.turn ^ 1]
        return code != 0 and (enemies & bit(to_sq(code)) != 0 or self._is_en_passant(code))

    def is_en_passant(self, move: Move) -> bool:
        """Returns whether a move takes a pawn en passant."""
        return self._is_en_passant(code_of(move))

    def is_castling(self, move: Move) -> bool:
        """Returns whether a move is a king's by more than one file, or onto its own rook."""
        code = code_of(move)
        origin, target = from_sq(code), to_sq(code)
        if self._position.types[origin] != KING:
            return False
        rooks = self._position.pieces(ROOK, self._position.turn)
        return abs((origin & 7) - (target & 7)) > 1 or rooks & bit(target) != 0

    def is_check(self) -> bool:
        """Returns whether the side to move is in check."""
        return self._in_check()

    def is_checkmate(self) -> bool:
        """Returns whether the side to move is in check and has no legal move."""
        return self._in_check() and count_moves(self._position) == 0

    def is_stalemate(self) -> bool:
        """Returns whether the side to move has no legal move, but is not in check."""
        return not self._in_check() and count_moves(self._position) == 0

    def has_insufficient_material(self, color: Color) -> bool:
        """Returns whether this side's pieces could never mate, wherever all the pieces stood."""
        side = valid_color(color)
        return lacks_mating_material(self._position, side)

    def is_insufficient_material(self) -> bool:
        """Returns whether neither side has the pieces to mate."""
        return lacks_mating_material(self._position, 0) and lacks_mating_material(self._position, 1)

    def is_fifty_moves(self) -> bool:
        """Returns whether each side has made fifty moves without a capture or a pawn move."""
        return has_lasted(self._position, 100)

    def is_seventyfive_moves(self) -> bool:
        """Returns whether each side has made 75 moves without a capture or a pawn move."""
        return has_lasted(self._position, 150)

    def _piece_at(self, square: int) -> Piece | None:
        piece_type = self._position.types[square]
        return shared_piece(piece_type, self._position.color_at(square)) if piece_type else None

    def _squares_or_occupied(self, squares: Squares | None) -> Bitboard:
        return self._position.occupied() if squares is None else mask_of(squares)

    def _attackers(self, color: Color, square: Square, occupied: Squares | None) -> Bitboard:
        side, at = valid_color(color), valid_square(square)
        in_the_way = self._squares_or_occupied(occupied)
        return attackers_of(self._position, side, at, in_the_way)

    def _castling_rooks(self, color: int) -> Bitboard:
        return self._position.castling & self._position.by_color[color]

    def _is_en_passant(self, move: int) -> bool:
        origin, target = from_sq(move), to_sq(move)
        if not self._position.ep_square or target != self._position.ep_square:
            return False
        return self._position.types[origin] == PAWN and abs(origin - (target ^ 8)) == 1

    def _in_check(self) -> bool:
        return checkers_of(self._position, self._position.turn) != 0
