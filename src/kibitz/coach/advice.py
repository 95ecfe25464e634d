"""Help during a game: hints, the pieces under attack, and a warning after a bad move."""

from typing import NamedTuple

from kibitz.board import Board
from kibitz.coach.evaluator import EngineEvaluator
from kibitz.coach.material import value_of
from kibitz.coach.proofs import prove
from kibitz.coach.review.grading import PIECE_FOR_A_PAWN
from kibitz.engine import Engine, InfoDict, Limit
from kibitz.engine.hanging import material_gain, threat
from kibitz.messages import Argument, Message, MessageKey
from kibitz.play.requests import NotAllowedError
from kibitz.reasons.describe import captured_by
from kibitz.reasons.explanation import Arrow
from kibitz.rules.constants import PAWN, Color, Square
from kibitz.rules.core import COMPILED
from kibitz.rules.message_arguments import piece_arg, piece_at_arg, square_arg
from kibitz.rules.move import Move

# No search is limited in time, so a position gets the same advice on a slow or busy machine.
_HINT_LIMIT = Limit(nodes=300_000)
_WARNING_LIMIT = Limit(nodes=40_000)
# Interpreted, those would take minutes. Advice then needs a shallow search that ran to its end.
_INTERPRETED_DEPTH, _INTERPRETED_NODES = 4, 15_000
_MATE_SCORE = 10_000
_PROOF_NODES = 20_000
_LONGEST_MATE = 2
_SERIOUS_LOSS = 150  # In centipawns: more than a pawn.


class Advice(NamedTuple):
    """A sentence, with the squares to ring and the arrows to draw beside it."""

    message: Message
    squares: tuple[Square, ...] = ()
    arrows: tuple[Arrow, ...] = ()


class Danger(NamedTuple):
    """The opponent's reply to a bad move. It wins a piece if `mate_in` is None."""

    reply: Move
    mate_in: int | None


class _UnfinishedSearchError(Exception):
    """The interpreted engine ran out of nodes before it reached its depth."""


def hints(board: Board) -> tuple[Advice, Advice]:
    """Searches for the best move, and returns `hints_for` it. There must be a legal move."""
    try:
        return hints_for(board, _analyse(board, _HINT_LIMIT)["pv"][0])
    except _UnfinishedSearchError:
        raise NotAllowedError(Message("hint-unavailable")) from None


def hints_for(board: Board, move: Move) -> tuple[Advice, Advice]:
    """Returns a hint that names only the piece to move, and one that names the whole move."""
    arguments, squares = _move_arguments(board, move), (move.from_square,)
    return (
        Advice(Message("hint-piece", **arguments), squares),
        Advice(_hint_key(board, move)(**arguments), squares, _arrows(move)),
    )


def attacked_pieces(board: Board, color: Color) -> Advice | None:
    """Names this side's pieces that the other could capture at a profit, if there are any."""
    own = [square for square, piece in sorted(board.piece_map().items()) if piece.color == color]
    captures = {square: found[0] for square in own if (found := threat(board, square))}
    if not captures:
        return None
    pieces = tuple(
        Message(
            "warning-attacked-piece",
            piece=piece_at_arg(board, square),
            square=square_arg(square),
        )
        for square in captures
    )
    arrows = tuple((move.from_square, square) for square, move in captures.items())
    return Advice(Message("warning-attacked", pieces=pieces), tuple(captures), arrows)


def find_danger(board: Board) -> Danger | None:
    """Finds a reply that mates or wins a piece, if the last move allowed it and another did not."""
    try:
        return _find_danger(board)
    except _UnfinishedSearchError:
        return None


def describe_danger(board: Board, danger: Danger) -> Advice:
    if danger.mate_in is None:
        key = MessageKey("warning-hanging")
    elif danger.mate_in == 1:
        key = MessageKey("warning-mate-in-one")
    else:
        key = MessageKey("warning-mate-in-two")
    reply = danger.reply
    return Advice(key(**_move_arguments(board, reply)), (reply.to_square,), _arrows(reply))


def _find_danger(board: Board) -> Danger | None:
    before = board.copy()
    before.pop()
    best = _analyse(before, _WARNING_LIMIT)["score"].relative
    reply = _analyse(board, _WARNING_LIMIT)
    reached = -reply["score"].relative
    if best.score(mate_score=_MATE_SCORE) - reached.score(mate_score=_MATE_SCORE) < _SERIOUS_LOSS:
        return None
    if -_LONGEST_MATE <= (mate := reached.mate() or 0) < 0:
        return Danger(reply["pv"][0], -mate)
    capture = _best_piece_capture(board)
    # Giving a piece away is no danger if the game is won by force all the same.
    if capture and mate <= 0 and _is_sound(board, capture, reply) and _costs(board, capture):
        return Danger(capture, None)
    return None


def _costs(board: Board, capture: Move) -> bool:
    """Tells whether the capture costs a piece: it is no trade, and no proof wins it back."""
    before = board.copy()
    move = before.pop()
    if material_gain(board, capture) // 100 - value_of(before, move) < PIECE_FOR_A_PAWN:
        return False
    if not COMPILED:  # A proof would take minutes.
        return True
    with Engine() as engine:
        evaluator = EngineEvaluator(engine)
        line = evaluator.evaluate_move(board, capture, _PROOF_NODES).before(move)
        gain = prove(before, line, evaluator).gain
    return gain is None or gain <= -PIECE_FOR_A_PAWN


def _best_piece_capture(board: Board) -> Move | None:
    """Returns the most profitable capture of anything but a pawn."""
    pieces = board.piece_map().items()
    targets = [at for at, piece in pieces if piece.color != board.turn and piece.piece_type != PAWN]
    captures = [found for square in targets if (found := threat(board, square))]
    return max(captures, key=lambda found: found[1])[0] if captures else None


def _is_sound(board: Board, capture: Move, best: InfoDict) -> bool:
    """Tells whether the capture is nearly as good as the best reply, and so walks into no trap."""
    score = _analyse(board, _WARNING_LIMIT, capture)["score"].relative.score(mate_score=_MATE_SCORE)
    best_score = best["score"].relative.score(mate_score=_MATE_SCORE)
    return score > min(best_score - _SERIOUS_LOSS, 2 * _SERIOUS_LOSS)


def _analyse(board: Board, limit: Limit, only: Move | None = None) -> InfoDict:
    if not COMPILED:
        limit = Limit(depth=_INTERPRETED_DEPTH, nodes=_INTERPRETED_NODES)
    with Engine() as engine:
        engine.configure({"Hash": 2})
        info = engine.analyse(board, limit, root_moves=[only] if only else None)
    if not COMPILED and info["nodes"] >= _INTERPRETED_NODES:
        raise _UnfinishedSearchError
    return info


def _hint_key(board: Board, move: Move) -> MessageKey:
    if board.is_castling(move):
        return MessageKey("hint-castling")
    if board.is_en_passant(move):
        return MessageKey("hint-en-passant")
    if move.promotion:
        return MessageKey("hint-promotion")
    return MessageKey("hint-capture") if board.is_capture(move) else MessageKey("hint-move")


def _arrows(move: Move) -> tuple[Arrow]:
    return ((move.from_square, move.to_square),)


def _move_arguments(board: Board, move: Move) -> dict[str, Argument]:
    arguments: dict[str, Argument] = {
        "piece": piece_at_arg(board, move.from_square),
        "origin": square_arg(move.from_square),
        "target": square_arg(move.to_square),
    }
    if captured := captured_by(board, move):
        arguments["captured"] = piece_arg(captured)
    if move.promotion:
        arguments["promoted"] = piece_arg(move.promotion)
    return arguments
