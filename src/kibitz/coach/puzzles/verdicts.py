"""Says what a solved puzzle has achieved, and judges another answer than the stored solution."""

from collections import Counter
from collections.abc import Sequence

from kibitz.coach.evaluator import EngineEvaluator
from kibitz.coach.feedback import MoveFeedback, judge_answer
from kibitz.coach.puzzles.puzzle import Goal, Puzzle, PuzzleProgress
from kibitz.coach.review.praise import praise_line
from kibitz.coach.tactics.detectors import find_tactics
from kibitz.coach.tactics.lines import Ply, replay
from kibitz.messages import Message, paragraph
from kibitz.reasons.endings import explain_ending
from kibitz.rules.constants import Color
from kibitz.rules.message_arguments import piece_arg, square_arg
from kibitz.rules.move import Move

_FIRST_MOVE_IDEAS = ("fork", "pin", "skewer", "discoveredAttack", "doubleCheck", "trappedPiece")
# What is said of the ideas that the captures alone do not show. The first that applies is used.
_THEME_NOTES = {
    "stoppingMate": Message("theme-note-stopping-mate"),
    "opposition": Message("theme-note-opposition"),
    "intermezzo": Message("theme-note-intermezzo"),
    "capturingDefender": Message("theme-note-capturing-defender"),
    "deflection": Message("theme-note-deflection"),
    "equality": Message("theme-note-equality"),
    "defensiveMove": Message("theme-note-defensive-move"),
}


def explain_solution(puzzle: Puzzle, solved: PuzzleProgress) -> MoveFeedback:
    """Describes the last position, which is the one on the board once the puzzle is solved."""
    if solved.board.is_checkmate() and (ending := explain_ending(solved.board)):
        return MoveFeedback(True, ending.message, ending.squares, ending.arrows)
    if puzzle.goal == Goal.SAFE:
        return MoveFeedback(True, Message("solved-safe"))
    board, line = puzzle.board(), solved.board.move_stack[-solved.steps :]
    # Another move that is as good need not have the solution's idea.
    is_as_stored = line[0] == board.parse_uci(puzzle.solution[0])
    notes = (note for theme, note in _THEME_NOTES.items() if theme in puzzle.themes)
    note = next(notes, None) if is_as_stored else None
    if len(line) > 1:
        return MoveFeedback(True, paragraph(note, _sum_up(replay(board, line), puzzle.themes)))
    if note:
        return MoveFeedback(True, note)
    if is_as_stored:
        line += map(Move.from_uci, puzzle.sequel)
    comment = praise_line(board, line)
    return MoveFeedback(True, comment.message() if comment else Message("feedback-solved"))


def judge_other_answer(
    puzzle: Puzzle, progress: PuzzleProgress, evaluator: EngineEvaluator
) -> MoveFeedback:
    """Judges `progress.wrong_move`. Any move that does as well as the solution is right."""
    board, move = progress.board, progress.after_answer().peek()
    right = board.parse_uci(puzzle.solution[progress.steps])
    mate_in = puzzle.mate_in and puzzle.mate_in - progress.steps // 2
    feedback = judge_answer(
        board,
        right,
        move,
        evaluator,
        mate_in=mate_in,
        must_win=puzzle.goal != Goal.SAFE,
        has_one_solution=puzzle.origin is None,
    )
    if not feedback.good:
        return feedback
    if puzzle.goal != Goal.PUNISH and move.uci() == puzzle.mistake:
        return MoveFeedback(False, Message("own-puzzle-same-move"))
    return MoveFeedback(True, Message("solved-safe")) if puzzle.goal == Goal.SAFE else feedback


def _sum_up(plies: Sequence[Ply], themes: Sequence[str]) -> Message:
    """Tells in the past tense how a solution of several moves began, and what it has taken."""
    side, last = plies[0].before.turn, plies[-1]
    made = (tactic.theme for tactic in find_tactics(plies) if not tactic.move_index)
    idea = next((theme for theme in made if theme in themes and theme in _FIRST_MOVE_IDEAS), None)
    taken, lost = _captures(plies, side), _captures(plies, not side)
    is_only_capture = sum(bool(ply.captured) for ply in plies) == bool(last.captured)
    return paragraph(
        Message("solved-idea", idea=idea) if idea else None,
        _describe_last_move(last),
        Message("solved-captures", taken=taken, lost=lost)
        if taken and not is_only_capture
        else None,
    )


def _describe_last_move(ply: Ply) -> Message:
    target = square_arg(ply.target)
    if ply.move.promotion:
        return Message("solved-by-promotion", promoted=piece_arg(ply.move.promotion), target=target)
    if ply.captured and ply.captured_square == ply.target:
        piece, captured = piece_arg(ply.piece), piece_arg(ply.captured)
        return Message("solved-by-capture", piece=piece, captured=captured, target=target)
    return Message("solved-by-other-move")


def _captures(plies: Sequence[Ply], side: Color) -> tuple[Message, ...]:
    counts = Counter(ply.captured for ply in plies if ply.captured and ply.before.turn == side)
    return tuple(
        Message("comment-piece-count", piece=piece_arg(piece), count=counts[piece])
        for piece in sorted(counts, reverse=True)
    )
