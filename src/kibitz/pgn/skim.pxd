cimport cython

cimport kibitz.pgn.constants as kinds
from kibitz.pgn.tokens cimport Tokens
from kibitz.rules.core cimport BoardCore
from kibitz.rules.move cimport Move, shared_move
from kibitz.rules.position cimport Position, copy_of
from kibitz.rules.san cimport read_san

cdef enum:
    _LINE_LOOKED_AT = 400
    _BATCH = 64
    _MOST_NODES = 200000
    _MOST_DAMAGED = 100

cdef Tokens _NO_TOKENS

@cython.final
@cython.no_gc
cdef class Skim:
    cdef Tokens _tokens
    cdef readonly Py_ssize_t start, end, line, end_line, movetext_line, nodes
    cdef readonly dict tags
    cdef readonly list damaged, comments, moves
    cdef readonly str movetext, result
    cdef readonly bint faultless, ran_out
    cdef bint _begun
    cdef int _waiting
    cdef unsigned short _codes[_BATCH]

    cpdef bint read_tags(self) except -1
    cpdef read_moves(self, BoardCore board)

    cdef void _keep(self) noexcept
    cdef bint _count_node(self) noexcept
    cdef int _note_damage(self) except -1
    cdef int _begin(self) except -1
    cdef bint _belongs_to_head(self, int kind) except -1
    cdef int _begin_tags(self) except -1
    cdef bint _add_tag(self, str name, str value) except -1
    cdef bint _skip_line(self, int kind) except -1
    @cython.locals(is_first=bint)
    cdef bint _heads_a_game(self) except -1
    @cython.locals(depth=Py_ssize_t, words=Py_ssize_t)
    cdef void _read_movetext(self, Position position, bint chess960) except *
    cdef bint _opens_next_game(self, int kind, Py_ssize_t words) except -1
    cdef int _play(self, Tokens tokens, Position position, bint chess960) except -1
    cdef int _list_moves(self, bint chess960) except -1
    @cython.locals(kind=int, is_play=bint)
    cdef void _read_last_words(self) except *

cdef bint _numbers(Tokens tokens, Position position) noexcept
