"""Why running out of time loses even against very little: the mate that was still possible."""

from kibitz.mate import can_mate
from kibitz.reasons.endings.ending import Account, Detail, point
from kibitz.reasons.endings.sentences import STILL_POSSIBLE, TIMEOUT
from kibitz.reasons.geometry import side_pieces
from kibitz.reasons.names import name_at, pieces_on, side_name
from kibitz.rules.constants import KING, QUEEN, ROOK, Color
from kibitz.rules.core import COMPILED, BoardCore
from kibitz.rules.move import Move
from kibitz.rules.piece import piece_name
from kibitz.rules.squares import square_name

VIEW_NODES = 40_000 if COMPILED else 1_000
"""The budget of a search that runs each time a finished game is shown."""

_LITTLE = 2  # Pawns, knights and bishops.


def explain_timeout(board: BoardCore, winner: Color) -> Account:
    pieces = side_pieces(board, winner) - board.pieces(KING, winner)
    if len(pieces) > _LITTLE or board.pieces(QUEEN, winner) or board.pieces(ROOK, winner):
        return Account()
    verdict = can_mate(board, winner, nodes=VIEW_NODES)
    if verdict.possible is False:
        return Account()
    rule = point(STILL_POSSIBLE["rule"], pieces)
    if not verdict.line:
        return Account(details=[rule])
    text = TIMEOUT.format(winner=side_name(winner), loser=side_name(not winner))
    return Account(text, pieces, (), [rule, *_tell(board, verdict.line)], verdict.line)


def _tell(start: BoardCore, line: list[Move]) -> list[Detail]:
    """These have no drawings, because they speak of positions that the game never reached."""
    board = start.copy(stack=False)
    promotions = []
    for move in line[:-1]:
        if move.promotion:
            promotions.append(_promotion(board.turn, move))
        board.push(move)
    last, number = line[-1], board.fullmove_number
    board.push(last)
    (king,) = board.pieces(KING, board.turn)
    mate = point(
        STILL_POSSIBLE["promoting_mate" if last.promotion else "mate"],
        number=number,
        winner=side_name(not board.turn),
        piece=name_at(board, last.to_square),
        target=square_name(last.to_square),
        king=square_name(king),
    )
    own = board.attacks(king) & side_pieces(board, board.turn)
    hemmed_in = [point(STILL_POSSIBLE["hemmed_in"], pieces=pieces_on(board, own))] if own else []
    return [mate, *promotions, *hemmed_in]


def _promotion(color: Color, move: Move) -> Detail:
    return point(
        STILL_POSSIBLE["promotion"],
        side=side_name(color),
        piece=piece_name(move.promotion or QUEEN),
        target=square_name(move.to_square),
    )
