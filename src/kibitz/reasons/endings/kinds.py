"""The kinds of ending, each with its FIDE article, its lesson and its general messages."""

from enum import StrEnum, auto
from typing import NamedTuple

from kibitz.messages import Message, MessageKey
from kibitz.rules.constants import Color
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.outcome import Termination


class EndingKind(StrEnum):
    """Every way to end a game. Saved games hold these values, so none may be renamed."""

    CHECKMATE = auto()
    STALEMATE = auto()
    INSUFFICIENT_MATERIAL = auto()
    DEAD_POSITION = auto()
    SEVENTYFIVE_MOVES = auto()
    FIVEFOLD_REPETITION = auto()
    FIFTY_MOVES = auto()
    THREEFOLD_REPETITION = auto()
    AGREEMENT = auto()
    RESIGNATION = auto()
    DRAWN_RESIGNATION = auto()
    TIMEOUT = auto()
    DRAWN_TIMEOUT = auto()
    ABORTED = auto()
    DESERTION = auto()
    DRAWN_DESERTION = auto()
    PLAYER_REMOVED = auto()
    RECORDED_WIN = auto()
    RECORDED_DRAW = auto()
    NO_RESULT = auto()

    @staticmethod
    def of(termination: Termination) -> "EndingKind":
        return EndingKind[termination.name]


class KindInfo(NamedTuple):
    """What can be said of a kind of ending without looking at the board."""

    article: str
    """The article of the FIDE Laws, or empty where they have none."""
    lesson: str
    title: MessageKey
    summary: MessageKey
    sentence: MessageKey


