cimport cython

from kibitz.rules.constants cimport RANK_1, ROOK
from kibitz.rules.move cimport write_square
from kibitz.rules.native cimport ascii_text, bit, highest, lowest
from kibitz.rules.position cimport Position, home_rank

cdef const char* _LETTERS

@cython.locals(out=char[128])
cdef str write_fen(Position position, int ep_square, bint shredder)

cdef int _append(char* out, int length, int letter) noexcept
cdef int _append_gap(char* out, int length, int squares) noexcept
@cython.locals(length=int, first=int, unwritten=int, letter=int)
cdef int _write_pieces(char* out, Position position) noexcept
@cython.locals(letter=int)
cdef int _write_rights(char* out, int length, Position position, int color, bint shredder) noexcept
cdef int _write_number(char* out, int length, unsigned long long number) noexcept
