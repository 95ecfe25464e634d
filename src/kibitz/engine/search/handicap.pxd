cimport cython

from kibitz.engine.geometry cimport distance, rank_for
from kibitz.rules.arguments cimport valid_number
from kibitz.rules.constants cimport CASTLING, KNIGHT, Bitboard, MoveCode
from kibitz.rules.move_code cimport from_sq, to_sq
from kibitz.rules.position cimport Position, scramble

@cython.final
cdef class Handicap:
    cdef readonly int miss_odds, eval_noise
    cdef Bitboard _salt

    @cython.locals(roll=int, odds=int)
    cdef bint overlooks(
        self, Position position, MoveCode move, int ply, int last_move_square
    ) noexcept nogil
    @cython.locals(roll=int)
    cdef int noise_for(self, Bitboard key) noexcept nogil

cdef int _difficulty(Position position, MoveCode move) noexcept nogil
