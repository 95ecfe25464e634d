cimport cython

from kibitz.engine.search.budget cimport Budget
from kibitz.engine.constants cimport MATE, MAX_PLY
from kibitz.engine.evaluation.evaluator cimport Evaluator
from kibitz.engine.search.alpha_beta cimport search_root
from kibitz.engine.search.state cimport SearchState
from kibitz.rules.arguments cimport valid_number
from kibitz.rules.constants cimport KING, MAX_MOVES, MoveCode
from kibitz.rules.core cimport BoardCore
from kibitz.rules.legal_moves cimport legal_code
from kibitz.rules.move cimport Move, code_of, shared_move
from kibitz.rules.native cimport popcount
from kibitz.rules.position cimport copy_of

@cython.final
cdef class Searcher:
    cdef SearchState _tree
    cdef bint _chess960, _ready, _busy

    cdef void _require_ready(self) except *
    cdef MoveCode _code(self, object move) except? 0

@cython.locals(checked=BoardCore)
cpdef BoardCore searchable(object board)
