"""The goals of "find the move". Each refutes a legal move that misses it, and passes any other."""

from collections.abc import Callable
from functools import partial

from kibitz.board import Board
from kibitz.course import checks
from kibitz.course.material import best_capture, gain, value_taken
from kibitz.course.scene import Remark, after, arrow, miss
from kibitz.reasons.describe import captured_by
from kibitz.reasons.geometry import between
from kibitz.reasons.names import culprit, name_at, side_name
from kibitz.rules.constants import BISHOP, KNIGHT, PAWN, QUEEN, ROOK, Square
from kibitz.rules.move import Move
from kibitz.rules.piece import piece_name
from kibitz.rules.squares import D4, D5, E4, E5, square_name, square_rank

Goal = Callable[[Board, Move], Remark | None]

CENTRE = (D4, E4, D5, E5)
_SENTENCES = {
    "nothing_taken": "Nothing stood on {target}, so your {piece} took nothing.",
    "screened": "The {culprit} on {at} stands between your {piece} and the king, "
    "so it is not check.",
    "single_check": "That is check, but only from the {culprit} on {at}.",
    "stalemate": "That is stalemate, a draw: {side} has no legal move, but is not in check.",
    "away": "That is legal, but it moves the king away. There is another answer to this check.",
    "block": "That is legal, but it blocks the check. There is another answer to it.",
    "take": "That is legal, but it takes the attacker. There is another answer to this check.",
    "no_pin": "From {target}, your {piece} pins nothing. "
    "It needs a line to the king on {king} with exactly one enemy piece on it.",
    "king_step": "That is an ordinary king move, and after it he may never castle. "
    "To castle, move him two squares toward the rook.",
    "not_castling": "That moves only your {piece}. "
    "To castle, move the king two squares toward the rook.",
    "went_kingside": "That is castling on the kingside. The queenside is toward the a-file.",
    "went_queenside": "That is castling on the queenside. The kingside is toward the h-file.",
    "chance_gone": "That is legal, but now the chance has gone: "
    "the pawn on {victim} could be taken en passant only on this move.",
    "not_promoted": "Your {piece} is on {target}, and no pawn has reached the far end.",
    "taken_back": "The {culprit} on {at} takes back. Counting both sides' captures, "
    "your move comes to {gain} in points, and another comes to {best}.",
    "smaller": "That wins {gain} in points, but another capture wins {best}.",
    "loses": "Now the {culprit} on {at} takes your {victim} on {target}, "
    "and {side} comes out ahead.",
    "mated": "Now the {culprit} on {at} goes to {target}, and that is checkmate.",
    "can_mate": "{side} still has the {culprit} on {at}, so checkmate is still possible.",
    "first_time": "That position is new, so nothing is repeated.",
    "second_time": "That position has now stood twice. A claim needs three times.",
    "count_runs": "Your {piece} took nothing and is no pawn, so the count goes on.",
    "no_centre_pawn": "That puts no pawn in the centre, which is d4, e4, d5 and e5.",
    "not_minor": "That moves your {piece}, and brings no knight or bishop into play.",
    "moved_again": "That {piece} was already in play, while others are still at home.",
    "rim": "On the edge, your {piece} reaches few squares. Aim it at the centre.",
}


def _say(name: str, board: Board, move: Move, *rings: Square, **words: object) -> Remark:
    """A sentence about a move that is still to be made on this board."""
    known = {
        "piece": name_at(board, move.from_square),
        "target": square_name(move.to_square),
        "side": side_name(not board.turn),
    }
    return miss(_SENTENCES[name], rings, (), **(known | words))


def _reply(name: str, later: Board, reply: Move, **words: object) -> Remark:
    """A sentence about the opponent's answer."""
    known = {"target": square_name(reply.to_square), "side": side_name(later.turn)}
    mover = culprit(later, reply.from_square)
    return miss(_SENTENCES[name], [reply.to_square], [arrow(reply)], **known, **mover, **words)


def capture(board: Board, move: Move) -> Remark | None:
    return None if board.is_capture(move) else _say("nothing_taken", board, move)


def check(board: Board, move: Move) -> Remark | None:
    later = after(board, move)
    if later.is_check():
        return None
    if screens := _screens(later, move.to_square):
        return _say("screened", board, move, screens[0], **culprit(later, screens[0]))
    return checks.check_or_not(later)


def _screens(board: Board, at: Square) -> list[Square]:
    """The pieces that keep the one on a square from attacking the king of the side to move."""
    king = checks.king_to_move(board)
    if at not in board.attackers(not board.turn, king, [at]):
        return []
    return [square for square in between(at, king) if board.piece_at(square)]


def double_check(board: Board, move: Move) -> Remark | None:
    later = after(board, move)
    checkers = list(later.checkers())
    if len(checkers) == 1:
        return _say("single_check", board, move, *checkers, **culprit(later, checkers[0]))
    return check(board, move)


def checkmate(board: Board, move: Move) -> Remark | None:
    later = after(board, move)
    if later.is_checkmate():
        return None
    if later.is_stalemate():
        return stalemated(board, move)
    return check(board, move) or checks.answer_to_check(later)


