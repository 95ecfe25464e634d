cimport cython

from kibitz.rules.constants cimport CASTLING, KING, PAWN, Bitboard, MoveCode
from kibitz.rules.move_code cimport from_sq, promotion_type, to_sq
from kibitz.rules.movegen cimport attackers_of
from kibitz.rules.native cimport bit, lowest
from kibitz.rules.position cimport Position

cdef int SEE_VALUES[7]

cdef int victim(Position position, MoveCode move) noexcept nogil
cdef int gain(Position position, MoveCode move) noexcept nogil
cdef int exchange(Position position, MoveCode move) noexcept nogil
@cython.locals(attacker_type=int)
cdef int capture_gain(
    Position position, int color, int square, int victim_type, Bitboard occupied
) noexcept nogil
