"""The king's safety: castling, the pawns in front of the king, and an attack with checks."""

from collections.abc import Sequence

from kibitz.board import Board
from kibitz.coach.ideas.arguments import move_arguments, wing_arg
from kibitz.coach.ideas.evidence import Evidence, Idea, Line, Sentence
from kibitz.coach.ideas.geometry import checking_square, relative_rank
from kibitz.coach.tactics.lines import Ply
from kibitz.messages import MessageKey
from kibitz.reasons.board_queries import between
from kibitz.rules.constants import KING, PAWN, QUEEN, Color, Square
from kibitz.rules.message_arguments import square_arg
from kibitz.rules.squares import square_distance, square_file

_HORIZON = 3  # So many moves of each side are looked at. Later ones are seldom this move's doing.
_MIDDLE_FILES, _KNIGHT_FILES = (3, 4), (1, 6)


def castling_lost(mistake: Evidence) -> Idea | None:
    """The king moves, or is made to, while the best line keeps the right to castle or uses it."""
    side, played = mistake.side, mistake.played
    if not mistake.board.has_castling_rights(side) or _king_steps(mistake.better) is not None:
        return None
    index = _king_steps(played)
    if index is None or not played.plies[index].before.has_castling_rights(side):
        return None
    if index == 0:
        sentence = Sentence(MessageKey("idea-king-moved"), {})
        is_exposed = bool(mistake.board.pieces(QUEEN, not side))
        return Idea("castlingLost", sentence, plies=played.plies[:2]) if is_exposed else None
    check = played.plies[index - 1]
    if not check.after.is_check() or not all(ply.captured for ply in played.plies[1 : index - 1]):
        return None
    details = move_arguments(check) | {"timing": "now" if index == 2 else "later"}
    sentence = Sentence(MessageKey("idea-king-driven"), details)
    return Idea("castlingLost", sentence, plies=played.plies[: index + 1])


def late_castling(mistake: Evidence) -> Idea | None:
    """The best move castles, and after the played one the king stays on an opened file."""
    best, board = mistake.better.first, mistake.board
    if not board.is_castling(best.move) or board.is_castling(mistake.move.move):
        return None
    if any(ply.before.is_castling(ply.move) for ply in mistake.played.own(2)):
        return None
    later = mistake.played.start(2 * _HORIZON)[-1].after
    pawns = [*later.pieces(PAWN, True), *later.pieces(PAWN, False)]
    is_closed = sum(square_file(at) == square_file(best.origin) for at in pawns) > 1
    if is_closed or mistake.move.captured:  # A capture stands or falls by what follows it.
        return None
    sentence = Sentence(MessageKey("idea-not-castled"), {"wing": wing_arg(best)})
    return Idea("lateCastling", sentence, (best.origin,), (best.arrow,), [best])


def weakened_cover(mistake: Evidence) -> Idea | None:
    """A pawn leaves the king's side, and the opponent's pieces come through the gap."""
    move, side = mistake.move, mistake.side
    king = move.after.king(side)
    if king is None or not is_cover(move.before, move.origin, side):
        return None
    if not move.after.pieces(QUEEN, not side) or mistake.better.first.origin == move.origin:
        return None
    for index, reply in enumerate(mistake.played.replies(_HORIZON + 1)):
        if _uses_the_gap(reply, move, side) and (reply.after.is_check() or not index):
            details = move_arguments(reply) | {"timing": "later" if index else "now"}
            sentence = Sentence(MessageKey("idea-weakened-cover"), details)
            plies = mistake.played.plies[: 2 * index + 2]
            return Idea("kingCover", sentence, (move.origin, king), plies=plies)
    return None


def broken_cover(mistake: Evidence) -> Idea | None:
    """The reply is a capture that is taken back by a pawn which the king needs for cover."""
    plies, side = mistake.played.plies, mistake.side
    if len(plies) < 3 or not _breaks_cover(plies[1], plies[2], side):
        return None
    better = mistake.better.plies[: 2 * _HORIZON]
    if any(_breaks_cover(*pair, side) for pair in zip(better[1::2], better[2::2], strict=False)):
        return None
    details = move_arguments(plies[1]) | {"square": square_arg(plies[2].origin)}
    sentence = Sentence(MessageKey("idea-broken-cover"), details)
    return Idea("kingCover", sentence, (plies[2].origin,), (plies[1].arrow,), plies[:3])


