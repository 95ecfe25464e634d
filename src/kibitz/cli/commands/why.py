"""`kibitz why`: is a move legal, and if not, why."""

import json
from typing import Annotated

import typer

from kibitz.app import explanation_json
from kibitz.board import Board
from kibitz.cli.board import show_board, show_refusal
from kibitz.cli.output import BROKE_A_RULE, say
from kibitz.cli.position import position
from kibitz.reasons.describe import describe, surprise
from kibitz.reasons.endings import explain_ending
from kibitz.reasons.refusal import Refusal
from kibitz.reasons.text import read_move
from kibitz.rules.move import Move


def why(
    move: Annotated[list[str], typer.Argument(metavar="MOVE", hidden=True)],
    fen: Annotated[
        str | None,
        typer.Option("--fen", metavar="FEN", help="The position, if not the usual start."),
    ] = None,
    after: Annotated[
        str, typer.Option(metavar="MOVES", help='Moves to play first, such as "e4 e5".')
    ] = "",
    chess960: Annotated[bool, typer.Option("--chess960", help="The FEN is Chess960.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Answer in JSON.")] = False,
) -> None:
    """Say whether a move is legal, and if not, why.

    Write the MOVE as you like, such as Nf3, g1 f3 or O-O.
    """
    board = position(fen, chess960, after)
    verdict = read_move(board, " ".join(move))
    if as_json:
        print(json.dumps(_as_json(board, verdict)))
    elif isinstance(verdict, Refusal):
        show_board(board, marked=verdict.squares)
        show_refusal(verdict)
        # A shell cuts an unquoted value at its first space, and the rest joins the move.
        if len(move) > 1 and any(value and " " not in value for value in (fen, after)):
            say('A FEN or several moves need quotes around them: --after "e4 e5".', "dim")
        if not board.legal_moves:
            say(f"No move is legal here. {explain_ending(board)}")
    else:
        say(f"{board.san(verdict)} is legal: {describe(board, verdict)}.", "bold")
        if note := surprise(board, verdict):
            say(note)
    if isinstance(verdict, Refusal):
        raise typer.Exit(BROKE_A_RULE)


def _as_json(board: Board, verdict: Move | Refusal) -> dict[str, object]:
    if isinstance(verdict, Refusal):
        return {"legal": False} | explanation_json.refusal(verdict)
    words = describe(board, verdict)
    return {"legal": True, "uci": verdict.uci(), "san": board.san(verdict), "text": words}
