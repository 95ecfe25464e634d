"""Find or name squares against the clock. The clock costs a star at most, and stops nobody."""

import random
from typing import Annotated, Literal

from pydantic import Field

from kibitz.board import Board
from kibitz.course.fields import Count, Side, read_square
from kibitz.course.scene import Asks, Remark, Scene, Verdict, miss, remark
from kibitz.course.task import Exercise, Task
from kibitz.rules.constants import Square
from kibitz.rules.squares import SQUARES, square_name

_FIND = "Find {square}"
_NAME = "Name the ringed square"
_TALLY = "{found} of {total}"
_RIGHT = "Yes, that is {square}."
_OTHER_FILE = "{given} is on the right rank, but on file {file}."
_OTHER_RANK = "{given} is on the right file, but on rank {rank}."
_ELSEWHERE = "{given} is over here, on file {file} and rank {rank}."
_ITS_FILE = "It is on file {file}."
_ITS_NAME = "This is {square}."
_SLOW = "That took {taken} seconds. Try for {seconds}."


class Drill(Exercise):
    kind: Literal["squares"]
    ask: Literal["find", "name"]
    count: Annotated[int, Field(ge=1, le=64, strict=True)]
    seconds: Count
    side: Side = "white"
    coordinates: bool = True

    def start(self, seed: int) -> "DrillTask":
        return DrillTask(self, seed)


class DrillTask(Task):
    KEEPS_WRITTEN_HINT = True

    def __init__(self, drill: Drill, seed: int) -> None:
        self._drill = drill
        self._waiting = random.Random(seed).sample(SQUARES, drill.count)

    def scene(self) -> Scene:
        drill, wanted = self._drill, self._waiting[:1]
        naming = drill.ask == "name"
        prompt = _NAME if naming else _FIND.format(square="".join(map(square_name, wanted)))
        return Scene(
            Board.from_piece_map({}, kings_required=False),
            Asks.CHOICE if naming else Asks.SQUARE,
            bottom=drill.side == "white",
            prompt=prompt if wanted else None,
            tally=_TALLY.format(found=drill.count - len(self._waiting), total=drill.count),
            choices=_lookalikes(wanted[0]) if naming and wanted else (),
            squares=tuple(wanted) if naming else (),
            coordinates=drill.coordinates,
            seconds=drill.seconds,
        )

    def answer(self, text: str) -> Remark:
        try:
            given = read_square(text)
        except ValueError as error:
            return Remark(Verdict.UNCLEAR, str(error))
        name, wanted = square_name(given), square_name(self._waiting[0])
        if name != wanted:
            near = {name[0] == wanted[0]: _OTHER_RANK, name[1] == wanted[1]: _OTHER_FILE}
            return miss(near.get(True, _ELSEWHERE), [given], given=name, file=name[0], rank=name[1])
        del self._waiting[0]
        return remark(Verdict.ONWARD if self._waiting else Verdict.SOLVED, _RIGHT, square=name)

    def hints(self) -> list[Remark]:
        wanted = self._waiting[0]
        name, file = square_name(wanted), (wanted % 8, wanted % 8 + 56)
        return [
            remark(Verdict.HINT, _ITS_FILE, [], [file], file=name[0]),
            remark(Verdict.HINT, _ITS_NAME, [wanted], square=name),
        ]

    def shortfall(self, seconds: float) -> str | None:
        taken, allowed = int(seconds), self._drill.seconds
        return _SLOW.format(taken=taken, seconds=allowed) if taken > allowed else None


def _lookalikes(square: Square) -> tuple[str, ...]:
    """The square, and those that it would be taken for by counting from the wrong edge."""
    return tuple(sorted(square_name(square ^ mirror) for mirror in (0, 7, 56, 63)))
