"""Trades and endings: trading when behind, passed pawns, the square and the opposition."""

from collections.abc import Sequence

from kibitz.board import Board
from kibitz.coach.ideas.arguments import move_arguments
from kibitz.coach.ideas.evidence import Arguments, Evidence, Idea, Line, Sentence
from kibitz.coach.ideas.geometry import is_in_danger, relative_rank, square_before
from kibitz.coach.scores import centipawns
from kibitz.coach.tactics.lines import VALUES, Ply
from kibitz.endgames import explain_pawn_ending
from kibitz.engine.material import material_lead
from kibitz.messages import MessageKey
from kibitz.reasons.board_queries import offset
from kibitz.rules.constants import KING, KNIGHT, PAWN, QUEEN, ROOK, Color, Square
from kibitz.rules.message_arguments import square_arg
from kibitz.rules.squares import square, square_distance, square_file

_LAST_RANK = 7
CLEAR_LEAD = 2  # In pawns.
_DECISIVE = 200  # In centipawns.
_MAX_ENDING_FORCE = VALUES[ROOK] * 2 + VALUES[KNIGHT]  # Of one side's pieces, without pawns.
_KINDS_BY_LESSON: dict[str | None, str] = {
    "square-of-the-pawn": "pawnSquare",
    "opposition": "opposition",
}
_RUN = 4  # So many of a side's moves are looked at for a pawn's run.


def known_pawn_ending(mistake: Evidence) -> Idea | None:
    """With king and pawn against king, the tables say what the move changes, and why."""
    before, after = (explain_pawn_ending(at) for at in (mistake.board, mistake.move.after))
    if not before or not after or before.winner == after.winner:
        return None
    result = "draw" if after.winner is None else "loss"
    sentence = Sentence(MessageKey("idea-pawn-ending"), {"result": result, "why": after.message})
    kind = _KINDS_BY_LESSON.get(after.lesson, "keySquares")
    return Idea(kind, sentence, after.squares, after.arrows, mistake.played.plies[:2])


def outside_the_square(mistake: Evidence) -> Idea | None:
    """After the move the king cannot catch a pawn that it catches after the best move."""
    after, side = mistake.move.after, mistake.side
    if _force(after, side) or centipawns(mistake.played.score) > -_DECISIVE:
        return None
    pawn, run = _longest_run(mistake.played, not side)
    if pawn is None or run[0] is not mistake.played.plies[1] or catches(after, pawn):
        return None
    best = mistake.better.first
    if best.piece != KING or not (best.target == pawn or catches(best.after, pawn)):
        return None
    sentence = Sentence(MessageKey("idea-outside-square"), {"square": square_arg(pawn)})
    plies = _up_to(mistake.played, run[-1])
    return Idea("pawnSquare", sentence, (pawn,), ((pawn, _queening_square(pawn, not side)),), plies)


def opposition(mistake: Evidence) -> Idea | None:
    """With only kings and pawns, the best move takes the opposition, or the reply to this does."""
    board, best, played = mistake.board, mistake.better.first, mistake.played.plies
    if not is_pawn_ending(board) or takes_the_opposition(mistake.move):
        return None
    if takes_the_opposition(best):
        ply, plies = best, mistake.better.plies[:3]
    elif len(played) > 1 and takes_the_opposition(played[1]):
        if any(map(takes_the_opposition, mistake.better.replies(1))):
            return None
        ply, plies = played[1], played[:4]
    else:
        return None
    sentence = Sentence(MessageKey("idea-opposition"), move_arguments(ply))
    return Idea("opposition", sentence, (ply.target,), (ply.arrow,), plies)


def passed_pawn_allowed(mistake: Evidence) -> Idea | None:
    return _passed_pawn(mistake.played, mistake.better, not mistake.side)


def passed_pawn_missed(mistake: Evidence) -> Idea | None:
    if mistake.better.first.piece != PAWN:
        return None
    return _passed_pawn(mistake.better, mistake.played, mistake.side)


def passive_king(mistake: Evidence) -> Idea | None:
    """In an ending, the best line walks the king up the board and the played one does not."""
    best, side = mistake.better.first, mistake.side
    if not is_ending(mistake.board) or mistake.board.is_check() or not centralises_king(best):
        return None
    walks = [sum(map(centralises_king, line.own(3))) for line in (mistake.better, mistake.played)]
    if centralises_king(mistake.move) or walks[0] < 2 or walks[0] <= walks[1]:
        return None
    sentence = Sentence(MessageKey("idea-passive-king"), move_arguments(best))
    king = mistake.board.king(side) or 0
    return Idea("activeKing", sentence, (king,), (best.arrow,), mistake.better.plies[:5])


def trade_when_behind(mistake: Evidence) -> Idea | None:
    """The move makes or offers an even trade of pieces, which the best line avoids."""
    trade = find_trade(mistake.played)
    if not trade or find_trade(mistake.better):
        return None
    # With the queens go most chances of turning the game, so a smaller deficit counts.
    share = 2 if trade[-1].captured == QUEEN else 1
    if share * centipawns(mistake.played.score) > -_DECISIVE:
        return None
    details: Arguments = {"square": square_arg(trade[-1].target)}
    if is_pawn_ending(trade[-1].after):
        key = MessageKey("idea-into-pawn-ending")
    elif share * material_lead(mistake.board) <= -CLEAR_LEAD:
        key = MessageKey("idea-trade-behind")
    else:
        return None
    return Idea("trading", Sentence(key, details), (trade[-1].target,), plies=trade)


