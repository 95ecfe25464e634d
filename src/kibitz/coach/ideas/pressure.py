"""Pressure that one line has and the other lacks, where no gain is proved.

Each test looks at the opponent's reply to the move, and then at the better move.
"""

from collections.abc import Callable, Sequence

from kibitz.board import Board
from kibitz.coach.ideas import tactics
from kibitz.coach.ideas.arguments import move_arguments, named_arg, placed_arg
from kibitz.coach.ideas.differences import HORIZONS, gaps
from kibitz.coach.ideas.evidence import Arguments, Evidence, Idea, Sentence
from kibitz.coach.ideas.geometry import is_in_danger, pin_on, relative_rank, threatened_mate
from kibitz.coach.ideas.wins import Strike, exchange_around, newly_endangered
from kibitz.coach.scores import centipawns
from kibitz.coach.tactics.lines import VALUES, Ply, balance, value_at
from kibitz.messages import MessageKey
from kibitz.rules.constants import KNIGHT, PAWN, QUEEN, ROOK, Color, Square
from kibitz.rules.message_arguments import square_arg
from kibitz.rules.squares import square_file

_DRAWN, _DECISIVE = 20, 200  # In centipawns.
_CHECKS_IN_A_ROW = 3
_SEVENTH_RANK = 6

# Looks at a line from one move on, and says what that move does.
_Test = Callable[[Sequence[Ply]], Idea | None]


def mate_threat(mistake: Evidence) -> Idea | None:
    return _in_one_line_only(mistake, _threatens_mate)


def fork(mistake: Evidence) -> Idea | None:
    return _in_one_line_only(mistake, _forks)


def pin(mistake: Evidence) -> Idea | None:
    """A pin that is simply met, so that the lines end level, explains no small drop."""
    tells = gaps(mistake)[-1] > 0 or mistake.drop >= _DECISIVE
    return _in_one_line_only(mistake, _attacks_a_pinned_piece) if tells else None


def doubled_pawns(mistake: Evidence) -> Idea | None:
    return _in_one_line_only(mistake, _doubles_pawns) if mistake.drop < _DECISIVE else None


def active_rook(mistake: Evidence) -> Idea | None:
    idea = _in_one_line_only(mistake, _activates_a_rook) if mistake.drop < _DECISIVE else None
    if idea is None:
        return None
    other = mistake.better if idea.plies[0] is mistake.move else mistake.played
    rook = idea.plies[-1]
    # The same move in both lines is no difference, unless it threatens something only in this one.
    comes_anyway = any(
        ply.move == rook.move and (newly_endangered(ply) or not newly_endangered(rook))
        for ply in other.plies[: HORIZONS[-1]]
    )
    return None if comes_anyway else idea


def perpetual_check(mistake: Evidence) -> Idea | None:
    """One line is a draw by checks, and the other is won or lost."""
    played, better = centipawns(mistake.played.score), centipawns(mistake.better.score)
    if abs(played) <= _DRAWN and better >= _DECISIVE:
        return _shown(mistake.played.plies, 1, _keeps_checking)
    if abs(better) <= _DRAWN and played <= -_DECISIVE:
        return _shown(mistake.better.plies, 0, _keeps_checking)
    return None


def _in_one_line_only(mistake: Evidence, test: _Test) -> Idea | None:
    """An idea that the other line also has, at once or a move later, is not the difference."""
    played, better = mistake.played.plies, mistake.better.plies
    for line, other, start in ((played, better, 1), (better, played, 0)):
        idea = _shown(line, start, test)
        if idea and not any(_shown(other, index, test) for index in (start, start + 2)):
            return idea
    return None


def _shown(plies: Sequence[Ply], start: int, test: _Test) -> Idea | None:
    idea = test(plies[start:]) if start < len(plies) else None
    return idea and idea._replace(plies=plies[: start + len(idea.plies)])


def _idea(kind: str, key: MessageKey, plies: Sequence[Ply], details: Arguments) -> Idea:
    sentence = Sentence(key, move_arguments(plies[0]) | details | {"timing": "now"})
    return Idea(kind, sentence, arrows=(plies[0].arrow,), plies=plies)


