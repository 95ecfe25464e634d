"""Which quiet moves have refuted others so far. They are likely to do it again."""

import cython

if not cython.compiled:
    from kibitz.engine.constants import MAX_PLY
    from kibitz.rules.constants import NULL_MOVE, MoveCode
    from kibitz.rules.position import Position

    _ARRIVALS = 14 * 64


class Experience:
    """Credit for each move: by its squares, and as a sequel to each of the two moves before."""

    def __init__(self) -> None:
        if not cython.compiled:
            self.killers = [0] * MAX_PLY  # The latest refutation at each ply.
            self._by_squares = [[0] * 4096 for _ in range(2)]
            self._sequels = [[0] * _ARRIVALS for _ in range(_ARRIVALS)]
            self._trail = [0] * (MAX_PLY + 2)  # The line's arrivals, after two blanks.

    def follow(self, position: Position, move: MoveCode, ply: int) -> None:
        """Notes a move that is about to be played."""
        self._trail[ply + 2] = 0 if move == NULL_MOVE else _arrival(position, move)

    def credit(self, position: Position, move: MoveCode, ply: int) -> int:
        arrival = _arrival(position, move)
        return (
            self._by_squares[position.turn][move & 4095]
            + self._sequels[self._trail[ply + 1]][arrival]
            + self._sequels[self._trail[ply]][arrival]
        )

    def learn(self, position: Position, move: MoveCode, ply: int, reward: int) -> None:
        us = position.turn
        self._by_squares[us][move & 4095] = _nudged(self._by_squares[us][move & 4095], reward)
        arrival = _arrival(position, move)
        for at in range(ply, ply + 2):
            earlier = self._trail[at]
            self._sequels[earlier][arrival] = _nudged(self._sequels[earlier][arrival], reward)


def _arrival(position: Position, move: MoveCode) -> int:
    """A number for which piece goes to which square."""
    return (2 * position.types[move & 63] + position.turn) * 64 + (move >> 6 & 63)


def _nudged(credit: int, reward: int) -> int:
    """Old credit decays as new comes in, which keeps it within 16,384 either way."""
    return credit + reward - (credit * abs(reward) >> 14)