def trade_missed(mistake: Evidence) -> Idea | None:
    """The side that is well ahead could have traded queens."""
    trade = find_trade(mistake.better)
    if not trade or trade[-1].captured != QUEEN or find_trade(mistake.played):
        return None
    if material_lead(mistake.board) < CLEAR_LEAD:
        return None
    sentence = Sentence(MessageKey("idea-trade-ahead"), move_arguments(trade[0]))
    return Idea("trading", sentence, arrows=(trade[0].arrow,), plies=trade)


def find_trade(line: Line) -> Sequence[Ply]:
    """Returns the start of a line in which the piece that moves first is traded for its like."""
    for start in (0, 1):
        pair = line.plies[start : start + 2]
        if len(pair) < 2 or pair[0].captured in (None, PAWN) or pair[1].captured in (None, PAWN):
            continue
        is_even = pair[0].gain == pair[1].gain and pair[0].target == pair[1].target
        if is_even and pair[0].target == line.first.target:
            return line.plies[: start + 2]
    return ()


def is_passed(board: Board, pawn: Square) -> bool:
    side = bool(board.color_at(pawn))
    return not any(
        abs(square_file(at) - square_file(pawn)) <= 1
        and relative_rank(at, side) > relative_rank(pawn, side)
        for at in board.pieces(PAWN, not side)
    )


def catches(board: Board, pawn: Square) -> bool:
    """Applies the rule of the square to a pawn whose side is to move."""
    side = board.turn
    steps = _LAST_RANK - max(relative_rank(pawn, side), 2)
    return square_distance(board.king(not side) or 0, _queening_square(pawn, side)) <= steps


def takes_the_opposition(ply: Ply) -> bool:
    other = ply.after.king(ply.after.turn)
    if ply.piece != KING or ply.captured or other is None:
        return False
    return sorted(map(abs, offset(ply.target, other))) == [0, 2]


def centralises_king(ply: Ply) -> bool:
    def remoteness(at: Square) -> float:
        rank, file = divmod(at, 8)
        return abs(rank - 3.5) + abs(file - 3.5)

    return (
        ply.piece == KING and not ply.captured and remoteness(ply.target) < remoteness(ply.origin)
    )


def is_ending(board: Board) -> bool:
    sides = (True, False)
    has_queens = any(board.pieces(QUEEN, side) for side in sides)
    return not has_queens and all(_force(board, side) <= _MAX_ENDING_FORCE for side in sides)


def is_pawn_ending(board: Board) -> bool:
    return not _force(board, True) and not _force(board, False)


def _passed_pawn(line: Line, other: Line, side: Color) -> Idea | None:
    """A passed pawn runs in one line, and gets at least two ranks further than any in the other."""
    pawn, run = _longest_run(line, side)
    if (
        pawn is None
        or run[0] not in line.plies[:4]
        or (len(run) < 2 and not run[-1].move.promotion)
    ):
        return None
    if is_in_danger(run[-1].after, run[-1].target):
        return None
    reached = relative_rank(run[-1].target, side)
    _, rival = _longest_run(other, side)
    if reached < _LAST_RANK - 2 or (rival and relative_rank(rival[-1].target, side) > reached - 2):
        return None
    details: Arguments = {"origin": square_arg(pawn), "target": square_arg(run[-1].target)}
    sentence = Sentence(MessageKey("idea-passed-pawn"), details)
    return Idea("passedPawn", sentence, (pawn,), (run[0].arrow,), _up_to(line, run[-1]))


def _longest_run(line: Line, side: Color) -> tuple[Square | None, list[Ply]]:
    """Finds the passed pawn that gets furthest: its square before it runs, and its moves."""
    runs: dict[Square, list[Ply]] = {}
    for index, ply in enumerate(line.plies[: 2 * _RUN]):
        if ply.before.turn == side and ply.piece == PAWN:
            runs.setdefault(square_before(line.plies[:index], ply.origin), []).append(ply)
    runs = {at: run for at, run in runs.items() if all(map(_moves_passed_pawn, run))}
    if not runs:
        return None, []
    run = max(runs.values(), key=lambda run: relative_rank(run[-1].target, side))
    return run[0].origin, run


def _moves_passed_pawn(ply: Ply) -> bool:
    return is_passed(ply.before, ply.origin) and is_passed(ply.after, ply.target)


def _up_to(line: Line, last: Ply) -> Sequence[Ply]:
    return line.plies[: 1 + next(index for index, ply in enumerate(line.plies) if ply is last)]


def _queening_square(pawn: Square, side: Color) -> Square:
    return square(square_file(pawn), _LAST_RANK if side else 0)


def _force(board: Board, side: Color) -> int:
    pieces = [piece.piece_type for piece in board.piece_map().values() if piece.color == side]
    return sum(VALUES[piece] for piece in pieces if piece not in (PAWN, KING))
