"""`kibitz why` says whether a move is legal, and if not, why."""

import json
from typing import Annotated

import typer

from kibitz.app import refusal_json
from kibitz.board import Board
from kibitz.cli import usage
from kibitz.cli.board import show_board, show_refusal
from kibitz.cli.output import BROKE_A_RULE, say
from kibitz.cli.position import AfterOption, board_from_options
from kibitz.messages import Message, San, paragraph, translate
from kibitz.reasons.describe import describe_move, special_move_note
from kibitz.reasons.endings import explain_ending
from kibitz.reasons.move_reader import read_move
from kibitz.reasons.refusal import Refusal
from kibitz.rules.move import Move


def why(
    move: Annotated[list[str], typer.Argument(metavar=usage.MOVE, hidden=True)],
    fen: Annotated[
        str | None, typer.Option("--fen", metavar="FEN", help=translate(Message("why-help-fen")))
    ] = None,
    after: AfterOption = "",
    chess960: Annotated[
        bool, typer.Option("--chess960", help=translate(Message("why-help-chess960")))
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help=translate(Message("why-help-json")))
    ] = False,
) -> None:
    board = board_from_options(fen, after, chess960=chess960)
    result = read_move(board, " ".join(move))
    if as_json:
        print(json.dumps(_as_json(board, result)))
    elif isinstance(result, Refusal):
        show_board(board, marked=result.squares)
        show_refusal(result)
        # A shell cuts an unquoted value at its first space, and the rest joins the move.
        if len(move) > 1 and any(value and " " not in value for value in (fen, after)):
            say(Message("why-use-quotes"), "dim")
        if not board.legal_moves:
            ending = explain_ending(board)
            say(paragraph(Message("why-no-legal-move"), ending.message if ending else None))
    else:
        san, description = San(board.san(result)), describe_move(board, result)
        say(Message("why-legal", move=san, description=description), "bold")
        if note := special_move_note(board, result):
            say(note)
    if isinstance(result, Refusal):
        raise typer.Exit(BROKE_A_RULE)


def _as_json(board: Board, result: Move | Refusal) -> dict[str, object]:
    if isinstance(result, Refusal):
        return {"legal": False} | refusal_json.refusal(result)
    text = translate(describe_move(board, result))
    return {"legal": True, "uci": result.uci(), "san": board.san(result), "text": text}
