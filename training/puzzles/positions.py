"""Tests on a board that are quick enough to run on every position of every game."""

from collections.abc import Iterator

from kibitz import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, Board, Color, Move, PieceType
from kibitz.coach.tactics.lines import VALUES, value_at
from kibitz.engine.hanging import material_gain, threat

OFFICERS = (KNIGHT, BISHOP, ROOK, QUEEN)


def material_lead(board: Board, side: Color) -> int:
    """Returns by how many pawns' worth a side is ahead."""
    return sum(
        VALUES[piece] * (len(board.pieces(piece, side)) - len(board.pieces(piece, not side)))
        for piece in (PAWN, *OFFICERS)
    )


def officers(board: Board) -> set[PieceType]:
    """Returns the kinds of piece on the board, other than kings and pawns."""
    return {piece for piece in OFFICERS if board.pieces(piece, True) or board.pieces(piece, False)}


def has_officers(board: Board, side: Color) -> bool:
    return any(board.pieces(piece, side) for piece in OFFICERS)


def is_simple_ending(board: Board) -> bool:
    """Tells whether each side has at most one piece beside its king and pawns."""
    return all(
        sum(len(board.pieces(piece, side)) for piece in OFFICERS) <= 1 for side in (True, False)
    )


def successors(board: Board) -> Iterator[tuple[Move, Board]]:
    """Yields each legal move with the position after it, which holds until the next is yielded."""
    after = board.copy(stack=False)
    for move in board.legal_moves:
        after.push(move)
        yield move, after
        after.pop()


def best_capture_gain(board: Board) -> int:
    """Returns the most pawns' worth that the side to move wins by a capture or a promotion."""
    moves = [move for move in board.legal_moves if move.promotion or board.is_capture(move)]
    return max([0, *(material_gain(board, move) for move in moves)]) // 100


def can_mate(board: Board) -> bool:
    return any(after.is_checkmate() for _, after in successors(board))


def threat_against(board: Board) -> str | None:
    """Returns "mate" or "material", if the side to move would lose that by doing nothing.

    A check threatens mate if one of the ways out of it allows mate in one.
    """
    if board.is_check():
        return "mate" if any(can_mate(after) for _, after in successors(board)) else None
    passed = board.copy(stack=False)
    passed.push(Move.null())
    forks = False
    for move, after in successors(passed):
        if after.is_checkmate():
            return "mate"
        forks = forks or _is_safe_fork(after, move)
    return "material" if forks or best_capture_gain(passed) >= 2 else None


def _is_safe_fork(after: Board, move: Move) -> bool:
    square = move.to_square
    if after.piece_type_at(square) not in (PAWN, KNIGHT) or after.is_attacked_by(
        after.turn, square
    ):
        return False
    targets = [one for one in after.attacks(square) if after.color_at(one) == after.turn]
    return sum(value_at(after, one) > value_at(after, square) for one in targets) > 1


def flights_of_trapped_piece(before: Board, after: Board) -> list[Move]:
    """Returns the moves of a piece that has just come under attack, if each of them loses it."""
    if after.is_check():
        return []
    for piece in reversed(OFFICERS):
        for square in after.pieces(piece, after.turn):
            if threat(after, square) and not threat(before, square):
                moves = [move for move in after.legal_moves if move.from_square == square]
                if moves and all(material_gain(after, move) < 0 for move in moves):
                    return moves
    return []


def king_square(board: Board, side: Color) -> int:
    return next(iter(board.pieces(KING, side)))


def open_neighbours(board: Board, side: Color) -> int:
    """Returns how many squares beside a side's king hold none of its own pieces."""
    return sum(board.color_at(one) != side for one in board.attacks(king_square(board, side)))
