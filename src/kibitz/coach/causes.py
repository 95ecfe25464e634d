"""The causes of mistakes, each with the lesson that teaches it and the habit that it counts as."""

from typing import NamedTuple


class Cause(NamedTuple):
    lesson: str
    """The id of a built-in lesson."""


CAUSES = {
    "mateIn1": Cause("mate-in-one"),
    "backRankMate": Cause("back-rank"),
    "mate": Cause("mate-in-two"),
    "hangingPiece": Cause("safe-moves"),
    "fork": Cause("forks"),
    "doubleAttack": Cause("forks"),
    "skewer": Cause("skewers"),
    "pin": Cause("pin-tactics"),
    "discoveredAttack": Cause("discovered-attacks"),
    "doubleCheck": Cause("double-checks"),
    "trappedPiece": Cause("trapped-pieces"),
    "promotion": Cause("passed-pawns"),
    "exchange": Cause("exchanges"),
    "stalemate": Cause("avoiding-stalemate"),
    "material": Cause("forcing-moves"),
}
