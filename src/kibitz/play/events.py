"""What a saved game is made of. The names of these fields and of `KINDS` are the stored format."""

from dataclasses import dataclass

from kibitz.play.policy import POLICIES, GamePolicy
from kibitz.play.policy import Opponent as Opponent
from kibitz.reasons.endings import EndingKind
from kibitz.rules.constants import Color
from kibitz.rules.core import STARTING_FEN

Milliseconds = int
"""A length of time, or a moment in the time that all processes share."""


@dataclass(frozen=True)
class GameSettings:
    """What is settled before the first move."""

    opponent: Opponent = "same_screen"
    fen: str = STARTING_FEN
    chess960: bool = False
    computer: Color | None = None
    level: int | None = None
    white_time: Milliseconds | None = None
    black_time: Milliseconds | None = None
    increment: Milliseconds = 0
    white_name: str | None = None
    black_name: str | None = None
    occasion: str | None = None
    """Where and when an imported game was played."""
    title: str | None = None
    """What an imported game is called where its record names no players, as in a study."""

    @property
    def policy(self) -> GamePolicy:
        return POLICIES[self.opponent]


@dataclass(frozen=True)
class Moved:
    uci: str
    at: Milliseconds = 0
    refund: Milliseconds = 0
    """The network's delay, which the mover's clock was not charged."""


@dataclass(frozen=True)
class TookBack:
    plies: int
    at: Milliseconds = 0


@dataclass(frozen=True)
class OfferedDraw:
    side: Color


@dataclass(frozen=True)
class DeclinedDraw:
    pass


@dataclass(frozen=True)
class Joined:
    """A friend has taken the free seat."""


@dataclass(frozen=True)
class AskedTakeback:
    side: Color


@dataclass(frozen=True)
class DeclinedTakeback:
    pass


@dataclass(frozen=True)
class OfferedRematch:
    side: Color


@dataclass(frozen=True)
class DeclinedRematch:
    """This side has turned the offer down, or withdrawn its own."""

    side: Color


@dataclass(frozen=True)
class Rematched:
    game_id: str


@dataclass(frozen=True)
class Paused:
    at: Milliseconds
    automatic: bool = False
    """Nobody asked for it: the player was gone, or there was an outage."""


@dataclass(frozen=True)
class Resumed:
    at: Milliseconds


@dataclass(frozen=True)
class Warned:
    """The coach has paused the game, because of this reply to the last move."""

    reply: str
    mate_in: int | None
    at: Milliseconds


@dataclass(frozen=True)
class Imported:
    """A whole game from a file: its record, and its main line in UCI notation."""

    pgn: str
    moves: str


@dataclass(frozen=True)
class Ended:
    """Recorded when it is decided, so that a later, better arbiter cannot rewrite a result."""

    kind: EndingKind
    winner: Color | None
    at: Milliseconds = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", EndingKind(self.kind))  # Storage gives plain text.


OnBoard = Moved | TookBack | Imported
RematchOffer = OfferedRematch | DeclinedRematch | Rematched
Offer = OfferedDraw | DeclinedDraw | AskedTakeback | DeclinedTakeback | RematchOffer
Event = OnBoard | Offer | Joined | Paused | Resumed | Warned | Ended

KINDS: dict[str, type[Event]] = {
    "moved": Moved,
    "took_back": TookBack,
    "offered_draw": OfferedDraw,
    "declined_draw": DeclinedDraw,
    "joined": Joined,
    "asked_takeback": AskedTakeback,
    "declined_takeback": DeclinedTakeback,
    "offered_rematch": OfferedRematch,
    "declined_rematch": DeclinedRematch,
    "rematched": Rematched,
    "paused": Paused,
    "resumed": Resumed,
    "warned": Warned,
    "imported": Imported,
    "ended": Ended,
}
