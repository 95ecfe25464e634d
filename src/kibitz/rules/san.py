"""Standard algebraic notation, read strictly and written as the PGN standard says."""

import cython

if not cython.compiled:
    from kibitz.rules.constants import (
        BISHOP,
        CASTLING,
        EVERY_SQUARE,
        FILE_A,
        KING,
        KNIGHT,
        MAX_MOVES,
        NO_SQUARE,
        NULL_MOVE,
        PAWN,
        QUEEN,
        RANK_1,
        ROOK,
        Bitboard,
        MoveCode,
    )
    from kibitz.rules.legal_moves import legal_code
    from kibitz.rules.move import read_square, write_square
    from kibitz.rules.move_code import encode_move, encode_promotion, from_sq, promotion_type, to_sq
    from kibitz.rules.movegen import checkers_of, count_moves, generate
    from kibitz.rules.native import NO_LIST, ascii_text, bit, lowest, popcount
    from kibitz.rules.position import Position

_LETTERS = b".PNBRQK"


def read_san(position: Position, text: str, start: int, end: int, chess960: bool) -> int:
    """Returns the one legal move that a stretch of text names, or -1. It does not say why not."""
    if end > start and text[end - 1] in "+#":
        end -= 1
    if end - start < 2:
        return -1
    if text[start] in "O0":
        return _read_castling(position, text, start, end)
    promotion = _piece_type(ord(text[end - 1]) & ~32)
    if promotion:
        end -= 2 if text[end - 2] == "=" else 1
    target = read_square(text, end - 2) if end - start >= 2 else NO_SQUARE
    if target == NO_SQUARE:
        return -1
    piece_type = _piece_type(ord(text[start]))
    origins = _read_origins(text, start + 1 if piece_type else start, end - 2)
    if not piece_type and popcount(origins) == 1:
        return legal_code(position, encode_promotion(lowest(origins), target, promotion), chess960)
    if not piece_type and not ord("a") <= ord(text[start]) <= ord("h"):
        return -1
    if end - start == 2:
        origins = FILE_A << (target & 7)
    origins &= position.by_type[piece_type or PAWN]
    return _only_move(position, origins, target, promotion)


def is_null_san(text: str) -> bool:
    return text in ("--", "Z0", "0000", "@@@@")


def _piece_type(letter: int) -> int:
    if letter == ord("N"):
        return KNIGHT
    if letter == ord("B"):
        return BISHOP
    if letter == ord("R"):
        return ROOK
    if letter == ord("Q"):
        return QUEEN
    return KING if letter == ord("K") else 0


def _read_castling(position: Position, text: str, start: int, end: int) -> int:
    if end - start != 3 and end - start != 5:
        return -1
    for at in range(start + 1, end, 2):
        if text[at] != "-" or text[at + 1] != text[start]:
            return -1
    kings = position.pieces(KING, position.turn)
    if not kings:
        return -1
    wing = kings - 1 if end - start == 5 else ~(kings - 1)
    rooks = position.castling & position.by_color[position.turn] & wing
    if not generate(position, NO_LIST, kings, rooks):
        return -1
    return encode_move(lowest(kings), lowest(rooks)) | CASTLING


def _read_origins(text: str, start: int, end: int) -> Bitboard:
    """Returns the squares allowed by what stands between the piece's letter and its target."""
    origins = EVERY_SQUARE
    if start < end and ord("a") <= ord(text[start]) <= ord("h"):
        origins &= FILE_A << (ord(text[start]) - ord("a"))
        start += 1
    if start < end and ord("1") <= ord(text[start]) <= ord("8"):
        origins &= RANK_1 << 8 * (ord(text[start]) - ord("1"))
        start += 1
    if start < end and text[start] in "x-":
        start += 1
    return origins if start == end else 0


def _only_move(position: Position, origins: Bitboard, target: int, promotion: int) -> int:
    if not cython.compiled:
        moves = [0] * MAX_MOVES
    found = -1
    targets = bit(target) & ~position.by_color[position.turn]
    for at in range(generate(position, moves, origins, targets)):
        if promotion_type(moves[at]) == promotion:
            if found >= 0:
                return -1
            found = moves[at]
    return found


def write_san(position: Position, move: MoveCode) -> str:
    """Returns the name of a legal move or the null move."""
    if move == NULL_MOVE:
        return "--"
    if not cython.compiled:
        out = [0] * 8
    length = _write_castling(out, move) if move & CASTLING else _write_move(out, position, move)
    undo = position.make(move)
    if checkers_of(position, position.turn):
        out[length] = ord("+") if count_moves(position) else ord("#")
        length += 1
    position.unmake(move, undo)
    return ascii_text(out, length)


def _write_castling(out: list[int], move: MoveCode) -> int:
    length = 3 if to_sq(move) > from_sq(move) else 5
    for at in range(length):
        out[at] = ord("-") if at & 1 else ord("O")
    return length


def _write_move(out: list[int], position: Position, move: MoveCode) -> int:
    origin = from_sq(move)
    target = to_sq(move)
    piece_type = position.types[origin]
    if piece_type == PAWN:
        captures = origin & 7 != target & 7
        out[0] = ord("a") + (origin & 7)
        length = 1 if captures else 0
    else:
        captures = position.types[target] != 0
        out[0] = _LETTERS[piece_type]
        length = _write_origin(out, origin, _rivals(position, origin, target))
    if captures:
        out[length] = ord("x")
        length += 1
    length = write_square(out, length, target)
    if promotion_type(move):
        out[length] = ord("=")
        out[length + 1] = _LETTERS[promotion_type(move)]
        length += 2
    return length


def _rivals(position: Position, origin: int, target: int) -> Bitboard:
    """Returns the other pieces of the same kind that can legally go to the target."""
    if not cython.compiled:
        moves = [0] * MAX_MOVES
    others = position.pieces(position.types[origin], position.turn) ^ bit(origin)
    rivals = 0
    for at in range(generate(position, moves, others, bit(target)) if others else 0):
        rivals |= bit(from_sq(moves[at]))
    return rivals


def _write_origin(out: list[int], origin: int, rivals: Bitboard) -> int:
    """Writes what tells a piece from its rivals after its letter, and returns the new length.

    That is its file if that is enough, else its rank, else both.
    """
    if not rivals:
        return 1
    if not rivals & FILE_A << (origin & 7):
        out[1] = ord("a") + (origin & 7)
        return 2
    if not rivals & RANK_1 << (origin & 56):
        out[1] = ord("1") + (origin >> 3)
        return 2
    return write_square(out, 1, origin)
