"""Reads FEN, with X-FEN's and Shredder's castling letters. Fields after the first may be absent."""

import cython

from kibitz.rules import fen_errors

if not cython.compiled:
    from kibitz.rules.constants import ROOK, Bitboard
    from kibitz.rules.native import ascii_codes, bit, highest, is_ascii, lowest
    from kibitz.rules.position import Position, home_rank, new_position

    _pieces = [0] * 128  # By letter: colour << 3 | piece type.
    _steps = [0] * 128
    _checks = [0] * 128
    _FILE = 2**17  # More than the squares of the longest text could add up to.
    MAX_FEN_LENGTH = 1000

MAX_COUNTER_DIGITS = 9


def read_fen(text: str, chess960: bool) -> Position:
    """Returns the set-up that the text describes, or raises ValueError. It may not be playable."""
    if len(text) > MAX_FEN_LENGTH:
        raise fen_errors.too_long(MAX_FEN_LENGTH)
    plain = text if is_ascii(text) else fen_errors.as_ascii(text)
    codes = ascii_codes(plain)
    position = new_position()
    end = _read_pieces(position, codes, _skip_spaces(codes, 0))
    if end < 0:
        raise fen_errors.in_pieces(text)
    for field in range(1, 6):
        start = end = _skip_spaces(codes, end)
        while codes[end] and not _is_space(codes[end]):
            end += 1
        if not _read_field(position, field, codes, start, end, chess960):
            raise fen_errors.in_field(field, text[start:end], MAX_COUNTER_DIGITS)
    end = _skip_spaces(codes, end)
    if end < len(text):
        raise fen_errors.in_field(6, text[end:], MAX_COUNTER_DIGITS)
    return position


def _skip_spaces(codes: bytes, at: int) -> int:
    while _is_space(codes[at]):
        at += 1
    return at


def _is_space(letter: int) -> bool:
    return letter <= 32 and (letter >= 28 or 9 <= letter <= 13)  # As `str.split` has it.


def _read_pieces(position: Position, codes: bytes, at: int) -> int:
    """Reads the pieces into the position, and returns where the field ends, or -1 if it is bad.

    Pieces, gaps and slashes take one path, which is quicker.
    `place` is file * _FILE + square * 16, so that one addition moves both. A slash goes back
    eight files, and so leaves the file at 0 only after a full rank.
    """
    if not cython.compiled:
        found = [0] * MAX_FEN_LENGTH
    place = 56 * 16
    count = misplaced = 0
    while step := _steps[codes[at]]:
        piece = _pieces[codes[at]]
        found[count] = place & 1023 | piece
        count += piece != 0
        place += step
        misplaced |= place & _checks[codes[at]]
        at += 1
    if place != 8 * _FILE + 8 * 16 or misplaced or (codes[at] and not _is_space(codes[at])):
        return -1
    position.fill(found, count)
    return at


def _read_field(
    position: Position, field: int, codes: bytes, start: int, end: int, chess960: bool
) -> bool:
    """Reads a field, from 1 (the turn) to 5 (the move number). Returns whether it is valid."""
    if field == 1:
        position.turn = 0 if codes[start] | 32 == ord("b") else 1
        return start == end or (end - start == 1 and codes[start] | 32 in (ord("w"), ord("b")))
    if field >= 4:
        return _read_counter(position, field == 4, codes, start, end)
    if start == end or (end - start == 1 and codes[start] == ord("-")):
        return True
    if field == 2:
        return _read_castling(position, codes, start, end, chess960)
    file, rank = codes[start] - ord("a"), codes[start + 1] - ord("1")
    position.ep_square = rank * 8 + file
    return end - start == 2 and 0 <= file < 8 and 0 <= rank < 8


def _read_castling(position: Position, codes: bytes, start: int, end: int, chess960: bool) -> bool:
    for at in range(start, end):
        color = 1 if codes[at] < ord("a") else 0
        letter = codes[at] + (32 if color else 0)
        if letter == ord("k") or letter == ord("q"):
            position.castling |= _rook_on_wing(position, color, letter == ord("k"), chess960)
        elif ord("a") <= letter <= ord("h"):
            position.castling |= bit((0 if color else 56) + letter - ord("a"))
        else:
            return False
    return True


def _rook_on_wing(position: Position, color: int, kingside: bool, chess960: bool) -> Bitboard:
    """Returns the rook that K or Q names: the outermost in Chess960, and otherwise the corner's."""
    if not chess960:
        return bit((0 if color else 56) + (7 if kingside else 0))
    rooks = position.pieces(ROOK, color) & home_rank(color)
    if not rooks:
        return 0
    rook = highest(rooks) if kingside else lowest(rooks)
    return bit(rook) if (rook > position.king(color)) == kingside else 0


def _read_counter(position: Position, is_clock: bool, codes: bytes, start: int, end: int) -> bool:
    number = 0
    for at in range(start, end):
        if not ord("0") <= codes[at] <= ord("9") or at - start >= MAX_COUNTER_DIGITS:
            return False
        number = number * 10 + (codes[at] - ord("0"))
    if is_clock:
        position.halfmove_clock = number
    else:
        position.ply = 2 * (max(number, 1) - 1) + (position.turn ^ 1)
    return True


for _piece_type, _letter in enumerate("pnbrqk", start=1):
    _pieces[ord(_letter)] = _piece_type
    _pieces[ord(_letter.upper())] = 8 | _piece_type
    _steps[ord(_letter)] = _steps[ord(_letter.upper())] = _FILE + 16
for _gap in range(1, 9):
    _steps[ord("0") + _gap] = _gap * (_FILE + 16)
_steps[ord("/")] = -8 * _FILE - 16 * 16
_checks[ord("/")] = -_FILE
