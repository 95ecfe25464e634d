"""The "squares" kind: find or name squares against the clock, which costs one star at most."""

import random
from typing import Annotated, Literal

from pydantic import Field

from kibitz.board import Board
from kibitz.course.exercise import Exercise, Judge
from kibitz.course.feedback import Feedback, accepted, hint, miss, unclear
from kibitz.course.fields import Count, Side, read_square
from kibitz.course.view import AnswerType, Choice, ExerciseView
from kibitz.messages import Message, message_of, verbatim
from kibitz.rules.constants import Square
from kibitz.rules.message_arguments import square_arg
from kibitz.rules.squares import SQUARES, square, square_file, square_name, square_rank


class SquareDrill(Exercise):
    kind: Literal["squares"]
    ask: Literal["find", "name"]
    count: Annotated[int, Field(ge=1, le=64, strict=True)]
    seconds: Count
    side: Side = "white"
    coordinates: bool = True

    def start(self, seed: int) -> "SquareDrillJudge":
        return SquareDrillJudge(self, seed)


class SquareDrillJudge(Judge):
    KEEPS_WRITTEN_HINT = True

    def __init__(self, drill: SquareDrill, seed: int) -> None:
        self._drill = drill
        self._remaining = random.Random(seed).sample(SQUARES, drill.count)

    def view(self) -> ExerciseView:
        drill, wanted = self._drill, self._remaining[:1]
        is_naming, found = drill.ask == "name", drill.count - len(self._remaining)
        return ExerciseView(
            Board.from_piece_map({}, kings_required=False),
            AnswerType.CHOICE if is_naming else AnswerType.SQUARE,
            bottom=drill.side == "white",
            prompt=self._prompt(wanted[0]) if wanted else None,
            tally=Message("exercise-drill-tally", found=found, total=drill.count),
            choices=_mirror_choices(wanted[0]) if is_naming and wanted else (),
            squares=tuple(wanted) if is_naming else (),
            coordinates=drill.coordinates,
            seconds=drill.seconds,
        )

    def answer(self, text: str) -> Feedback:
        try:
            given = read_square(text)
        except ValueError as error:
            return unclear(message_of(error))
        if given != self._remaining[0]:
            return miss(_where_it_is(given, self._remaining[0]), [given])
        del self._remaining[0]
        message = Message("exercise-drill-right", square=square_arg(given))
        return accepted(message, is_solved=not self._remaining)

    def hints(self) -> list[Feedback]:
        wanted = self._remaining[0]
        name, file = square_arg(wanted), square_file(wanted)
        along_file = square(file, 0), square(file, 7)
        return [
            hint(Message("exercise-drill-hint-file", file=name[0]), arrows=[along_file]),
            hint(Message("exercise-drill-hint-square", square=name), [wanted]),
        ]

    def shortfall(self, seconds: float) -> Message | None:
        taken, allowed = int(seconds), self._drill.seconds
        if taken <= allowed:
            return None
        return Message("exercise-drill-slow", taken=taken, allowed=allowed)

    def _prompt(self, wanted: Square) -> Message:
        if self._drill.ask == "name":
            return Message("exercise-drill-name")
        return Message("exercise-drill-find", square=square_arg(wanted))


def _where_it_is(given: Square, wanted: Square) -> Message:
    name = square_arg(given)
    file, rank = name[0], square_rank(given) + 1
    if square_rank(given) == square_rank(wanted):
        return Message("exercise-drill-other-file", square=name, file=file)
    if square_file(given) == square_file(wanted):
        return Message("exercise-drill-other-rank", square=name, rank=rank)
    return Message("exercise-drill-elsewhere", square=name, file=file, rank=rank)


def _mirror_choices(wanted: Square) -> tuple[Choice, ...]:
    """Offers the square, and those that it would be taken for by counting from the wrong edge."""
    names = sorted(square_name(wanted ^ mirror) for mirror in (0, 7, 56, 63))
    return tuple(Choice(name, verbatim(name)) for name in names)
