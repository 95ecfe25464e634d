cimport cython
from cpython.time cimport monotonic

from kibitz.rules.native cimport check_signals

cdef int _NODES_BETWEEN_TIME_CHECKS
cdef double _SECONDS_BETWEEN_SIGNALS

@cython.final
cdef class Budget:
    cdef readonly long long nodes
    cdef public long long max_nodes
    cdef readonly bint spent
    cdef object interruption
    cdef double _started, _last_poll, _soft_deadline, _hard_deadline

    cdef void count_node(self) noexcept nogil
    cdef void _poll_signals(self) noexcept with gil
