"""Reads FEN, with X-FEN's and Shredder's castling letters. Fields after the first may be absent."""

import cython

from kibitz.rules.errors import quoted

if not cython.compiled:
    from kibitz.rules.constants import NO_SQUARE, ROOK, Bitboard
    from kibitz.rules.move import read_square
    from kibitz.rules.native import bit, highest, lowest
    from kibitz.rules.position import Position, home_rank

    _pieces = [0] * 128  # By letter: colour << 3 | piece type.

MAX_FEN_LENGTH = 1000
MAX_COUNTER_DIGITS = 9


def read_fen(text: str, chess960: bool) -> Position:
    """The set-up that the text describes, not yet known to be playable, or a ValueError."""
    if len(text) > MAX_FEN_LENGTH:
        raise ValueError(f"This is no FEN: it is longer than {MAX_FEN_LENGTH} characters.")
    position = Position()
    start, end = _next_field(text, 0)
    _read_pieces(position, text, start, end)
    start, end = _next_field(text, end)
    position.turn = _read_turn(text, start, end)
    start, end = _next_field(text, end)
    position.castling = _read_castling(position, text, start, end, chess960)
    start, end = _next_field(text, end)
    position.ep_square = _read_ep_square(text, start, end)
    start, end = _next_field(text, end)
    position.halfmove_clock = _read_counter(text, start, end, "half-move clock")
    start, end = _next_field(text, end)
    number = max(_read_counter(text, start, end, "move number"), 1)
    position.ply = 2 * (number - 1) + (position.turn ^ 1)
    start, end = _next_field(text, end)
    if start < end:
        raise ValueError(f"A FEN has six fields, but this goes on with {quoted(text[start:])}.")
    return position


def _next_field(text: str, start: int) -> tuple[int, int]:
    while start < len(text) and text[start].isspace():
        start += 1
    end = start
    while end < len(text) and not text[end].isspace():
        end += 1
    return start, end


def _is_blank(text: str, start: int, end: int) -> bool:
    return start == end or (end - start == 1 and text[start] == "-")


def _read_pieces(position: Position, text: str, start: int, end: int) -> None:
    rank = 7
    file = 0
    for at in range(start, end):
        letter = ord(text[at])
        if letter < 128 and _pieces[letter] and file < 8:
            position.put(_pieces[letter] & 7, _pieces[letter] >> 3, rank * 8 + file)
            file += 1
        elif ord("1") <= letter <= ord("8"):
            file += letter - ord("0")
        elif letter == ord("/") and file == 8 and rank > 0:
            rank -= 1
            file = 0
        else:
            raise ValueError(_fault_in_pieces(text[start:end]))
    if rank != 0 or file != 8:
        raise ValueError(_fault_in_pieces(text[start:end]))


def _fault_in_pieces(field: str) -> str:
    if not field:
        return "The FEN is empty."
    ranks = field.split("/")
    if len(ranks) != 8:
        return f"A FEN begins with 8 ranks parted by slashes, but {quoted(field)} has {len(ranks)}."
    for number, rank in zip(range(8, 0, -1), ranks, strict=True):
        squares = 0
        for symbol in list(rank):
            if symbol not in "12345678pnbrqkPNBRQK":
                return f"Rank {number} of the FEN has {quoted(symbol)}, which is no piece or gap."
            squares += int(symbol) if symbol.isdigit() else 1
        if squares != 8:
            break
    return f"Rank {number} of the FEN, {quoted(rank)}, has {squares} squares instead of 8."


def _read_turn(text: str, start: int, end: int) -> int:
    if start == end or (end - start == 1 and text[start] in "wW"):
        return 1
    if end - start == 1 and text[start] in "bB":
        return 0
    raise ValueError(f"The FEN's side to move is {quoted(text[start:end])}, but must be w or b.")


def _read_castling(position: Position, text: str, start: int, end: int, chess960: bool) -> Bitboard:
    if _is_blank(text, start, end):
        return 0
    rights = 0
    for at in range(start, end):
        color = 1 if ord(text[at]) < ord("a") else 0
        letter = ord(text[at]) + (32 if color else 0)
        rank = home_rank(color)
        # In Chess960, K and Q mean the outermost rook; otherwise, the corner.
        rooks = position.pieces(ROOK, color) & rank if chess960 else rank
        if letter == ord("k"):
            rights |= bit(highest(rooks)) if rooks and highest(rooks) > position.king(color) else 0
        elif letter == ord("q"):
            rights |= bit(lowest(rooks)) if rooks and lowest(rooks) < position.king(color) else 0
        elif ord("a") <= letter <= ord("h"):
            rights |= bit(lowest(rank) + letter - ord("a"))
        else:
            raise ValueError(
                f"The FEN's castling rights are {quoted(text[start:end])}, "
                "but must be - or some of KQkq (or the rooks' files, in Chess960)."
            )
    return rights


def _read_ep_square(text: str, start: int, end: int) -> int:
    if _is_blank(text, start, end):
        return 0
    square = read_square(text, start) if end - start == 2 else NO_SQUARE
    if square == NO_SQUARE:
        raise ValueError(
            f"The FEN's en passant field is {quoted(text[start:end])}, but must be - or a square."
        )
    return square


def _read_counter(text: str, start: int, end: int, name: str) -> int:
    number = 0
    for at in range(start, end):
        if not ord("0") <= ord(text[at]) <= ord("9") or at - start >= MAX_COUNTER_DIGITS:
            raise ValueError(
                f"The FEN's {name} is {quoted(text[start:end])}, "
                f"but must be a whole number of at most {MAX_COUNTER_DIGITS} digits."
            )
        number = number * 10 + (ord(text[at]) - ord("0"))
    return number


for _piece_type, _letter in enumerate("pnbrqk", start=1):
    _pieces[ord(_letter)] = _piece_type
    _pieces[ord(_letter.upper())] = 8 | _piece_type
