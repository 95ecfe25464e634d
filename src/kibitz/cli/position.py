"""Sets up the board that a command's FEN and its `--after` option describe."""

from typing import Annotated

import typer

from kibitz.app.errors import BadSetupError
from kibitz.app.games.setup import starting_board
from kibitz.board import Board
from kibitz.cli import usage
from kibitz.cli.output import BROKE_A_RULE, CommandError
from kibitz.messages import Message, translate
from kibitz.rules.errors import MoveError, quoted
from kibitz.rules.move_list import MoveText, take_move

AfterOption = Annotated[
    str, typer.Option(metavar=usage.MOVES, help=translate(Message("position-help-after")))
]


def board_from_options(fen: str | None, after: str, *, chess960: bool = False) -> Board:
    """Returns the board once the moves in `after` are played, or raises CommandError."""
    if chess960 and fen is None:
        raise CommandError(Message("position-chess960-needs-fen"))
    try:
        board = starting_board(fen, chess960)
    except BadSetupError as error:
        raise CommandError(error.message) from error
    words = MoveText().words(after)
    while words:
        text = take_move(board, words)
        try:
            board.push(board.parse_move(text))
        except MoveError as error:
            message = Message("position-bad-move", text=quoted(text), refusal=error.message)
            raise CommandError(message, BROKE_A_RULE) from error
    return board
