cimport cython

from kibitz.engine.constants cimport MATE
from kibitz.engine.geometry cimport ahead, beside, distance
from kibitz.engine.human.attack_map cimport AttackMap
from kibitz.engine.human.feature_rows cimport MAGNITUDES, FeatureRows, magnitude, signed_magnitude
from kibitz.engine.human.situation cimport Situation
from kibitz.engine.search.exchange cimport exchange, victim
from kibitz.rules.attacks cimport BETWEEN, KING_ATTACKS, piece_attacks
from kibitz.rules.constants cimport BISHOP, CASTLING, FILE_A, KING, PAWN, QUEEN, Bitboard
from kibitz.rules.move_code cimport from_sq, promotion_type, to_sq
from kibitz.rules.movegen cimport checkers_of, count_moves
from kibitz.rules.native cimport bit, lowest, popcount
from kibitz.rules.position cimport Position, castled_king

@cython.final
cdef class MoveDescriber:
    cdef Situation _situation
    cdef FeatureRows _rows
    cdef Position _position
    cdef AttackMap _before, _after
    cdef int _us, _them, _mirror, _origin, _target, _piece, _victim, _exchange, _is_safe

    cdef void prepare(self, Situation situation, FeatureRows rows) except *
    cdef void describe(self, int index) noexcept

    @cython.locals(origin=int, target=int, in_front=int, square=int)
    cdef void _path(self) noexcept
    @cython.locals(outcome=int, just_moved=bint, timing=int)
    cdef void _capture(self) noexcept
    cdef void _scores(self, int index) noexcept
    @cython.locals(novelty=int, uses_gap=bint)
    cdef void _recent_moves(self, bint was_possible) noexcept
    @cython.locals(file=Bitboard, pawns=int, can_be_chased=bint)
    cdef void _placement(self, int square, AttackMap attacks) noexcept
    @cython.locals(behind=Bitboard)
    cdef void _x_rays(self, int square, Bitboard reach) noexcept
    cdef void _checks(self) noexcept
    @cython.locals(files=int, ranks=int)
    cdef void _kings(self) noexcept
    @cython.locals(rise=int)
    cdef int _change_in_pressure(self, int color, Bitboard zone) noexcept
    @cython.locals(pieces=Bitboard)
    cdef void _own_pieces(self) noexcept
    cdef int _view_of_attacker(self, int square) noexcept
    @cython.locals(pieces=Bitboard)
    cdef void _threats(self) noexcept
