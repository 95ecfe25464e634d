"""Checks a game against the Laws of Chess: for moves after its end, and for a wrong result."""

from kibitz.board import Board
from kibitz.mate import can_mate
from kibitz.messages import Message
from kibitz.pgn.errors import PgnError
from kibitz.pgn.game import Game, GameNode
from kibitz.reasons.endings import explain_ending, find_ending
from kibitz.reasons.refusal import is_placed_at
from kibitz.rules.message_arguments import side_arg
from kibitz.rules.outcome import pgn_result

_WINNERS = {"1-0": True, "0-1": False}


def find_problems(game: Game) -> list[PgnError]:
    """Returns the game's `errors`, and then any move after its end or an impossible result."""
    found = list(game.errors)
    try:
        board = game.board()
    except ValueError:  # A bad first position is among the errors already.
        return found
    for index, move in enumerate(game.mainline_moves()):
        if find_ending(board) and (ending := explain_ending(board)):
            played = board.variation_san([move])
            fault = Message("pgn-move-after-end", move=played, ending=ending.message)
            return [*found, error_at(game.mainline()[index], fault)]
        board.push(move)
    # After a bad move, the position reached is not the one that the result is about.
    is_cut_short = any(error.refusal and is_placed_at(error.refusal, board) for error in found)
    if not is_cut_short and (wrong := _wrong_result(game.headers["Result"], board)):
        found.append(error_at(game.end(), wrong))
    return found


def error_at(node: GameNode, message: Message) -> PgnError:
    """Returns an error on the line of a move, or for a game on its first line."""
    return PgnError(node.game()._number, node._line, message)


def _wrong_result(recorded: str, board: Board) -> Message | None:
    if recorded not in (*_WINNERS, "1/2-1/2"):
        return None
    if found := find_ending(board):
        right = pgn_result(found[1])
        if recorded == right or (ending := explain_ending(board)) is None:
            return None
        return Message("pgn-wrong-result", recorded=recorded, right=right, ending=ending.message)
    if recorded in _WINNERS and can_mate(board, _WINNERS[recorded]).possible is False:
        return Message("pgn-impossible-win", recorded=recorded, side=side_arg(_WINNERS[recorded]))
    return None
