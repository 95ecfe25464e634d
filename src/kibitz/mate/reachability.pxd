cimport cython

from kibitz.mate.flood_fill cimport flood, forward, step
from kibitz.rules.constants cimport FILE_A, KING, PAWN, RANK_1, RANK_8, Bitboard
from kibitz.rules.native cimport bit, highest, lowest
from kibitz.rules.position cimport Position

@cython.final
cdef class Reachability:
    cdef Bitboard squares[64]
    cdef Bitboard stands[2]
    cdef Bitboard _takes[2]
    cdef Bitboard _guards[2]
    cdef Bitboard fixed, _steady
    cdef long long work

    @cython.locals(changed=bint)
    cdef bint grow(self, Position position) noexcept nogil
    cdef void _start(self, Position position) noexcept nogil
    @cython.locals(piece_type=int, color=int)
    cdef void _find_guards(self, Position position) noexcept nogil
    cdef bint _widen(self, Position position, int origin) noexcept nogil
    cdef Bitboard _pawn_squares(self, Position position, int origin, int color) noexcept nogil
    cdef Bitboard _barrier(self, Position position, int origin, int color) noexcept nogil
    cdef void _release(self, Position position) noexcept nogil

cdef Bitboard _advance(int color, Bitboard squares, Bitboard free) noexcept nogil
