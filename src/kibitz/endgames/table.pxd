cimport cython

from kibitz.endgames.depths cimport Depths
from kibitz.rules.attacks cimport BETWEEN, KING_ATTACKS, PAWN_ATTACKS, piece_attacks
from kibitz.rules.constants cimport (
    BLACK, EVERY_SQUARE, FILE_A, FILE_H, PAWN, QUEEN, RANK_1, RANK_8, ROOK, WHITE, Bitboard,
)
from kibitz.rules.native cimport bit, check_signals, lowest, words

@cython.final
cdef class Table:
    cdef int _attacker, _defender, _mirrors, _enemy_bits
    cdef Py_ssize_t _size
    cdef Depths _won, _lost
    cdef Table _after_capture, _to_knight, _to_bishop, _to_rook, _to_queen
    cdef Bitboard* _unwon
    cdef Bitboard* _unlost

    @cython.locals(depth=int, progress=bint, unwon=bytearray, unlost=bytearray)
    cdef void _solve(self, int deepest_successor) except *
    @cython.locals(
        index=Py_ssize_t, king=int, piece=int, enemy=int, legal=Bitboard, movable=Bitboard,
    )
    cdef void _find_mates(self) noexcept nogil
    @cython.locals(index=Py_ssize_t, fresh=Bitboard, progress=bint)
    cdef bint _find_wins(self, int depth) noexcept nogil
    @cython.locals(index=Py_ssize_t, fresh=Bitboard)
    cdef void _find_losses(self, int depth) noexcept nogil
    @cython.locals(king=int, piece=int, enemy=int, wins=Bitboard, targets=Bitboard, target=int)
    cdef Bitboard _winning_moves(self, Py_ssize_t index, int depth) noexcept nogil
    cdef Bitboard _lost_after(self, int king, int piece, int enemy, int depth) noexcept nogil
    @cython.locals(king=int, piece=int, enemy=int, ways=Bitboard, targets=Bitboard, target=int)
    cdef Bitboard _escapes(self, Py_ssize_t index, int depth) noexcept nogil
    cdef Bitboard _not_won_after(self, int king, int piece, int enemy, int depth) noexcept nogil
    cdef Bitboard _not_won(self, int king, int piece, int enemy, int depth) noexcept nogil
    @cython.locals(mirror=int)
    cdef Bitboard _within(self, Depths depths, int king, int piece, int enemy, int depth) noexcept nogil
    cdef Bitboard _legal_for_attacker(self, int king, int piece, int enemy) noexcept nogil
    @cython.locals(free=Bitboard, occupied=Bitboard)
    cdef Bitboard _legal_for_defender(self, int king, int piece, int enemy) noexcept nogil
    cdef bint _is_placement(self, int king, int piece, int enemy) noexcept nogil
    cdef Bitboard _occupied(self, int king, int piece, int enemy) noexcept nogil
    cdef int _mirror_for(self, int king) noexcept nogil
    cdef Py_ssize_t _index(self, int king, int piece, int enemy) noexcept nogil
    @cython.locals(slot=int)
    cdef (int, int, int) _placement(self, Py_ssize_t index) noexcept nogil

@cython.locals(guarded=Bitboard, checks=Bitboard, free=Bitboard)
cdef Bitboard _basic_mates(int kind, int king, int piece) noexcept nogil
@cython.locals(forward=int, targets=Bitboard, home=int)
cdef Bitboard _targets(int kind, int color, int square, Bitboard occupied, Bitboard victim) noexcept nogil
@cython.locals(sideways=Bitboard, row=Bitboard)
cdef Bitboard _neighbours(Bitboard squares) noexcept nogil
cdef Bitboard _mirrored(Bitboard squares, int mirror) noexcept nogil
cdef Bitboard _swapped(Bitboard squares, int distance, Bitboard lower) noexcept nogil
