from kibitz.engine.constants cimport INFINITE, MATE_THRESHOLD
from kibitz.engine.search.move_picker cimport is_quiet, loses_material
from kibitz.engine.search.transposition cimport allows_cutoff, move_of, score_of
from kibitz.engine.search.state cimport SearchState
from kibitz.rules.constants cimport KING, NULL_MOVE, PAWN, Bitboard, MoveCode

cdef int _LOGARITHMS[64]

cdef int aspiration_window(int depth, int guess) noexcept nogil
cdef bint reverse_futility_prunes(SearchState state, int depth, int lead) noexcept nogil
cdef bint may_try_null_move(SearchState state, int depth, int lead) noexcept nogil
cdef int null_move_depth(int depth, int lead) noexcept nogil
cdef int internal_iterative_reduction(int depth, Bitboard entry) noexcept nogil
cdef bint may_be_singular(SearchState state, int depth, Bitboard entry) noexcept nogil
cdef int check_extension(SearchState state) noexcept nogil
cdef bint may_prune_moves(SearchState state, int depth, int best) noexcept nogil
cdef bint quiet_moves_are_futile(SearchState state, int depth, int alpha, int tried) noexcept nogil
cdef bint history_prunes(SearchState state, MoveCode move, int depth) noexcept nogil
cdef bint see_prunes(SearchState state, MoveCode move, int depth) noexcept nogil
cdef int late_move_reduction(
    SearchState state, MoveCode move, int depth, int tried, bint pv_node
) noexcept nogil

cdef bint _has_pieces(SearchState state) noexcept nogil
