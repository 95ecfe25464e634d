cimport cython

from kibitz.rules.constants cimport MAX_MOVES

cdef enum:
    _CAPACITY = 40000
    MAGNITUDES = 15

cdef int _STEPS[14]

@cython.final
cdef class FeatureRows:
    cdef unsigned short features[_CAPACITY]
    cdef int ends[MAX_MOVES + 1]
    cdef int possible[2]
    cdef int count, _length, _group_start, _group_end

    cdef void open_group(self, int size) noexcept
    cdef void add(self, int value) noexcept
    cdef void one_of(self, int size, int value) noexcept
    cdef void unless_zero(self, int size, int value) noexcept
    cdef void end_row(self) noexcept

@cython.locals(step=int)
cdef int magnitude(int centipawns) noexcept
cdef int signed_magnitude(int centipawns) noexcept
