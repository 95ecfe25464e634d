cimport cython

from kibitz.mate.heuristic cimport mate_distance_estimate
from kibitz.mate.frontier cimport Frontier
from kibitz.mate.locked cimport is_locked
from kibitz.mate.reachability cimport Reachability
from kibitz.mate.node_store cimport NodeStore
from kibitz.rules.constants cimport (
    EVERY_SQUARE, MAX_MOVES, NULL_MOVE, Bitboard, MoveCode, MoveList,
)
from kibitz.rules.endings cimport lacks_mating_material
from kibitz.rules.move_code cimport to_sq
from kibitz.rules.movegen cimport checkers_of, count_moves, generate
from kibitz.rules.native cimport check_signals, highest, multiply
from kibitz.rules.position cimport Position, copy_of

cdef long long _SLICE, _WORK_PER_NODE
cdef int _DEPTH, _RETEST, _STALE_SHIFT

cdef bint has_mated(Position position, int winner) noexcept nogil

@cython.final
cdef class HelpmateSearch:
    cdef Position _position
    cdef NodeStore _nodes
    cdef Frontier _frontier
    cdef Reachability _reach
    cdef int _winner, _step_cost
    cdef long long _work
    cdef Py_ssize_t _mate
    cdef bint _exhausted
    cdef unsigned short _tries[32768]

    cdef void start(self, Position position, int winner, int step_cost) except *
    @cython.locals(limit=cython.longlong, pause=cython.longlong)
    cdef object run(self, long long nodes)
    @cython.locals(node=Py_ssize_t)
    cdef list line(self)
    cdef void _make_room(self) except *
    cdef bint _has_room(self) noexcept nogil
    cdef void _advance(self, long long pause) noexcept nogil
    @cython.locals(moves=MoveList, at=int, unsettled=bint, changed=bint, hopeless=bint)
    cdef void _expand(self, Py_ssize_t node) noexcept nogil
    cdef void _queue(self, MoveCode move, int payload, bint retest) noexcept nogil
    @cython.locals(key=Bitboard)
    cdef int _staleness(self, MoveCode move, int distance) noexcept nogil
