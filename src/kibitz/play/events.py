"""What a saved game is made of. The names of these fields and of `KINDS` are the stored format."""

from dataclasses import dataclass
from typing import Literal

from kibitz.reasons.endings import EndingKind
from kibitz.rules.constants import Color
from kibitz.rules.core import STARTING_FEN

Opponent = Literal["same_screen"]


@dataclass(frozen=True)
class Terms:
    """What is settled before the first move."""

    opponent: Opponent = "same_screen"
    fen: str = STARTING_FEN
    chess960: bool = False


@dataclass(frozen=True)
class Moved:
    uci: str


@dataclass(frozen=True)
class TookBack:
    plies: int


@dataclass(frozen=True)
class OfferedDraw:
    side: Color


@dataclass(frozen=True)
class DeclinedDraw:
    pass


@dataclass(frozen=True)
class Ended:
    """Recorded when it is decided, so that a later, better arbiter cannot rewrite a result."""

    kind: EndingKind
    winner: Color | None

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", EndingKind(self.kind))  # Storage gives plain text.


Event = Moved | TookBack | OfferedDraw | DeclinedDraw | Ended

KINDS: dict[str, type[Event]] = {
    "moved": Moved,
    "took_back": TookBack,
    "offered_draw": OfferedDraw,
    "declined_draw": DeclinedDraw,
    "ended": Ended,
}
