"""What an engine answers."""

from dataclasses import dataclass, field
from typing import TypedDict

from kibitz.engine.score import PovScore
from kibitz.rules.move import Move


class InfoDict(TypedDict, total=False):
    """One line of analysis. `pv` is the expected moves, and `time` is in seconds.

    The built-in engine gives every key. Another engine gives those that it chooses.
    """

    score: PovScore
    pv: list[Move]
    depth: int
    seldepth: int
    multipv: int
    nodes: int
    nps: int
    time: float


@dataclass(frozen=True)
class PlayResult:
    """The chosen move, the reply expected, and the analysis behind them.

    `move` is None only where there is no legal move.
    """

    move: Move | None
    ponder: Move | None
    info: InfoDict = field(default_factory=InfoDict)
