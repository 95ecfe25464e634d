cimport cython

cimport kibitz.engine.selectivity as selectivity
from kibitz.engine.constants cimport DECISIVE, INFINITE, MATE, MAX_PLY
from kibitz.engine.ordering cimport first_move, is_quiet, next_forcing_move, next_move
from kibitz.engine.quiescence cimport quiesce
from kibitz.engine.table cimport bound_for, from_node, move_of, score_of, settles
from kibitz.engine.tree cimport Tree
from kibitz.rules.constants cimport NULL_MOVE, MoveCode
from kibitz.rules.movegen cimport count_moves

cdef enum:
    _REMEMBERED = 32

ctypedef MoveCode FailedMoves[_REMEMBERED]

cdef void search_root(Tree tree, int depth) noexcept nogil

@cython.locals(scouting=bint)
cdef int _search(Tree tree, int depth, int alpha, int beta) noexcept nogil
cdef bint _holds_after_pass(Tree tree, int depth, int beta) noexcept nogil
@cython.locals(failed=FailedMoves, best=int, best_move=MoveCode, tried=int)
cdef int _try_moves(Tree tree, int depth, int alpha, int beta, MoveCode hint) noexcept nogil
@cython.locals(reduction=int, score=int)
cdef int _try_move(
    Tree tree, MoveCode move, int depth, int alpha, int beta, int tried
) noexcept nogil
cdef MoveCode _next_worth_trying(
    Tree tree, MoveCode last, int depth, int alpha, int best, int tried
) noexcept nogil
cdef void _adopt(Tree tree, MoveCode move, int score) noexcept nogil
cdef void _learn(
    Tree tree, MoveCode refutation, int depth, MoveCode* failed, int count
) noexcept nogil
cdef int _score_without_moves(Tree tree) noexcept nogil