def _threatens_mate(plies: Sequence[Ply]) -> Idea | None:
    if (mate := threatened_mate(plies[0].after)) is None:
        return None
    details: Arguments = {"square": square_arg(mate.to_square)}
    return _idea("mateThreat", MessageKey("idea-threatens-mate"), plies[:1], details)


def _forks(plies: Sequence[Ply]) -> Idea | None:
    """One of the forked pieces falls at once, even if the line gives something back elsewhere."""
    if len(plies) < 3 or plies[0].captured or plies[2].captured in (None, PAWN):
        return None
    if balance(exchange_around(plies, 2), plies[0].before.turn) <= 0:
        return None
    idea = tactics.fork(Strike(plies, 2, "now"))
    return idea and idea._replace(plies=plies[:3])


def _attacks_a_pinned_piece(plies: Sequence[Ply]) -> Idea | None:
    ply, board = plies[0], plies[0].after
    if board.is_check() or is_in_danger(board, ply.target):
        return None
    # A second attacker tells even on a guarded piece, if it goes on to take it.
    taken = [then.target for then in plies[2:3] if then.captured and then.origin == ply.target]
    endangered = newly_endangered(ply)
    for at in (*endangered, *taken):
        found = pin_on(board, at) if value_at(board, at) >= VALUES[KNIGHT] else None
        if found and at in board.attacks(ply.target):
            if at not in endangered and (found[0] == ply.target or plies[1].target == at):
                continue
            details: Arguments = {
                "pinned": placed_arg(board, at),
                "behind": named_arg(board, found[1]),
            }
            return _idea("pin", MessageKey("idea-pressure-on-pin"), plies[:1], details)
    return None


def _doubles_pawns(plies: Sequence[Ply]) -> Idea | None:
    """A piece is traded, and an unmoved pawn takes back onto a file where it stays doubled."""
    if len(plies) < 2 or plies[0].captured in (None, PAWN) or plies[1].piece != PAWN:
        return None
    capture, answer = plies[:2]
    is_trade = answer.target == capture.target and answer.gain == capture.gain
    if (
        not is_trade
        or capture.piece == QUEEN
        or relative_rank(answer.origin, answer.before.turn) > 1
    ):
        return None
    later = plies[1 : HORIZONS[1]]
    if any(_pawns_on_file(ply.after, answer.before.turn, answer.target) < 2 for ply in later):
        return None
    return _idea("doubledPawns", MessageKey("idea-doubled-pawns"), plies[:2], {})


def _activates_a_rook(plies: Sequence[Ply]) -> Idea | None:
    ply, side = plies[0], plies[0].before.turn
    if ply.piece != ROOK or ply.captured or is_in_danger(ply.after, ply.target):
        return None
    if relative_rank(ply.target, side) == _SEVENTH_RANK != relative_rank(ply.origin, side):
        return _idea("activeRook", MessageKey("idea-seventh-rank"), plies[:1], {})
    is_open = not any(_pawns_on_file(ply.after, color, ply.target) for color in (True, False))
    rivals = ply.after.pieces(ROOK, not side)
    is_held = any(square_file(at) == square_file(ply.target) for at in rivals)
    if is_open and not is_held and _pawns_on_file(ply.before, side, ply.origin):
        return _idea("activeRook", MessageKey("idea-open-file"), plies[:1], {})
    return None


def _keeps_checking(plies: Sequence[Ply]) -> Idea | None:
    shown = plies[: 2 * _CHECKS_IN_A_ROW - 1]
    if sum(ply.after.is_check() for ply in shown[::2]) < _CHECKS_IN_A_ROW:
        return None
    return _idea("perpetualCheck", MessageKey("idea-perpetual-check"), shown, {})


def _pawns_on_file(board: Board, side: Color, at: Square) -> int:
    return sum(square_file(pawn) == square_file(at) for pawn in board.pieces(PAWN, side))
