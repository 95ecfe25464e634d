"""What each piece of a position attacks, and which pieces can be won."""

import cython

if not cython.compiled:
    from kibitz.engine.search.exchange import capture_gain
    from kibitz.rules.attacks import piece_attacks
    from kibitz.rules.constants import KING, PAWN
    from kibitz.rules.native import bit, lowest
    from kibitz.rules.position import Position


class AttackMap:
    """The attacks in the position that it last scanned. It is empty until then."""

    def __init__(self) -> None:
        if not cython.compiled:
            self.of_piece = [0] * 64  # By square. An empty square's entry is out of date.
            # All the rest are indexed by colour.
            self.by_type = [[0] * 7, [0] * 7]  # Then by piece type, and under 0 by any.
            self.twice = [0, 0]
            self.hanging = [0, 0]  # The pieces whose capture wins material.
            self.worst_loss = [0, 0]  # The most that one such capture wins, in pawns.

    def scan(self, position: Position) -> None:
        for color in range(2):
            self._find_attacks(position, color)
        for color in range(2):
            self._find_hanging(position, color)

    def cheapest_attacker(self, color: int, square: int) -> int:
        """Returns the type of this side's cheapest piece that attacks a square, or 0."""
        for piece_type in range(PAWN, KING + 1):
            if self.by_type[color][piece_type] & bit(square):
                return piece_type
        return 0

    def attacker_count(self, color: int, square: int) -> int:
        """Returns 0, 1, or 2 for any greater number."""
        return (self.by_type[color][0] >> square & 1) + (self.twice[color] >> square & 1)

    def _find_attacks(self, position: Position, color: int) -> None:
        for piece_type in range(7):
            self.by_type[color][piece_type] = 0
        self.twice[color] = 0
        occupied = position.occupied()
        pieces = position.by_color[color]
        while pieces:
            square = lowest(pieces)
            pieces &= pieces - 1
            attacks = piece_attacks(position.types[square], color, square, occupied)
            self.of_piece[square] = attacks
            self.twice[color] |= self.by_type[color][0] & attacks
            self.by_type[color][0] |= attacks
            self.by_type[color][position.types[square]] |= attacks

    def _find_hanging(self, position: Position, color: int) -> None:
        self.hanging[color] = self.worst_loss[color] = 0
        pieces = position.by_color[color] & self.by_type[color ^ 1][0] & ~position.by_type[KING]
        while pieces:
            square = lowest(pieces)
            pieces &= pieces - 1
            loss = capture_gain(
                position, color ^ 1, square, position.types[square], position.occupied()
            )
            if loss:
                self.hanging[color] |= bit(square)
                self.worst_loss[color] = max(self.worst_loss[color], loss // 100)
