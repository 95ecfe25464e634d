"""Holds a game's record against the Laws."""

from kibitz.board import Board
from kibitz.mate import can_mate
from kibitz.pgn.errors import PgnError
from kibitz.pgn.game import Game
from kibitz.reasons.endings import explain_ending, find_ending
from kibitz.reasons.names import side_name
from kibitz.rules.outcome import score

_WINNERS = {"1-0": True, "0-1": False}


def problems(game: Game) -> list[PgnError]:
    """The game's `errors`, then any play after its end, and a result that cannot be right."""
    found = list(game.errors)
    try:
        board = game.board()
    except ValueError:  # Among the errors already.
        return found
    moves = game.mainline_moves()
    for index, move in enumerate(moves):
        if find_ending(board):
            played = board.variation_san([move])
            text = f'"{played}" comes after the game had ended. {explain_ending(board)}'
            return [*found, PgnError(game._number, game.mainline()[index]._line, text)]
        board.push(move)
    # After a bad move, the position reached is not the one that the result is about.
    if not any(error.refusal for error in found) and (fault := _judge_result(game, board)):
        found.append(PgnError(game._number, game.end()._line, fault))
    return found


def _judge_result(game: Game, board: Board) -> str | None:
    recorded = game.headers["Result"]
    if recorded not in (*_WINNERS, "1/2-1/2"):
        return None
    if ending := find_ending(board):
        right = score(ending[1])
        wrong = f"The result is {recorded}, but should be {right}. {explain_ending(board)}"
        return None if recorded == right else wrong
    if recorded in _WINNERS and can_mate(board, _WINNERS[recorded]).possible is False:
        return (
            f"The result is {recorded}, but should be 1/2-1/2: {side_name(_WINNERS[recorded])} "
            "could never have given checkmate, so cannot win on time or by resignation."
        )
    return None
