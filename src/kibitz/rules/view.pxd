cimport cython

from kibitz.rules.arguments cimport valid_color, valid_piece_type, valid_square
from kibitz.rules.attacks cimport piece_attacks
from kibitz.rules.constants cimport KING, PAWN, ROOK, Bitboard
from kibitz.rules.endings cimport has_lasted, lacks_mating_material
from kibitz.rules.move cimport Move, code_of
from kibitz.rules.move_code cimport from_sq, to_sq
from kibitz.rules.movegen cimport attackers_of, checkers_of, count_moves
from kibitz.rules.native cimport bit
from kibitz.rules.piece cimport Piece, shared_piece
from kibitz.rules.position cimport Position
from kibitz.rules.square_set cimport SquareSet, mask_of, square_set, squares_in

@cython.no_gc
cdef class BoardView:
    cdef Position _position

    cdef Piece _piece_at(self, int square)
    cdef Bitboard _squares_or_occupied(self, object squares) except? 1
    cdef Bitboard _attackers(self, object color, object square, object occupied) except? 1
    cdef Bitboard _castling_rooks(self, int color) noexcept
    cdef bint _is_en_passant(self, int move) noexcept
    cdef bint _in_check(self) noexcept
