cimport cython

from kibitz.engine.constants cimport MATE, MATE_THRESHOLD, MAX_PLY
from kibitz.engine.search.exchange cimport gain
from kibitz.engine.search.move_picker cimport (
    first_capture, first_move, loses_material, next_capture, next_move,
)
from kibitz.engine.search.transposition cimport (
    adjust_mate_score, allows_cutoff, bound_for, score_of,
)
from kibitz.engine.search.state cimport SearchState
from kibitz.rules.constants cimport NULL_MOVE, MoveCode

@cython.locals(static_eval=int)
cdef int quiesce(SearchState state, int alpha, int beta) noexcept nogil
@cython.locals(best_move=MoveCode, score=int)
cdef int _search_moves(
    SearchState state, MoveCode move, int best, int alpha, int beta
) noexcept nogil
cdef bint _delta_prunes(SearchState state, MoveCode move, int alpha) noexcept nogil
cdef MoveCode _next_unpruned_move(SearchState state, int best) noexcept nogil
