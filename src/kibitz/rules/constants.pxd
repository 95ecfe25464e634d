ctypedef unsigned long long Bitboard
ctypedef unsigned short MoveCode

cdef enum:
    WHITE = 1
    BLACK = 0
    PAWN = 1
    KNIGHT = 2
    BISHOP = 3
    ROOK = 4
    QUEEN = 5
    KING = 6
    NO_SQUARE = -1
    NULL_MOVE = 0
    CASTLING = 0x8000
    MAX_MOVES = 768

ctypedef MoveCode MoveList[MAX_MOVES]

cdef extern from *:
    Bitboard EVERY_SQUARE "0xFFFFFFFFFFFFFFFFULL"
    Bitboard DARK_SQUARES "0xAA55AA55AA55AA55ULL"
    Bitboard FILE_A "0x0101010101010101ULL"
    Bitboard FILE_H "0x8080808080808080ULL"
    Bitboard RANK_1 "0x00000000000000FFULL"
    Bitboard RANK_8 "0xFF00000000000000ULL"