def missed_broken_cover(mistake: Evidence) -> Idea | None:
    """The best move is such a capture, and the played line has none."""
    plies, enemy = mistake.better.plies, not mistake.side
    if len(plies) < 2 or not _breaks_cover(plies[0], plies[1], enemy):
        return None
    played = mistake.played.plies[: 2 * _HORIZON]
    if any(_breaks_cover(*pair, enemy) for pair in zip(played[::2], played[1::2], strict=False)):
        return None
    details = move_arguments(plies[0]) | {"square": square_arg(plies[1].origin)}
    sentence = Sentence(MessageKey("idea-broken-cover"), details)
    return Idea("kingCover", sentence, (plies[1].origin,), (plies[0].arrow,), plies[:2])


def attack_allowed(mistake: Evidence) -> Idea | None:
    """The opponent's next moves are mostly checks, which the best move leaves no room for."""
    replies = mistake.played.replies(_HORIZON)
    if not _is_attack(mistake.played.plies[1 : 2 * _HORIZON + 1]) or _checks(
        mistake.better.replies(_HORIZON)
    ):
        return None
    sentence = Sentence(MessageKey("idea-king-attack"), move_arguments(replies[0]))
    plies = mistake.played.plies[: 2 * _HORIZON]
    return Idea("kingAttack", sentence, arrows=(replies[0].arrow,), plies=plies)


def attack_missed(mistake: Evidence) -> Idea | None:
    own = mistake.better.own(_HORIZON)
    if not _is_attack(mistake.better.plies[: 2 * _HORIZON]) or _checks(
        mistake.played.own(_HORIZON)
    ):
        return None
    sentence = Sentence(MessageKey("idea-king-attack"), move_arguments(own[0]))
    plies = mistake.better.plies[: 2 * _HORIZON - 1]
    return Idea("kingAttack", sentence, arrows=(own[0].arrow,), plies=plies)


def is_cover(board: Board, at: Square, side: Color) -> bool:
    """Tells whether a pawn shelters its king. A middle pawn has to move, so it never counts."""
    king = board.king(side)
    if king is None or board.piece_type_at(at) != PAWN or square_file(at) in _MIDDLE_FILES:
        return False
    is_near = abs(square_file(at) - square_file(king)) <= 1 and relative_rank(at, side) <= 2
    return is_near and relative_rank(king, side) == 0


def _uses_the_gap(reply: Ply, move: Ply, side: Color) -> bool:
    """Tells whether a reply checks through the pawn's old square, or lands where it guarded."""
    king = reply.after.king(side)
    if king is None:
        return False
    if reply.after.is_check():
        return move.origin in (reply.target, *between(checking_square(reply), king))
    was_guarded = reply.target in move.before.attacks(move.origin) and reply.piece != PAWN
    return was_guarded and square_distance(reply.target, king) <= 2


def _breaks_cover(capture: Ply, recapture: Ply, side: Color) -> bool:
    """The knight's pawn takes back, on the wing where the king stands or may still castle."""
    board, file = recapture.before, square_file(recapture.origin)
    if not capture.captured or recapture.target != capture.target or recapture.piece != PAWN:
        return False
    is_home = relative_rank(recapture.origin, side) == 1 and file in _KNIGHT_FILES
    is_near = abs(file - square_file(board.king(side) or 0)) <= 1
    may_come = file == _KNIGHT_FILES[1] and board.has_kingside_castling_rights(side)
    return is_home and (is_near or may_come) and bool(recapture.after.pieces(QUEEN, not side))


def _king_steps(line: Line) -> int | None:
    """Returns the index of the side's first king move, unless that is castling."""
    for index, ply in enumerate(line.own(_HORIZON)):
        if ply.piece == KING:
            return None if ply.before.is_castling(ply.move) else 2 * index
    return None


def _checks(plies: Sequence[Ply]) -> int:
    return sum(ply.after.is_check() for ply in plies)


def _is_attack(plies: Sequence[Ply]) -> bool:
    """Looks for two checks by the side that begins. One that only trades a piece does not count."""
    if not plies or not (plies[0].captured or plies[0].after.is_check()):
        return False
    pairs = zip(plies[::2], plies[1::2], strict=False)
    checks = [ply for ply, answer in pairs if ply.after.is_check() and answer.target != ply.target]
    # Checks without a queen, as in an ending, are seldom an attack on the king.
    return len(checks) > 1 and bool(checks[-1].after.pieces(QUEEN, plies[0].before.turn))
