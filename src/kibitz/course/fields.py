"""The types of the fields in a lesson's file, such as text, squares and positions.

Each type reads what a teacher writes, and raises an error with a message for the teacher.
"""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import partial
from typing import Annotated, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    model_validator,
)

from kibitz.board import Board
from kibitz.course.boards import after
from kibitz.course.view import Choice
from kibitz.messages import Message, MessageError, San, SquareName, message_of, paragraph, verbatim
from kibitz.reasons.explanation import Arrow
from kibitz.rules.constants import KING, Square
from kibitz.rules.errors import InvalidMoveError, MoveError, quoted, value_error
from kibitz.rules.message_arguments import side_arg, square_arg
from kibitz.rules.move import Move
from kibitz.rules.move_list import MoveText
from kibitz.rules.piece import COLORS, Piece
from kibitz.rules.setups import placement
from kibitz.rules.squares import (
    SQUARE_NAMES,
    parse_square,
    square,
    square_distance,
    square_file,
    square_rank,
)

PIECE_LISTS = Message("lesson-file-place-piece-lists")
"""Names the two fields `white` and `black` as the place of an error."""

_PIECE = re.compile(r"([KQRBNP]?)([a-h][1-8])")
_ARROW = re.compile(r"([a-h][1-8])-?([a-h][1-8])")


class FieldError(MessageError, ValueError):
    """An error in one field, which is found by looking at a whole page or exercise."""

    def __init__(self, field: str | Message, message: Message) -> None:
        super().__init__(message)
        self.field = field


class NotTextError(ValueError):
    """A field that takes text holds something else. `field_errors` says what to write."""


def read_square(word: object) -> Square:
    if not isinstance(word, str):
        raise value_error(Message("lesson-file-write-one-square"))
    name, text = word.strip().lower(), quoted(word)
    if name in SQUARE_NAMES:
        return parse_square(name)
    if piece := _PIECE.fullmatch(word.strip()):
        meant = SquareName(piece[2])
        raise value_error(Message("exercise-square-has-letter", text=text, square=meant))
    if len(re.findall("[a-h][1-8]", name)) > 1 or (name[:-1] in SQUARE_NAMES and name[-1] in ";./"):
        raise value_error(Message("exercise-several-squares", text=text))
    raise value_error(Message("exercise-not-a-square", text=text))


def read_squares(value: object) -> tuple[Square, ...]:
    """Reads a list such as "e4 d5", in which "a1-h2" is the whole block between two corners."""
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
        raise NotTextError
    return " ".join(map(str, parts)).replace(",", " ").split()


def _read_arrows(value: object) -> tuple[Arrow, ...]:
    arrows = []
    for word in _words(value):
        ends = _ARROW.fullmatch(word.lower())
        if ends is None or ends[1] == ends[2]:
            raise value_error(Message("lesson-file-not-an-arrow", text=quoted(word)))
        arrows.append((parse_square(ends[1]), parse_square(ends[2])))
    return tuple(arrows)


def _read_pieces(value: object) -> tuple[tuple[Square, str], ...]:
    pieces = []
    for word in _words(value):
        found = _PIECE.fullmatch(word)
        if word.count("/") > 1:
            raise value_error(Message("lesson-file-fen-as-pieces"))
        if found is None:
            raise value_error(Message("lesson-file-not-a-piece", text=quoted(word)))
        pieces.append((parse_square(found[2]), found[1] or "P"))
    return tuple(pieces)


def _read_string(value: object, limit: int = 100) -> str:
    """Returns the text as one paragraph, however the file wraps it."""
    if not isinstance(value, str):
        raise NotTextError
    if len(value) > limit:
        raise value_error(Message("lesson-file-too-long", limit=limit))
    text = " ".join(value.split())
    if not text:
        raise value_error(Message("lesson-file-empty-text"))
    # A terminal would obey these.
    if any(unicodedata.category(letter) == "Cc" for letter in text):
        raise value_error(Message("lesson-file-control-character"))
    return text


def _read_text(limit: int, value: object) -> Message:
    """Takes a teacher's own words, or the message that `texts` has put in a built-in lesson."""
    return value if isinstance(value, Message) else verbatim(_read_string(value, limit))


def _read_choice(value: object) -> Choice:
    """A teacher's choice is never translated, so its label serves as its id."""
    if isinstance(value, Choice):
        return value
    label = _read_string(value)
    return Choice(label, verbatim(label))


def _text_or_key(message: Message) -> str:
    """Returns a teacher's own words or a catalogue key, so that no hash depends on a language."""
    return str(message.arguments.get("text", message.key))


Text = Annotated[Message, PlainValidator(partial(_read_text, 1000)), PlainSerializer(_text_or_key)]
Title = Annotated[Message, PlainValidator(partial(_read_text, 100)), PlainSerializer(_text_or_key)]
QuizChoice = Annotated[Choice, PlainValidator(_read_choice), PlainSerializer(lambda it: it.id)]
ShortString = Annotated[str, BeforeValidator(_read_string)]
Count = Annotated[int, Field(ge=1, le=600, strict=True)]
Side = Literal["white", "black"]
OneSquare = Annotated[Square, BeforeValidator(read_square)]
Squares = Annotated[tuple[Square, ...], BeforeValidator(read_squares)]
Arrows = Annotated[tuple[Arrow, ...], BeforeValidator(_read_arrows)]
Pieces = Annotated[tuple[tuple[Square, str], ...], BeforeValidator(_read_pieces)]
Moves = Annotated[
    tuple[str, ...], BeforeValidator(lambda value: MoveText().words(" ".join(_words(value))))
]


