cimport cython

from kibitz.rules.constants cimport (
    BISHOP, FILE_A, FILE_H, KNIGHT, PAWN, RANK_1, RANK_8, ROOK, Bitboard,
)

cdef Bitboard forward(int color, Bitboard squares) noexcept nogil
cdef Bitboard step(int piece_type, int color, Bitboard squares) noexcept nogil
cdef Bitboard flood(int piece_type, Bitboard squares, Bitboard free) noexcept nogil

cdef Bitboard _sideways(Bitboard squares) noexcept nogil
cdef Bitboard _up_and_down(Bitboard squares) noexcept nogil
cdef Bitboard _jumps(Bitboard squares) noexcept nogil
