cimport cython

from kibitz.engine.constants cimport INFINITE, MATE
from kibitz.engine.evaluation.evaluator cimport Evaluator
from kibitz.engine.search.exchange cimport exchange, gain
from kibitz.rules.attacks cimport piece_attacks
from kibitz.rules.constants cimport (
    EVERY_SQUARE, KING, NULL_MOVE, PAWN, RANK_1, RANK_8, Bitboard, MoveCode, MoveList,
)
from kibitz.rules.move_code cimport from_sq
from kibitz.rules.movegen cimport checkers_of, count_moves, generate
from kibitz.rules.position cimport Position

cdef enum:
    _MAX_PLIES = 5
    _MAX_NODES = 60

@cython.final
cdef class Lookahead:
    cdef Position _position
    cdef Evaluator evaluator
    cdef int _nodes

    cdef int after_captures(self) noexcept
    @cython.locals(moves=MoveList, at=int)
    cdef int after_checks(self, int best) noexcept
    @cython.locals(moves=MoveList, mates=bint, at=int)
    cdef bint is_threatened_with_mate(self) noexcept

    @cython.locals(checks=MoveList, piece_type=int, count=int, them=int, at=int)
    cdef int _safe_checks(self, MoveCode* moves) noexcept
    @cython.locals(moves=MoveList, in_check=bint, static_eval=int, best=int, count=int, targets=Bitboard)
    cdef int _quiesce(self, int alpha, int beta, int plies) noexcept
    @cython.locals(best=int, most=int, order=int)
    cdef MoveCode _take_greediest(self, MoveCode* moves, int count) noexcept
