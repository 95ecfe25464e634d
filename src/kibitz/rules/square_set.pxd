cimport cython

from kibitz.rules.arguments cimport valid_square
from kibitz.rules.constants cimport EVERY_SQUARE, Bitboard
from kibitz.rules.native cimport bit, lowest, popcount

@cython.final
cdef class SquareSet:
    cdef Bitboard _mask

@cython.locals(squares=SquareSet)
cdef SquareSet square_set(Bitboard mask)
@cython.locals(other=SquareSet, mask=Bitboard)
cdef Bitboard mask_of(object squares) except? 1
cdef list squares_in(Bitboard mask)
