"""Comments that claim no cause: they only name the reply and the better move."""

from kibitz.coach.ideas.arguments import (
    capture_arguments,
    move_arguments,
    placed_arg,
    promotion_arguments,
    wing_arg,
)
from kibitz.coach.ideas.evidence import SHOWN_PLIES, Evidence, Sentence
from kibitz.coach.ideas.geometry import is_in_danger
from kibitz.coach.ideas.wins import newly_endangered
from kibitz.coach.review.comments import Comment, CommentTopic
from kibitz.coach.tactics.lines import Ply
from kibitz.messages import MessageKey


def show_reply(mistake: Evidence) -> Comment:
    plies, best = mistake.played.plies[:SHOWN_PLIES], mistake.better.first
    sentences = (*map(_reply_sentence, plies[1:2]), better_move_sentence(best))
    line = [ply.move for ply in plies]
    return Comment(CommentTopic.BETTER_MOVE, mistake.side, sentences, line, arrows=(best.arrow,))


def better_move_sentence(ply: Ply) -> Sentence:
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


def _reply_sentence(ply: Ply) -> Sentence:
    if ply.before.is_castling(ply.move):
        return Sentence(MessageKey("outcome-castling-reply"), {"wing": wing_arg(ply)})
    targets = [at for at in newly_endangered(ply) if at in ply.after.attacks(ply.target)]
    if targets and not ply.after.is_check() and not is_in_danger(ply.after, ply.target):
        details = move_arguments(ply) | {"victim": placed_arg(ply.after, targets[0])}
        return Sentence(MessageKey("outcome-attacking-reply"), details)
    return Sentence(MessageKey("outcome-reply"), move_arguments(ply))
