cimport cython

cimport kibitz.engine.search.selectivity as selectivity
from kibitz.engine.constants cimport (
    INFINITE, LOWER_BOUND, MATE, MATE_THRESHOLD, MAX_PLY, UPPER_BOUND,
)
from kibitz.engine.search.move_picker cimport first_move, is_quiet, next_move, skip_plain_quiets
from kibitz.engine.search.quiescence cimport quiesce
from kibitz.engine.search.transposition cimport (
    adjust_mate_score, allows_cutoff, bound_for, move_of, refine_eval, score_of,
)
from kibitz.engine.search.state cimport SearchState
from kibitz.rules.constants cimport NULL_MOVE, Bitboard, MoveCode

cdef enum:
    _MAX_FAILED_MOVES = 32

ctypedef MoveCode FailedMoves[_MAX_FAILED_MOVES]

@cython.locals(width=int, alpha=int, beta=int)
cdef void search_root(SearchState state, int depth, int guess) noexcept nogil

@cython.locals(non_pv_node=bint)
cdef int _search(SearchState state, int depth, int alpha, int beta, bint cut_node) noexcept nogil
cdef bint _null_move_fails_high(SearchState state, int depth, int beta, int lead) noexcept nogil
@cython.locals(extension=int)
cdef int _search_with_singular_extension(
    SearchState state, int depth, int alpha, int beta, Bitboard entry
) noexcept nogil
@cython.locals(failed=FailedMoves, best=int, best_move=MoveCode, tried=int)
cdef int _search_moves(
    SearchState state, int depth, int alpha, int beta, MoveCode tt_move, int tt_extension
) noexcept nogil
@cython.locals(pv_node=bint, cut_node=bint, reduction=int, score=int)
cdef int _search_move(
    SearchState state, MoveCode move, int depth, int alpha, int beta, int tried, int tt_extension
) noexcept nogil
cdef MoveCode _next_unpruned_move(
    SearchState state, int depth, int alpha, int best, int tried
) noexcept nogil
cdef void _update_pv(SearchState state, MoveCode move, int score) noexcept nogil
@cython.locals(quiet=bint)
cdef void _update_history(
    SearchState state, MoveCode cutoff_move, int depth, MoveCode* failed, int count
) noexcept nogil
cdef void _store_result(
    SearchState state, MoveCode move, int score, int depth, int bound
) noexcept nogil
cdef int _score_without_moves(SearchState state) noexcept nogil
