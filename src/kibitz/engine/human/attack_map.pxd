cimport cython

from kibitz.engine.search.exchange cimport capture_gain
from kibitz.rules.attacks cimport piece_attacks
from kibitz.rules.constants cimport KING, PAWN, Bitboard
from kibitz.rules.native cimport bit, lowest
from kibitz.rules.position cimport Position

@cython.final
cdef class AttackMap:
    cdef Bitboard of_piece[64]
    cdef Bitboard by_type[2][7]
    cdef Bitboard twice[2]
    cdef Bitboard hanging[2]
    cdef int worst_loss[2]

    cdef void scan(self, Position position) noexcept nogil
    @cython.locals(piece_type=int)
    cdef int cheapest_attacker(self, int color, int square) noexcept nogil
    cdef int attacker_count(self, int color, int square) noexcept nogil

    @cython.locals(pieces=Bitboard)
    cdef void _find_attacks(self, Position position, int color) noexcept nogil
    @cython.locals(pieces=Bitboard)
    cdef void _find_hanging(self, Position position, int color) noexcept nogil
