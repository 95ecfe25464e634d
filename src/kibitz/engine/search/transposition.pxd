cimport cython

from kibitz.engine.constants cimport EXACT, INFINITE, LOWER_BOUND, MATE_THRESHOLD, UPPER_BOUND
from kibitz.engine.search.native cimport prefetch, words_of
from kibitz.rules.arguments cimport valid_number
from kibitz.rules.constants cimport Bitboard, MoveCode

@cython.final
cdef class TranspositionTable:
    cdef object _memory
    cdef Bitboard* _words
    cdef Bitboard _buckets
    cdef int _generation

    cdef void new_search(self) noexcept nogil
    cdef void prefetch(self, Bitboard key) noexcept nogil
    @cython.locals(at=Py_ssize_t)
    cdef Bitboard probe(self, Bitboard key) noexcept nogil
    cdef void store(
        self, Bitboard key, MoveCode move, int score, int depth, int bound
    ) noexcept nogil

    cdef Py_ssize_t _bucket(self, Bitboard key) noexcept nogil
    @cython.locals(at=Py_ssize_t, weakest=Py_ssize_t)
    cdef Py_ssize_t _replacement_slot(self, Bitboard key) noexcept nogil
    @cython.locals(written=int)
    cdef int _replacement_priority(self, Bitboard entry) noexcept nogil

cdef MoveCode move_of(Bitboard entry) noexcept nogil
cdef int _depth_of(Bitboard entry) noexcept nogil
cdef int adjust_mate_score(int score, int ply) noexcept nogil
@cython.locals(stored=int)
cdef int score_of(Bitboard entry, int ply) noexcept nogil
@cython.locals(needed=int)
cdef bint allows_cutoff(Bitboard entry, int depth, int beta, int ply) noexcept nogil
@cython.locals(needed=int)
cdef int refine_eval(Bitboard entry, int static_eval) noexcept nogil
cdef int bound_for(int score, int alpha, int beta) noexcept nogil
