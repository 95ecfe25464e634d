cimport cython

from kibitz.rules.arguments cimport valid_color, valid_piece_type, valid_text

cdef str _LETTERS, _FIGURINES
cdef list _shared

@cython.final
cdef class Piece:
    cdef int _code

cdef Piece shared_piece(int piece_type, int color)
