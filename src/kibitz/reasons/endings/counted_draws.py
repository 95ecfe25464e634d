"""Explains the draws that come from counting: repetition, and fifty or seventy-five moves."""

from itertools import islice

from kibitz.messages import Message, MessageKey
from kibitz.reasons.board_queries import earlier_positions, taken_square
from kibitz.reasons.endings.ending import Detail, Evidence, make_detail
from kibitz.rules.core import BoardCore
from kibitz.rules.message_arguments import piece_at_arg, side_arg, square_arg
from kibitz.rules.move import Move

_REPETITIONS = {
    3: MessageKey("ending-threefold-repetition-at"),
    5: MessageKey("ending-fivefold-repetition-at"),
}
_MOVE_LIMITS = {
    50: MessageKey("ending-fifty-moves-since"),
    75: MessageKey("ending-seventyfive-moves-since"),
}
_MOST_OCCURRENCES_SHOWN = 5
_MOST_ARROWS = 8  # A longer cycle of moves is a tangle when it is drawn.


def explain_repetition(board: BoardCore, times: int) -> Evidence:
    """Shows each occurrence of the position. A late claim can have more than `times` of them."""
    moves, plies = board.move_stack, _occurrences(board)
    if len(plies) < times:
        return Evidence()
    numbers = [board.fullmove_number - (len(moves) - ply) // 2 for ply in plies]
    message = _REPETITIONS[times](
        side=side_arg(board.turn),
        numbers=tuple(Message("ending-move-number", number=number) for number in numbers[-times:]),
    )
    details = [
        _occurrence(board, index + 1, ply, numbers[index])
        for index, ply in enumerate(plies[:_MOST_OCCURRENCES_SHOWN])
    ]
    cycle = moves[plies[-2] :]
    arrows = [(move.from_square, move.to_square) for move in cycle if move]
    movers = [tail for tail, _ in arrows if board.piece_at(tail)]
    return Evidence(message, movers, arrows if len(cycle) <= _MOST_ARROWS else [], details)


def _occurrences(board: BoardCore) -> list[int]:
    """Returns after how many plies the present position stood on the board, the earliest first."""
    now, wanted = len(board.move_stack), _identity(board)
    past = enumerate(islice(earlier_positions(board), board.halfmove_clock), 1)
    earlier = [now - back for back, (before, _) in past if _identity(before) == wanted]
    return [*reversed(earlier), now]


def _identity(board: BoardCore) -> list[str]:
    """Returns what Article 9.2 compares: the pieces, the turn, castling and a legal en passant."""
    return board.fen().split()[:4]


def _occurrence(board: BoardCore, occurrence: int, ply: int, next_number: int) -> Detail:
    """Names the move that led to an occurrence. `next_number` is that of the move after it."""
    if not ply:
        return make_detail(Message("detail-repetition-at-start"), ply=0)
    move = board.move_stack[ply - 1]
    message = Message(
        "detail-repetition",
        occurrence=occurrence,
        side=side_arg(not board.turn),
        number=next_number - 1 if board.turn else next_number,
    )
    return make_detail(message, (), [(move.from_square, move.to_square)] if move else [], ply)


def explain_move_limit(board: BoardCore, limit: int) -> Evidence:
    """Shows the last capture or pawn move, if each side has made `limit` moves since."""
    quiet, played = board.halfmove_clock, len(board.move_stack)
    if quiet < 2 * limit:
        return Evidence()
    if quiet > played:
        return Evidence(details=[make_detail(Message("detail-count-unknown"))])
    if quiet == played:
        return Evidence(details=[make_detail(Message("detail-count-since-start"), ply=0)])
    before, move = next(islice(earlier_positions(board), quiet, None))
    message = _MOVE_LIMITS[limit](side=side_arg(before.turn), number=before.fullmove_number)
    # The move's squares belong to an earlier position, so only its detail shows them.
    return Evidence(message, details=[_last_progress(before, move, played - quiet)])


def _last_progress(before: BoardCore, move: Move, ply: int) -> Detail:
    side, number, taken = side_arg(before.turn), before.fullmove_number, taken_square(before, move)
    if taken is None:
        target = square_arg(move.to_square)
        message = Message("detail-count-since-pawn-move", number=number, side=side, target=target)
    else:
        message = Message(
            "detail-count-since-capture",
            number=number,
            side=side,
            piece=piece_at_arg(before, move.from_square),
            victim=piece_at_arg(before, taken),
            taken=square_arg(taken),
        )
    return make_detail(message, [move.to_square], [(move.from_square, move.to_square)], ply)
