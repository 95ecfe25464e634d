cimport cython

from kibitz.mate.flood_fill cimport step
from kibitz.rules.attacks cimport KING_ATTACKS, piece_attacks
from kibitz.rules.constants cimport (
    BISHOP, DARK_SQUARES, FILE_A, FILE_H, KING, KNIGHT, PAWN, QUEEN, RANK_1, RANK_8, ROOK, Bitboard,
)
from kibitz.rules.native cimport bit, lowest, popcount
from kibitz.rules.position cimport Position

cdef int mate_distance_estimate(Position position, int winner) noexcept nogil

cdef int _with_major(Position position, int winner, int king) noexcept nogil
cdef int _with_pawns(Position position, int winner) noexcept nogil
@cython.locals(corners=Bitboard, blockers=Bitboard, shade=Bitboard, alone=bint)
cdef int _with_minors(Position position, int winner, int king) noexcept nogil
cdef int _open_squares(Position position, int winner, int king) noexcept nogil
@cython.locals(best=int, file=Bitboard, ahead=Bitboard, moves=int)
cdef int _to_promote(Position position, int color) noexcept nogil
@cython.locals(steps=int)
cdef int _distance(int square, Bitboard targets) noexcept nogil
