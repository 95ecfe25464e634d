"""Says why a move is worse than the best, from what differs between the engine's two lines."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from kibitz.board import Board
from kibitz.coach.causes import CAUSES
from kibitz.coach.ideas import captures, endings, king_safety, opening, tempo
from kibitz.coach.ideas.arguments import (
    capture_arguments,
    move_arguments,
    placed_arg,
    promotion_arguments,
    wing_arg,
)
from kibitz.coach.ideas.evidence import Evidence, Idea, Line, Sentence
from kibitz.coach.ideas.geometry import is_in_danger
from kibitz.coach.ideas.mates import why_mate_is_allowed
from kibitz.coach.ideas.wins import exchange_around, key_capture, newly_endangered
from kibitz.coach.review.comments import Comment, CommentTopic
from kibitz.coach.review.evidence import evidence_for
from kibitz.coach.review.findings import Finding
from kibitz.coach.review.outcomes import (
    TACTICS,
    StrikeTest,
    idea_comment,
    mate_comment,
    material_comment,
    name_tactic,
)
from kibitz.coach.tactics.detectors import is_recapture
from kibitz.coach.tactics.lines import Ply, balance
from kibitz.engine.hanging import material_gain
from kibitz.messages import MessageKey
from kibitz.rules.move import Move
from kibitz.score import Cp

ALLOWED, MISSED = CommentTopic.ALLOWED, CommentTopic.MISSED
# In centipawns. One pawn or a principle is not the cause of a greater drop.
_MAX_DROP_FOR_A_PAWN, _MAX_DROP_FOR_A_PRINCIPLE = 450, 260
_SHOWN_PLIES = 4
_CAPTURES = ("hangingPiece", "cheaperAttacker", "outnumbered")

Principle = Callable[[Evidence], Idea | None]

# What the move overlooked. These come before the name of the capture that punishes it.
_OVERSIGHTS = (
    captures.miscounted_exchange,
    captures.in_between_move,
    captures.ignored_attack,
    captures.opened_line,
    captures.moved_defender,
)
# These can decide a game, and can be the idea behind a loss or a gain that no tactic explains.
_WEIGHTY: tuple[Principle, ...] = (
    endings.outside_the_square,
    endings.opposition,
    captures.two_pieces_for_a_rook,
    captures.ignored_threat,
    king_safety.mate_threat_allowed,
    king_safety.mate_threat_missed,
    endings.passed_pawn_allowed,
    endings.passed_pawn_missed,
    king_safety.weakened_cover,
    king_safety.castling_lost,
    king_safety.attack_allowed,
    king_safety.attack_missed,
    endings.trade_when_behind,
    endings.passive_king,
)
# These explain only a small drop in quiet play. The more particular one is, the earlier it stands.
_QUIET: tuple[Principle, ...] = (
    king_safety.broken_cover,
    opening.early_queen,
    king_safety.late_castling,
    opening.moved_twice,
    opening.knight_on_the_edge,
    tempo.chased_piece,
    king_safety.missed_broken_cover,
    opening.centre_not_taken,
    opening.centre_given_up,
    opening.slow_development,
    endings.trade_missed,
    tempo.missed_chase,
)


def criticise(board: Board, move: Move, finding: Finding) -> Comment:
    """Gives what the move loses, the idea and a tip. With no certain cause, it shows the reply."""
    mistake = evidence_for(board, move, finding)
    critics = (
        _gave_a_draw,
        _known_ending,
        _allowed_mate,
        _missed_mate,
        _material,
        _tactic,
        _principle,
    )
    comment = next(filter(None, (critic(mistake) for critic in critics)), None)
    if comment is None or comment.fault is None:
        return _show_reply(mistake)
    return replace(comment, tip=comment.tip or comment.fault.tip)


def what_it_allows(evidence: Evidence) -> Comment | None:
    """Says what mate or material a move is proved to allow, whether or not it is a mistake."""
    return _allowed_mate(evidence) or (_loss(evidence) if evidence.played.gain < 0 else None)


def what_it_misses(evidence: Evidence) -> Comment | None:
    if evidence.better.first.move == evidence.move.move:
        return None
    is_more = evidence.better.gain - max(0, evidence.played.gain) > 1
    return _missed_mate(evidence) or (_miss(evidence) if is_more else None)


def _gave_a_draw(mistake: Evidence) -> Comment | None:
    ply = mistake.move
    if not ply.after.is_game_over() or ply.after.is_checkmate() or mistake.better.score <= Cp(0):
        return None
    if not ply.after.is_stalemate():
        return idea_comment(Idea("draw", Sentence(MessageKey("outcome-draw"), {})), ALLOWED, [ply])
    king = ply.after.king(not mistake.side)
    sentence, squares = (
        Sentence(MessageKey("outcome-stalemate"), {}),
        () if king is None else (king,),
    )
    return idea_comment(Idea("stalemate", sentence, squares), ALLOWED, [ply])


def _allowed_mate(mistake: Evidence) -> Comment | None:
    comment = mate_comment(mistake.played, ALLOWED)
    why = comment and why_mate_is_allowed(mistake)
    if not comment or not why:
        return comment
    # The cause stays the mate, as it was released, while the tip follows the reason.
    return replace(comment, sentences=(*comment.sentences, why.sentence), tip=CAUSES[why.kind].tip)


def _missed_mate(mistake: Evidence) -> Comment | None:
    return mate_comment(mistake.better, MISSED)


def _material(mistake: Evidence) -> Comment | None:
    """Chooses between what the move loses and what it misses, whichever is the greater."""
    played, better = mistake.played, mistake.better
    lost = min(better.gain, 0) - played.gain
    missed = better.gain - max(played.gain, 0)
    least = 1 if mistake.drop <= _MAX_DROP_FOR_A_PAWN else 2
    loss = _loss(mistake) if lost >= least else None
    miss = _miss(mistake) if missed >= least else None
    if not loss or not miss:
        return loss or miss
    # A cause with a name is preferred to one without, unless that is far greater.
    lost, missed = (
        n * (1 if c.kind == "material" else 2) for n, c in ((lost, loss), (missed, miss))
    )
    return loss if lost >= missed else miss


def _loss(mistake: Evidence) -> Comment | None:
    played = mistake.played
    idea = _how_it_is_lost(mistake, played.proof) or _attack_in(mistake, played)
    return material_comment(played, ALLOWED, idea)


def _miss(mistake: Evidence) -> Comment | None:
    better = mistake.better
    if _wins_the_same(mistake, better.proof):
        return None
    if _takes_back(better):
        return _missed_recapture(mistake)
    idea = _how_it_is_won(mistake, better.proof) or _attack_in(mistake, better)
    return material_comment(better, MISSED, idea)


def _missed_recapture(mistake: Evidence) -> Comment:
    """Taking back only restores the balance, so no gain is claimed."""
    best = mistake.better.first
    sentence = Sentence(
        MessageKey("idea-recapture"), move_arguments(best) | capture_arguments(best)
    )
    return idea_comment(Idea("recapture", sentence, (best.target,), (best.arrow,)), MISSED, [best])


def _tactic(mistake: Evidence) -> Comment | None:
    """Names a capture or a tactic that one line has and the other lacks, but counts nothing."""
    for plies in (_SHOWN_PLIES, _SHOWN_PLIES + 2):
        played, better = _start_of(mistake.played, plies), _start_of(mistake.better, plies)
        gap = balance(better, mistake.side) - balance(played, mistake.side)
        if gap < (1 if plies == _SHOWN_PLIES else 2):
            continue
        found = _tactic_allowed(mistake, played, better) or _tactic_missed(mistake, better)
        if found:
            return found
    return _piece_given(mistake)


def _tactic_allowed(
    mistake: Evidence, played: Sequence[Ply], better: Sequence[Ply]
) -> Comment | None:
    # What the move itself takes is set aside, unless the reply takes back.
    rest = played if len(exchange_around(played, 0)) > 1 else played[1:]
    loss = -balance(rest, mistake.side)
    if loss <= 0 or 2 * loss < balance(better, mistake.side) - balance(played[:1], mistake.side):
        return None
    idea = _how_it_is_lost(mistake, rest)
    return idea and _led_up_to(idea, ALLOWED, played)


def _tactic_missed(mistake: Evidence, better: Sequence[Ply]) -> Comment | None:
    if balance(better, mistake.side) <= 0 or _wins_the_same(mistake, better):
        return None
    if _takes_back(mistake.better):
        return _missed_recapture(mistake)
    idea = _how_it_is_won(mistake, better)
    return idea and _led_up_to(idea, MISSED, better)


def _piece_given(mistake: Evidence) -> Comment | None:
    """The reply simply takes a piece, though the line wins something else for it."""
    plies = mistake.played.plies[:2]
    if (
        len(plies) < 2
        or not plies[1].captured
        or plies[1].move in _moves(mistake.better.replies(1))
    ):
        return None
    if material_gain(plies[1].before, plies[1].move) - 100 * plies[0].gain < 200:
        return None
    idea = _how_it_is_lost(mistake, plies)
    return idea and idea_comment(idea, ALLOWED, _start_of(mistake.played, _SHOWN_PLIES))


def _led_up_to(idea: Idea, topic: CommentTopic, plies: Sequence[Ply]) -> Comment | None:
    comment = idea_comment(idea, topic, plies)
    if idea.is_at_once:
        return comment
    if idea.sentence.arguments["timing"] != "next" or idea.kind in _CAPTURES:
        return None
    first = Sentence(MessageKey("outcome-lead-up"), move_arguments(plies[topic is ALLOWED]))
    return replace(comment, sentences=(first, *comment.sentences))


def _known_ending(mistake: Evidence) -> Comment | None:
    idea = endings.known_pawn_ending(mistake)
    return idea and idea_comment(idea, ALLOWED, idea.plies)


def _moves(plies: Sequence[Ply]) -> list[Move]:
    return [ply.move for ply in plies]


def _principle(mistake: Evidence) -> Comment | None:
    tests = (*_WEIGHTY, *_QUIET) if _is_quiet(mistake) else _WEIGHTY
    idea = next(filter(None, (test(mistake) for test in tests)), None)
    if idea is None:
        return None
    if idea.plies[0] is mistake.move:
        return idea_comment(idea, ALLOWED, idea.plies)
    comment = idea_comment(idea, MISSED, idea.plies)
    if {"target", "wing"} & idea.sentence.arguments.keys():  # It names the better move itself.
        return comment
    return replace(comment, sentences=(idea.sentence, _better_move_sentence(idea.plies[0])))


def _is_quiet(mistake: Evidence) -> bool:
    """Tells whether the drop is small, and neither line wins a piece more than the other."""
    starts = (_start_of(line, _SHOWN_PLIES) for line in (mistake.played, mistake.better))
    played, better = (balance(plies, mistake.side) for plies in starts)
    return mistake.drop <= _MAX_DROP_FOR_A_PRINCIPLE and abs(played - better) <= 1


def _how_it_is_lost(mistake: Evidence, plies: Sequence[Ply]) -> Idea | None:
    oversights: list[StrikeTest] = [partial(test, mistake) for test in _OVERSIGHTS]
    return name_tactic(plies, not mistake.side, [*oversights, *TACTICS]) if plies else None


def _how_it_is_won(mistake: Evidence, plies: Sequence[Ply]) -> Idea | None:
    tests: list[StrikeTest] = [partial(captures.missed_in_between_move, mistake), *TACTICS]
    return name_tactic(plies, mistake.side, tests)


def _attack_in(mistake: Evidence, line: Line) -> Idea | None:
    """Finds an idea that the proof of this line shows from start to end."""
    ideas = filter(None, (test(mistake) for test in _WEIGHTY))
    shown = (idea for idea in ideas if len(idea.plies) <= len(line.proof))
    return next((idea for idea in shown if idea.plies[0] is line.first), None)


def _takes_back(line: Line) -> bool:
    first = line.first
    is_there = bool(first.before.move_stack) and first.before.peek().to_square == first.target
    return bool(first.captured) and is_there and (line.takes_back > 0 or is_recapture(first))


def _wins_the_same(mistake: Evidence, better: Sequence[Ply]) -> bool:
    """Tells whether the move itself wins the piece that the best line wins."""
    index, move = key_capture(better, mistake.side), mistake.move
    if index is None or move.captured_square != better[index].target:
        return False
    return index == 0 or material_gain(move.before, move.move) > 0


def _start_of(line: Line, plies: int) -> Sequence[Ply]:
    """Returns the first few moves of a line, without stopping in the middle of an exchange."""
    end = min(plies, len(line.plies))
    while end < len(line.plies) and line.plies[end].captured:
        end += 1
    return line.plies[:end]


def _show_reply(mistake: Evidence) -> Comment:
    plies, best = mistake.played.plies[:_SHOWN_PLIES], mistake.better.first
    sentences = (*map(_reply_sentence, plies[1:2]), _better_move_sentence(best))
    line = [ply.move for ply in plies]
    return Comment(CommentTopic.BETTER_MOVE, mistake.side, sentences, line, arrows=(best.arrow,))


def _reply_sentence(ply: Ply) -> Sentence:
    if ply.before.is_castling(ply.move):
        return Sentence(MessageKey("outcome-castling-reply"), {"wing": wing_arg(ply)})
    targets = [at for at in newly_endangered(ply) if at in ply.after.attacks(ply.target)]
    if targets and not ply.after.is_check() and not is_in_danger(ply.after, ply.target):
        details = move_arguments(ply) | {"victim": placed_arg(ply.after, targets[0])}
        return Sentence(MessageKey("outcome-attacking-reply"), details)
    return Sentence(MessageKey("outcome-reply"), move_arguments(ply))


def _better_move_sentence(ply: Ply) -> Sentence:
    arguments = move_arguments(ply)
    if ply.before.is_castling(ply.move):
        return Sentence(MessageKey("better-castling"), {"wing": wing_arg(ply)})
    if ply.move.promotion:
        return Sentence(MessageKey("better-promotion"), arguments | promotion_arguments(ply))
    if ply.before.is_en_passant(ply.move):
        return Sentence(MessageKey("better-en-passant"), arguments | capture_arguments(ply))
    if ply.captured:
        return Sentence(MessageKey("better-capture"), arguments | capture_arguments(ply))
    return Sentence(MessageKey("better-move"), arguments)
