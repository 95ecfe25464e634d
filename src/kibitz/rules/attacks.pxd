cimport cython

from kibitz.rules.constants cimport BISHOP, BLACK, FILE_A, KING, KNIGHT, PAWN, ROOK, WHITE, Bitboard
from kibitz.rules.native cimport bit, highest, lowest, multiply

cdef Bitboard PAWN_ATTACKS[2][64]
cdef Bitboard KNIGHT_ATTACKS[64]
cdef Bitboard KING_ATTACKS[64]
cdef Bitboard BISHOP_RAYS[64]
cdef Bitboard ROOK_RAYS[64]
cdef Bitboard BETWEEN[64][64]
cdef Bitboard LINE[64][64]
cdef Bitboard _blockers[64][4]
cdef Bitboard _gather[64][4]
cdef Bitboard _reach[64][4][64]

cdef Bitboard rook_attacks(int square, Bitboard occupied) noexcept nogil
cdef Bitboard bishop_attacks(int square, Bitboard occupied) noexcept nogil
cdef Bitboard piece_attacks(int piece_type, int color, int square, Bitboard occupied) noexcept nogil
cdef Bitboard span(int one, int other) noexcept nogil

cdef Bitboard _along(int square, int line, Bitboard occupied) noexcept nogil
cdef int _index(int square, int line, Bitboard occupied) noexcept nogil
cdef Bitboard _step(int square, int right, int up) noexcept
@cython.locals(reached=Bitboard, step=Bitboard)
cdef Bitboard _slide(int square, int right, int up, Bitboard occupied) noexcept
cdef Bitboard _both_ways(int square, int right, int up, Bitboard occupied) noexcept
cdef void _fill_steps(int square) noexcept
@cython.locals(subset=Bitboard)
cdef void _fill_line(int square, int line, int right, int up)
cdef void _fill_tables()
