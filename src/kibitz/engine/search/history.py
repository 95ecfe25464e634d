"""History heuristics: which moves have caused cutoffs, and how the evaluation has been off."""

import cython

if not cython.compiled:
    from kibitz.engine.constants import MAX_PLY
    from kibitz.rules.constants import NULL_MOVE, PAWN, Bitboard, MoveCode
    from kibitz.rules.move_code import from_sq, from_to, to_sq
    from kibitz.rules.native import multiply
    from kibitz.rules.position import Position

    _PIECE_TO_COUNT = 12 * 64
    _CORRECTION_SIZE = 8192


class HistoryTables:
    """Holds the killer moves and the butterfly, continuation, capture and correction histories.

    A quiet move is scored by its two squares, and as a continuation of each of the last two moves.
    """

    def __init__(self) -> None:
        if not cython.compiled:
            self.killers = [0] * MAX_PLY  # The latest quiet move to cause a cutoff at each ply.
            self._butterfly = [[0] * 4096 for _ in range(2)]
            self._continuation = [[0] * _PIECE_TO_COUNT for _ in range(_PIECE_TO_COUNT)]
            self._captures = [[0] * 7 for _ in range(_PIECE_TO_COUNT)]  # Then by victim.
            self._played_piece_to = [0] * (MAX_PLY + 2)  # By ply, after two blanks.
            self._corrections = [[[0] * _CORRECTION_SIZE for _ in range(3)] for _ in range(2)]

    def record_move(self, position: Position, move: MoveCode, ply: int) -> None:
        """Records a move that is about to be played, for the continuation history."""
        self._played_piece_to[ply + 2] = 0 if move == NULL_MOVE else _piece_to(position, move)

    def quiet_score(self, position: Position, move: MoveCode, ply: int) -> int:
        piece_to = _piece_to(position, move)
        return (
            self._butterfly[position.turn][from_to(move)]
            + self._continuation[self._played_piece_to[ply + 1]][piece_to]
            + self._continuation[self._played_piece_to[ply]][piece_to]
        )

    def update_quiet(self, position: Position, move: MoveCode, ply: int, bonus: int) -> None:
        us = position.turn
        self._butterfly[us][from_to(move)] = _apply_bonus(self._butterfly[us][from_to(move)], bonus)
        piece_to = _piece_to(position, move)
        for at in range(ply, ply + 2):
            earlier = self._played_piece_to[at]
            self._continuation[earlier][piece_to] = _apply_bonus(
                self._continuation[earlier][piece_to], bonus
            )

    def capture_score(self, position: Position, move: MoveCode) -> int:
        return self._captures[_piece_to(position, move)][position.types[to_sq(move)]]

    def update_capture(self, position: Position, move: MoveCode, bonus: int) -> None:
        score = _apply_bonus(self.capture_score(position, move), bonus)
        self._captures[_piece_to(position, move)][position.types[to_sq(move)]] = score

    def correction(self, position: Position) -> int:
        """Returns the centipawns by which the evaluation has been too low in similar positions."""
        total = 0
        for part in range(3):
            total += self._corrections[position.turn][part][_correction_index(position, part)]
        return total // 256

    def update_correction(self, position: Position, error: int, depth: int) -> None:
        us = position.turn
        bonus = max(-4096, min(4096, 3 * error * depth))
        for part in range(3):
            at = _correction_index(position, part)
            self._corrections[us][part][at] = _apply_bonus(self._corrections[us][part][at], bonus)


def _correction_index(position: Position, part: int) -> int:
    """Hashes where one colour's pieces stand (parts 0 and 1), or where the pawns do (part 2)."""
    pawns = position.by_type[PAWN]
    if part == 2:
        return _hash(_hash(pawns) ^ pawns & position.by_color[0]) >> 51
    return _hash(position.by_color[part] & ~pawns) >> 51


def _hash(squares: Bitboard) -> int:
    return multiply(squares ^ squares >> 29, 0x9E37_79B9_7F4A_7C15)


def _piece_to(position: Position, move: MoveCode) -> int:
    """Returns an index for the moving piece, with its colour, and the square that it goes to."""
    return (2 * (position.types[from_sq(move)] - PAWN) + position.turn) * 64 + to_sq(move)


def _apply_bonus(score: int, bonus: int) -> int:
    """Applies history gravity: the old score decays, which keeps it within 16,384 either way."""
    return score + bonus - (score * abs(bonus) >> 14)
