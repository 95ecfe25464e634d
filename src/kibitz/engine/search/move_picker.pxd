cimport cython

from kibitz.engine.geometry cimport beside, forward
from kibitz.engine.search.exchange cimport SEE_VALUES, exchange, gain
from kibitz.engine.search.state cimport SearchState
from kibitz.rules.attacks cimport (
    KNIGHT_ATTACKS, PAWN_ATTACKS, bishop_attacks, piece_attacks, rook_attacks,
)
from kibitz.rules.constants cimport (
    BISHOP, CASTLING, EVERY_SQUARE, KING, KNIGHT, NULL_MOVE, PAWN, QUEEN, RANK_1, RANK_8, ROOK,
    Bitboard, MoveCode, MoveList,
)
from kibitz.rules.legal_moves cimport legal_code
from kibitz.rules.move_code cimport from_sq, promotion_type, to_sq
from kibitz.rules.movegen cimport generate
from kibitz.rules.native cimport bit, lowest
from kibitz.rules.position cimport Position

cdef enum:
    _CAPTURE_SCORE = 1000000
    _KILLER_SCORE = 200000
    _CHECK_SCORE = 100000
    _THREAT_SCORE = 12000
    _STAGE_CAPTURES = 1
    _STAGE_KILLER_AND_CHECKS = 2
    _STAGE_PLAIN_QUIETS = 4

cdef bint is_quiet(Position position, MoveCode move) noexcept nogil
cdef bint loses_material(Position position, MoveCode move, int margin) noexcept nogil
cdef MoveCode first_move(SearchState state, MoveCode tt_move) noexcept nogil
cdef MoveCode first_capture(SearchState state) noexcept nogil
cdef MoveCode next_capture(SearchState state) noexcept nogil
cdef MoveCode next_move(SearchState state) noexcept nogil
cdef void skip_plain_quiets(SearchState state) noexcept nogil

@cython.locals(moves=MoveList)
cdef void _generate_captures(SearchState state) noexcept nogil
@cython.locals(moves=MoveList, checks=Bitboard[7], threats=Bitboard[7])
cdef void _generate_quiets(SearchState state) noexcept nogil
cdef int _generate(SearchState state, MoveCode* moves, Bitboard targets) noexcept nogil
cdef bint _counts_as_capture(Position position, MoveCode move) noexcept nogil
cdef bint _is_killer(SearchState state, MoveCode move) noexcept nogil
cdef bint _is_safe_check(Position position, MoveCode move, Bitboard* checks) noexcept nogil
cdef void _find_checks(Position position, Bitboard* checks) noexcept nogil
cdef void _find_threats(Position position, Bitboard* threats) noexcept nogil
@cython.locals(reach=Bitboard)
cdef Bitboard _reach(Position position, int piece_type, int color) noexcept nogil
cdef int _threat_bonus(Position position, MoveCode move, Bitboard* threats) noexcept nogil
cdef void _add_move(SearchState state, MoveCode move, int move_score) noexcept nogil
@cython.locals(best=int, at=int, move_score=int)
cdef MoveCode _pick_best(SearchState state, int least) noexcept nogil
