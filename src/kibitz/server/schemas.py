"""The JSON of games, and the parts that other routes share. The browser's types come from it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from kibitz.app.games.odds import OddsPiece
from kibitz.engine.levels import LEVELS
from kibitz.play.claims import ClaimKind
from kibitz.play.policy import Opponent

Side = Literal["white", "black"]
PieceName = Literal["pawn", "knight", "bishop", "rook", "queen", "king"]
Result = Literal["*", "1-0", "0-1", "1/2-1/2"]
Action = Literal[
    "take_back",
    "resign",
    "offer_draw",
    "accept_draw",
    "decline_draw",
    "claim_draw",
    "accept_takeback",
    "decline_takeback",
    "abort",
    "pause",
    "resume",
]


class Body(BaseModel):
    """The base of request bodies. An unknown field is an error, so no option is ignored."""

    model_config = ConfigDict(extra="forbid")


class TimeControl(Body):
    seconds: float = Field(description="On each clock at the start; at most a day.")
    increment: float = Field(0, description="Seconds added for each move.")
    opponent_seconds: float | None = Field(
        None, description="For time odds: on the clock of the side that `color` does not name."
    )


class NewGame(Body):
    opponent: Literal["same_screen", "friend", "computer"]
    level: int | None = Field(
        None, ge=1, le=len(LEVELS), description="The computer's. By default, the suggested one."
    )
    character: str | None = Field(
        None, max_length=40, description="Whom the computer plays as, in place of `level`."
    )
    clock: TimeControl | None = None
    color: Literal["white", "black", "random"] = Field(
        "white", description="At one screen the player holds both seats, whichever is named."
    )
    fen: str | None = Field(None, description="The first position, if it is not the usual one.")
    chess960: bool = Field(False, description="Without `fen`, the set-up is drawn by lot.")
    odds: OddsPiece | None = Field(
        None, description="The side that `color` does not name starts without this piece."
    )
    give_odds: bool = Field(False, description="The side that `color` names gives `odds` instead.")


class MoveRequest(Body):
    """`move`, `ply` and `version` are public. The other fields are internal."""

    move: str = Field(description="As people type it. A dragged move is its two squares: `e2e4`.")
    ply: int = Field(ge=0, description="How many moves have been played so far.")
    version: int | None = Field(
        None,
        ge=0,
        description="The game's, as last seen. After a takeback a ply comes round again.",
    )
    thought: float | None = Field(
        None, ge=0, le=10**9, description="The seconds it took, so that network delay is refunded."
    )
    coach: bool = Field(
        False, description="Against the computer: pause with a `warning` after a bad move."
    )


class ActionRequest(Body):
    action: Action
    side: Side = Field(description="Who acts.")
    version: int = Field(ge=0)
    move: str | None = Field(None, description="With `claim_draw`: the move that is declared.")


class Problem(BaseModel):
    """The body of any error response, except for a refused move."""

    detail: str = Field(description="A sentence fit to show to the player.")


class Explanation(BaseModel):
    text: str
    squares: list[str] = Field(description="The squares to ring.")
    arrows: list[tuple[str, str]] = Field(description="Each as its tail and its head.")


class Refusal(Explanation):
    reason: str
    article: str = Field(description="Of the FIDE Laws of Chess.")
    lesson: str


class RefusedMove(BaseModel):
    refusal: Refusal


class Frame(BaseModel):
    """A position to draw."""

    fen: str
    check: str | None = Field(description="The square of a king in check.")


# The server keeps every move of every open game, and sends some thirty legal moves with each
# position. A slotted dataclass needs an eighth of a model's memory, and is quicker to build.


@dataclass(slots=True)
class Step:
    """A move, and the position to which it leads."""

    uci: str
    san: str
    from_square: str
    to_square: Annotated[str, Field(description="Where the piece lands; in castling, the king.")]
    promotion: PieceName | None
    captured: PieceName | None
    fen: str
    check: Annotated[str | None, Field(description="The square of a king in check.")]


@dataclass(slots=True)
class LegalMove(Step):
    drops: Annotated[
        tuple[str, ...],
        Field(description="Where to put the piece. Castling has the rook's square too."),
    ]


@dataclass(slots=True)
class PlayedMove(Step):
    number: Annotated[int, Field(description="The move number on a score sheet.")]
    side: Side
    words: Annotated[str, Field(description="For announcing: `White knight takes on f7, check`.")]
    words_without_mate: Annotated[
        str | None, Field(description="Only for a mate: for a page that announces the ending next.")
    ]
    note: Annotated[str | None, Field(description="What happened, if it may surprise a beginner.")]
    comment: Annotated[str | None, Field(description="What an imported game's record says here.")]


class Detail(Explanation):
    ply: int | None = Field(description="After how many moves to draw it; null is the end.")


class Ending(Explanation):
    kind: str
    title: str = Field(description="A few words, such as `Checkmate`.")
    winner: Side | None
    article: str
    lesson: str
    details: list[Detail]
    line: list[PlayedMove] = Field(description="After a loss on time: a mate still possible.")


class Clock(BaseModel):
    white: float = Field(description="The seconds left as this is sent.")
    black: float
    increment: float
    running: Side | None


class Claim(BaseModel):
    """A draw that can be claimed now."""

    kind: ClaimKind
    text: str
    move: str | None = Field(description="The move to declare; null if the draw already stands.")
    san: str | None


class Policy(BaseModel):
    """What this kind of game allows at all. Pages ask this, and never compare `opponent`."""

    pause: bool
    abort: bool
    takeback: bool
    rematch: bool
    hints: bool
    needs_consent: bool = Field(description="For a takeback or a rematch.")
    between_devices: bool
    separate_seats: bool = Field(description="Whether no player holds both sides.")
    played_here: bool = Field(description="False for an imported game.")


class GameSummary(BaseModel):
    id: str
    opponent: Opponent
    policy: Policy
    level: int | None
    computer: Side | None
    character: str | None = Field(description="Whom the computer plays as.")
    odds: str | None = Field(description="Says which side started without a piece.")
    caption: str = Field(description="Who played, in a few words.")
    occasion: str | None = Field(description="Where and when an imported game was played.")
    time_control: str | None = Field(description="Minutes and added seconds: `10 + 5`.")
    time_in_words: str
    seats: list[Side] = Field(description="The player's sides, or in the club the member's.")
    free_seat: Side | None = Field(description="While the game waits for a friend.")
    chess960: bool
    white: str = Field(description="The name to show for this side.")
    black: str
    unnamed: list[Side] = Field(description="The sides whose name is only their colour.")
    fen: str
    turn: Side
    ply: int = Field(description="How many moves have been played.")
    result: Result
    over: bool = Field(description="Also true of an imported game without a result.")
    status: str = Field(description="`White to move`, or `Black won by checkmate`.")
    updated_at: datetime


class GameList(BaseModel):
    games: list[GameSummary] = Field(description="The most recently played first.")
    total: int


class Game(GameSummary):
    """`id`, `version`, `fen`, `moves` and `result` are public. The other fields are internal."""

    version: int = Field(description="Grows with every change, a takeback too.")
    start: Frame
    moves: list[str] = Field(description="The moves played, in UCI notation.")
    history: list[PlayedMove]
    intro: str | None = Field(description="An imported game's comment before its first move.")
    cut_short: str | None = Field(description="Why an imported game stops before its record did.")
    legal: list[LegalMove] = Field(description="Empty unless it is this player's turn.")
    draw_offer: Side | None = Field(description="Whose offer of a draw stands.")
    claims: list[Claim]
    takeback_offer: Side | None = Field(description="Who has asked to take a move back.")
    rematch_offer: Side | None
    rematch_dropped_by: Side | None = Field(description="Who last declined or withdrew a rematch.")
    rematch: str | None = Field(description="The id of the rematch, once both have agreed.")
    can_take_back: bool
    can_abort: bool
    clock: Clock | None
    paused: bool = Field(
        description="`resume` goes on with the game, as does a move by the side to move."
    )
    warning: Explanation | None = Field(description="Why the coach has paused the game.")
    attacked: Explanation | None = Field(description="Against the computer: pieces in danger.")
    ending: Ending | None


class Presence(BaseModel):
    white: bool = Field(description="Whether this side's player has the game open.")
    black: bool
    claim_in: float | None = Field(description="Seconds until the player may claim the game.")


class PresenceMessage(BaseModel):
    """What a game's WebSocket sends besides the game, if it was opened with `presence`."""

    presence: Presence


class Hints(BaseModel):
    piece: Explanation
    move: Explanation


class Link(BaseModel):
    url: str
    qr: str | None = Field(description="As a data address. Null if no other device could connect.")
