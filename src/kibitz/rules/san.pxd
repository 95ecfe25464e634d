cimport cython

from kibitz.rules.constants cimport (
    BISHOP, CASTLING, EVERY_SQUARE, FILE_A, KING, KNIGHT, NO_SQUARE, NULL_MOVE, PAWN,
    QUEEN, RANK_1, ROOK, Bitboard, MoveCode, MoveList,
)
from kibitz.rules.legal_moves cimport legal_code
from kibitz.rules.move cimport read_square, write_square
from kibitz.rules.move_code cimport encode_move, encode_promotion, from_sq, promotion_type, to_sq
from kibitz.rules.movegen cimport checkers_of, count_moves, generate
from kibitz.rules.native cimport NO_LIST, ascii_text, bit, lowest, popcount
from kibitz.rules.position cimport Position

cdef const char* _LETTERS

@cython.locals(target=int)
cdef int read_san(
    Position position, str text, Py_ssize_t start, Py_ssize_t end, bint chess960
) noexcept
cpdef bint is_null_san(str text) except -1
@cython.locals(out=char[8], length=int)
cdef str write_san(Position position, MoveCode move)

cdef int _piece_type(int letter) noexcept
cdef int _read_castling(Position position, str text, Py_ssize_t start, Py_ssize_t end) noexcept
cdef Bitboard _read_origins(str text, Py_ssize_t start, Py_ssize_t end) noexcept
@cython.locals(moves=MoveList, found=int)
cdef int _only_move(Position position, Bitboard origins, int target, int promotion) noexcept
cdef int _write_castling(char* out, MoveCode move) noexcept
@cython.locals(captures=bint, length=int)
cdef int _write_move(char* out, Position position, MoveCode move) noexcept
@cython.locals(moves=MoveList, rivals=Bitboard, at=int)
cdef Bitboard _rivals(Position position, int origin, int target) noexcept
cdef int _write_origin(char* out, int origin, Bitboard rivals) noexcept
