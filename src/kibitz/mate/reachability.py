"""Computes every square on which each piece could ever stand, erring towards too many.

All pieces start out as fixed, and each is released once it could move or be taken. At the fixed
point no legal move leaves these sets, so they hold for the rest of the game. Turns, pins and pieces
that are not fixed are ignored, which can only add squares.
"""

import cython

if not cython.compiled:
    from kibitz.mate.flood_fill import flood, forward, step
    from kibitz.rules.constants import FILE_A, KING, PAWN, RANK_1, RANK_8, Bitboard
    from kibitz.rules.native import bit, highest, lowest
    from kibitz.rules.position import Position


class Reachability:
    """Holds the reachable squares of each piece, by the square on which the piece stands now."""

    def __init__(self) -> None:
        if not cython.compiled:
            self.squares = [0] * 64  # By origin.
            self.stands = [0] * 2  # By colour: where something other than the king may stand.
            self._takes = [0] * 2  # Where that side may capture.
            self._guards = [0] * 2  # What its fixed pieces attack, and so will for ever.
            self.fixed = 0  # The pieces that never move and are never taken.
            self._steady = 0  # The pawns that never capture and are never taken.
            self.work = 0  # Grows with the time spent, for the caller's budget.

    def grow(self, position: Position) -> bool:
        """Computes the sets. Returns False if castling, en passant or a promotion prevents that."""
        if position.castling or position.ep_square:
            return False
        self._start(position)
        changed = True
        while changed:
            fixed, steady = self.fixed, self._steady
            changed = False
            self._find_guards(position)
            pieces = position.occupied()
            while pieces:
                origin = lowest(pieces)
                changed |= self._widen(position, origin)
                if position.types[origin] == PAWN and self.squares[origin] & (RANK_1 | RANK_8):
                    return False
                pieces &= pieces - 1
            self._release(position)
            changed |= fixed != self.fixed or steady != self._steady
        return True

    def _start(self, position: Position) -> None:
        pieces = self.fixed = position.occupied()
        self._steady = position.by_type[PAWN]
        self.stands[0] = self.stands[1] = self._takes[0] = self._takes[1] = 0
        while pieces:
            self.squares[lowest(pieces)] = bit(lowest(pieces))
            pieces &= pieces - 1

    def _find_guards(self, position: Position) -> None:
        for color in range(2):
            self._guards[color] = 0
            for piece_type in range(PAWN, KING + 1):
                guards = self.fixed & position.by_type[piece_type] & position.by_color[color]
                if guards:
                    self._guards[color] |= step(piece_type, color, guards)

    def _widen(self, position: Position, origin: int) -> bool:
        """Adds the squares that have opened to one piece, and tells whether there were any."""
        self.work += 1
        piece_type = position.types[origin]
        color = position.color_at(origin)
        before = self.squares[origin]
        if piece_type == KING:
            safe = ~self._guards[color ^ 1]
            squares = flood(KING, before, safe & ~self.fixed)
            self._takes[color] |= step(KING, color, squares) & safe
        else:
            if piece_type == PAWN:
                squares = before | self._pawn_squares(position, origin, color)
            else:
                squares = flood(piece_type, before, ~self.fixed)
            self._takes[color] |= step(piece_type, color, squares)
            self.stands[color] |= squares
        self.squares[origin] = squares
        if squares != bit(origin):
            self.fixed &= ~bit(origin)
        return squares != before

    def _pawn_squares(self, position: Position, origin: int, color: int) -> Bitboard:
        """Returns every square that a pawn can reach by steps and captures.

        A double step counts as two single ones, so that en passant is a plain capture.
        """
        barrier = self._barrier(position, origin, color)
        squares = fresh = _advance(color, bit(origin), ~(self.fixed | barrier))
        while True:
            captures = step(PAWN, color, fresh) & self.stands[color ^ 1]
            if not captures:
                return squares
            self._steady &= ~bit(origin)
            fresh = _advance(color, captures, ~self.fixed)
            squares |= fresh

    def _barrier(self, position: Position, origin: int, color: int) -> Bitboard:
        """Returns the square at which the next steady pawn on the file stops this one, if any.

        A steady pawn never captures and is never taken. It stays on its file, so none passes it
        there: an enemy only comes nearer, and a friend gets no further than the end of its own
        squares.
        """
        others = self._steady & FILE_A << (origin & 7) & ~bit(origin)
        ahead = others & ~(bit(origin) - 1) if color else others & (bit(origin) - 1)
        if not ahead:
            return 0
        nearest = lowest(ahead) if color else highest(ahead)
        if position.color_at(nearest) != color:
            return bit(nearest)
        return bit(highest(self.squares[nearest]) if color else lowest(self.squares[nearest]))

    def _release(self, position: Position) -> None:
        """Stops counting as fixed or steady whatever could be taken."""
        pieces = (self.fixed | self._steady) & ~position.by_type[KING]
        while pieces:
            origin = lowest(pieces)
            if self.squares[origin] & self._takes[position.color_at(origin) ^ 1]:
                self.fixed &= ~bit(origin)
                self._steady &= ~bit(origin)
            pieces &= pieces - 1


def _advance(color: int, squares: Bitboard, free: Bitboard) -> Bitboard:
    fresh = squares
    while fresh:
        fresh = forward(color, fresh) & free
        squares |= fresh
    return squares
