"""The network's input: for a position and for each of its moves, the features that are present."""

import cython

if not cython.compiled:
    from kibitz.rules.constants import MAX_MOVES

    _CAPACITY = 40_000
    MAGNITUDES = 15
    _STEPS = [0] * (MAGNITUDES - 1)

_STEPS[:] = [4, 12, 24, 40, 60, 90, 130, 180, 250, 350, 500, 750, 1200, 20_000]


class FeatureRows:
    """Rows of feature numbers, stored end to end.

    Features come in groups, and a group is numbered from where the last one ended. So every row of
    a kind must open the same groups in the same order, and any change to them needs new weights.
    """

    def __init__(self) -> None:
        if not cython.compiled:
            self.features = [0] * _CAPACITY
            self.ends = [0] * (MAX_MOVES + 1)
            self.possible = [0, 0]  # How many features there are of a position, and of a move.
        self.count = self._length = self._group_start = self._group_end = 0

    def open_group(self, size: int) -> None:
        self._group_start = self._group_end
        self._group_end += size

    def add(self, value: int) -> None:
        """Adds a feature of the open group. A value outside it counts as the nearest one inside."""
        if self._length < _CAPACITY:  # Only a composed position with hundreds of moves fills it.
            feature = min(self._group_start + max(0, value), self._group_end - 1)
            self.features[self._length] = feature
            self._length += 1

    def one_of(self, size: int, value: int) -> None:
        """Adds a group in which exactly one feature is present."""
        self.open_group(size)
        self.add(value)

    def unless_zero(self, size: int, value: int) -> None:
        """Adds a group whose usual value of 0 is left out, which saves time in the network."""
        self.open_group(size)
        if value:
            self.add(value)

    def end_row(self) -> None:
        self.ends[self.count] = self._length
        self.possible[min(self.count, 1)] = self._group_end
        self.count += 1
        self._group_end = 0

    def export(self) -> tuple[list[int], list[int]]:
        """Returns all the features, and where each row ends, for training."""
        features = [self.features[at] for at in range(self._length)]
        return features, [self.ends[at] for at in range(self.count)]


def magnitude(centipawns: int) -> int:
    """Returns a score's size on a roughly logarithmic scale below MAGNITUDES. The top is mate."""
    step = 0
    while step < MAGNITUDES - 1 and abs(centipawns) >= _STEPS[step]:
        step += 1
    return step


def signed_magnitude(centipawns: int) -> int:
    """Returns a number below 2 * MAGNITUDES that rises with the score."""
    return MAGNITUDES + (magnitude(centipawns) if centipawns > 0 else -magnitude(centipawns))
