cimport cython

from kibitz.engine.search.exchange cimport exchange, gain, victim
from kibitz.rules.arguments cimport valid_square
from kibitz.rules.constants cimport EVERY_SQUARE, KING, NULL_MOVE, Bitboard, MoveCode, MoveList
from kibitz.rules.core cimport BoardCore
from kibitz.rules.move cimport Move, shared_move
from kibitz.rules.move_code cimport from_sq, to_sq
from kibitz.rules.movegen cimport checkers_of, generate
from kibitz.rules.native cimport bit
from kibitz.rules.position cimport Position, copy_of

@cython.locals(moves=MoveList, best=MoveCode, most=int, won=int, estimating=bint)
cpdef tuple threat(object board, object square)

cdef int _outcome(Position position, MoveCode move) noexcept nogil
@cython.locals(moves=MoveList, cheapest=MoveCode, cheaper=bint, targets=Bitboard)
cdef MoveCode _cheapest_capture(Position position, int square) noexcept nogil
