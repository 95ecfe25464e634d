cimport cython

from kibitz.rules.arguments cimport valid_number
from kibitz.rules.constants cimport EVERY_SQUARE, MoveList
from kibitz.rules.movegen cimport count_moves, generate
from kibitz.rules.native cimport check_signals
from kibitz.rules.position cimport Position, copy_of
from kibitz.rules.view cimport BoardView

cdef int _UNINTERRUPTED_DEPTH

@cython.locals(view=BoardView)
cdef Position _position_of(object board)
@cython.locals(moves=MoveList, total=cython.longlong)
cdef long long _count_interruptibly(Position position, int depth) except -1
@cython.locals(moves=MoveList, total=cython.longlong)
cdef long long _count(Position position, int depth) noexcept nogil
