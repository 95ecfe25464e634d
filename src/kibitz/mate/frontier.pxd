cimport cython

from kibitz.rules.constants cimport Bitboard
from kibitz.rules.native cimport words

cdef int _PRIORITIES
cdef Bitboard _LOW_HALF

@cython.final
cdef class Frontier:
    cdef int _best
    cdef unsigned int _heads[2048]
    cdef bytearray _buffer
    cdef Bitboard* _links

    @cython.locals(buffer=bytearray)
    cdef void reserve(self, Py_ssize_t capacity) except *
    cdef void push(self, Py_ssize_t node, int priority, Bitboard payload) noexcept nogil
    @cython.locals(node=Py_ssize_t)
    cdef Py_ssize_t pop(self) noexcept nogil
    cdef int payload(self, Py_ssize_t node) noexcept nogil
