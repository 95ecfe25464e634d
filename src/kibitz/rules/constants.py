"""Numbers that the whole core shares. Compiled code reads the same ones from `constants.pxd`."""

from typing import TypeAlias

Color: TypeAlias = bool
PieceType: TypeAlias = int
Square: TypeAlias = int
Bitboard: TypeAlias = int
"""A set of squares, one bit each: a1 is the lowest and h8 the highest."""
MoveCode: TypeAlias = int
"""A move inside the core, as a 16-bit number. `move_code` has its accessors."""

WHITE = True
BLACK = False
PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = range(1, 7)

NO_SQUARE = -1
NULL_MOVE = 0
CASTLING = 0x8000
"""Marks a move of the king onto its own rook, which covers every Chess960 case as well."""

MAX_MOVES = 768
"""Room for the moves of any position that is accepted, reachable or not.

n pieces have at most 27n moves, and the other 64 - n squares can each be entered by at most
16 (eight lines and eight knights), which allows 640. The choices of promotion add at most 66.
"""

EVERY_SQUARE = 0xFFFF_FFFF_FFFF_FFFF
DARK_SQUARES = 0xAA55_AA55_AA55_AA55
FILE_A = 0x0101_0101_0101_0101
FILE_H = 0x8080_8080_8080_8080
RANK_1 = 0x0000_0000_0000_00FF
RANK_8 = 0xFF00_0000_0000_0000
