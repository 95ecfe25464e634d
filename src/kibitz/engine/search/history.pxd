cimport cython

from kibitz.engine.constants cimport MAX_PLY
from kibitz.rules.constants cimport NULL_MOVE, PAWN, Bitboard, MoveCode
from kibitz.rules.move_code cimport from_sq, from_to, to_sq
from kibitz.rules.native cimport multiply
from kibitz.rules.position cimport Position

cdef enum:
    _PIECE_TO_COUNT = 12 * 64
    _CORRECTION_SIZE = 8192

@cython.final
cdef class HistoryTables:
    cdef MoveCode killers[MAX_PLY]
    cdef short _butterfly[2][4096]
    cdef short _continuation[_PIECE_TO_COUNT][_PIECE_TO_COUNT]
    cdef short _captures[_PIECE_TO_COUNT][7]
    cdef int _played_piece_to[MAX_PLY + 2]
    cdef short _corrections[2][3][_CORRECTION_SIZE]

    cdef void record_move(self, Position position, MoveCode move, int ply) noexcept nogil
    cdef int quiet_score(self, Position position, MoveCode move, int ply) noexcept nogil
    cdef void update_quiet(
        self, Position position, MoveCode move, int ply, int bonus
    ) noexcept nogil
    cdef int capture_score(self, Position position, MoveCode move) noexcept nogil
    cdef void update_capture(self, Position position, MoveCode move, int bonus) noexcept nogil
    @cython.locals(total=int)
    cdef int correction(self, Position position) noexcept nogil
    cdef void update_correction(self, Position position, int error, int depth) noexcept nogil

cdef int _correction_index(Position position, int part) noexcept nogil
cdef Bitboard _hash(Bitboard squares) noexcept nogil
cdef int _piece_to(Position position, MoveCode move) noexcept nogil
cdef int _apply_bonus(int score, int bonus) noexcept nogil
