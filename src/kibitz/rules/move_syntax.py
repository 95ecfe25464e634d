"""Parses the many spellings of a move that people type, without looking at a board."""

import re
import unicodedata
from typing import NamedTuple

from kibitz.rules.constants import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, PieceType, Square
from kibitz.rules.squares import FILE_NAMES, RANK_NAMES, parse_square, square_file

MAX_MOVE_LENGTH = 100

_ENGLISH = {"p": PAWN, "n": KNIGHT, "b": BISHOP, "r": ROOK, "q": QUEEN, "k": KING}
_GERMAN = {"s": KNIGHT, "l": BISHOP, "t": ROOK, "d": QUEEN}
_LETTERS = _ENGLISH | _GERMAN
_WORDS = {"pawn": "P", "knight": "N", "bishop": "B", "rook": "R", "queen": "Q", "king": "K"}
_WORDS |= {"takes": "x", "to": "", "from": "", "on": ""}

# Cyrillic letters that look Latin. Ka is left out: it looks like the king's, and is the knight's.
_CYRILLIC = "\u0430\u0441\u0435\u0445\u0440\u043e\u0410\u0412\u0421\u0415\u041d\u041e\u0420\u0425"
_SIGNS = str.maketrans(
    f"♙♘♗♖♕♔♟♞♝♜♛♚\u00d7:X\u2010\u2011\u2012\u2013\u2014\u2212{_CYRILLIC}",
    "PNBRQKPNBRQKxxx------acexpoABCEHOPx",
    "\ufe0e\ufe0f\u200b\ufeff",  # Invisible marks that come along with pasted text.
)

# The patterns are compiled at their first use, since every import of kibitz loads this module.
MOVE_NUMBER = r"^\d+\.+"
_WORD = rf"(?i)\b({'|'.join(_WORDS)})\b"
_ANNOTATIONS = r"(?i)(?:[+#!?†‡.,;]|\(?e\.?p\.?\)?)+$"
_CASTLING = {
    r"[o0]-?[o0]|castles?(kingside|short)|shortcastle": [True],
    r"[o0]-?[o0]-?[o0]|castles?(queenside|long)|longcastle": [False],
    r"castles?": [True, False],
}
_PATH = (
    r"(?P<file>[a-h])?(?P<rank>[1-8])?(?P<link>[-x>]{0,2})(?P<target>[a-h][1-8])x?"
    r"(?:[=/(]?(?P<promotion>[pnbrqksltd])\)?)?"
)


class ParsedMove(NamedTuple):
    """The parts of a move that a text gives. `file` and `rank` are the origin's, or None."""

    piece_type: PieceType | None  # None when a whole square names the piece.
    file: int | None
    rank: int | None
    target: Square
    promotion: PieceType | None
    captures: bool


def normalize_move(text: str) -> str:
    """Returns a move in plain letters, without spaces, its move number and marks such as !?."""
    if len(text) > MAX_MOVE_LENGTH:
        return ""
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    text = re.sub(_WORD, lambda word: _WORDS.get(word[0].lower(), word[0]), text)
    return re.sub(_ANNOTATIONS, "", re.sub(MOVE_NUMBER, "", "".join(text.split())))


def castling_wings(normalized: str) -> list[bool]:
    """Returns the wings that a text may castle to, with True for the kingside, or an empty list."""
    for pattern, wings in _CASTLING.items():
        if re.fullmatch(pattern, normalized.lower()):
            return wings
    return []


def capturing_files(normalized: str) -> tuple[int, int, PieceType | None] | None:
    """Returns the two files and the promotion of a pawn's capture that is written as `dc`."""
    found = re.fullmatch("([a-h])x?([a-h])x?=?([nbrq])?", normalized.lower())
    is_piece = normalized[:1].isupper() and not normalized.replace("x", "").isupper()
    if found is None or is_piece or abs(ord(found[1]) - ord(found[2])) != 1:
        return None
    return FILE_NAMES.index(found[1]), FILE_NAMES.index(found[2]), _LETTERS.get(found[3])


def possible_readings(normalized: str) -> list[ParsedMove]:
    """Returns the ways to read a text, the likeliest first. `b` and `D` are files and pieces."""
    first, lower = normalized[:1], normalized.lower()
    as_piece = _read_path(lower[1:], _LETTERS[lower[0]]) if lower[:1] in _LETTERS else None
    as_pawn = _read_path(lower, None)
    all_capitals = normalized.replace("x", "").isupper()
    names_square = lower[1:2].isdigit()
    if first == "d" or (first == "b" and names_square):
        readings = [as_pawn]
    elif first == "b":
        readings = [None if as_pawn and square_file(as_pawn.target) == 1 else as_pawn, as_piece]
    elif first.isupper() and not (all_capitals or names_square):
        # Cxd4 may be a French knight's move, and must never pass for the c-pawn's.
        readings = [as_piece]
    elif first == "B" and not (all_capitals and names_square):
        readings = [as_piece, as_pawn]
    else:
        readings = [as_pawn, as_piece]
    return [reading for reading in readings if reading]


def _read_path(text: str, piece_type: PieceType | None) -> ParsedMove | None:
    path = re.fullmatch(_PATH, text)
    if path is None:
        return None
    file = FILE_NAMES.index(path["file"]) if path["file"] else None
    rank = RANK_NAMES.index(path["rank"]) if path["rank"] else None
    if piece_type is None and rank is None:
        piece_type = PAWN
    elif piece_type is None and file is None:
        return None
    promotion = _LETTERS[path["promotion"]] if path["promotion"] else None
    return ParsedMove(
        piece_type, file, rank, parse_square(path["target"]), promotion, "x" in path["link"]
    )
