"""`kibitz why`: is a move legal, and if not, why."""

import json
from typing import Annotated

import typer

from kibitz.app import wire
from kibitz.app.errors import BadSetupError
from kibitz.app.setup import first_board
from kibitz.board import Board
from kibitz.cli.board import show_board, show_refusal
from kibitz.cli.output import BROKE_A_RULE, CommandError, say
from kibitz.reasons.describe import describe, surprise
from kibitz.reasons.refusal import Refusal
from kibitz.reasons.text import read_move
from kibitz.rules.errors import MoveError, quoted
from kibitz.rules.move import Move
from kibitz.rules.typed import split_moves


def why(
    move: Annotated[str, typer.Argument(help="The move, such as Nf3, g1f3 or O-O.")],
    fen: Annotated[str | None, typer.Option(help="The position, if not the usual start.")] = None,
    after: Annotated[str, typer.Option(help='Moves to play first, such as "e4 e5".')] = "",
    chess960: Annotated[bool, typer.Option("--chess960", help="The FEN is Chess960.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Answer in JSON.")] = False,
) -> None:
    """Say whether a move is legal, and if not, why."""
    if chess960 and fen is None:
        raise CommandError("--chess960 needs --fen, to say which position is meant.")
    board = _position(fen, chess960, after)
    verdict = read_move(board, move)
    if as_json:
        print(json.dumps(_as_json(board, verdict)))
    elif isinstance(verdict, Refusal):
        show_board(board, marked=verdict.squares)
        show_refusal(verdict)
    else:
        say(f"{board.san(verdict)} is legal: {describe(board, verdict)}.", "bold")
        if note := surprise(board, verdict):
            say(note)
    if isinstance(verdict, Refusal):
        raise typer.Exit(BROKE_A_RULE)


def _position(fen: str | None, chess960: bool, moves: str) -> Board:
    try:
        board = first_board(fen, chess960)
    except BadSetupError as error:
        raise CommandError(str(error)) from error
    for text in split_moves(moves):
        try:
            board.push(board.parse_move(text))
        except MoveError as error:
            message = f"{quoted(text)} in --after cannot be played. {error}"
            raise CommandError(message, BROKE_A_RULE) from error
    return board


def _as_json(board: Board, verdict: Move | Refusal) -> dict[str, object]:
    if isinstance(verdict, Refusal):
        return {"legal": False} | wire.refusal(verdict)
    words = describe(board, verdict)
    return {"legal": True, "uci": verdict.uci(), "san": board.san(verdict), "text": words}
