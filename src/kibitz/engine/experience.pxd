cimport cython

from kibitz.engine.constants cimport MAX_PLY
from kibitz.rules.constants cimport NULL_MOVE, MoveCode
from kibitz.rules.position cimport Position

cdef enum:
    _ARRIVALS = 14 * 64

@cython.final
cdef class Experience:
    cdef MoveCode killers[MAX_PLY]
    cdef short _by_squares[2][4096]
    cdef short _sequels[_ARRIVALS][_ARRIVALS]
    cdef int _trail[MAX_PLY + 2]

    cdef void follow(self, Position position, MoveCode move, int ply) noexcept nogil
    cdef int credit(self, Position position, MoveCode move, int ply) noexcept nogil
    cdef void learn(self, Position position, MoveCode move, int ply, int reward) noexcept nogil

cdef int _arrival(Position position, MoveCode move) noexcept nogil
cdef int _nudged(int credit, int reward) noexcept nogil