class Section(BaseModel):
    """A part of a lesson's file. An unknown field is an error, so no misspelt one is ignored."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, arbitrary_types_allowed=True
    )


class PositionSection(Section):
    """A page or an exercise. Without pieces or a FEN, its position is the usual start."""

    white: Pieces | None = None
    black: Pieces | None = None
    turn: Side | None = None
    fen: str | None = None
    after: Moves = ()
    """The moves that are played before the position is shown, which give it a history."""

    def board(self) -> Board:
        board = self._first_board()
        play(board, self.after, "after")
        return board

    def check(self, board: Board) -> None:
        """Raises FieldError if the other fields do not fit the position."""

    @model_validator(mode="after")
    def _validate_position(self) -> Self:
        self.check(self.board())
        return self

    def _first_board(self) -> Board:
        has_lists = self.white is not None or self.black is not None
        if has_lists and self.fen is not None:
            raise FieldError("fen", Message("lesson-file-fen-and-pieces"))
        if self.turn and self.fen is not None:
            raise FieldError("turn", Message("lesson-file-turn-with-fen"))
        if self.turn and not has_lists:
            raise FieldError("turn", Message("lesson-file-turn-at-start"))
        if not has_lists and self.fen is None:
            return Board()
        turn = "b" if self.turn == "black" else "w"
        # The rules drop the castling rights of a king or rook that is not at home.
        fen = self.fen if self.fen is not None else f"{self._placement()} {turn} KQkq"
        try:
            return Board(fen, kings_required=False)
        except ValueError as error:
            raise FieldError(PIECE_LISTS if has_lists else "fen", message_of(error)) from error

    def _placement(self) -> str:
        pieces: dict[Square, Piece] = {}
        for side, listed in ("white", self.white), ("black", self.black):
            for at, letter in listed or ():
                if at in pieces:
                    raise FieldError(side, Message("lesson-file-two-pieces", square=square_arg(at)))
                pieces[at] = Piece.from_symbol(letter if side == "white" else letter.lower())
        kings = {piece.color: at for at, piece in pieces.items() if piece.piece_type == KING}
        if len(kings) == 2 and square_distance(*kings.values()) == 1:
            raise FieldError(PIECE_LISTS, Message("lesson-file-kings-touch"))
        return placement(pieces)


def legal_move(board: Board, text: str, field: str) -> Move:
    """Reads a move of a field. Raises FieldError unless it can be played."""
    try:
        return board.parse_move(text)
    except MoveError as error:
        raise FieldError(field, _why_unplayable(board, text, error)) from error


def _why_unplayable(board: Board, text: str, error: MoveError) -> Message:
    words, move = MoveText().words(text), quoted(text)
    if len(words) > 1 and can_play(board, words):
        return Message("lesson-file-just-one-move")
    is_own_square = text in SQUARE_NAMES and board.color_at(parse_square(text)) == board.turn
    if is_own_square or isinstance(error, InvalidMoveError):
        return Message("lesson-file-not-a-move", move=move)
    is_other_sides = not board.is_check() and can_play(after(board, Move.null()), [text])
    if is_other_sides and (board.move_stack or board == Board()):
        side, other = side_arg(board.turn), side_arg(not board.turn)
        return Message(
            "lesson-file-out-of-turn", move=move, side=side, other=other, why=error.message
        )
    return paragraph(Message("lesson-file-unplayable", move=move), error.message)


def play(board: Board, texts: Iterable[str], field: str) -> list[Move]:
    """Makes a field's moves on the board, and returns them."""
    moves: list[Move] = []
    last = None
    for text in texts:
        try:
            moves.append(legal_move(board, text, field))
        except FieldError as error:
            if last is None:
                raise
            message = Message("lesson-file-after-move", move=last, why=error.message)
            raise FieldError(field, message) from error
        last = San(board.san(moves[-1]))
        board.push(moves[-1])
    return moves


def can_play(board: Board, texts: Iterable[str]) -> bool:
    """Returns whether these are legal moves, one after the other."""
    later = board.copy()
    try:
        for text in texts:
            later.push(later.parse_move(text))
    except MoveError:
        return False
    return True


def require_own_piece(board: Board, at: Square, field: str) -> None:
    """Raises FieldError unless a piece of the side to move stands on the square."""
    name, side = square_arg(at), side_arg(board.turn)
    if board.color_at(at) is None:
        raise FieldError(field, Message("lesson-file-no-piece", square=name, side=side))
    if board.color_at(at) != board.turn:
        raise FieldError(field, Message("lesson-file-other-sides-piece", square=name, side=side))


def require_both_kings(section: PositionSection, board: Board) -> None:
    for color in (color for color in COLORS if board.king(color) is None):
        message = Message("lesson-file-needs-both-kings", side=side_arg(color))
        raise FieldError("fen" if section.fen else PIECE_LISTS, message)


def closest_word(word: str, known: Iterable[str]) -> str | None:
    """Returns the known word that was probably meant, if there is one."""
    known, word = list(known), word.strip().lower()
    longer = [it for it in known if len(word) > 3 and it.endswith(word)]
    return next(iter(get_close_matches(word, known, n=1, cutoff=0.7) or longer), None)


def did_you_mean(word: str, known: Iterable[str], otherwise: Message) -> Message:
    meant = closest_word(word, known)
    return Message("lesson-file-did-you-mean", word=meant) if meant else otherwise
