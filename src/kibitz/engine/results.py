"""The results of a search, in python-chess's form."""

from dataclasses import dataclass, field
from enum import IntFlag
from typing import TypedDict

from kibitz import absent
from kibitz.rules.move import Move
from kibitz.score import PovScore


class Info(IntFlag):
    """The flags by which a python-chess script asks for fields. All are given in any case."""

    NONE = 0
    BASIC = 1
    SCORE = 2
    PV = 4
    ALL = 7


INFO_NONE, INFO_BASIC, INFO_SCORE = Info.NONE, Info.BASIC, Info.SCORE
INFO_PV, INFO_ALL = Info.PV, Info.ALL


class InfoDict(TypedDict, total=False):
    """One line of analysis. `pv` is the expected moves, and `time` is in seconds.

    The built-in engine gives all but `hashfull` and `tbhits`. Another engine may omit any.
    """

    score: PovScore
    pv: list[Move]
    depth: int
    seldepth: int
    multipv: int
    nodes: int
    nps: int
    time: float
    hashfull: int
    tbhits: int


@dataclass(frozen=True)
class PlayResult:
    """The chosen move, the reply expected, and the analysis behind them.

    `move` is None only where there is no legal move.
    """

    move: Move | None
    ponder: Move | None
    info: InfoDict = field(default_factory=InfoDict)


absent.add_absent_attributes(PlayResult, absent.PLAY_RESULT)


def play_result(info: InfoDict) -> PlayResult:
    """Makes a line's first two moves the best move and the ponder move."""
    move, ponder, *_ = [*info.get("pv", []), None, None]
    return PlayResult(move, ponder, info)
