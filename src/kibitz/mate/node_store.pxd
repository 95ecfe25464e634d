cimport cython

from kibitz.rules.constants cimport BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, Bitboard, MoveCode
from kibitz.rules.native cimport bit, lowest, multiply, words
from kibitz.rules.position cimport Position

cdef Py_ssize_t _WORDS
cdef Bitboard _LOW_HALF

@cython.final
cdef class NodeStore:
    cdef Py_ssize_t size, capacity
    cdef bytearray _node_buffer, _slot_buffer
    cdef Bitboard* _nodes
    cdef Bitboard* _slots

    @cython.locals(buffer=bytearray, node=Py_ssize_t)
    cdef void reserve(self, Py_ssize_t capacity) except *
    cdef bint add(self, Position position, Py_ssize_t parent, MoveCode move) noexcept nogil
    @cython.locals(changed=Bitboard, piece_type=int, word=int)
    cdef void load(self, Py_ssize_t node, Position position) noexcept nogil
    cdef Py_ssize_t parent(self, Py_ssize_t node) noexcept nogil
    cdef MoveCode move(self, Py_ssize_t node) noexcept nogil
    @cython.locals(key=Bitboard, slot=Bitboard, entry=Bitboard, word=int, last=Bitboard)
    cdef bint _index(self, Py_ssize_t node) noexcept nogil
    @cython.locals(word=int)
    cdef bint _same(self, Py_ssize_t one, Py_ssize_t other) noexcept nogil

cdef Bitboard _plane(Position position, int word) noexcept nogil
