cimport cython

from kibitz.rules.constants cimport Bitboard, MoveCode
from kibitz.rules.movegen cimport can_take_en_passant
from kibitz.rules.native cimport bit, words
from kibitz.rules.position cimport Position, scramble

cdef Bitboard position_key(Position position) noexcept nogil

@cython.final
@cython.no_gc
@cython.freelist(8)
cdef class History:
    cdef Py_ssize_t length, _capacity, _shared_length
    cdef bytearray _buffer
    cdef Bitboard* _words

    cdef Bitboard key(self, Py_ssize_t at) noexcept nogil
    cdef MoveCode move(self, Py_ssize_t at) noexcept nogil
    cdef int play(self, Position position, MoveCode move) except -1
    cdef MoveCode undo(self, Position position) noexcept
    @cython.locals(duplicate=History)
    cdef History tail(self, Py_ssize_t moves)
    @cython.locals(buffer=bytearray, at=Py_ssize_t)
    cdef void _reallocate(self, History source, Py_ssize_t first, Py_ssize_t capacity) except *
    cdef bint has_occurred(self, Position position, int times) noexcept nogil
