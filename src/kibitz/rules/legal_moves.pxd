cimport cython

from kibitz.rules.constants cimport (
    CASTLING, EVERY_SQUARE, KING, KNIGHT, MAX_MOVES, PAWN, QUEEN, MoveCode,
)
from kibitz.rules.move cimport Move, code_of, shared_move
from kibitz.rules.move_code cimport encode_move, from_sq, promotion_type, to_sq
from kibitz.rules.movegen cimport generate
from kibitz.rules.native cimport NO_LIST, bit
from kibitz.rules.position cimport Position

@cython.final
@cython.freelist(8)
cdef class LegalMoves:
    cdef int _length, _followed
    cdef bint _chess960
    cdef MoveCode _codes[MAX_MOVES]

    cdef bint _comes_next(self, MoveCode move) noexcept
    cdef list _as_list(self)

@cython.locals(moves=LegalMoves)
cdef LegalMoves list_moves(Position position, bint chess960)
cdef int legal_code(Position position, MoveCode move, bint chess960) noexcept nogil
@cython.locals(king=int, target=int)
cdef MoveCode onto_rook(Position position, MoveCode move) noexcept nogil
