cimport cython

from kibitz.engine.human.feature_rows cimport MAGNITUDES, FeatureRows, signed_magnitude
from kibitz.engine.human.move_features cimport MoveDescriber
from kibitz.engine.human.situation cimport Situation
from kibitz.engine.search.exchange cimport SEE_VALUES
from kibitz.rules.arguments cimport valid_number
from kibitz.rules.constants cimport KING, PAWN, Bitboard
from kibitz.rules.core cimport BoardCore
from kibitz.rules.move cimport Move, shared_move
from kibitz.rules.move_code cimport from_sq, to_sq
from kibitz.rules.movegen cimport checkers_of
from kibitz.rules.native cimport lowest, popcount
from kibitz.rules.position cimport home_rank

@cython.locals(situation=Situation, rows=FeatureRows, describer=MoveDescriber)
cpdef tuple describe(object board, object rating)

cdef void _player(FeatureRows rows, int rating) noexcept
@cython.locals(piece_type=int)
cdef void _pieces(FeatureRows rows, Situation situation) noexcept
cdef void _squares(FeatureRows rows, Bitboard squares, int us) noexcept
@cython.locals(piece_type=int, lead=int)
cdef void _state_of_the_game(FeatureRows rows, Situation situation) noexcept
cdef void _last_moves(FeatureRows rows, Situation situation) noexcept
