cimport cython

from kibitz.rules.constants cimport NO_SQUARE, ROOK, Bitboard
from kibitz.rules.move cimport read_square
from kibitz.rules.native cimport bit, highest, lowest
from kibitz.rules.position cimport Position, home_rank

cdef unsigned char _pieces[128]
cdef int MAX_FEN_LENGTH, MAX_COUNTER_DIGITS

@cython.locals(start=int, end=int, number=cython.longlong)
cdef Position read_fen(str text, bint chess960)

@cython.locals(end=int)
cdef (int, int) _next_field(str text, int start) noexcept
cdef bint _is_blank(str text, int start, int end) noexcept
@cython.locals(rank=int, file=int, letter=int)
cdef void _read_pieces(Position position, str text, int start, int end) except *
@cython.locals(squares=object)
cdef str _fault_in_pieces(str field)
cdef int _read_turn(str text, int start, int end) except -1
@cython.locals(rights=Bitboard, color=int, letter=int)
cdef Bitboard _read_castling(
    Position position, str text, int start, int end, bint chess960
) except? 1
@cython.locals(square=int)
cdef int _read_ep_square(str text, int start, int end) except -1
@cython.locals(number=int)
cdef int _read_counter(str text, int start, int end, str name) except -1
