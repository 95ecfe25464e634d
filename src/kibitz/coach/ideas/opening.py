"""The opening's principles: develop every piece, keep the queen back, and hold the centre."""

from collections.abc import Sequence

from kibitz.board import Board
from kibitz.coach.ideas.arguments import move_arguments
from kibitz.coach.ideas.evidence import Arguments, Evidence, Idea, Line, Sentence
from kibitz.coach.ideas.geometry import is_in_danger, relative_rank
from kibitz.coach.ideas.tempo import find_chase
from kibitz.coach.ideas.wins import newly_endangered
from kibitz.coach.tactics.lines import Ply
from kibitz.messages import MessageKey
from kibitz.rules.constants import BISHOP, KNIGHT, PAWN, QUEEN, Color, Square
from kibitz.rules.message_arguments import piece_arg, square_arg
from kibitz.rules.squares import parse_square, square_file

CENTRE = tuple(map(parse_square, ("d4", "e4", "d5", "e5")))
_LAST_OPENING_MOVE = 15
_EDGE_FILES, _MIDDLE_FILES = (0, 7), (3, 4)


def chased_queen(mistake: Evidence) -> Idea | None:
    """The queen comes out ahead of the minor pieces, and a lesser piece soon drives her away."""
    move = mistake.move
    chase = find_chase(mistake.played, move.target, replies=2 if move.captured else 3)
    if not chase or not _is_early_queen(mistake):
        return None
    sentence = Sentence(MessageKey("idea-early-queen"), move_arguments(chase[-2]))
    return Idea("earlyQueen", sentence, (move.target,), plies=chase)


def queen_before_pieces(mistake: Evidence) -> Idea | None:
    if _is_early_queen(mistake) and _is_free_choice(mistake.move) and _falls_behind(mistake):
        return _instead("earlyQueen", MessageKey("idea-queen-before-pieces"), mistake)
    return None


def moved_twice(mistake: Evidence) -> Idea | None:
    move = mistake.move
    if move.piece not in (KNIGHT, BISHOP) or relative_rank(move.origin, mistake.side) == 0:
        return None
    if not _is_free_choice(move) or not _falls_behind(mistake):
        return None
    if len(at_home(move.before, mistake.side)) < 2:
        return None
    details: Arguments = {"moved": piece_arg(move.piece)}
    return _instead("movedTwice", MessageKey("idea-moved-twice"), mistake, details)


def knight_on_the_edge(mistake: Evidence) -> Idea | None:
    move = mistake.move
    if move.piece != KNIGHT or square_file(move.target) not in _EDGE_FILES:
        return None
    if not (develops(move) and _is_free_choice(move) and builds_up(mistake.better.first)):
        return None
    details: Arguments = {"square": square_arg(move.target)}
    return _instead("edgeKnight", MessageKey("idea-edge-knight"), mistake, details)


def slow_development(mistake: Evidence) -> Idea | None:
    """The move neither develops nor makes way for a piece, and the best line gets more out."""
    move = mistake.move
    if builds_up(move) or not _is_free_choice(move) or not _falls_behind(mistake):
        return None
    if (move.piece == PAWN and square_file(move.origin) in _MIDDLE_FILES) or newly_endangered(move):
        return None
    return _instead("development", MessageKey("idea-undeveloped"), mistake)


def centre_given_up(mistake: Evidence) -> Idea | None:
    """The reply puts a pawn in the centre, which then holds more of it than after the best move."""
    played, side = mistake.played, mistake.side
    if len(played.plies) < 2 or not is_opening(mistake.board) or _centre_gap(mistake) <= 0:
        return None
    reply = played.plies[1]
    if not takes_the_centre(reply) or any(
        ply.move == reply.move for ply in mistake.better.replies(1)
    ):
        return None
    if _centre_lead(played.plies[:4], side) >= 0:
        return None
    sentence = Sentence(MessageKey("idea-centre-allowed"), move_arguments(reply))
    return Idea("centre", sentence, (reply.target,), (reply.arrow,), played.plies[:2])


