"""One position, and making and unmaking moves in it. Nothing here checks what it is given."""

import cython

if not cython.compiled:
    from kibitz.rules.attacks import PAWN_ATTACKS
    from kibitz.rules.constants import (
        CASTLING,
        KING,
        NO_SQUARE,
        NULL_MOVE,
        PAWN,
        RANK_1,
        RANK_8,
        ROOK,
        Bitboard,
        MoveCode,
    )
    from kibitz.rules.move_code import from_sq, promotion_type, to_sq
    from kibitz.rules.native import bit, lowest, multiply

    _piece_keys = [[[0] * 64 for _ in range(7)] for _ in range(2)]


class Position:
    """A position as bitboards, empty when new. `validity.accept` checks that it can be played."""

    def __init__(self) -> None:
        if not cython.compiled:  # Compiled, all of it starts as zero.
            self.by_type = [0] * 7
            self.by_color = [0] * 2
            self.types = [0] * 64
            self.turn = 0
            self.castling = 0  # The squares of the rooks that may still castle.
            self.ep_square = 0  # Set only while a pawn stands ready to take; a1 means none.
            self.halfmove_clock = 0
            self.ply = 0
            self.pieces_key = 0

    def copy_from(self, other: "Position") -> None:
        for piece_type in range(7):
            self.by_type[piece_type] = other.by_type[piece_type]
        for color in range(2):
            self.by_color[color] = other.by_color[color]
        for square in range(64):
            self.types[square] = other.types[square]
        self.turn = other.turn
        self.castling = other.castling
        self.ep_square = other.ep_square
        self.halfmove_clock = other.halfmove_clock
        self.ply = other.ply
        self.pieces_key = other.pieces_key

    def occupied(self) -> Bitboard:
        return self.by_color[0] | self.by_color[1]

    def pieces(self, piece_type: int, color: int) -> Bitboard:
        return self.by_type[piece_type] & self.by_color[color]

    def color_at(self, square: int) -> int:
        """Returns the colour of the piece there, which must exist."""
        return self.by_color[1] >> square & 1

    def king(self, color: int) -> int:
        """Returns the king's square, or NO_SQUARE on the kingless boards of lessons."""
        kings = self.pieces(KING, color)
        return lowest(kings) if kings else NO_SQUARE

    def put(self, piece_type: int, color: int, square: int) -> None:
        self._toggle(piece_type, color, square)
        self.types[square] = piece_type

    def fill(self, pieces: list[int], count: int) -> None:
        """Sets up an empty board. Each piece is square << 4 | colour << 3 | type."""
        key = white = occupied = 0
        for at in range(count):
            square, color, piece_type = pieces[at] >> 4, pieces[at] >> 3 & 1, pieces[at] & 7
            self.types[square] = piece_type
            self.by_type[piece_type] |= bit(square)
            occupied |= bit(square)
            white |= bit(square) * color
            key ^= _piece_keys[color][piece_type][square]
        self.by_color[0], self.by_color[1], self.pieces_key = occupied ^ white, white, key

    def remove(self, piece_type: int, color: int, square: int) -> None:
        self._toggle(piece_type, color, square)
        self.types[square] = 0

    def _toggle(self, piece_type: int, color: int, square: int) -> None:
        self.by_type[piece_type] ^= bit(square)
        self.by_color[color] ^= bit(square)
        self.pieces_key ^= _piece_keys[color][piece_type][square]

    def make(self, move: MoveCode) -> int:
        """Plays a legal move or the null move, and returns what `unmake` cannot work out."""
        rights = (self.castling | self.castling >> 48) & 0xFFFF
        undo = self.halfmove_clock << 25 | rights << 9 | self.ep_square << 3
        ep_square = self.ep_square
        self.ep_square = 0
        self.halfmove_clock += 1
        if move & CASTLING:
            self._castle(from_sq(move), to_sq(move))
        elif move != NULL_MOVE:
            undo |= self._move_piece(move, ep_square)
        self.turn ^= 1
        self.ply += 1
        return undo

    def _move_piece(self, move: MoveCode, ep_square: int) -> int:
        """Moves one piece, and returns the type of the one that stood on its target."""
        origin = from_sq(move)
        target = to_sq(move)
        us = self.turn
        piece_type = self.types[origin]
        captured = self.types[target]
        if captured:
            self.remove(captured, us ^ 1, target)
            self.halfmove_clock = 0
        self.remove(piece_type, us, origin)
        self.put(promotion_type(move) if promotion_type(move) else piece_type, us, target)
        self.castling &= ~(bit(origin) | bit(target))
        if piece_type == KING:
            self.castling &= ~home_rank(us)
        elif piece_type == PAWN:
            self.halfmove_clock = 0
            if ep_square and target == ep_square:
                self.remove(PAWN, us ^ 1, target ^ 8)
            elif origin ^ target == 16 and PAWN_ATTACKS[us][target ^ 8] & self.pieces(PAWN, us ^ 1):
                self.ep_square = target ^ 8
        return captured

    def _castle(self, king: int, rook: int) -> None:
        # Both leave before either lands, because in Chess960 they may swap squares.
        self.remove(KING, self.turn, king)
        self.remove(ROOK, self.turn, rook)
        self.put(KING, self.turn, castled_king(king, rook))
        self.put(ROOK, self.turn, castled_rook(king, rook))
        self.castling &= ~home_rank(self.turn)

    def unmake(self, move: MoveCode, undo: int) -> None:
        self.ply -= 1
        self.turn ^= 1
        self.halfmove_clock = undo >> 25
        self.castling = (undo >> 9 & 0xFF) | (undo >> 17 & 0xFF) << 56
        self.ep_square = undo >> 3 & 63
        if move & CASTLING:
            self._uncastle(from_sq(move), to_sq(move))
        elif move != NULL_MOVE:
            self._unmove_piece(move, undo & 7)

    def _unmove_piece(self, move: MoveCode, captured: int) -> None:
        target = to_sq(move)
        us = self.turn
        piece_type = self.types[target]
        self.remove(piece_type, us, target)
        self.put(PAWN if promotion_type(move) else piece_type, us, from_sq(move))
        if captured:
            self.put(captured, us ^ 1, target)
        elif self.ep_square and target == self.ep_square and piece_type == PAWN:
            self.put(PAWN, us ^ 1, target ^ 8)

    def _uncastle(self, king: int, rook: int) -> None:
        self.remove(KING, self.turn, castled_king(king, rook))
        self.remove(ROOK, self.turn, castled_rook(king, rook))
        self.put(KING, self.turn, king)
        self.put(ROOK, self.turn, rook)


def new_position() -> Position:
    """Returns an empty position, more quickly than calling the class does."""
    return Position.__new__(Position) if cython.compiled else Position()


def copy_of(position: Position) -> Position:
    duplicate = new_position()
    duplicate.copy_from(position)
    return duplicate


def home_rank(color: int) -> Bitboard:
    return RANK_1 if color else RANK_8


def castled_king(king: int, rook: int) -> int:
    """Returns where the king lands: on the g-file or the c-file, wherever the two began."""
    return (king & 56) + (6 if rook > king else 2)


def castled_rook(king: int, rook: int) -> int:
    return (king & 56) + (5 if rook > king else 3)


def scramble(number: int) -> int:
    """Hashes a number to 64 bits, without collisions (SplitMix64's finaliser)."""
    number = multiply(number ^ number >> 30, 0xBF58_476D_1CE4_E5B9)
    number = multiply(number ^ number >> 27, 0x94D0_49BB_1331_11EB)
    return number ^ number >> 31


def _fill_keys() -> None:
    key = 1
    for color in range(2):
        for piece_type in range(7):
            for square in range(64):
                key = _piece_keys[color][piece_type][square] = scramble(key)


_fill_keys()
