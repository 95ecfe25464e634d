cimport cython

from kibitz.engine.search.budget cimport Budget
from kibitz.engine.constants cimport MATE_THRESHOLD, MAX_PLY
from kibitz.engine.evaluation.evaluator cimport Evaluator
from kibitz.engine.search.history cimport HistoryTables
from kibitz.engine.search.transposition cimport TranspositionTable
from kibitz.rules.constants cimport MAX_MOVES, NULL_MOVE, Bitboard, MoveCode
from kibitz.rules.core cimport BoardCore
from kibitz.rules.endings cimport lacks_mating_material
from kibitz.rules.history cimport position_key
from kibitz.rules.movegen cimport checkers_of, count_moves
from kibitz.rules.position cimport Position

cdef enum:
    _MAX_GAME_PLIES = 100
    _EVAL_CACHE_SIZE = 32768

@cython.final
cdef class SearchState:
    cdef TranspositionTable table
    cdef Position position
    cdef HistoryTables history
    cdef Evaluator evaluator
    cdef Budget budget
    cdef bint mate_search
    cdef int ply, root_depth, seldepth, _game_plies, root_count, root_score
    cdef Bitboard _keys[_MAX_GAME_PLIES + MAX_PLY]
    cdef Bitboard _eval_cache[_EVAL_CACHE_SIZE]
    cdef Bitboard _undo[MAX_PLY]
    cdef MoveCode played[MAX_PLY]
    cdef bint in_check[MAX_PLY]
    cdef int static_eval[MAX_PLY]
    cdef MoveCode pv[MAX_PLY][MAX_PLY]
    cdef int pv_end[MAX_PLY]
    cdef MoveCode moves[MAX_PLY][MAX_MOVES]
    cdef int move_scores[MAX_PLY][MAX_MOVES]
    cdef int untried[MAX_PLY]
    cdef int pending_stages[MAX_PLY]
    cdef MoveCode skipped[MAX_PLY]
    cdef MoveCode excluded[MAX_PLY]
    cdef bint cut_node[MAX_PLY]
    cdef MoveCode root_moves[MAX_MOVES]

    cdef void set_root(self, BoardCore board, Budget budget, bint mate_search) except *
    cdef Bitboard key(self) noexcept nogil
    cdef void make_move(self, MoveCode move) noexcept nogil
    cdef void unmake_move(self) noexcept nogil
    cdef void update_pv(self, MoveCode move) noexcept nogil
    cdef bint is_drawn(self) noexcept nogil
    @cython.locals(fresh=int, cached=int)
    cdef int evaluate(self) noexcept nogil
    cdef bint is_improving(self) noexcept nogil

    cdef void _enter_node(self) noexcept nogil
    cdef bint _repeats(self) noexcept nogil
