"""Every way to end a game, and what can be said of it without looking at the board."""

from enum import StrEnum, auto
from typing import NamedTuple

from kibitz.messages import Message, verbatim
from kibitz.reasons.names import side_name
from kibitz.rules.constants import Color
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


class Wording(NamedTuple):
    article: str
    """Empty where the Laws have none."""
    lesson: str
    title: str
    summary: str
    sentence: str


WORDING = {
    EndingKind.CHECKMATE: Wording(
        "5.1.1",
        "checkmate",
        "Checkmate",
        "{winner} won by checkmate",
        "Checkmate, {winner} wins.",
    ),
    EndingKind.STALEMATE: Wording(
        "5.2.1",
        "stalemate",
        "Stalemate",
        "Drawn by stalemate",
        "Stalemate, a draw: {mover} has no legal move, but is not in check.",
    ),
    EndingKind.INSUFFICIENT_MATERIAL: Wording(
        "5.2.2",
        "no-mate-possible",
        "No mate possible",
        "Drawn: too few pieces to mate",
        "A draw: with the pieces that are left, neither side could ever give checkmate.",
    ),
    EndingKind.DEAD_POSITION: Wording(
        "5.2.2",
        "no-mate-possible",
        "No mate possible",
        "Drawn: no mate was possible",
        "A draw: whatever is played from here, neither side could ever give checkmate.",
    ),
    EndingKind.SEVENTYFIVE_MOVES: Wording(
        "9.6.2",
        "fifty-moves",
        "Seventy-five moves",
        "Drawn by the seventy-five-move rule",
        "A draw: each side has made seventy-five moves without a capture or a pawn move.",
    ),
    EndingKind.FIVEFOLD_REPETITION: Wording(
        "9.6.1",
        "repetition",
        "Repetition",
        "Drawn by fivefold repetition",
        "A draw: the same position has now stood on the board five times.",
    ),
    EndingKind.FIFTY_MOVES: Wording(
        "9.3",
        "fifty-moves",
        "Fifty moves",
        "Drawn by the fifty-move rule",
        "A draw was claimed: each side has made fifty moves without a capture or a pawn move.",
    ),
    EndingKind.THREEFOLD_REPETITION: Wording(
        "9.2",
        "repetition",
        "Repetition",
        "Drawn by threefold repetition",
        "A draw was claimed: the same position has stood on the board three times.",
    ),
    EndingKind.AGREEMENT: Wording(
        "5.2.3",
        "agreement-and-resignation",
        "Draw agreed",
        "Drawn by agreement",
        "A draw: one player offered it, and the other accepted.",
    ),
    EndingKind.RESIGNATION: Wording(
        "5.1.2",
        "agreement-and-resignation",
        "Resignation",
        "{winner} won by resignation",
        "{loser} resigned, so {winner} wins.",
    ),
    EndingKind.DRAWN_RESIGNATION: Wording(
        "5.1.2",
        "agreement-and-resignation",
        "Resignation",
        "Drawn: resigned, but no mate was possible",
        "A draw: a player resigned, but the other could never have given checkmate.",
    ),
    EndingKind.TIMEOUT: Wording(
        "6.9",
        "clock",
        "Out of time",
        "{winner} won on time",
        "{loser} ran out of time, so {winner} wins.",
    ),
    EndingKind.DRAWN_TIMEOUT: Wording(
        "6.9",
        "clock",
        "Out of time",
        "Drawn: out of time, but no mate was possible",
        "A draw: {mover} ran out of time, but {waiter} could never have given checkmate.",
    ),
    EndingKind.ABORTED: Wording(
        "",
        "agreement-and-resignation",
        "Called off",
        "Called off",
        "The game was called off before both players had moved, so it has no result.",
    ),
    EndingKind.DESERTION: Wording(
        "11.2.3",
        "agreement-and-resignation",
        "Left the game",
        "{winner} won: {loser} left",
        "{loser} left the game and did not come back, so {winner} wins.",
    ),
    EndingKind.DRAWN_DESERTION: Wording(
        "11.2.3",
        "no-mate-possible",
        "Left the game",
        "Drawn: a player left, but no mate was possible",
        "A draw: {mover} left the game, but {waiter} could never have given checkmate.",
    ),
    EndingKind.PLAYER_REMOVED: Wording(
        "",
        "agreement-and-resignation",
        "A player was removed",
        "No result: a player was removed",
        "The owner removed one of the players from the club, so the game ends without a result.",
    ),
    # The last three end an imported game whose board shows no ending.
    EndingKind.RECORDED_WIN: Wording(
        "8.7",
        "agreement-and-resignation",
        "Game over",
        "{winner} won",
        "The record gives the game to {winner}. It is not checkmate: "
        "most such games end by resignation or on time.",
    ),
    EndingKind.RECORDED_DRAW: Wording(
        "8.7",
        "agreement-and-resignation",
        "Game over",
        "Drawn",
        "The record gives a draw. The game could have gone on: "
        "most such draws are agreed or claimed.",
    ),
    EndingKind.NO_RESULT: Wording(
        "8.7",
        "notation",
        "No result",
        "No result recorded",
        "The record stops here, and gives no result.",
    ),
}


def summarize(kind: EndingKind, winner: Color | None) -> str:
    """A few words for a list of games."""
    return WORDING[kind].summary.format(**_sides(winner))


def ending_summary(kind: EndingKind, winner: Color | None) -> Message:
    return verbatim(summarize(kind, winner))


def ending_title(kind: EndingKind) -> Message:
    return verbatim(WORDING[kind].title)


def plain_text(kind: EndingKind, winner: Color | None, turn: Color) -> str:
    """The sentence that holds whatever the board shows."""
    sides = _sides(not turn if winner is None else winner)
    return WORDING[kind].sentence.format(**sides, mover=side_name(turn), waiter=side_name(not turn))


def _sides(winner: Color | None) -> dict[str, str]:
    return {} if winner is None else {"winner": side_name(winner), "loser": side_name(not winner)}
