cimport cython

cimport kibitz.engine.evaluation.terms as terms
from kibitz.engine.constants cimport PACKING
from kibitz.engine.evaluation.endgames cimport can_force_mate, mop_up_score, scale_index
from kibitz.engine.geometry cimport ahead, beside, distance, forward, rank_for
from kibitz.rules.attacks cimport (
    KING_ATTACKS, KNIGHT_ATTACKS, bishop_attacks, piece_attacks, rook_attacks,
)
from kibitz.rules.constants cimport (
    BISHOP, DARK_SQUARES, FILE_A, KING, KNIGHT, PAWN, QUEEN, ROOK, Bitboard,
)
from kibitz.rules.native cimport bit, highest, lowest, popcount
from kibitz.rules.position cimport Position, scramble

cdef enum:
    _PAWN_HASH_SIZE = 8192

@cython.final
cdef class Evaluator:
    cdef Position _position
    cdef dict _counts
    cdef Bitboard _pawn_hash_keys[_PAWN_HASH_SIZE]
    cdef long long _pawn_hash_sums[_PAWN_HASH_SIZE]
    cdef long long _sums[2]
    cdef int _kings[2]
    cdef Bitboard _pawns[2]
    cdef Bitboard _attacks[2][7]
    cdef Bitboard _attacked_twice[2]
    cdef int _king_attackers[2]

    cdef int score(self) noexcept nogil
    cdef tuple features(self)

    cdef int _phase(self) noexcept nogil
    cdef inline void _add(self, int us, int term, int count) noexcept nogil
    cdef void _record(self, int term, int count) noexcept with gil
    cdef Bitboard _pieces(self, int piece_type, int color) noexcept nogil
    cdef Bitboard _occupied(self) noexcept nogil
    @cython.locals(piece_type=int)
    cdef void _sum_terms(self) noexcept nogil
    cdef void _init_attacks(self, int us) noexcept nogil
    cdef void _pawn_and_king_terms(self) noexcept nogil
    cdef void _placement(self, int us, Bitboard pieces) noexcept nogil
    cdef int _offset_from_king(self, int color, int square) noexcept nogil
    cdef void _by_rank(self, int us, int term, Bitboard pawns) noexcept nogil
    cdef void _pawn_structure(self, int us) noexcept nogil
    @cython.locals(file=int)
    cdef void _shelter(self, int us) noexcept nogil
    cdef int _gap(self, int us, Bitboard pawns) noexcept nogil
    cdef void _minor_pieces(self, int us) noexcept nogil
    cdef void _mobility(self, int us, int piece_type) noexcept nogil
    cdef void _passed_pawns(self, int us) noexcept nogil
    cdef bint _outruns_king(self, int us, int pawn) noexcept nogil
    cdef void _by_victim(self, int us, int term, Bitboard victims) noexcept nogil
    @cython.locals(far_half=Bitboard)
    cdef void _threats(self, int us) noexcept nogil
    cdef void _king_attack(self, int us) noexcept nogil
    cdef void _checks(self, int us, int piece_type, Bitboard squares, Bitboard safe) noexcept nogil
