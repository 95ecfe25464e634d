"""A game's settings and the events that can happen in it.

The names of all these fields, and the keys of `KINDS`, are the stored format and must not change.
"""

from dataclasses import dataclass

from kibitz.play.policy import POLICIES, GamePolicy, Opponent
from kibitz.reasons.endings import EndingKind
from kibitz.rules.constants import Color
from kibitz.rules.core import STARTING_FEN

Milliseconds = int
"""A length of time, or a moment in the time that all processes share (see `SharedTime`)."""


@dataclass(frozen=True)
class GameSettings:
    """The choices that are made before the first move, and never change."""

    opponent: Opponent = "same_screen"
    fen: str = STARTING_FEN
    chess960: bool = False
    computer: Color | None = None
    """The side that the computer plays, if any."""
    level: int | None = None
    character: str | None = None
    """Whom the computer plays as. It is None for an outside engine, and in older games."""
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
    """The network delay that was not charged to the mover's clock."""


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
    """This side has declined the other's offer of a rematch, or withdrawn its own."""

    side: Color


@dataclass(frozen=True)
class Rematched:
    """Both have agreed to a rematch, which is the game with this id."""

    game_id: str


@dataclass(frozen=True)
class Paused:
    at: Milliseconds
    automatic: bool = False
    """True if nobody asked for the pause: the player was gone, or there was an outage."""


@dataclass(frozen=True)
class Resumed:
    at: Milliseconds


@dataclass(frozen=True)
class Warned:
    """The coach has paused the game, because the last move allows this strong reply."""

    reply: str
    mate_in: int | None
    at: Milliseconds


@dataclass(frozen=True)
class Imported:
    """A whole game was read from a file. `moves` is its main line in UCI notation."""

    pgn: str
    moves: str


@dataclass(frozen=True)
class Ended:
    """The game is over. This is stored, so that a later release cannot judge it differently."""

    kind: EndingKind
    winner: Color | None
    at: Milliseconds = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", EndingKind(self.kind))  # Storage gives plain text.


BoardEvent = Moved | TookBack | Imported
RematchEvent = OfferedRematch | DeclinedRematch | Rematched
OfferEvent = OfferedDraw | DeclinedDraw | AskedTakeback | DeclinedTakeback | RematchEvent
Event = BoardEvent | OfferEvent | Joined | Paused | Resumed | Warned | Ended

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
