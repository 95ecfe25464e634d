"""The network in PyTorch. `kibitz.engine.human.network` describes it, and runs it in play."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from scipy.sparse import csr_array
from torch import Tensor, nn
from torch.nn.functional import embedding_bag

from kibitz.engine.human import network as sizes


class Batch:
    """Positions and their moves, as the rows of sparse matrices with a column a feature."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as stored:
            self.positions = _rows(
                stored["positions"], stored["position_lengths"], sizes.POSITION_FEATURES
            )
            self.moves = _rows(stored["moves"], stored["move_lengths"], sizes.MOVE_FEATURES)
            counts = torch.from_numpy(stored["move_counts"])
            self.played = torch.from_numpy(stored["played"]) + counts.cumsum(0) - counts
            """The row of each position's played move."""
            self.ratings, self.plies = stored["ratings"], stored["plies"]
        self.owners = torch.repeat_interleave(counts)
        """The position of each move."""
        self.size = len(counts)


def _rows(features: Any, lengths: Any, columns: int) -> csr_array:
    starts = np.zeros(len(lengths) + 1, np.int32)
    np.cumsum(lengths, out=starts[1:])
    ones = np.ones(len(features), np.float32)
    return csr_array((ones, features.astype(np.int32), starts), shape=(len(lengths), columns))


class SumOfFeatures(torch.autograd.Function):  # type: ignore[misc]
    """An embedding bag whose gradient comes from SciPy, which is far quicker at it on a CPU."""

    @staticmethod
    def forward(ctx: Any, table: Tensor, rows: csr_array) -> Tensor:
        ctx.rows = rows
        features, starts = torch.from_numpy(rows.indices), torch.from_numpy(rows.indptr)
        return embedding_bag(features, table.detach(), starts, mode="sum", include_last_offset=True)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return torch.from_numpy(ctx.rows.T @ gradient.numpy()), None


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.position_table = nn.Parameter(
            0.03 * torch.randn(sizes.POSITION_FEATURES, sizes.POSITION_WIDTH)
        )
        self.move_table = nn.Parameter(0.03 * torch.randn(sizes.MOVE_FEATURES, sizes.MOVE_WIDTH))
        self.context_layer = nn.Linear(sizes.POSITION_WIDTH, sizes.CONTEXT_WIDTH)
        self.hidden_layer = nn.Linear(sizes.MOVE_WIDTH, sizes.HIDDEN_WIDTH)
        with torch.no_grad():  # Without this, the hidden layer would start with no gradient.
            self.context_layer.bias[sizes.MOVE_WIDTH : -sizes.MOVE_WIDTH].normal_(std=0.5)

    def context(self, positions: csr_array) -> Tensor:
        return self.context_layer(SumOfFeatures.apply(self.position_table, positions).relu())

    def logits(self, moves: csr_array, owners: Tensor, context: Tensor) -> Tensor:
        widths = [sizes.MOVE_WIDTH, sizes.HIDDEN_WIDTH, sizes.MOVE_WIDTH]
        shift, of_hidden, of_sum = (p.index_select(0, owners) for p in context.split(widths, 1))
        summed = SumOfFeatures.apply(self.move_table, moves)
        hidden = self.hidden_layer(shift.add_(summed).relu_()).relu_()
        return (hidden * of_hidden).sum(1) + (summed * of_sum).sum(1)

    def packed(self) -> bytes:
        """Returns the weights in the order and format in which the engine reads them."""
        parts = [self.position_table, self.move_table]
        for layer in (self.context_layer, self.hidden_layer):
            parts += [layer.weight.T, layer.bias]
        weights = torch.cat([part.detach().flatten() for part in parts])
        return bytes(weights.numpy().astype("<f2").tobytes())
