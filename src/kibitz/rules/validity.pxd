cimport cython

from kibitz.rules.attacks cimport PAWN_ATTACKS
from kibitz.rules.constants cimport FILE_A, FILE_H, KING, PAWN, RANK_1, RANK_8, ROOK, Bitboard
from kibitz.rules.movegen cimport checkers_of
from kibitz.rules.native cimport bit, highest, lowest, popcount
from kibitz.rules.position cimport Position, home_rank

cdef int accept(Position position, bint chess960, bint kings_required) except -1

cdef int _require_one_king(Position position, int color, bint kings_required) except -1
cdef int _require_waiting_king_safe(Position position) except -1
@cython.locals(queenside=Bitboard, kingside=Bitboard)
cdef Bitboard _usable_rooks(Position position, int color, bint chess960) noexcept
cdef bint _en_passant_fits(Position position) noexcept
