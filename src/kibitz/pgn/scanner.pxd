cimport cython

cimport kibitz.pgn.constants as kinds
from kibitz.pgn.tokenizer cimport Tokenizer
from kibitz.rules.core cimport BoardCore
from kibitz.rules.move cimport Move, shared_move
from kibitz.rules.position cimport Position, copy_of
from kibitz.rules.san cimport read_san

cdef enum:
    _LINE_LOOKAHEAD = 400
    _BATCH = 64
    _MAX_NODES = 200000
    _MAX_DAMAGED_LINES = 100

cdef Tokenizer _NO_TOKENS

@cython.final
@cython.no_gc
cdef class GameScan:
    cdef Tokenizer _tokens
    cdef readonly Py_ssize_t start, end, line, end_line, movetext_line, nodes
    cdef readonly dict tags
    cdef readonly list damaged_lines, comments, moves
    cdef readonly str movetext, result
    cdef readonly bint is_plain, hit_end
    cdef bint _begun
    cdef int _pending
    cdef unsigned short _codes[_BATCH]

    cpdef bint read_tags(self) except -1
    cpdef read_moves(self, BoardCore board)

    cdef void _consume(self) noexcept
    cdef bint _count_node(self) noexcept
    cdef int _add_damaged_line(self) except -1
    cdef int _begin(self) except -1
    cdef bint _read_header_token(self, int kind) except -1
    cdef int _begin_tags(self) except -1
    cdef bint _add_tag(self, str name, str value) except -1
    cdef bint _skip_line(self, int kind) except -1
    @cython.locals(is_first=bint)
    cdef bint _precedes_a_game(self) except -1
    @cython.locals(depth=Py_ssize_t, words=Py_ssize_t)
    cdef void _read_movetext(self, Position position, bint chess960) except *
    cdef bint _opens_next_game(self, int kind, Py_ssize_t words) except -1
    cdef bint _is_another_game(self) except -1
    cdef int _play(self, Tokenizer tokens, Position position, bint chess960) except -1
    cdef int _flush_moves(self, bint chess960) except -1
    @cython.locals(kind=int, is_play=bint)
    cdef void _read_after_result(self) except *

cdef bint _is_expected_number(Tokenizer tokens, Position position) noexcept
