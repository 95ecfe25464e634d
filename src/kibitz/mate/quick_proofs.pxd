cimport cython

from kibitz.mate.locked cimport is_locked
from kibitz.mate.reachability cimport Reachability
from kibitz.rules.constants cimport EVERY_SQUARE, KING, MoveList
from kibitz.rules.endings cimport lacks_mating_material
from kibitz.rules.movegen cimport checkers_of, generate
from kibitz.rules.position cimport Position

cdef int _DEPTH, _POSITIONS

cdef object quick_cause(Position position, int winner)

@cython.locals(moves=MoveList, at=int, in_check=bint, dead=bint)
cdef int _exhaust_lines(
    Position position, int winner, Reachability reach, int depth, int left
) noexcept nogil