KIND_INFO = {
    EndingKind.CHECKMATE: KindInfo(
        "5.1.1",
        "checkmate",
        MessageKey("ending-title-checkmate"),
        MessageKey("ending-summary-checkmate"),
        MessageKey("ending-checkmate"),
    ),
    EndingKind.STALEMATE: KindInfo(
        "5.2.1",
        "stalemate",
        MessageKey("ending-title-stalemate"),
        MessageKey("ending-summary-stalemate"),
        MessageKey("ending-stalemate"),
    ),
    EndingKind.INSUFFICIENT_MATERIAL: KindInfo(
        "5.2.2",
        "no-mate-possible",
        MessageKey("ending-title-no-mate"),
        MessageKey("ending-summary-insufficient-material"),
        MessageKey("ending-insufficient-material"),
    ),
    EndingKind.DEAD_POSITION: KindInfo(
        "5.2.2",
        "no-mate-possible",
        MessageKey("ending-title-no-mate"),
        MessageKey("ending-summary-dead-position"),
        MessageKey("ending-dead-position"),
    ),
    EndingKind.SEVENTYFIVE_MOVES: KindInfo(
        "9.6.2",
        "fifty-moves",
        MessageKey("ending-title-seventyfive-moves"),
        MessageKey("ending-summary-seventyfive-moves"),
        MessageKey("ending-seventyfive-moves"),
    ),
    EndingKind.FIVEFOLD_REPETITION: KindInfo(
        "9.6.1",
        "repetition",
        MessageKey("ending-title-repetition"),
        MessageKey("ending-summary-fivefold-repetition"),
        MessageKey("ending-fivefold-repetition"),
    ),
    EndingKind.FIFTY_MOVES: KindInfo(
        "9.3",
        "fifty-moves",
        MessageKey("ending-title-fifty-moves"),
        MessageKey("ending-summary-fifty-moves"),
        MessageKey("ending-fifty-moves"),
    ),
    EndingKind.THREEFOLD_REPETITION: KindInfo(
        "9.2",
        "repetition",
        MessageKey("ending-title-repetition"),
        MessageKey("ending-summary-threefold-repetition"),
        MessageKey("ending-threefold-repetition"),
    ),
    EndingKind.AGREEMENT: KindInfo(
        "5.2.3",
        "agreement-and-resignation",
        MessageKey("ending-title-agreement"),
        MessageKey("ending-summary-agreement"),
        MessageKey("ending-agreement"),
    ),
    EndingKind.RESIGNATION: KindInfo(
        "5.1.2",
        "agreement-and-resignation",
        MessageKey("ending-title-resignation"),
        MessageKey("ending-summary-resignation"),
        MessageKey("ending-resignation"),
    ),
    EndingKind.DRAWN_RESIGNATION: KindInfo(
        "5.1.2",
        "agreement-and-resignation",
        MessageKey("ending-title-resignation"),
        MessageKey("ending-summary-drawn-resignation"),
        MessageKey("ending-drawn-resignation"),
    ),
    EndingKind.TIMEOUT: KindInfo(
        "6.9",
        "clock",
        MessageKey("ending-title-timeout"),
        MessageKey("ending-summary-timeout"),
        MessageKey("ending-timeout"),
    ),
    EndingKind.DRAWN_TIMEOUT: KindInfo(
        "6.9",
        "clock",
        MessageKey("ending-title-timeout"),
        MessageKey("ending-summary-drawn-timeout"),
        MessageKey("ending-drawn-timeout"),
    ),
    EndingKind.ABORTED: KindInfo(
        "",
        "agreement-and-resignation",
        MessageKey("ending-title-aborted"),
        MessageKey("ending-summary-aborted"),
        MessageKey("ending-aborted"),
    ),
    EndingKind.DESERTION: KindInfo(
        "11.2.3",
        "agreement-and-resignation",
        MessageKey("ending-title-desertion"),
        MessageKey("ending-summary-desertion"),
        MessageKey("ending-desertion"),
    ),
    EndingKind.DRAWN_DESERTION: KindInfo(
        "11.2.3",
        "no-mate-possible",
        MessageKey("ending-title-desertion"),
        MessageKey("ending-summary-drawn-desertion"),
        MessageKey("ending-drawn-desertion"),
    ),
    EndingKind.PLAYER_REMOVED: KindInfo(
        "",
        "agreement-and-resignation",
        MessageKey("ending-title-player-removed"),
        MessageKey("ending-summary-player-removed"),
        MessageKey("ending-player-removed"),
    ),
    # The last three end an imported game whose board shows no ending.
    EndingKind.RECORDED_WIN: KindInfo(
        "8.7",
        "agreement-and-resignation",
        MessageKey("ending-title-recorded"),
        MessageKey("ending-summary-recorded-win"),
        MessageKey("ending-recorded-win"),
    ),
    EndingKind.RECORDED_DRAW: KindInfo(
        "8.7",
        "agreement-and-resignation",
        MessageKey("ending-title-recorded"),
        MessageKey("ending-summary-recorded-draw"),
        MessageKey("ending-recorded-draw"),
    ),
    EndingKind.NO_RESULT: KindInfo(
        "8.7",
        "notation",
        MessageKey("ending-title-no-result"),
        MessageKey("ending-summary-no-result"),
        MessageKey("ending-no-result"),
    ),
}


def ending_title(kind: EndingKind) -> Message:
    """Returns a heading, such as "Out of time"."""
    return KIND_INFO[kind].title()


def ending_summary(kind: EndingKind, winner: Color | None) -> Message:
    """Returns a few words for a list of games, such as "White won on time"."""
    return KIND_INFO[kind].summary(**_winner_and_loser(winner))


def general_message(kind: EndingKind, winner: Color | None, turn: Color) -> Message:
    """Returns the sentence that holds whatever the board shows."""
    sides = _winner_and_loser(not turn if winner is None else winner)
    return KIND_INFO[kind].sentence(**sides, mover=side_arg(turn), opponent=side_arg(not turn))


def _winner_and_loser(winner: Color | None) -> dict[str, Message]:
    return {} if winner is None else {"winner": side_arg(winner), "loser": side_arg(not winner)}
