cimport cython

from kibitz.rules.constants cimport (
    BISHOP, DARK_SQUARES, EVERY_SQUARE, KING, KNIGHT, PAWN, QUEEN, ROOK, MoveList,
)
from kibitz.rules.history cimport History
from kibitz.rules.movegen cimport checkers_of, count_moves, generate
from kibitz.rules.native cimport popcount
from kibitz.rules.position cimport Position

cdef object find_outcome(Position position, History history, bint claim_draw)
cdef bint lacks_mating_material(Position position, int color) noexcept nogil
cdef bint has_lasted(Position position, int half_moves) noexcept nogil
@cython.locals(moves=MoveList)
cdef bint fifty_moves_claimable(Position position) noexcept
@cython.locals(moves=MoveList)
cdef bint repetition_claimable(Position position, History history) except -1
