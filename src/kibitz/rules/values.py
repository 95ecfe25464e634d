"""The pieces' values in pawns, as beginners are taught them. They are no part of the Laws."""

from kibitz.rules.constants import BISHOP, KNIGHT, PAWN, QUEEN, ROOK

PIECE_VALUES = {PAWN: 1, KNIGHT: 3, BISHOP: 3, ROOK: 5, QUEEN: 9}
