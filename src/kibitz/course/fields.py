"""The values that a lesson's file is made of: text, squares, pieces and positions."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from kibitz.board import Board
from kibitz.course.scene import after
from kibitz.reasons.names import side_name
from kibitz.reasons.refusal import Arrow
from kibitz.rules.constants import KING, Square
from kibitz.rules.errors import InvalidMoveError, MoveError, quoted
from kibitz.rules.move import Move
from kibitz.rules.piece import Piece
from kibitz.rules.setups import placement
from kibitz.rules.squares import (
    SQUARE_NAMES,
    parse_square,
    square,
    square_distance,
    square_file,
    square_rank,
)
from kibitz.rules.typed_lines import MoveText

_PIECE = re.compile(r"([KQRBNP]?)([a-h][1-8])")
_ARROW = re.compile(r"([a-h][1-8])-?([a-h][1-8])")

_TURN_IN_FEN = "Remove this. A FEN says whose move it is, with w or b after the pieces."
_TURN_AT_START = (
    "This goes only with the lists white and black. From the usual start White moves first, "
    'so remove it, and for Black to move, give White\'s move as after = "e4".'
)
_NO_MOVE = "{move} is not a move. Write each as one word, like Nf3 or g1f3, with spaces between."
_OUT_OF_TURN = (
    "{move} cannot be played by {side}, whose turn it is. {why} "
    "If it is meant for {other}, a move of {side}'s must come before it."
)
_KINGS_TOUCH = "The two kings stand side by side, which they never can. Move them apart."


class FieldError(ValueError):
    """A fault that is found by looking at a whole table, and lies in one of its fields."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


class FormError(ValueError):
    """A value is not text, though its field takes text. `faults` says what to write."""


def read_square(word: object) -> Square:
    if not isinstance(word, str):
        raise ValueError('Write one square, in quotes, like "e4".')
    name = word.strip().lower()
    if name in SQUARE_NAMES:
        return parse_square(name)
    if piece := _PIECE.fullmatch(word.strip()):
        raise ValueError(f"{quoted(word)} is not a square. Write just {piece[2]}, with no letter.")
    if len(re.findall("[a-h][1-8]", name)) > 1 or (name[:-1] in SQUARE_NAMES and name[-1] in ";./"):
        raise ValueError(f"{quoted(word)} is not one square. Write each by itself, like e4.")
    raise ValueError(f"{quoted(word)} is not a square. Squares run from a1 to h8.")


def read_squares(value: object) -> tuple[Square, ...]:
    """Reads "e4 d5", where "a1-h2" stands for the whole block between two corners."""
    found: list[Square] = []
    for word in _words(value):
        corners = [read_square(corner) for corner in word.split("-", 1)]
        files, ranks = sorted(map(square_file, corners)), sorted(map(square_rank, corners))
        for rank in range(ranks[0], ranks[-1] + 1):
            found += [square(file, rank) for file in range(files[0], files[-1] + 1)]
    return tuple(dict.fromkeys(found))


def _words(value: object) -> list[str]:
    parts = value if isinstance(value, list) else [value]
    if not all(isinstance(part, str) for part in parts):
        raise FormError
    return " ".join(map(str, parts)).replace(",", " ").split()


def _read_arrows(value: object) -> tuple[Arrow, ...]:
    arrows = []
    for word in _words(value):
        ends = _ARROW.fullmatch(word.lower())
        if ends is None or ends[1] == ends[2]:
            raise ValueError(f"{quoted(word)} is not an arrow. Name its two ends, like e2e4.")
        arrows.append((parse_square(ends[1]), parse_square(ends[2])))
    return tuple(arrows)


def _read_pieces(value: object) -> tuple[tuple[Square, str], ...]:
    pieces = []
    for word in _words(value):
        found = _PIECE.fullmatch(word)
        if word.count("/") > 1:
            raise ValueError('This is a FEN. Write it as fen = "...", in place of white and black.')
        if found is None:
            raise ValueError(
                f"{quoted(word)} is not a piece on a square. For either side, write "
                "a capital K, Q, R, B or N and the square, like Nf3; for a pawn, just the square."
            )
        pieces.append((parse_square(found[2]), found[1] or "P"))
    return tuple(pieces)


def _tidy(text: str) -> str:
    """One paragraph, however the file wraps it."""
    tidied = " ".join(text.split())
    if not tidied:
        raise ValueError("This is empty. Write something between the quotes.")
    # A terminal would obey these.
    if any(unicodedata.category(letter) == "Cc" for letter in tidied):
        raise ValueError("This holds a control character. Remove it.")
    return tidied


Text = Annotated[str, Field(max_length=1000), AfterValidator(_tidy)]
Label = Annotated[str, Field(max_length=100), AfterValidator(_tidy)]
Count = Annotated[int, Field(ge=1, le=600, strict=True)]
Side = Literal["white", "black"]
OneSquare = Annotated[Square, BeforeValidator(read_square)]
Squares = Annotated[tuple[Square, ...], BeforeValidator(read_squares)]
Arrows = Annotated[tuple[Arrow, ...], BeforeValidator(_read_arrows)]
Pieces = Annotated[tuple[tuple[Square, str], ...], BeforeValidator(_read_pieces)]
Moves = Annotated[
    tuple[str, ...], BeforeValidator(lambda value: MoveText().words(" ".join(_words(value))))
]


