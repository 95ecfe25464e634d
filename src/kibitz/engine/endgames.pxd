cimport cython

from kibitz.engine.geometry cimport distance
from kibitz.rules.constants cimport (
    BISHOP, DARK_SQUARES, FILE_A, FILE_H, KING, KNIGHT, PAWN, QUEEN, ROOK,
)
from kibitz.rules.native cimport bit, lowest, popcount
from kibitz.rules.position cimport Position

cdef bint can_force_mate(Position position, int us) noexcept nogil
cdef int mating_progress(Position position, int us) noexcept nogil
cdef int winnability(Position position, int us) noexcept nogil

cdef int _force(Position position, int color) noexcept nogil
cdef bint _holds_the_corner(Position position, int us) noexcept nogil
@cython.locals(one_each=bint)
cdef bint _has_opposite_bishops(Position position) noexcept nogil