def centre_not_taken(mistake: Evidence) -> Idea | None:
    """The best move brings a pawn to the centre, or takes the opponent's pawn there."""
    best, move = mistake.better.first, mistake.move
    if not is_opening(mistake.board) or best.piece != PAWN or best.target not in CENTRE:
        return None
    if takes_the_centre(move) or move.captured or _centre_gap(mistake) <= 0:
        return None
    if best.captured != PAWN and (best.captured or not takes_the_centre(best)):
        return None
    key = MessageKey("idea-centre-capture") if best.captured else MessageKey("idea-centre-missed")
    sentence = Sentence(key, move_arguments(best))
    return Idea("centre", sentence, (best.target,), (best.arrow,), [best])


def is_opening(board: Board) -> bool:
    has_queens = all(board.pieces(QUEEN, side) for side in (True, False))
    return board.fullmove_number <= _LAST_OPENING_MOVE and (
        has_queens or len(board.piece_map()) > 24
    )


def at_home(board: Board, side: Color) -> list[Square]:
    """Returns the side's knights and bishops that stand on its first rank."""
    minors = board.pieces(KNIGHT, side) | board.pieces(BISHOP, side)
    return [at for at in minors if relative_rank(at, side) == 0]


def develops(ply: Ply) -> bool:
    side = ply.before.turn
    leaves_home = ply.origin in at_home(ply.before, side) and relative_rank(ply.target, side) > 0
    return leaves_home and is_opening(ply.before)


def takes_the_centre(ply: Ply) -> bool:
    return ply.piece == PAWN and ply.target in CENTRE and ply.origin not in CENTRE


def frees_a_bishop(ply: Ply) -> Square | None:
    """Finds the bishop at home that a middle pawn's first move lets out."""
    side = ply.before.turn
    if ply.piece != PAWN or square_file(ply.origin) not in _MIDDLE_FILES:
        return None
    bishops = (at for at in at_home(ply.before, side) if ply.before.piece_type_at(at) == BISHOP)
    gained = ((at, len(ply.after.attacks(at)) - len(ply.before.attacks(at))) for at in bishops)
    return next((at for at, squares in gained if squares > 1), None)


def builds_up(ply: Ply) -> bool:
    """Tells whether a quiet move develops, castles or lets a bishop out."""
    is_useful = develops(ply) or ply.before.is_castling(ply.move) or frees_a_bishop(ply) is not None
    return is_useful and not ply.captured


def _is_early_queen(mistake: Evidence) -> bool:
    move, side = mistake.move, mistake.side
    comes_out = relative_rank(move.origin, side) < 2 <= relative_rank(move.target, side)
    is_early = is_opening(move.before) and len(at_home(move.before, side)) > 1
    return move.piece == QUEEN != mistake.better.first.piece and comes_out and is_early


def _is_free_choice(move: Ply) -> bool:
    """A move that takes, or that answers a check or an attack, had another purpose."""
    return not (move.captured or move.before.is_check() or is_in_danger(move.before, move.origin))


def _falls_behind(mistake: Evidence) -> bool:
    """Tells whether the best move builds up, and its line gets more done than the played one."""
    if not is_opening(mistake.board) or not at_home(mistake.board, mistake.side):
        return False
    better, played = (sum(map(builds_up, line.own(3))) for line in (mistake.better, mistake.played))
    return builds_up(mistake.better.first) and better >= played


def _centre_lead(plies: Sequence[Ply], side: Color) -> int:
    """Counts the side's pawns in the centre at the end of these moves, less the opponent's."""
    board = plies[-1].after
    pawns = [at for at in CENTRE if board.piece_type_at(at) == PAWN]
    return sum(1 if board.color_at(at) == side else -1 for at in pawns)


def _centre_gap(mistake: Evidence) -> int:
    def lead(line: Line) -> int:
        return sum(_centre_lead(line.plies[:end], mistake.side) for end in (2, 4))

    return lead(mistake.better) - lead(mistake.played)


def _instead(
    kind: str, key: MessageKey, mistake: Evidence, details: Arguments | None = None
) -> Idea:
    """Builds an idea that points at the pieces at home, and whose line is the better move."""
    home, best = at_home(mistake.board, mistake.side), mistake.better.first
    arguments: Arguments = {"undeveloped": len(home)} | (details or {})
    return Idea(kind, Sentence(key, arguments), tuple(home), (best.arrow,), [best])
