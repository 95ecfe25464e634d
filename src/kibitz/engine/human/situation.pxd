cimport cython

from kibitz.engine.constants cimport INFINITE
from kibitz.engine.human.attack_map cimport AttackMap
from kibitz.engine.human.lookahead cimport Lookahead
from kibitz.engine.search.exchange cimport victim
from kibitz.rules.constants cimport EVERY_SQUARE, MAX_MOVES, Bitboard, MoveCode
from kibitz.rules.core cimport BoardCore
from kibitz.rules.history cimport History, position_key
from kibitz.rules.move_code cimport from_sq, to_sq
from kibitz.rules.movegen cimport checkers_of, count_moves, generate
from kibitz.rules.native cimport bit
from kibitz.rules.position cimport Position, copy_of

cdef enum:
    _PLIES_FOR_REPETITION = 12

@cython.final
cdef class Situation:
    cdef Position position
    cdef History _history
    cdef Lookahead lookahead
    cdef AttackMap attacks
    cdef MoveCode last_move[2]
    cdef int last_piece[2]
    cdef int last_victim[2]
    cdef Bitboard hung_before[2]
    cdef Bitboard earlier_targets[64]
    cdef MoveCode moves[MAX_MOVES]
    cdef int capture_scores[MAX_MOVES]
    cdef int scores[MAX_MOVES]
    cdef int count, static_eval, best_score
    cdef bint faces_mate

    cdef void survey(self, BoardCore board) except *
    @cython.locals(better=int)
    cdef int rank_of(self, int index) noexcept
    cdef bint has_occurred(self) noexcept

    @cython.locals(past=History, position=Position)
    cdef void _recall_moves(self) except *
    cdef void _score_move(self, int at) noexcept
