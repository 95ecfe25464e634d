"""Help during a game: hints, the pieces in danger, and a word before a bad move is answered."""

from typing import NamedTuple

from kibitz.board import Board
from kibitz.engine import Engine, InfoDict, Limit
from kibitz.engine.hanging import threat
from kibitz.play.requests import NotAllowedError
from kibitz.reasons.describe import captured_by
from kibitz.reasons.names import listed, name_at
from kibitz.reasons.refusal import Arrow
from kibitz.rules.constants import PAWN, Color, Square
from kibitz.rules.core import COMPILED
from kibitz.rules.move import Move
from kibitz.rules.piece import piece_name
from kibitz.rules.squares import square_name

# No search is limited in time, so a position gets the same advice on a slow or busy machine.
_HINT = Limit(nodes=300_000)
_GLANCE = Limit(nodes=40_000)
# Interpreted, those would take minutes. Advice then needs a shallow search that ran to its end.
_INTERPRETED_DEPTH, _INTERPRETED_NODES = 4, 15_000
_MATE = 10_000
_LONGEST_MATE = 2
_SERIOUS = 150  # In centipawns: more than a pawn.

_NO_HINT = "There is too much going on here for Kibitz to work out a hint."
_HINT_PIECE = "Look at your {piece} on {origin}."
_HINT_MOVES = {
    "plain": "Move your {piece} from {origin} to {target}.",
    "capture": "Take the {victim} on {target} with your {piece} on {origin}.",
    "castling": "Castle: move your king from {origin} to {target}.",
    "en passant": "Take en passant: move your pawn from {origin} to {target}.",
    "promotion": "Move your pawn from {origin} to {target}, and make it a {promotion}.",
}
_ONE_ATTACKED = "Your {pieces} is attacked, and could be lost."
_SEVERAL_ATTACKED = "Your {pieces} are attacked, and could be lost."
_HANGS = "That leaves your {victim} on {target} to be taken by the {piece} on {origin}."
_MATES = "That allows checkmate: the {piece} on {origin} can go to {target}."
_MATES_LATER = "That allows checkmate in two moves. First the {piece} on {origin} goes to {target}."


class Advice(NamedTuple):
    text: str
    squares: tuple[Square, ...]
    arrows: tuple[Arrow, ...]


class Danger(NamedTuple):
    reply: Move
    mate_in: int | None


class _UnfinishedSearchError(Exception):
    """The interpreted engine ran out of nodes before it reached its depth."""


def hints(board: Board) -> tuple[Advice, Advice]:
    """First the piece to move, then its move. There must be a legal one."""
    try:
        return hints_for(board, _analyse(board, _HINT)["pv"][0])
    except _UnfinishedSearchError:
        raise NotAllowedError(_NO_HINT) from None


def hints_for(board: Board, move: Move) -> tuple[Advice, Advice]:
    words, origin = _words(board, move), move.from_square
    return (
        Advice(_HINT_PIECE.format(**words), (origin,), ()),
        Advice(_HINT_MOVES[_kind(board, move)].format(**words), (origin,), _arrow(move)),
    )


def attacked_pieces(board: Board, color: Color) -> Advice | None:
    """This side's pieces that the other could take at a profit."""
    own = [at for at, piece in sorted(board.piece_map().items()) if piece.color == color]
    captures = {at: found[0] for at in own if (found := threat(board, at))}
    if not captures:
        return None
    pieces = listed([f"{name_at(board, at)} on {square_name(at)}" for at in captures], "and")
    sentence = _ONE_ATTACKED if len(captures) == 1 else _SEVERAL_ATTACKED
    arrows = tuple((move.from_square, at) for at, move in captures.items())
    return Advice(sentence.format(pieces=pieces), tuple(captures), arrows)


def find_danger(board: Board) -> Danger | None:
    """The reply that mates or wins a piece, if the last move allowed it and another would not."""
    try:
        return _find_danger(board)
    except _UnfinishedSearchError:
        return None


def _find_danger(board: Board) -> Danger | None:
    before = board.copy()
    before.pop()
    best = _analyse(before, _GLANCE)["score"].relative
    answer = _analyse(board, _GLANCE)
    reached = -answer["score"].relative
    if best.score(mate_score=_MATE) - reached.score(mate_score=_MATE) < _SERIOUS:
        return None
    if -_LONGEST_MATE <= (mate := reached.mate() or 0) < 0:
        return Danger(answer["pv"][0], -mate)
    loss = _piece_to_take(board)
    # Giving a piece away is no danger if the game is won by force all the same.
    return Danger(loss, None) if loss and mate <= 0 and _is_sound(board, loss, answer) else None


def describe_danger(board: Board, danger: Danger) -> Advice:
    sentence = _HANGS if danger.mate_in is None else _MATES if danger.mate_in == 1 else _MATES_LATER
    reply = danger.reply
    return Advice(sentence.format(**_words(board, reply)), (reply.to_square,), _arrow(reply))


def _piece_to_take(board: Board) -> Move | None:
    pieces = board.piece_map().items()
    prey = [at for at, piece in pieces if piece.color != board.turn and piece.piece_type != PAWN]
    captures = [found for at in prey if (found := threat(board, at))]
    return max(captures, key=lambda found: found[1])[0] if captures else None


def _is_sound(board: Board, capture: Move, best: InfoDict) -> bool:
    """Whether the capture is nearly as good as the best reply, and so no trap."""
    score = _analyse(board, _GLANCE, capture)["score"].relative.score(mate_score=_MATE)
    return score > min(best["score"].relative.score(mate_score=_MATE) - _SERIOUS, 2 * _SERIOUS)


def _analyse(board: Board, limit: Limit, only: Move | None = None) -> InfoDict:
    if not COMPILED:
        limit = Limit(depth=_INTERPRETED_DEPTH, nodes=_INTERPRETED_NODES)
    with Engine() as engine:
        engine.configure({"Hash": 2})
        info = engine.analyse(board, limit, root_moves=[only] if only else None)
    if not COMPILED and info["nodes"] >= _INTERPRETED_NODES:
        raise _UnfinishedSearchError
    return info


def _kind(board: Board, move: Move) -> str:
    if board.is_castling(move):
        return "castling"
    if board.is_en_passant(move):
        return "en passant"
    return "promotion" if move.promotion else "capture" if board.is_capture(move) else "plain"


def _arrow(move: Move) -> tuple[Arrow]:
    return ((move.from_square, move.to_square),)


def _words(board: Board, move: Move) -> dict[str, str]:
    return {
        "piece": name_at(board, move.from_square),
        "origin": square_name(move.from_square),
        "target": square_name(move.to_square),
        "victim": piece_name(captured_by(board, move) or PAWN),
        "promotion": piece_name(move.promotion or PAWN),
    }