def stalemated(board: Board, move: Move) -> Remark:
    return _say("stalemate", board, move, checks.king_to_move(after(board, move)))


def stalemate(board: Board, move: Move) -> Remark | None:
    later = after(board, move)
    if later.is_stalemate():
        return None
    return checks.check_or_not(later) if later.is_check() else checks.some_move(later)


def escape(way: checks.Way, board: Board, move: Move) -> Remark | None:
    chosen = checks.way_out(board, move)
    return None if chosen == way else _say(chosen, board, move)


def pin(board: Board, move: Move) -> Remark | None:
    later = after(board, move)
    screens, king = _screens(later, move.to_square), checks.king_to_move(later)
    if len(screens) == 1 and later.color_at(screens[0]) == later.turn:
        return None
    return _say("no_pin", board, move, king, king=square_name(king))


def castle(kingside: bool | None, board: Board, move: Move) -> Remark | None:
    if not board.is_castling(move):
        by_king = move.from_square == board.king(board.turn)
        return _say("king_step" if by_king else "not_castling", board, move)
    went_kingside = move.to_square > move.from_square
    if kingside in (None, went_kingside):
        return None
    return _say("went_kingside" if went_kingside else "went_queenside", board, move)


def en_passant(board: Board, move: Move) -> Remark | None:
    if board.is_en_passant(move):
        return None
    victim = (board.ep_square or 0) ^ 8
    return _say("chance_gone", board, move, victim, victim=square_name(victim))


def promote(board: Board, move: Move) -> Remark | None:
    return None if move.promotion else _say("not_promoted", board, move)


def win_most(board: Board, move: Move) -> Remark | None:
    best = best_capture(board)
    if best is None or not board.is_capture(move):
        return _say("nothing_taken", board, move)
    points = {"gain": gain(board, move), "best": gain(board, best)}
    if points["gain"] == points["best"]:
        return None
    if points["gain"] == value_taken(board, move):
        return _say("smaller", board, move, **points)
    later = after(board, move)
    replies = [reply for reply in later.legal_moves if reply.to_square == move.to_square]
    reply = max(replies, key=lambda reply: gain(later, reply))
    return _reply("taken_back", later, reply, **points)


def safe(board: Board, move: Move) -> Remark | None:
    """Allows no mate in one, and no capture that wins more than the move itself took."""
    later = after(board, move)
    for reply in later.legal_moves:
        if later.gives_check(reply) and after(later, reply).is_checkmate():
            return _reply("mated", later, reply)
    threat = best_capture(later)
    if threat is None or gain(later, threat) <= value_taken(board, move):
        return None
    return _reply("loses", later, threat, victim=piece_name(captured_by(later, threat) or PAWN))


def no_mate_possible(board: Board, move: Move) -> Remark | None:
    later = after(board, move)
    if later.is_insufficient_material():
        return None
    side = later.turn if not later.has_insufficient_material(later.turn) else board.turn
    kinds = (QUEEN, ROOK, PAWN, BISHOP, KNIGHT)
    at = next(square for kind in kinds for square in later.pieces(kind, side))
    return _say("can_mate", board, move, at, side=side_name(side), **culprit(later, at))


def repetition(board: Board, move: Move) -> Remark | None:
    later = after(board, move)
    if later.is_repetition(3):
        return None
    return _say("second_time" if later.is_repetition(2) else "first_time", board, move)


def restart_count(board: Board, move: Move) -> Remark | None:
    return _say("count_runs", board, move) if after(board, move).halfmove_clock else None


def centre(board: Board, move: Move) -> Remark | None:
    if board.piece_type_at(move.from_square) == PAWN and move.to_square in CENTRE:
        return safe(board, move)
    return _say("no_centre_pawn", board, move, *CENTRE)


def develop(board: Board, move: Move) -> Remark | None:
    if board.piece_type_at(move.from_square) not in (KNIGHT, BISHOP):
        return _say("not_minor", board, move)
    if square_rank(move.from_square) != (0 if board.turn else 7):
        return _say("moved_again", board, move)
    if board.piece_type_at(move.from_square) == KNIGHT and move.to_square & 7 in (0, 7):
        return _say("rim", board, move, move.to_square)
    return safe(board, move)


GOALS: dict[str, Goal] = {
    "legal": lambda _board, _move: None,
    "capture": capture,
    "check": check,
    "double-check": double_check,
    "checkmate": checkmate,
    "stalemate": stalemate,
    "escape-away": partial(escape, "away"),
    "escape-block": partial(escape, "block"),
    "escape-capture": partial(escape, "take"),
    "pin": pin,
    "castle": partial(castle, None),
    "castle-kingside": partial(castle, True),
    "castle-queenside": partial(castle, False),
    "en-passant": en_passant,
    "promote": promote,
    "win-most": win_most,
    "safe": safe,
    "no-mate-possible": no_mate_possible,
    "repetition": repetition,
    "restart-count": restart_count,
    "centre": centre,
    "develop": develop,
}
AIMED_AT_THE_KING = {"check", "double-check", "checkmate", "stalemate", "pin"}
