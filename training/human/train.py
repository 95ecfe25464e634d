"""Trains the network on the extracted batches, and writes the weights that the engine reads."""

import argparse
import random
import time
from pathlib import Path

import torch
from torch import Tensor

from kibitz.engine.human import model
from training.human.network import Batch, Network

LEARNING_RATE = 0.006
WEIGHT_DECAY = 0.1
NEGLIGIBLE_ERROR = 0.04


@torch.no_grad()  # type: ignore[untyped-decorator]
def probabilities(network: Network, batch: Batch, context: Tensor) -> Tensor:
    """Returns the softmax over each position's moves."""
    logits = network.logits(batch.moves, batch.owners, context)
    weights = (logits - _greatest(logits, batch)[batch.owners]).exp()
    return weights / torch.zeros(batch.size).index_add_(0, batch.owners, weights)[batch.owners]


def _greatest(values: Tensor, batch: Batch) -> Tensor:
    return torch.zeros(batch.size).scatter_reduce_(
        0, batch.owners, values, "amax", include_self=False
    )


def add_gradient(network: Network, batch: Batch) -> float:
    """Backpropagates the cross-entropy, and returns it.

    Most moves are rightly given almost no chance. Only a sample of those is backpropagated, with
    weights that keep the gradient unbiased, which halves the time.
    """
    context = network.context(batch.positions)
    errors = probabilities(network, batch, context)
    loss = -errors[batch.played].log().mean()
    errors[batch.played] -= 1
    chances = (errors.abs() / NEGLIGIBLE_ERROR).clamp(max=1)
    kept = (torch.rand(len(errors)) < chances).nonzero()[:, 0]
    logits = network.logits(batch.moves[kept.numpy()], batch.owners[kept], context)
    logits.backward(errors[kept] / chances[kept] / batch.size)
    return float(loss)


def validate(network: Network, paths: list[Path]) -> str:
    losses, hits = [], []
    for batch in map(Batch, paths):
        chances = probabilities(network, batch, network.context(batch.positions))
        counted = (batch.plies >= 10) & (batch.ratings >= 800) & (batch.ratings < 1700)
        losses.append(-chances[batch.played].log())
        hits.append((chances[batch.played] == _greatest(chances, batch))[counted])
    loss, share = torch.cat(losses).mean(), torch.cat(hits).float().mean()
    return f"validation {loss:.4f}, likeliest move played {share:.2%}"


def train(paths: list[Path], validation: list[Path], epochs: int) -> Network:
    torch.manual_seed(0)
    rng = random.Random(0)
    network = Network()
    optimizer = torch.optim.AdamW(
        network.parameters(), LEARNING_RATE, (0.9, 0.99), weight_decay=WEIGHT_DECAY, fused=True
    )
    steps = epochs * len(paths)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / 50, 1 - step / steps)
    )
    for epoch in range(1, epochs + 1):
        total = 0.0
        for batch in map(Batch, rng.sample(paths, len(paths))):
            optimizer.zero_grad()
            total += add_gradient(network, batch)
            optimizer.step()
            schedule.step()
        report = f"training {total / len(paths):.4f}, {validate(network, validation)}"
        print(f"Epoch {epoch}, {time.process_time():.0f} s: {report}", flush=True)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where `extract` put the batches")
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--batches", type=int, help="use only this many, for a quick trial")
    shipped = Path(model.__file__).with_name(model.WEIGHTS_FILE)
    parser.add_argument("--output", type=Path, default=shipped)
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # With more, sums are made in an order that varies.
    torch.set_flush_denormal(True)
    paths = sorted((arguments.folder / "training").iterdir())[: arguments.batches]
    validation = sorted((arguments.folder / "validation").iterdir())
    arguments.output.write_bytes(train(paths, validation, arguments.epochs).packed())


if __name__ == "__main__":
    main()
