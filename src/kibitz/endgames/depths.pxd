cimport cython

from kibitz.rules.constants cimport EVERY_SQUARE, Bitboard
from kibitz.rules.native cimport words

@cython.final
cdef class Depths:
    cdef int deepest
    cdef Py_ssize_t _size
    cdef int _digits
    cdef bytearray _buffer
    cdef Bitboard* _words

    cdef void reserve(self, int depth) except *
    @cython.locals(digit=int)
    cdef void add(self, Py_ssize_t index, Bitboard squares, int depth) noexcept nogil
    @cython.locals(digit=int, at_most=Bitboard, ones=Bitboard)
    cdef Bitboard within(self, Py_ssize_t index, int depth) noexcept nogil
    @cython.locals(digit=int, depth=int)
    cdef int at(self, Py_ssize_t index, int square) noexcept nogil
    cdef void trim(self) except *
