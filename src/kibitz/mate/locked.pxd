cimport cython

from kibitz.mate.reachability cimport Reachability
from kibitz.mate.flood_fill cimport step
from kibitz.rules.attacks cimport KING_ATTACKS, piece_attacks
from kibitz.rules.constants cimport KING, Bitboard
from kibitz.rules.native cimport bit, lowest
from kibitz.rules.position cimport Position

ctypedef unsigned short Patterns[512]
ctypedef unsigned char Flags[512]

cdef bint is_locked(Position position, int winner, Reachability reach) noexcept nogil
@cython.locals(attacked=Bitboard)
cdef Bitboard attackable_by(Position position, int winner, Reachability reach) noexcept nogil

@cython.locals(patterns=Patterns, known=Flags, count=int, pattern=int, at=int)
cdef bint _can_close_net(
    Position position, int winner, Reachability reach, int king, Bitboard net
) noexcept nogil
cdef Bitboard _covered(
    Position position, int winner, Reachability reach, int origin, int square
) noexcept nogil
cdef int _pattern(Bitboard squares, int king) noexcept nogil
