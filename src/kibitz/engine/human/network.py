"""The network that scores each legal move. `training/human/network.py` is its twin in PyTorch.

The position's features are summed and pass through one layer, which gives three vectors. A move's
features are summed too. The first vector shifts that sum on its way into a hidden layer, the second
weighs the hidden layer's units, and the third weighs the sum itself.
"""

import cython

if not cython.compiled:
    from kibitz.engine.human.feature_rows import FeatureRows

    POSITION_FEATURES = 2688
    MOVE_FEATURES = 5330
    POSITION_WIDTH = 128
    MOVE_WIDTH = 64
    HIDDEN_WIDTH = 32
    CONTEXT_WIDTH = 2 * MOVE_WIDTH + HIDDEN_WIDTH
    # Where each matrix starts among the weights. A layer's last row is its bias.
    _MOVE_ROWS = POSITION_FEATURES * POSITION_WIDTH
    _CONTEXT_LAYER = _MOVE_ROWS + MOVE_FEATURES * MOVE_WIDTH
    _HIDDEN_LAYER = _CONTEXT_LAYER + (POSITION_WIDTH + 1) * CONTEXT_WIDTH
    _WEIGHT_COUNT = _HIDDEN_LAYER + (MOVE_WIDTH + 1) * HIDDEN_WIDTH


class Network:
    """Holds only the weights, so that threads can share it."""

    def __init__(self, weights: tuple[float, ...]) -> None:
        if len(weights) != _WEIGHT_COUNT:
            raise ValueError(f"The network has {_WEIGHT_COUNT} weights, not {len(weights)}.")
        if not cython.compiled:
            self._weights = [0.0] * _WEIGHT_COUNT
        for at in range(_WEIGHT_COUNT):
            self._weights[at] = weights[at]

    def logits(self, rows: FeatureRows) -> list[float]:
        """Returns each move's log-probability, give or take a constant."""
        if rows is None or rows.count < 2:
            return []
        if rows.possible[0] != POSITION_FEATURES or rows.possible[1] != MOVE_FEATURES:
            raise ValueError(f"The network's sizes must be {rows.possible[0]}, {rows.possible[1]}.")
        if not cython.compiled:
            position, context = [0.0] * POSITION_WIDTH, [0.0] * CONTEXT_WIDTH
        self._sum_features(rows, 0, 0, position, POSITION_WIDTH)
        self._layer(_CONTEXT_LAYER, position, POSITION_WIDTH, context, CONTEXT_WIDTH)
        logits = []
        for row in range(1, rows.count):
            logits.append(self._logit(rows, row, context))
        return logits

    def _logit(self, rows: FeatureRows, row: int, context: list[float]) -> float:
        if not cython.compiled:
            move, hidden = [0.0] * MOVE_WIDTH, [0.0] * HIDDEN_WIDTH
        self._sum_features(rows, row, _MOVE_ROWS, move, MOVE_WIDTH)
        logit = 0.0
        for at in range(MOVE_WIDTH):
            logit += move[at] * context[MOVE_WIDTH + HIDDEN_WIDTH + at]
            move[at] += context[at]
        self._layer(_HIDDEN_LAYER, move, MOVE_WIDTH, hidden, HIDDEN_WIDTH)
        for at in range(HIDDEN_WIDTH):
            logit += max(0.0, hidden[at]) * context[MOVE_WIDTH + at]
        return logit

    def _sum_features(
        self, rows: FeatureRows, row: int, matrix: int, total: list[float], width: int
    ) -> None:
        for at in range(width):
            total[at] = 0.0
        for index in range(rows.ends[row - 1] if row else 0, rows.ends[row]):
            self._add_row(matrix + rows.features[index] * width, 1.0, total, width)

    def _layer(
        self, matrix: int, inputs: list[float], count: int, outputs: list[float], width: int
    ) -> None:
        """Applies a ReLU to the inputs, and then a linear layer."""
        for at in range(width):
            outputs[at] = self._weights[matrix + count * width + at]
        for at in range(count):
            if inputs[at] > 0:
                self._add_row(matrix + at * width, inputs[at], outputs, width)

    def _add_row(self, start: int, factor: float, total: list[float], width: int) -> None:
        for at in range(width):
            total[at] += factor * self._weights[start + at]
