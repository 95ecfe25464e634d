cimport cython

from kibitz.rules.arguments cimport valid_piece_type, valid_square, valid_text
from kibitz.rules.constants cimport CASTLING, NO_SQUARE, NULL_MOVE, MoveCode
from kibitz.rules.move_code cimport encode_move, encode_promotion, from_sq, promotion_type, to_sq
from kibitz.rules.native cimport ascii_text

cdef const char* _LETTERS
cdef list _shared
cdef unsigned char _is_made[CASTLING]

@cython.final
cdef class Move:
    cdef MoveCode _code

cdef Move shared_move(MoveCode code, bint chess960)
cdef int _make_shared(MoveCode code) except -1
cdef int code_of(object move) except -1
@cython.locals(file=int, rank=int)
cdef int read_square(str text, Py_ssize_t at) noexcept
cdef int write_square(char* out, int length, int square) noexcept
@cython.locals(promotion=int)
cdef int read_uci(str text) except -2
@cython.locals(out=char[5])
cdef str write_uci(MoveCode code)
