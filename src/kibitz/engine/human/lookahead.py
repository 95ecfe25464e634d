"""The glance ahead that most players take: captures, and checks that cost nothing.

It has no table of earlier results, so a position gets the same score in training as in play.
"""

import cython

if not cython.compiled:
    from kibitz.engine.constants import INFINITE, MATE
    from kibitz.engine.evaluation.evaluator import Evaluator
    from kibitz.engine.search.exchange import exchange, gain
    from kibitz.rules.attacks import piece_attacks
    from kibitz.rules.constants import (
        EVERY_SQUARE,
        KING,
        MAX_MOVES,
        NULL_MOVE,
        PAWN,
        RANK_1,
        RANK_8,
        MoveCode,
    )
    from kibitz.rules.move_code import from_sq
    from kibitz.rules.movegen import checkers_of, count_moves, generate
    from kibitz.rules.position import Position

    _MAX_PLIES = 5
    _MAX_NODES = 60  # For each question, so that a board full of queens takes no longer.


class Lookahead:
    """Scores the position that it was made for, as that changes, for the side to move."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self.evaluator = Evaluator(position)
        self._nodes = 0

    def after_captures(self) -> int:
        """Returns the score once the captures are played out, which is -MATE if it is mate."""
        self._nodes = 0
        return self._quiesce(-INFINITE, INFINITE, _MAX_PLIES)

    def after_checks(self, best: int) -> int:
        """Returns the score of the best safe check, or `best` if none does better."""
        if not cython.compiled:
            moves = [0] * MAX_MOVES
        self._nodes = 0
        for at in range(self._safe_checks(moves)):
            undo = self._position.make(moves[at])
            best = max(best, -self._quiesce(-INFINITE, -best, _MAX_PLIES - 1))
            self._position.unmake(moves[at], undo)
        return best

    def is_threatened_with_mate(self) -> bool:
        """Returns whether a pass would allow mate in one. A side in check cannot pass."""
        position = self._position
        if checkers_of(position, position.turn):
            return False
        if not cython.compiled:
            moves = [0] * MAX_MOVES
        mates = False
        undo_pass = position.make(NULL_MOVE)
        for at in range(self._safe_checks(moves)):
            undo = position.make(moves[at])
            mates = mates or not count_moves(position)
            position.unmake(moves[at], undo)
        position.unmake(NULL_MOVE, undo_pass)
        return mates

    def _safe_checks(self, moves: list[MoveCode]) -> int:
        """Lists the direct checks that lose no material, and returns how many there are."""
        if not cython.compiled:
            checks = [0] * MAX_MOVES
        position = self._position
        them = position.turn ^ 1
        count = 0
        for piece_type in range(PAWN, KING):
            pieces = position.pieces(piece_type, position.turn)
            targets = piece_attacks(piece_type, them, position.king(them), position.occupied())
            for at in range(generate(position, checks, pieces, targets) if pieces else 0):
                if exchange(position, checks[at]) >= 0:
                    moves[count] = checks[at]
                    count += 1
        return count

    def _quiesce(self, alpha: int, beta: int, plies: int) -> int:
        position = self._position
        in_check = checkers_of(position, position.turn) != 0
        if in_check and not count_moves(position):
            return -MATE
        self._nodes += 1
        if not plies or self._nodes > _MAX_NODES:
            return self.evaluator.score()
        static_eval = best = -MATE if in_check else self.evaluator.score()
        if best >= beta:
            return best
        if not cython.compiled:
            moves = [0] * MAX_MOVES
        targets = position.by_color[position.turn ^ 1] | (RANK_8 if position.turn else RANK_1)
        count = generate(position, moves, EVERY_SQUARE, EVERY_SQUARE if in_check else targets)
        while count and best < beta:
            move = self._take_greediest(moves, count)
            count -= 1
            won = gain(position, move)
            if not in_check and (not won or static_eval + 2 * won + 50 <= max(alpha, best)):
                break
            if in_check or exchange(position, move) >= 0:
                undo = position.make(move)
                best = max(best, -self._quiesce(-beta, -max(alpha, best), plies - 1))
                position.unmake(move, undo)
        return best

    def _take_greediest(self, moves: list[MoveCode], count: int) -> MoveCode:
        """Removes and returns the capture of the most valuable victim by the cheapest attacker."""
        best, most = 0, -INFINITE
        for at in range(count):
            order = gain(self._position, moves[at]) - self._position.types[from_sq(moves[at])]
            if order > most:
                best, most = at, order
        move = moves[best]
        moves[best] = moves[count - 1]
        return move
