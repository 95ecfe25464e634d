cimport cython

from kibitz.mate.search cimport has_mated
from kibitz.rules.constants cimport MoveCode, MoveList
from kibitz.rules.move_code cimport from_sq, to_sq
from kibitz.rules.movegen cimport generate
from kibitz.rules.native cimport bit
from kibitz.rules.position cimport Position

cdef int _LONGEST

ctypedef MoveCode Line[100]  # As long as _LONGEST.

@cython.locals(line=Line, length=int, shorter=int, at=int)
cdef list shorten(Position position, int winner, list moves)

@cython.locals(trial=Line, ours=int, theirs=int, at=int, last=int)
cdef int _trim(
    Position position, Position scratch, int winner, MoveCode* line, int length
) noexcept nogil
@cython.locals(at=int, origin=int, target=int)
cdef void _drop(MoveCode* line, int length, int dropped) noexcept nogil
@cython.locals(found=MoveList, at=int)
cdef int _mates_after(Position position, int winner, MoveCode* line, int length) noexcept nogil
