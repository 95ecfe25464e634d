"""Finds the capture that makes a line's gain, and the moves that may have prepared it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kibitz.board import Board
from kibitz.coach.ideas.arguments import move_arguments
from kibitz.coach.ideas.evidence import Arguments, Idea, Sentence
from kibitz.coach.ideas.geometry import in_danger, square_before
from kibitz.coach.tactics.lines import VALUES, Ply, balance, net_captures
from kibitz.engine.hanging import material_gain
from kibitz.messages import Argument, MessageKey
from kibitz.rules.constants import Color, Square

_TIMINGS = ("now", "next", "later")


class Strike(NamedTuple):
    """One of the winning side's moves, seen as the cause of the capture that makes the gain."""

    plies: Sequence[Ply]
    """The line from this move on."""
    capture_index: int
    timing: str
    """Whether it is the side's first move in the line, its second or its third."""

    @property
    def ply(self) -> Ply:
        return self.plies[0]

    @property
    def board(self) -> Board:
        """The position after the move."""
        return self.plies[0].after

    @property
    def capture(self) -> Ply:
        return self.plies[self.capture_index]

    @property
    def victim(self) -> Square:
        """Where the piece that is won stands when this move is made."""
        taken = self.capture.captured_square
        earlier = self.plies[1 : self.capture_index]
        return square_before(earlier, self.capture.target if taken is None else taken)

    def idea(
        self, kind: str, key: MessageKey, squares: Sequence[Square], **details: Argument
    ) -> Idea:
        """Builds an idea whose sentence is about this move. Only a first move can be drawn."""
        arguments: Arguments = move_arguments(self.ply) | details | {"timing": self.timing}
        if self.timing != "now":
            return Idea(kind, Sentence(key, arguments))
        return Idea(kind, Sentence(key, arguments), tuple(squares), (self.ply.arrow,))


def strikes(proof: Sequence[Ply], side: Color, *, forced: bool = True) -> Iterator[Strike]:
    """Yields the side's first move, and each later one that only forcing moves lead up to.

    Unless `forced`, any moves may lead up to it.
    """
    key = key_capture(proof, side)
    if key is None:
        return
    start = 0 if proof[0].before.turn == side else 1
    for index, timing in zip(range(start, key + 1, 2), _TIMINGS, strict=False):
        if not proof[index].before.is_castling(proof[index].move):
            yield Strike(proof[index:], key - index, timing)
        if forced and not is_forcing(proof[index]):
            return


def key_capture(proof: Sequence[Ply], side: Color) -> int | None:
    """Returns the index of the capture that wins the most valuable of the pieces that are won."""
    won = net_captures(proof, side)
    if not won:
        return None
    start = 0 if proof[0].before.turn == side else 1
    first = proof[start]
    # What follows a capture that wins enough by itself is only the loser's struggle.
    wins_by_itself = material_gain(first.before, first.move) >= 100 * balance(proof, side) > 0
    is_ahead = balance(exchange_around(proof, start), side) > 0
    if wins_by_itself and is_ahead and first.gain >= VALUES[won[0]]:
        return start
    indexes = [
        index
        for index, ply in enumerate(proof)
        if ply.before.turn == side and ply.captured and VALUES[ply.captured] == VALUES[won[0]]
    ]
    return max(indexes, key=lambda index: balance(exchange_around(proof, index), side))


def exchange_around(plies: Sequence[Ply], index: int) -> Sequence[Ply]:
    """Returns the unbroken run of captures on one square that a capture belongs to."""
    start, end, at = index, index + 1, plies[index].target
    while start and plies[start - 1].captured and plies[start - 1].target == at:
        start -= 1
    while end < len(plies) and plies[end].captured and plies[end].target == at:
        end += 1
    return plies[start:end]


def is_forcing(ply: Ply) -> bool:
    """Tells whether a move checks, captures, or puts something in danger."""
    return bool(ply.captured or ply.after.is_check() or newly_endangered(ply))


def newly_endangered(ply: Ply) -> list[Square]:
    """Returns the enemy pieces that a move puts in danger, the most valuable first."""
    enemy = ply.after.turn
    already = in_danger(ply.before, enemy)
    return [at for at in in_danger(ply.after, enemy) if at not in already]
