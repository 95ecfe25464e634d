"""`kibitz explain` says what is good or wrong with a legal move, or what it threatens."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from kibitz.app.errors import NotAllowedError
from kibitz.board import Board
from kibitz.cli import usage
from kibitz.cli.board import show_board
from kibitz.cli.files import open_services
from kibitz.cli.output import BROKE_A_RULE, CommandError
from kibitz.cli.position import AfterOption, board_from_options
from kibitz.messages import Message, translate
from kibitz.rules.errors import MoveError

if TYPE_CHECKING:
    from kibitz.app.coach.analysis import AnalysisService


def explain(
    move: Annotated[list[str] | None, typer.Argument(metavar=usage.MOVE, hidden=True)] = None,
    fen: Annotated[
        str | None, typer.Option("--fen", metavar="FEN", help=translate(Message("why-help-fen")))
    ] = None,
    after: AfterOption = "",
    chess960: Annotated[
        bool, typer.Option("--chess960", help=translate(Message("why-help-chess960")))
    ] = False,
    threat: Annotated[
        bool, typer.Option("--threat", help=translate(Message("explain-help-threat")))
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help=translate(Message("explain-help-json")))
    ] = False,
) -> None:
    board = board_from_options(fen, after, chess960=chess960)
    try:
        if move:
            board.push(board.parse_move(" ".join(move)))
    except MoveError as error:
        raise CommandError(error.message, BROKE_A_RULE) from error
    if not (threat or board.move_stack):
        raise CommandError(Message("explain-which-move"))
    with _analysis() as (analysis, player):
        (_explain_threat if threat else _explain_move)(analysis, player, board, as_json)


def _explain_move(analysis: "AnalysisService", player: str, board: Board, as_json: bool) -> None:
    from kibitz.cli.answers import print_answer

    answer = analysis.explain_last_move(player, board)
    if not as_json:
        show_board(board, marked=answer.comment.squares)
        print_answer(board, answer)
        return
    fields = ("san", "judgment", "best", "cause", "gain", "lesson", "white_chance")
    text, line = translate(answer.comment.message()), [step.uci() for step in answer.line]
    print(
        json.dumps({name: getattr(answer, name) for name in fields} | {"text": text, "line": line})
    )


def _explain_threat(analysis: "AnalysisService", player: str, board: Board, as_json: bool) -> None:
    from kibitz.cli.answers import print_threat

    threat = analysis.explain_threat(player, board)
    if not as_json:
        show_board(board, marked=threat.squares)
        print_threat(board, threat)
        return
    text, line = translate(threat.message), [step.uci() for step in threat.line]
    print(json.dumps({"text": text, "cause": threat.cause, "gain": threat.gain, "line": line}))


@contextmanager
def _analysis() -> Iterator[tuple["AnalysisService", str]]:
    """Yields the service and the player. Fair play needs the database, which has the live games."""
    with open_services() as services:
        try:
            yield services.analysis, services.players.owner
        except NotAllowedError as error:
            raise CommandError(error.message) from error
