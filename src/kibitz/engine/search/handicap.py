"""Weakens the search for the lower levels: it overlooks moves, and its evaluation is noisy."""

import cython

if not cython.compiled:
    from kibitz.engine.geometry import distance, rank_for
    from kibitz.rules.arguments import valid_number
    from kibitz.rules.constants import CASTLING, KNIGHT, MoveCode
    from kibitz.rules.move_code import from_sq, to_sq
    from kibitz.rules.position import Position, scramble


class Handicap:
    """Holds the errors of one turn. The same seed hides the same moves all through the search.

    `miss_odds` is the odds, in thousandths, of missing the simplest capture on the board.
    `eval_noise` is the most, in centipawns, by which a position is misjudged.
    """

    def __init__(self, miss_odds: int = 0, eval_noise: int = 0, seed: int = 0) -> None:
        self.miss_odds = valid_number(miss_odds, 0, 10_000, "The odds of a miss")
        self.eval_noise = valid_number(eval_noise, 0, 1000, "The noise")
        self._salt = scramble(valid_number(seed, 0, 2**31 - 1, "A seed"))

    def overlooks(
        self, position: Position, move: MoveCode, ply: int, last_move_square: int
    ) -> bool:
        """Returns whether the search misses a move.

        A move from or to `last_move_square`, where the game's last move ended, is missed less
        often.
        """
        difficulty = _difficulty(position, move)
        odds = self.miss_odds * difficulty * difficulty
        if ply:  # A move that must be imagined, such as a reply, is harder to see.
            odds *= 4 + 2 * min(ply, 4)
        elif not position.types[to_sq(move)]:  # A quiet move is easier to find than a capture.
            odds //= 32
        if last_move_square == from_sq(move) or last_move_square == to_sq(move):
            odds //= 4
        roll = scramble(self._salt ^ move) & 0x7FFF_FFFF
        return roll % (1000 + odds) < odds

    def noise_for(self, key: int) -> int:
        """Returns the centipawns by which the position with this Zobrist key is misjudged."""
        roll = scramble(self._salt ^ key) & 255
        return (roll - 128) * self.eval_noise >> 7


def _difficulty(position: Position, move: MoveCode) -> int:
    """Rates how easily a move is missed: more if it is long, diagonal, backward or a knight's."""
    if move & CASTLING:
        return 1
    origin = from_sq(move)
    target = to_sq(move)
    points = length = distance(origin, target)
    if position.types[origin] == KNIGHT:
        points += 1
    elif origin & 7 != target & 7 and origin >> 3 != target >> 3:
        points += length // 2
    if rank_for(position.turn, target) < rank_for(position.turn, origin):
        points += 3
    return points
