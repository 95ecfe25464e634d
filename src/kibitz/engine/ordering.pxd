cimport cython

from kibitz.engine.exchange cimport WORTH, exchange, gain
from kibitz.engine.tree cimport Tree
from kibitz.rules.attacks cimport KNIGHT_ATTACKS, PAWN_ATTACKS, bishop_attacks, rook_attacks
from kibitz.rules.constants cimport (
    BISHOP, CASTLING, EVERY_SQUARE, KING, KNIGHT, NULL_MOVE, PAWN, QUEEN, RANK_1, RANK_8, ROOK,
    Bitboard, MoveCode,
)
from kibitz.rules.legal_moves cimport legal_code
from kibitz.rules.movegen cimport generate
from kibitz.rules.native cimport bit
from kibitz.rules.position cimport Position

cdef enum:
    _CAPTURE = 1000000
    _KILLER = 200000
    _CHECK = 100000
    _UNLISTED = -1

cdef bint is_quiet(Position position, MoveCode move) noexcept nogil
cdef bint loses_material(Position position, MoveCode move, int margin) noexcept nogil
cdef MoveCode first_move(Tree tree, MoveCode hint) noexcept nogil
cdef MoveCode next_move(Tree tree, MoveCode last) noexcept nogil
cdef MoveCode first_capture(Tree tree) noexcept nogil
cdef MoveCode next_forcing_move(Tree tree, MoveCode last) noexcept nogil
cdef bint was_losing_capture(Tree tree) noexcept nogil

@cython.locals(checks=Bitboard[7])
cdef void _list_moves(Tree tree, MoveCode tried) noexcept nogil
cdef void _find_checks(Position position, Bitboard* checks) noexcept nogil
cdef int _merit(Tree tree, MoveCode move, Bitboard* checks) noexcept nogil
cdef int _capture_merit(Position position, MoveCode move) noexcept nogil
@cython.locals(may_miss=bint)
cdef void _offer(Tree tree, MoveCode move, int merit) noexcept nogil
cdef MoveCode _pick(Tree tree) noexcept nogil