class Table(BaseModel):
    """A table in a lesson's file. A misspelt field is an error, so that none is ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Setting(Table):
    """A table that names a position. Without pieces or a FEN, it is the usual start."""

    white: Pieces | None = None
    black: Pieces | None = None
    turn: Side | None = None
    fen: str | None = None
    after: Moves = ()
    """Played before the position is shown, so that the rules know its history."""

    def board(self) -> Board:
        board = self._first_board()
        play(board, self.after, "after")
        return board

    def check(self, board: Board) -> None:
        """Raises FieldError if the other fields do not fit the position."""

    @model_validator(mode="after")
    def _fits(self) -> Self:
        self.check(self.board())
        return self

    def _first_board(self) -> Board:
        listed = self.white is not None or self.black is not None
        if listed and self.fen is not None:
            raise FieldError("fen", "Give either a FEN or the lists white and black, not both.")
        if self.turn and not listed:
            raise FieldError("turn", _TURN_IN_FEN if self.fen is not None else _TURN_AT_START)
        if not listed and self.fen is None:
            return Board()
        # The rules drop the castling rights of a king or rook that is not at home.
        fen = self.fen if self.fen is not None else f"{self._placement()} {self._turn()} KQkq"
        try:
            return Board(fen, kings_required=False)
        except ValueError as error:
            raise FieldError("white and black" if listed else "fen", str(error)) from error

    def _turn(self) -> str:
        return "b" if self.turn == "black" else "w"

    def _placement(self) -> str:
        pieces: dict[Square, Piece] = {}
        for side, listed in ("white", self.white), ("black", self.black):
            for at, letter in listed or ():
                if at in pieces:
                    raise FieldError(side, f"Two pieces stand on {SQUARE_NAMES[at]}.")
                pieces[at] = Piece.from_symbol(letter if side == "white" else letter.lower())
        kings = {piece.color: at for at, piece in pieces.items() if piece.piece_type == KING}
        if len(kings) == 2 and square_distance(*kings.values()) == 1:
            raise FieldError("white and black", _KINGS_TOUCH)
        return placement(pieces)


def legal_move(board: Board, text: str, field: str) -> Move:
    try:
        return board.parse_move(text)
    except MoveError as error:
        raise FieldError(field, _why_unplayable(board, text, error)) from error


def _why_unplayable(board: Board, text: str, error: MoveError) -> str:
    words, move = MoveText().words(text), quoted(text)
    if len(words) > 1 and can_play(board, words):
        return "Give just one move. Any that lead up to it go in the field after."
    is_own_square = text in SQUARE_NAMES and board.color_at(parse_square(text)) == board.turn
    if is_own_square or isinstance(error, InvalidMoveError):
        return _NO_MOVE.format(move=move)
    if not board.is_check() and can_play(after(board, Move.null()), [text]):
        sides = {"side": side_name(board.turn), "other": side_name(not board.turn)}
        if board.move_stack or board == Board():
            return _OUT_OF_TURN.format(move=move, why=error, **sides)
    return f"{move} cannot be played. {error}"


def play(board: Board, texts: Iterable[str], field: str) -> list[Move]:
    """Makes a field's moves on the board, and returns them."""
    moves: list[Move] = []
    last = None
    for text in texts:
        try:
            moves.append(legal_move(board, text, field))
        except FieldError as error:
            raise FieldError(field, f"After {last}, {error}" if last else str(error)) from error
        last = board.san(moves[-1])
        board.push(moves[-1])
    return moves


def can_play(board: Board, texts: Iterable[str]) -> bool:
    """Whether these are legal moves, one after the other."""
    later = board.copy()
    try:
        for text in texts:
            later.push(later.parse_move(text))
    except MoveError:
        return False
    return True


def require_mover(board: Board, at: Square, field: str) -> None:
    name, side = SQUARE_NAMES[at], side_name(board.turn)
    if board.color_at(at) is None:
        raise FieldError(field, f"There is no piece on {name}. Name a square with one of {side}'s.")
    if board.color_at(at) != board.turn:
        raise FieldError(field, f"{side} is to move, and the piece on {name} is the other side's.")


def suggestion(word: str, known: Iterable[str]) -> str | None:
    """The known word that was probably meant."""
    known, word = list(known), word.strip().lower()
    holding = [it for it in known if len(word) > 3 and it.endswith(word)]
    return next(iter(get_close_matches(word, known, n=1, cutoff=0.7) or holding), None)


def did_you_mean(word: str, known: Iterable[str], otherwise: str) -> str:
    meant = suggestion(word, known)
    return f'Did you mean "{meant}"?' if meant else otherwise
