cimport cython

cimport kibitz.pgn.constants as kinds
from kibitz.rules.native cimport letter_at, letter_size, letters_of

cdef enum:
    _RESULT_LOOKAHEAD = 40

@cython.final
@cython.no_gc
@cython.freelist(8)
cdef class Tokenizer:
    cdef str text
    cdef int _size
    cdef void* _letters
    cdef readonly Py_ssize_t start, end, line, end_line, newlines
    cdef readonly bint hit_end, has_ellipsis
    cdef readonly long long number
    cdef Py_ssize_t _length, _name_start, _name_end, _value_start, _value_end
    cdef Py_ssize_t _unclosed_from, _unclosed_to

    cdef void go_to(self, Py_ssize_t at, Py_ssize_t line) noexcept
    cpdef int advance(self) except -1
    cpdef str word(self)
    @cython.locals(text=str)
    cpdef str comment(self)
    cpdef str result(self)
    cdef str tag_name(self)
    cdef str tag_value(self)
    cdef void finish_line(self) noexcept
    cdef str peek_line(self, Py_ssize_t most)

    cdef inline int _char_at(self, Py_ssize_t at) noexcept
    cdef Py_ssize_t _line_end(self, Py_ssize_t at, Py_ssize_t limit) noexcept
    cdef inline bint _breaks_line(self, int char, Py_ssize_t at) noexcept
    cdef void _skip_space(self) noexcept
    @cython.locals(
        at=Py_ssize_t, line=Py_ssize_t, next_game=Py_ssize_t, next_game_line=Py_ssize_t,
        is_unclosed=bint,
    )
    cdef int _read_comment(self) except -1
    cdef bint _follows_result(self, Py_ssize_t at) except -1
    cdef inline Py_ssize_t _skip_comment_text(self, Py_ssize_t at) noexcept
    cdef int _read_number(self) except -1
    cdef bint _is_ellipsis(self, Py_ssize_t at) noexcept
    @cython.locals(length=Py_ssize_t)
    cdef bint _read_loose_result(self) except -1
    @cython.locals(possible=bint)
    cdef bint _read_bracketed_result(self) except -1
    @cython.locals(is_result=bint)
    cdef int _read_symbol(self, int char) except -1
    cdef Py_ssize_t _word_end(self, Py_ssize_t at) noexcept
    cdef int _read_tag(self) except -1
    cdef bint _read_multiline_tag(self) except -1
    cdef Py_ssize_t _tag_end(self, Py_ssize_t at) noexcept
    @cython.locals(start=Py_ssize_t, end=Py_ssize_t, escaped=bint, char=int)
    cdef Py_ssize_t _value_close(self, Py_ssize_t at) noexcept
    cdef Py_ssize_t _skip_blanks(self, Py_ssize_t at) noexcept

cdef bint _is_digit(int char) noexcept
cdef bint _ends_line(int char) noexcept
cdef bint _is_space(int char) noexcept
cdef bint _is_dot(int char) noexcept
cdef bint _ends_word(int char) noexcept
cdef bint _is_in_name(int char, bint first) noexcept
cdef bint _is_alphanumeric(int char) noexcept
cdef bint _is_among(int char, bytes chars) noexcept
