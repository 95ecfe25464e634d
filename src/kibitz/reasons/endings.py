"""Why a game ended."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from kibitz.reasons.names import pieces_on, side_name
from kibitz.reasons.refusal import Arrow
from kibitz.rules.constants import Color, Square
from kibitz.rules.core import BoardCore
from kibitz.rules.outcome import Termination


class EndingKind(StrEnum):
    """Every way to end a game. Saved games hold these values, so none may be renamed."""

    CHECKMATE = auto()
    STALEMATE = auto()
    INSUFFICIENT_MATERIAL = auto()
    SEVENTYFIVE_MOVES = auto()
    FIVEFOLD_REPETITION = auto()
    FIFTY_MOVES = auto()
    THREEFOLD_REPETITION = auto()
    AGREEMENT = auto()
    RESIGNATION = auto()
    DRAWN_RESIGNATION = auto()
    RECORDED_WIN = auto()
    RECORDED_DRAW = auto()
    NO_RESULT = auto()

    @staticmethod
    def of(termination: Termination) -> "EndingKind":
        return EndingKind[termination.name]


@dataclass(frozen=True)
class Ending:
    """Why a game is over, with the same parts as a `Refusal`."""

    text: str
    squares: tuple[Square, ...]
    arrows: tuple[Arrow, ...]
    article: str
    lesson: str

    def __str__(self) -> str:
        return self.text


class Wording(NamedTuple):
    article: str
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
        "Checkmate, {winner} wins: {loser}'s king is attacked by {checkers}, "
        "and no move can save him.",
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
    # The last three end an imported game whose board shows no ending.
    EndingKind.RECORDED_WIN: Wording(
        "5.1",
        "agreement-and-resignation",
        "Game over",
        "{winner} won",
        "The record gives the game to {winner}. It is not checkmate: "
        "most such games end by resignation or on time.",
    ),
    EndingKind.RECORDED_DRAW: Wording(
        "5.2",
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


def explain_ending(board: BoardCore) -> Ending | None:
    """Why the game on this board is over, or None if it goes on.

    >>> print(explain_ending(Board("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1")))
    Stalemate, a draw: Black has no legal move, but is not in check.
    """
    outcome = board.outcome()
    if outcome is None:
        return None
    return explain_recorded(board, EndingKind.of(outcome.termination), outcome.winner)


def explain_recorded(board: BoardCore, kind: EndingKind, winner: Color | None) -> Ending:
    """Explains an ending that has been decided, without judging it again."""
    wording = WORDING[kind]
    king = board.king(board.turn)
    checkers = tuple(board.checkers()) if kind == EndingKind.CHECKMATE else ()
    stuck = (king,) if kind == EndingKind.STALEMATE and king is not None else ()
    text = wording.sentence.format(
        **_sides(winner),
        mover=side_name(board.turn),
        checkers=pieces_on(board, checkers) if checkers else None,
    )
    arrows = tuple((checker, king or 0) for checker in checkers)
    return Ending(text, checkers or stuck, arrows, wording.article, wording.lesson)


def summarize(kind: EndingKind, winner: Color | None) -> str:
    """A few words for a list of games."""
    return WORDING[kind].summary.format(**_sides(winner))


def _sides(winner: Color | None) -> dict[str, str]:
    return {} if winner is None else {"winner": side_name(winner), "loser": side_name(not winner)}
