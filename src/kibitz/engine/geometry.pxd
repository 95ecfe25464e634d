from kibitz.rules.constants cimport EVERY_SQUARE, FILE_A, FILE_H, Bitboard

cdef int distance(int one, int other) noexcept nogil
cdef int rank_for(int color, int square) noexcept nogil
cdef Bitboard forward(int color, Bitboard squares) noexcept nogil
cdef Bitboard beside(Bitboard squares) noexcept nogil
cdef Bitboard ahead(int color, Bitboard squares) noexcept nogil
