cimport cython

from kibitz.engine.geometry cimport distance
from kibitz.rules.constants cimport (
    BISHOP, DARK_SQUARES, FILE_A, FILE_H, KING, KNIGHT, PAWN, QUEEN, ROOK, Bitboard,
)
from kibitz.rules.native cimport bit, highest, lowest, popcount
from kibitz.rules.position cimport Position

cdef enum:
    _HOPELESS, _MIDDLEGAME, _PAWNS, _OPPOSITE_BISHOPS, _OPPOSITE_AND_MORE
    _MINORS, _ROOKS, _LEVEL, _PIECE_DOWN, _PIECE_UP, _ROOK_UP

cdef bint can_force_mate(Position position, int us) noexcept nogil
cdef int mop_up_score(Position position, int us) noexcept nogil
cdef int scale_index(Position position, int us) noexcept nogil

cdef int _kind(Position position, int us, Bitboard pawns) noexcept nogil
cdef bint _are_spread(Bitboard pawns) noexcept nogil
cdef int _non_pawn_material(Position position, int color) noexcept nogil
cdef bint _is_hopeless(Position position, int us, Bitboard pawns, int force) noexcept nogil
cdef bint _is_wrong_rook_pawn(Position position, int us, Bitboard pawns) noexcept nogil
@cython.locals(one_each=bint)
cdef bint _has_opposite_bishops(Position position) noexcept nogil
