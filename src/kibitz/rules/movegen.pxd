cimport cython

from kibitz.rules.attacks cimport (
    BETWEEN, BISHOP_RAYS, KING_ATTACKS, KNIGHT_ATTACKS, LINE, PAWN_ATTACKS, ROOK_RAYS,
    bishop_attacks, rook_attacks, span,
)
from kibitz.rules.constants cimport (
    BISHOP, CASTLING, EVERY_SQUARE, FILE_A, FILE_H, KING, KNIGHT, PAWN, QUEEN, RANK_1, RANK_8,
    ROOK, Bitboard, MoveCode,
)
from kibitz.rules.move_code cimport encode_move, encode_promotion
from kibitz.rules.native cimport NO_LIST, bit, lowest, popcount
from kibitz.rules.position cimport Position, castled_king, castled_rook

cdef Bitboard attackers_of(
    Position position, int color, int square, Bitboard occupied
) noexcept nogil
cdef Bitboard checkers_of(Position position, int color) noexcept nogil
cdef int count_moves(Position position) noexcept nogil
cdef bint can_take_en_passant(Position position) noexcept nogil
@cython.locals(count=int, king=int, checking=Bitboard, pinned=Bitboard, allowed=Bitboard)
cdef int generate(
    Position position, MoveCode* moves, Bitboard origins, Bitboard targets
) noexcept nogil

cdef Bitboard _occupied(Position position) noexcept nogil
cdef Bitboard _leapers(Position position, int color, int square) noexcept nogil
cdef Bitboard _snipers(Position position, int color, int square) noexcept nogil
@cython.locals(pinned=Bitboard)
cdef (Bitboard, Bitboard) _checks_and_pins(Position position, int king) noexcept nogil
@cython.locals(safe=Bitboard)
cdef int _king_steps(Position position, MoveCode* moves, int king, Bitboard allowed) noexcept nogil
cdef int _castlings(
    Position position, MoveCode* moves, int count, int king, Bitboard targets
) noexcept nogil
cdef bint _can_castle(Position position, int king, int rook) noexcept nogil
cdef int _piece_moves(
    Position position, MoveCode* moves, int count, Bitboard origins, Bitboard allowed
) noexcept nogil
@cython.locals(forward=int)
cdef int _pawn_moves(
    Position position, MoveCode* moves, int count, Bitboard pawns, Bitboard allowed
) noexcept nogil
cdef int _en_passant(Position position, MoveCode* moves, int count, Bitboard origins) noexcept nogil
cdef int _add_one(MoveCode* moves, int count, MoveCode move) noexcept nogil
cdef int _add(MoveCode* moves, int count, int origin, Bitboard targets) noexcept nogil
@cython.locals(piece_type=int)
cdef int _add_pawns(MoveCode* moves, int count, int step, Bitboard targets) noexcept nogil
