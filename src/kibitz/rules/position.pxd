cimport cython

from kibitz.rules.attacks cimport PAWN_ATTACKS
from kibitz.rules.constants cimport (
    CASTLING, KING, NO_SQUARE, NULL_MOVE, PAWN, RANK_1, RANK_8, ROOK, Bitboard, MoveCode,
)
from kibitz.rules.move_code cimport from_sq, promotion_type, to_sq
from kibitz.rules.native cimport bit, lowest, multiply

cdef Bitboard _piece_keys[2][7][64]

@cython.final
@cython.freelist(8)
cdef class Position:
    cdef Bitboard by_type[7]
    cdef Bitboard by_color[2]
    cdef Bitboard castling, pieces_key
    cdef long long halfmove_clock, ply
    cdef int turn, ep_square
    cdef unsigned char types[64]

    cdef void copy_from(self, Position other) noexcept nogil
    cdef Bitboard occupied(self) noexcept nogil
    cdef Bitboard pieces(self, int piece_type, int color) noexcept nogil
    cdef int color_at(self, int square) noexcept nogil
    cdef int king(self, int color) noexcept nogil
    cdef void put(self, int piece_type, int color, int square) noexcept nogil
    @cython.locals(key=Bitboard, white=Bitboard, occupied=Bitboard)
    cdef void fill(self, int* pieces, int count) noexcept nogil
    cdef void remove(self, int piece_type, int color, int square) noexcept nogil
    @cython.locals(undo=Bitboard)
    cdef Bitboard make(self, MoveCode move) noexcept nogil
    cdef void unmake(self, MoveCode move, Bitboard undo) noexcept nogil

    cdef void _toggle(self, int piece_type, int color, int square) noexcept nogil
    cdef int _move_piece(self, MoveCode move, int ep_square) noexcept nogil
    cdef void _unmove_piece(self, MoveCode move, int captured) noexcept nogil
    cdef void _castle(self, int king, int rook) noexcept nogil
    cdef void _uncastle(self, int king, int rook) noexcept nogil

cdef Position new_position()
cdef Position copy_of(Position position)
cdef Bitboard home_rank(int color) noexcept nogil
cpdef int castled_king(int king, int rook) noexcept nogil
cpdef int castled_rook(int king, int rook) noexcept nogil
cdef Bitboard scramble(Bitboard number) noexcept nogil
@cython.locals(key=Bitboard)
cdef void _fill_keys() noexcept
