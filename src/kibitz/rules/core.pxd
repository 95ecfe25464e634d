cimport cython

from kibitz.rules.arguments cimport valid_color, valid_number, valid_text
from kibitz.rules.constants cimport NULL_MOVE, PAWN, QUEEN, MoveCode
from kibitz.rules.endings cimport fifty_moves_claimable, find_outcome, repetition_claimable
from kibitz.rules.fen_reader cimport read_fen
from kibitz.rules.fen_writer cimport write_fen
from kibitz.rules.history cimport History
from kibitz.rules.legal_moves cimport LegalMoves, legal_code, list_moves, onto_rook
from kibitz.rules.move cimport Move, code_of, read_uci, shared_move
from kibitz.rules.move_code cimport encode_promotion, from_sq, to_sq
from kibitz.rules.movegen cimport can_take_en_passant, checkers_of
from kibitz.rules.native cimport own_method
from kibitz.rules.position cimport copy_of
from kibitz.rules.san cimport is_null_san, read_san, write_san
from kibitz.rules.validity cimport accept
from kibitz.rules.view cimport BoardView

cdef int _MANY

@cython.no_gc
cdef class BoardCore(BoardView):
    cdef History _history
    cdef LegalMoves _listed
    cdef Py_ssize_t _listed_at  # How long the history was then, while that position lasts.
    cdef bint _chess960, _kings_required

    cdef int _load(self, object fen, bint chess960, bint kings_required) except -1
    cdef void _set_field(self, int index, str text) except *
    cdef void _copy_into(self, BoardCore duplicate, int moves) except *
    @cython.locals(possible=bint)
    cdef int _printed_ep_square(self, object style) except -1
    cdef int _playable(self, object move) except -1
    cdef Move _play(self, MoveCode move)
    cdef int _find(self, MoveCode wanted) except -1
    cdef int _read_san(self, str text) except -1
    cdef int _read_uci(self, str text) except -1
