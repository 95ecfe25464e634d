"""The draws that come from counting: repeated positions, and moves without progress."""

from itertools import islice

from kibitz.reasons.endings.ending import Account, Detail, point
from kibitz.reasons.endings.sentences import (
    COUNT_BEGAN,
    MOMENT_AT_START,
    MOMENTS,
    QUIET_MOVES,
    REPETITION,
)
from kibitz.reasons.geometry import taken_square
from kibitz.reasons.names import listed, name_at, side_name
from kibitz.reasons.past import looking_back
from kibitz.rules.core import BoardCore
from kibitz.rules.move import Move
from kibitz.rules.squares import square_name

_LONGEST_DRAWN_CYCLE = 8  # More arrows than this are a tangle.


def explain_repetition(board: BoardCore, times: int) -> Account:
    """Shows each moment. A claim may come late, so there can be more than `times` of them."""
    moves, plies = board.move_stack, _moments(board)
    if len(plies) < times:
        return Account()
    numbers = [board.fullmove_number - (len(moves) - ply) // 2 for ply in plies]
    text = REPETITION[times].format(
        side=side_name(board.turn), numbers=listed(list(map(str, numbers[-times:])), "and")
    )
    details = [
        _moment(board, sentence, ply, number)
        for sentence, ply, number in zip(MOMENTS, plies, numbers, strict=False)
    ]
    cycle = moves[plies[-2] :]
    arrows = [(move.from_square, move.to_square) for move in cycle if move]
    movers = [tail for tail, _ in arrows if board.piece_at(tail)]
    return Account(text, movers, arrows if len(cycle) <= _LONGEST_DRAWN_CYCLE else [], details)


def _moments(board: BoardCore) -> list[int]:
    """After how many moves the present position stood, the earliest first."""
    now, wanted = len(board.move_stack), _identity(board)
    past = enumerate(islice(looking_back(board), board.halfmove_clock), 1)
    earlier = [now - back for back, (before, _) in past if _identity(before) == wanted]
    return [*reversed(earlier), now]


def _identity(board: BoardCore) -> list[str]:
    """What Article 9.2 compares: the pieces, the turn, castling and a legal en passant."""
    return board.fen().split()[:4]


def _moment(board: BoardCore, sentence: str, ply: int, number: int) -> Detail:
    """`number` is that of the move about to be played, which for White is a new one."""
    if not ply:
        return Detail(MOMENT_AT_START, ply=0)
    move = board.move_stack[ply - 1]
    arrows = [(move.from_square, move.to_square)] if move else []
    last = number - 1 if board.turn else number
    return point(sentence, (), arrows, ply, side=side_name(not board.turn), number=last)


def explain_quiet_moves(board: BoardCore, each: int) -> Account:
    """Shows the last capture or pawn move. Its squares belong to its moment, not to the end."""
    quiet, played = board.halfmove_clock, len(board.move_stack)
    if quiet < 2 * each:
        return Account()
    if quiet > played:
        return Account(details=[Detail(COUNT_BEGAN["unknown"])])
    if quiet == played:
        return Account(details=[Detail(COUNT_BEGAN["start"], ply=0)])
    before, move = next(islice(looking_back(board), quiet, None))
    text = QUIET_MOVES[each].format(side=side_name(before.turn), number=before.fullmove_number)
    return Account(text, details=[_progress(before, move, played - quiet)])


def _progress(before: BoardCore, move: Move, ply: int) -> Detail:
    taken = taken_square(before, move)
    return point(
        COUNT_BEGAN["pawn" if taken is None else "capture"],
        [move.to_square],
        [(move.from_square, move.to_square)],
        ply,
        number=before.fullmove_number,
        side=side_name(before.turn),
        piece=name_at(before, move.from_square),
        victim=None if taken is None else name_at(before, taken),
        at=square_name(move.to_square if taken is None else taken),
    )
